"""Checks: pure functions from a situation at the table to the steps that decide it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from rulings.errors import JudgeError
from rulings.language import Catalog, Message
from rulings.library import AsOf, StrPath, open_rulebook, open_rulebooks, shipped_games
from rulings.rulebook import Rulebook
from rulings.shapes import ShapeError, convert
from rulings.spelling import fold, unknown
from rulings.verdicts import Steps, Verdict, weigh

say = Catalog(__file__)

DECK = "deck"
"""The name under which the declared deck rules count as a check."""

Count = Annotated[int, Meta(ge=0, le=100_000)]
Name = Annotated[str, Meta(min_length=1)]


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
    decide: Callable[[Any, Rulebook], Steps]
    enforces: tuple[str, ...]
    open_points: tuple[str, ...]
    aliases: Mapping[str, str]
    catalog: Catalog

    def about(self) -> Message:
        return self.catalog(f"about-{self.name}")

    def about_field(self, field: str) -> Message:
        return self.catalog(f"field-{self.name}-{field}")

    def run(self, book: Rulebook, given: object) -> Verdict:
        try:
            situation = convert(given, self.situation)
        except ShapeError as fault:
            raise JudgeError(fault.message) from None
        return weigh(book, lambda rules: self.decide(situation, rules), self.enforces, self.open_points)


def check(
    name: str,
    situation: type[S],
    catalog: Catalog,
    *,
    enforces: Sequence[str],
    open_points: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
) -> Callable[[Callable[[S, Rulebook], Steps]], Check]:
    """Make a function a check. A game lists its checks as `CHECKS` in its package.

    `catalog` holds `about-NAME`, and `field-NAME-FIELD` for each field of the situation. `aliases` gives other words
    for fields and choices in the short notation, in lower case and without accents.
    """
    return lambda decide: Check(name, situation, decide, tuple(enforces), tuple(open_points), aliases or {}, catalog)


@cache
def checks_of(game: str) -> dict[str, Check]:
    """Only the shipped games have code: a pack never brings any."""
    package = f"rulings.games.{game}"
    if game not in shipped_games() or find_spec(package) is None:
        return {}
    return {each.name: each for each in getattr(import_module(package), "CHECKS", ())}


def checks_in(book: Rulebook) -> dict[str, Check]:
    """No check for a pack that declares that it has none, even under a shipped game's name: its numbers differ."""
    return {} if book.pack.no_checks else checks_of(book.game)


def _find_check(name: str, games: Sequence[str]) -> tuple[str, Check]:
    """The check of that name, with its game."""
    for game in games:
        if found := checks_of(game).get(fold(name)):
            return game, found
    if fold(name) == DECK:
        raise JudgeError(say("use-deck"))
    if not games:
        raise JudgeError(say("no-checks", name=name[:80]))
    raise JudgeError(unknown(say("unknown-check"), name, [each for game in games for each in checks_of(game)]))


def check_in(book: Rulebook, name: str) -> Check:
    return _find_check(name, [book.game] if checks_in(book) else [])[1]


def open_check(
    name: str, *, game: str | None, lang: str | None, as_of: AsOf, event: StrPath | None, packs: Sequence[StrPath]
) -> tuple[Rulebook, Check]:
    """The check of that name and its game's rules. With no game, event or pack, the name alone tells the game."""
    if game or event or packs:
        books = open_rulebooks(game, lang=lang, as_of=as_of, event=event, packs=packs)
        games = [book.game for book in books if checks_in(book)]
    else:
        games = shipped_games()
    game, found = _find_check(name, games)
    return open_rulebook(game, lang=lang, as_of=as_of, event=event, packs=packs), found


def enforcement(book: Rulebook) -> dict[str, list[str]]:
    """The names of the checks that decide each rule, by its number."""
    enforced = {name: each.enforces for name, each in checks_in(book).items()}
    names: dict[str, list[str]] = {}
    for name, numbers in (*enforced.items(), (DECK, book.deck.enforced() if book.deck else ())):
        for number in dict.fromkeys(numbers):
            names.setdefault(number, []).append(name)
    return names
