"""Checks: pure functions from a situation at the table to the steps that decide it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta, Struct

from rulings.cards.card_list import CardList
from rulings.checks.guesses import unless_given
from rulings.checks.steps import Steps
from rulings.checks.verdicts import Verdict, weigh
from rulings.files.typed_records import ShapeError, convert
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

DECK = "deck"
"""The name under which the declared deck rules count as a check."""

Count = Annotated[int, Meta(ge=0, le=100_000)]
Name = Annotated[str, Meta(min_length=1)]
SELDOM = Meta(extra={"seldom": True})
"""Marks a field that few situations need: a person at the keyboard is not asked for it unless the check must know."""


class Rules(Protocol):
    """All that a check may know of the rulebook."""

    @property
    def cards(self) -> CardList: ...
    def entry(self, number: str) -> Entry: ...
    def holds(self, number: str) -> bool: ...
    def is_switched_off(self, number: str | None) -> bool: ...
    def param(self, number: str, name: str) -> int: ...
    def reading(self, open_point: str) -> str | None: ...


class Situation(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The base of a check's input and of the records inside it."""


S = TypeVar("S", bound=Situation)


class MissingField(JudgeError):
    """An optional field that this situation cannot do without."""

    def __init__(self, field: str, message: Message) -> None:
        super().__init__(message)
        self.field = field


class Check(Struct, frozen=True):
    name: str
    situation: type[Situation]
    decide: Callable[[Any, Rules], Steps]
    enforces: tuple[str, ...]
    open_points: tuple[str, ...]
    aliases: Mapping[str, str]
    catalog: Catalog

    def about(self) -> Message:
        return self.catalog(f"about-{self.name}")

    def about_field(self, field: str) -> Message:
        return self.catalog(f"field-{self.name}-{field}")

    @property
    def result_words(self) -> Catalog:
        return self.catalog.beside("results")

    def run(self, book: Rulebook, given: Mapping[str, Any]) -> Verdict:
        try:
            situation = convert(given, self.situation)
        except ShapeError as fault:
            raise JudgeError(fault.message) from None
        lists = (value for value in given.values() if isinstance(value, list | tuple))
        plays = next((items for items in lists if items and isinstance(items[0], Mapping)), ())

        def decide(rules: Rules) -> Steps:
            return unless_given(self.decide(situation, rules), given, plays)

        return weigh(book, decide, self.enforces, self.open_points, self.result_words)


def check(
    name: str,
    situation: type[S],
    catalog: Catalog,
    *,
    enforces: Sequence[str],
    open_points: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> Callable[[Callable[[S, Rules], Steps]], Check]:
    """Make a function a check. A game lists its checks as `CHECKS` in its package.

    `catalog` holds `about-NAME`, and `field-NAME-FIELD` for each field of the situation. `aliases` gives other words
    for fields and choices in the short notation, in lower case and without accents.
    """
    return lambda decide: Check(name, situation, decide, tuple(enforces), tuple(open_points), aliases or {}, catalog)
