"""The order of a turn, from the draw to the end phase."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from msgspec import Meta

from rulings.checks.kit import Catalog, Rules, Situation, Step, Steps, assume, breach, check, doubt, note

say = Catalog(__file__)

Phase = Literal[
    "draw", "effects", "preparation", "formation", "attack", "defence", "techniques", "combat", "return", "end"
]

_ORDER: tuple[Phase, ...] = get_args(Phase)
_PLACED_BY = {"draw": "1.1", "effects": "1.2", "preparation": "2.1", "formation": "3.4", "end": "8.3"}


class Turn(Situation, frozen=True):
    played: Annotated[list[Phase], Meta(min_length=1)]
    from_bottom: bool = False


@check("phases", Turn, say, enforces=["1.1", "1.2", "2.1", "2.6", "3.4", "4.1"])
def phases(turn: Turn, book: Rules) -> Steps:
    yield from _draw(turn, book)
    reached = turn.played[0]
    for phase in turn.played:
        if _ORDER.index(phase) < _ORDER.index(reached):
            yield _too_late(phase, reached, book)
        else:
            reached = phase
            if phase != "draw":
                yield note(_PLACED_BY.get(phase, "4.1"), say("in-order", phase=say(phase)))
    if "attack" in turn.played:
        yield assume("4.2", say("if-not-turn-0"))
    return None


def _draw(turn: Turn, book: Rules) -> Iterator[Step]:
    drawn, due = turn.played.count("draw"), book.param("1.1", "cards_drawn")
    if turn.from_bottom:
        yield breach("1.1", say("from-bottom"))
    yield assume("1.1", say("if-from-top"), "from_bottom", rare=True)
    if drawn > due:
        yield breach("1.1", say("overdrawn", drawn=drawn, due=due))
    elif drawn == due:
        yield note("1.1", say("drawn", due=due))
    elif not drawn and _ORDER.index(turn.played[0]) > _ORDER.index("preparation"):
        yield note(None, say("starts-later"))
    elif "faq-2008" in book.entry("1.1").sources:
        yield breach("1.1", say("no-draw", due=due))
    else:
        yield doubt("1.1", say("no-draw-before-faq"))


def _too_late(phase: Phase, reached: Phase, book: Rules) -> Step:
    if (phase, reached) == ("draw", "effects"):
        return breach("1.2", say("effects-before-draw"))
    if (phase, reached) == ("preparation", "formation"):
        return breach("2.6", say("preparation-over")) if book.holds("2.6") else doubt("2.1", say("back-before-faq"))
    return breach(_PLACED_BY.get(phase, "4.1"), say("too-late", phase=say(phase), reached=say(reached)))
