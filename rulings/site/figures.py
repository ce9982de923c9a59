"""What a game can draw for the site. A shipped game does so in the module `guides` of its package."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import Any, ClassVar

from msgspec import Struct

from rulings.checks import check_in, checks_in
from rulings.errors import JudgeError
from rulings.language import Catalog, Message
from rulings.rulebook import Rulebook
from rulings.verdicts import Result

say = Catalog(__file__)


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


class Pen(Struct, frozen=True):
    """Writes from a game's messages: `NAME` and `NAME-lead` for a guide, `NAME-table` for a table."""

    book: Rulebook
    say: Catalog

    def words(self, key: str, /, **values: object) -> str:
        return self.book.say(self.say(key, **values))

    def table(self, name: str, rows: Sequence[Sequence[str]], *more_columns: str) -> Table:
        """The table's message gives its caption and then its columns, with slashes between them."""
        caption, *columns = self.words(f"{name}-table").split(" / ")
        return Table(caption, [*columns, *more_columns], rows)


class Plan(Struct, frozen=True):
    """How to draw a guide."""

    name: str
    """Its permanent anchor."""
    draw: Callable[[Pen], Sequence[Figure]]
    rules: Sequence[str]
    """Those that it shows. It is drawn only if they are all in force and as their checks know them."""
    on_sheet: bool = False


class Guide(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    lead: str
    """Of a guide that is withheld, the reason."""
    rules: Sequence[str]
    figures: Sequence[Figure]
    """None in a guide that is withheld."""
    on_sheet: bool


class Illustrations(Struct, frozen=True, kw_only=True):
    """A game's `guides.ILLUSTRATIONS`."""

    say: Catalog = say
    guides: Sequence[Plan] = ()
    exchanges: Mapping[str, Callable[[Pen, Any], Exchange]] = {}
    """By the name of a check, how to draw one of its legal situations."""
    sheet: Sequence[str] = ()
    """The rules to print on the judge's sheet."""


class Undecided(Exception):
    """A guide would show what the checks do not vouch for."""


def illustrations_of(book: Rulebook) -> Illustrations:
    if not checks_in(book):
        return Illustrations()
    found: Illustrations = import_module(f"rulings.games.{book.game}.guides").ILLUSTRATIONS
    return found


def guides_of(book: Rulebook) -> list[Guide]:
    """Every guide of the game. One that these rules could make wrong has no figure, and says why."""
    illustrations = illustrations_of(book)
    return [_guide(Pen(book, illustrations.say), plan) for plan in illustrations.guides]


def decided(book: Rulebook, check: str, **situation: object) -> Result:
    """A check's result, for a guide, which is withheld where these rules forbid the situation or leave it in doubt."""
    verdict = check_in(book, check).run(book, situation)
    if verdict.verdict != "legal":
        raise Undecided(*(finding.rule for finding in verdict.findings if finding.rule and finding.status != "note"))
    return verdict.result


def _guide(pen: Pen, plan: Plan) -> Guide:
    book, rules = pen.book, list(plan.rules)
    figures: Sequence[Figure] = ()
    obstacle = _obstacle(book, rules)
    if obstacle is None:
        try:
            figures = plan.draw(pen)
        except (Undecided, JudgeError) as refusal:
            blamed = refusal.args if isinstance(refusal, Undecided) else ()
            rules = list(dict.fromkeys([*rules, *blamed]))
            obstacle = _obstacle(book, rules) or say("undecided")
    return Guide(
        name=plan.name,
        title=pen.words(plan.name),
        lead=book.say(say("withheld", why=obstacle)) if obstacle else pen.words(f"{plan.name}-lead"),
        rules=list(filter(book.holds, rules)),
        figures=figures,
        on_sheet=plan.on_sheet,
    )


def _obstacle(book: Rulebook, rules: Sequence[str]) -> Message | None:
    troubled = {
        "not-in-force": [number for number in rules if not book.holds(number)],
        "switched-off": [number for number in rules if number in book.house.switched_off],
        "reworded": [number for number in rules if book.holds(number) and book.entry(number).reworded_by],
    }
    return next((say(why, rules=numbers, count=len(numbers)) for why, numbers in troubled.items() if numbers), None)
