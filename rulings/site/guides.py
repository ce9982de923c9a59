"""A game's tables and diagrams, each drawn only if the rules in force vouch for it."""

from collections.abc import Sequence

from msgspec import Struct

from rulings.checks.figures import Figure, Pen, Plan, Undecided
from rulings.games.shipped import checks_in, illustrations_of
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

say = Catalog(__file__)


class Guide(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    lead: str
    """Of a guide that is withheld, the reason."""
    rules: Sequence[str]
    figures: Sequence[Figure]
    """None in a guide that is withheld."""
    on_sheet: bool


def guides_of(book: Rulebook) -> list[Guide]:
    """Every guide of the game. One that these rules could make wrong has no figure, and says why."""
    illustrations = illustrations_of(book)
    return [_guide(Pen(book, illustrations.say, checks_in(book)), plan) for plan in illustrations.guides]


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
