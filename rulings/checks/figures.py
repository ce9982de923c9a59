"""What a game can draw for the site. A shipped game does so in the module `guides` of its package."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec import Struct

from rulings.checks.definition import Check
from rulings.checks.verdicts import Result, Verdict
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog


class Table(Struct, frozen=True):
    """The first cell of each row heads it. Cells are plain text."""

    shape: ClassVar[str] = "table"
    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    cites: Sequence[str] = ()
    """The rule to cite for each row, where one decides the whole row."""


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


class Pen(Struct, frozen=True):
    """Writes from a game's messages: `NAME` and `NAME-lead` for a guide, `NAME-table` for a table."""

    book: Rulebook
    say: Catalog
    checks: Mapping[str, Check]

    def verdict(self, check: str, **situation: object) -> Verdict:
        return self.checks[check].run(self.book, situation)

    def decided(self, check: str, **situation: object) -> Result:
        """A check's result. The guide is withheld where these rules forbid the situation or leave it in doubt."""
        verdict = self.verdict(check, **situation)
        if verdict.verdict != "legal":
            raise Undecided(*(each.rule for each in verdict.findings if each.rule and each.status != "note"))
        return verdict.result

    def rule(self, check: str, **situation: object) -> str:
        """The last rule that a check goes by."""
        return [finding.rule for finding in self.verdict(check, **situation).findings if finding.rule][-1]

    def words(self, key: str, /, **values: object) -> str:
        return self.book.say(self.say(key, **values))

    def table(self, name: str, rows: Sequence[Sequence[str]], *more_columns: str, cites: Sequence[str] = ()) -> Table:
        """The table's message gives its caption and then its columns, with slashes between them."""
        caption, *columns = self.words(f"{name}-table").split(" / ")
        return Table(caption, [*columns, *more_columns], rows, cites)


class Plan(Struct, frozen=True):
    """How to draw a guide."""

    name: str
    """Its permanent anchor."""
    draw: Callable[[Pen], Sequence[Figure]]
    rules: Sequence[str]
    """Those that it shows. It is drawn only if they are all in force and as their checks know them."""
    on_sheet: bool = False


class Illustrations(Struct, frozen=True, kw_only=True):
    """A game's `guides.ILLUSTRATIONS`."""

    say: Catalog
    guides: Sequence[Plan] = ()
    exchanges: Mapping[str, Callable[[Pen, Any], Exchange]] = {}
    """By the name of a check, how to draw one of its legal situations."""
    sheet: Sequence[str] = ()
    """The rules to print on the judge's sheet."""


class Undecided(Exception):
    """A guide would show what the checks do not vouch for."""
