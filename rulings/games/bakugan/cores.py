"""Laying BakuCores on the Field."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    note,
    recall,
)
from rulings.games.bakugan.players import OPPONENT, Player, named

say = Catalog(__file__)


class Placement(Situation, frozen=True):
    player: Player
    sides: Annotated[int, Meta(ge=0, le=6)]
    together: bool = False


class Placements(Situation, frozen=True):
    placed: tuple[Placement, ...]
    on_field: Count | None = None
    centred: bool = True


@check("cores", Placements, say, enforces=("4.7.1", "4.7.3", "1.4.3", "1.4.3.1"))
def cores_are_laid_in_turn_and_edge_to_edge(given: Placements, book: Rules) -> Steps:
    setting_up = given.on_field is None
    each = book.param("1.1.2", "cores")
    if given.on_field is not None and given.on_field + len(given.placed) > each * len(OPPONENT):
        raise JudgeError(say("more-than-the-game", most=each * len(OPPONENT)))
    for n, core in enumerate(given.placed, 1):
        yield from _laid(n, core, given)
    if not setting_up:
        return None
    yield from _taking_turns(given.placed, each)
    left = {player: max(0, each - sum(core.player == player for core in given.placed)) for player in OPPONENT}
    return {"to_place": left}


def _laid(n: int, core: Placement, given: Placements) -> Iterator[Step]:
    setting_up = given.on_field is None
    already = (given.on_field or 0) + n - 1
    if core.sides > already:
        raise JudgeError(say("too-many-sides", n=n, sides=core.sides, already=already))
    if core.together:
        yield breach("4.7.3", say("one-at-a-time", n=n))
    yield assume("4.7.3", say("if-one-at-a-time"), "together", item=n, rare=True)
    if core.sides:
        yield note("4.7.3", say("touches", n=n, sides=core.sides))
    elif already:
        yield breach("4.7.3", say("apart", n=n))
        if setting_up:
            yield recall("1.4.3.1", say("only-the-first"))
    elif not setting_up:
        yield doubt("4.7.3", say("empty-field"))
    elif given.centred:
        yield note("1.4.3", say("first"))
        yield assume("1.4.3", say("if-centred"), "centred", rare=True)
        yield assume("4.7.3", say("if-setting-up"), "on_field", rare=True)
    else:
        yield breach("1.4.3", say("off-centre"))


def _taking_turns(placed: tuple[Placement, ...], each: int) -> Iterator[Step]:
    due: Player = "starting"
    for n, core in enumerate(placed, 1):
        if core.player != due and n == 1:
            yield breach("1.4.3", say("wrong-first"))
        elif core.player != due:
            yield breach("4.7.1", say("twice-running", n=n, player=named(core.player)))
        due = OPPONENT[core.player]
    for player in OPPONENT:
        if (count := sum(core.player == player for core in placed)) > each:
            yield breach("1.4.3", say("too-many", player=named(player), count=count, each=each))
