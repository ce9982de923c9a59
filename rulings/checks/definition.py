"""Checks: pure functions from a situation at the table to the steps that decide it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Protocol, TypeVar

from msgspec import Meta, Struct

from rulings.cards.card_list import CardList
from rulings.checks.guesses import unless_given
from rulings.checks.shapes import shape_of
from rulings.checks.steps import Result, Step, Steps, played_out
from rulings.checks.verdicts import Verdict, weigh
from rulings.checks.words import Words
from rulings.files.typed_records import ShapeError, convert, first_fault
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
    catalog: Catalog
    words: Words

    def about(self) -> Message:
        return self.catalog(f"about-{self.name}")

    def about_field(self, field: str) -> Message:
        return self.catalog(f"field-{self.name}-{field}")

    @property
    def result_words(self) -> Catalog:
        return self.catalog.beside("results")

    def run(self, book: Rulebook, given: Mapping[str, Any]) -> Verdict:
        given = self.words.understood(given, shape_of(self.situation))
        situation = self._read(given, book.lang)
        lists = (value for value in given.values() if isinstance(value, list | tuple))
        plays = next((items for items in lists if items and isinstance(items[0], Mapping)), ())

        def decide(rules: Rules) -> Steps:
            return unless_given(self.decide(situation, rules), given, plays)

        return weigh(
            book, decide, self.enforces, self.open_points, self.result_words, partial(self._field_name, book.lang)
        )

    def trace(self, book: Rulebook, given: Mapping[str, Any]) -> tuple[list[Step], Result]:
        """The bare steps and the result, with nothing weighed or worded."""
        return played_out(self.decide(self._read(given, book.lang), book))

    def _field_name(self, lang: str, path: str) -> str:
        return ".".join(self.words.name(field, lang) for field in path.split("."))

    def _read(self, given: Mapping[str, Any], lang: str) -> Situation:
        try:
            return convert(given, self.situation)
        except ShapeError as fault:
            shape = shape_of(self.situation)
            in_words = first_fault(self.words.translated(given, shape, lang), self.words.shape_in(shape, lang))
            raise JudgeError((in_words or fault).message) from None


def check(
    name: str,
    situation: type[S],
    catalog: Catalog,
    *,
    enforces: Sequence[str],
    open_points: Sequence[str] = (),
) -> Callable[[Callable[[S, Rules], Steps]], Check]:
    """Make a function a check. A game lists its checks as `CHECKS` in its package.

    `catalog` holds `about-NAME`, and `field-NAME-FIELD` for each field of the situation. The `words` beside it
    name the check, its fields and its choices.
    """
    words = Words(name, catalog.beside("words"))
    return lambda decide: Check(name, situation, decide, tuple(enforces), tuple(open_points), catalog, words)
