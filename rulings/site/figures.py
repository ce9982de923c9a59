"""What a game can draw for the site. A shipped game does so in the module `guides` of its package."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, ClassVar

from msgspec import Struct

from rulings.checks import checks_of
from rulings.errors import JudgeError
from rulings.language import Catalog
from rulings.rulebook import Rulebook
from rulings.verdicts import Result


class Table(Struct, frozen=True):
    """The first cell of each row heads it. Cells are plain text."""

    shape: ClassVar[str] = "table"
    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


class Phase(Struct, frozen=True):
    """A heading or a rule, with those that make its steps. Each is shown under its title, or under `names`."""

    number: str
    steps: Sequence[str] = ()
    in_order: bool = True
    names: Mapping[str, str] = {}


class Turn(Struct, frozen=True):
    shape: ClassVar[str] = "turn"
    phases: Sequence[Phase]


class Move(Struct, frozen=True, kw_only=True):
    """One moment of an exchange, and the cards that wait after it, oldest first."""

    player: str = ""
    """Empty where a card resolves."""
    second_player: bool = False
    action: str
    detail: str = ""
    waiting: Sequence[str] = ()


class Exchange(Struct, frozen=True):
    """A chain or a batch, step by step."""

    shape: ClassVar[str] = "exchange"
    caption: str
    moves: Sequence[Move]


Figure = Table | Turn | Exchange


class Guide(Struct, frozen=True, kw_only=True):
    name: str
    """Its permanent anchor."""
    title: str
    lead: str
    rules: Sequence[str]
    """Those that it shows. A guide is left out unless they are all in force and as their checks know them."""
    figures: Sequence[Figure]
    on_sheet: bool = False


class Illustrations(Struct, frozen=True, kw_only=True):
    """A game's `guides.ILLUSTRATIONS`."""

    guides: Sequence[Callable[[Rulebook], Guide]] = ()
    exchanges: Mapping[str, Callable[[Rulebook, Any], Exchange]] = {}
    """By the name of a check, how to draw one of its legal situations."""
    sheet: Sequence[str] = ()
    """The rules to print on the judge's sheet."""


class Pen(Struct, frozen=True):
    """Writes guides from a game's messages: `NAME` and `NAME-lead` for a guide, `NAME-table` for a table."""

    book: Rulebook
    say: Catalog

    def words(self, key: str, /, **values: object) -> str:
        return self.book.say(self.say(key, **values))

    def guide(self, name: str, rules: Sequence[str], *figures: Figure, on_sheet: bool = False) -> Guide:
        lead = self.words(f"{name}-lead")
        return Guide(name=name, title=self.words(name), lead=lead, rules=rules, figures=figures, on_sheet=on_sheet)

    def table(self, name: str, rows: Sequence[Sequence[str]], *more_columns: str) -> Table:
        """The table's message gives its caption and then its columns, with slashes between them."""
        caption, *columns = self.words(f"{name}-table").split(" / ")
        return Table(caption, [*columns, *more_columns], rows)


class Undecided(Exception):
    """A guide would show what the checks do not vouch for."""


def illustrations_of(game: str) -> Illustrations:
    if not checks_of(game):
        return Illustrations()
    found: Illustrations = import_module(f"rulings.games.{game}.guides").ILLUSTRATIONS
    return found


def guides_of(book: Rulebook) -> list[Guide]:
    """The guides that are still right. A game's own checks may not fit a pack that takes its name."""
    guides = []
    for draw in illustrations_of(book.game).guides:
        with suppress(Undecided, JudgeError):
            guide = draw(book)
            if all(_stands(book, number) for number in guide.rules):
                guides.append(guide)
    return guides


def decided(book: Rulebook, check: str, **situation: object) -> Result:
    """A check's result, for a guide. Where these rules forbid the situation or leave it in doubt, there is no guide."""
    verdict = checks_of(book.game)[check].run(book, situation)
    if verdict.verdict != "legal":
        raise Undecided
    return verdict.result


def _stands(book: Rulebook, number: str) -> bool:
    return book.holds(number) and not book.entry(number).reworded_by and number not in book.house.switched_off
