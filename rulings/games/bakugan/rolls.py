"""Whether a roll is legal, and whether it opens."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from rulings.checks.kit import (
    Catalog,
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

say = Catalog(__file__)

Lengths = Annotated[float, Meta(ge=0, le=1000)]


class Roll(Situation, frozen=True):
    motion: Literal["roll", "slide", "spin", "bounce", "drop"] | None = None
    from_edge: Lengths | None = None
    from_core: Lengths | None = None
    opened: bool | None = None
    touched: Literal["core", "table", "card", "bakugan", "nothing"] | None = None
    attached: bool | None = None
    shared: bool = False
    opponent_opened: bool | None = None
    off_area: bool = False
    already_open: bool = False
    together: bool = True
    clear_path: bool = True


@check(
    "roll",
    Roll,
    say,
    enforces=(
        *("5.7.1", "5.7.1.1", "5.7.1.2", "5.7.1.3", "5.7.1.4", "5.7.1.4.1", "4.7.2"),
        *("5.7.2.1", "5.7.2.2", "5.7.2.3"),
        *("7.2.6.2", "7.8.2.1", "7.8.2.2", "7.8.2.3", "7.8.2.4", "7.8.2.6", "7.8.2.7", "7.9.1", "7.9.2"),
    ),
    open_points=("roll-distance", "open-without-core", "after-illegal-roll"),
)
def a_legal_roll_opens_on_a_core(given: Roll, book: Rules) -> Steps:
    if given == Roll():
        raise JudgeError(say("nothing-given"))
    if given.shared and False in (given.attached, given.opponent_opened):
        raise JudgeError(say("not-shared"))
    if (given.attached or given.shared) and given.touched not in (None, "core"):
        raise JudgeError(say("attached-untouched"))
    if not given.clear_path:
        yield breach("4.7.2", say("path-blocked"))
    release = [*_gesture(given), *_distances(given, book)]
    if _springs_open(given) and book.reading("open-without-core") == "illegal-roll":
        release.append(breach("7.8.2.3", say("illegal-opening")))
    elif book.reading("open-without-core") == "illegal-roll" and _may_spring_open(given):
        release.append(assume("7.8.2.3", say("if-opens-on-core"), "opened", "touched"))
    yield from release
    if any(step.status == "illegal" and not book.is_switched_off(step.rule) for step in release):
        return (yield from _undo(given, book))
    return (yield from _opening(given))


def _gesture(roll: Roll) -> Iterator[Step]:
    if roll.already_open:
        yield breach("7.8.2.4", say("already-open"))
    if not roll.together:
        yield breach("5.7.1", say("not-together"))
    if roll.motion in ("bounce", "drop"):
        yield breach("5.7.1.3", say("leaves-surface"))
        yield breach("7.8.2.2", say("bounced"))
    elif roll.motion:
        yield note("5.7.1.1", say(roll.motion))
    yield assume("5.7.1.3", say("if-no-bounce"), "motion", rare=True)
    yield assume("5.7.1", say("if-together"), "together", rare=True)
    yield assume("7.8.2.4", say("if-closed"), "already_open", rare=True)
    yield assume("4.7.2", say("if-clear-path"), "clear_path", rare=True)


def _distances(roll: Roll, book: Rules) -> Iterator[Step]:
    most, least = book.param("5.7.1.2", "edge_lengths"), book.param("7.8.2.1", "core_lengths")
    if book.reading("roll-distance") == "core-only":
        yield note("5.7.1.2", say("edge-ignored"))
    elif roll.from_edge is None:
        yield assume("5.7.1.2", say("if-near-edge", most=most), "from_edge")
    elif roll.from_edge > most:
        yield breach("5.7.1.2", say("too-far", most=most))
    else:
        yield note("5.7.1.2", say("near-edge", most=most))
    if roll.from_core is None:
        yield assume("7.8.2.1", say("if-far-from-core", least=least), "from_core")
    elif roll.from_core < least:
        yield breach("7.8.2.1", say("too-close", least=least))
    else:
        yield note("7.8.2.1", say("far-from-core", least=least))


def _springs_open(roll: Roll) -> bool:
    """It opened in the play area, on something that is no BakuCore."""
    return bool(roll.opened) and roll.touched not in (None, "core") and not roll.off_area


def _may_spring_open(roll: Roll) -> bool:
    return roll.opened is not False and roll.touched != "core" and not (roll.off_area or roll.attached or roll.shared)


def _undo(roll: Roll, book: Rules) -> Steps:
    yield note("7.2.6.2", say("does-not-count"))
    yield recall("7.8.2.5", say("cores-back"))
    yield note("7.8.2.6", say("back-open" if roll.already_open else "back-closed"))
    if roll.already_open:
        yield note("7.8.2.7", say("no-new-roll"))
        return {"open": True, "new_roll": False}
    if book.reading("after-illegal-roll") == "miss":
        return (yield from _miss(roll))
    yield note("7.8.2.7", say("new-roll"))
    return {"open": False, "new_roll": True}


def _opening(roll: Roll) -> Steps:
    if roll.off_area:
        yield note("7.9.1", say("mis-roll"))
        yield recall("7.9.2", say("missed"))
    elif _springs_open(roll):
        yield note("5.7.1.4", say("no-contact"))
        yield recall("5.7.1.4.1", say("missed"))
    elif roll.opened is False or roll.touched not in (None, "core"):
        yield note("5.7.1.4", say("stays-closed"))
    elif roll.opened is None:
        yield note("5.7.1.4", say("opening-not-given"))
        return None
    elif roll.touched is None and not (roll.attached or roll.shared):
        yield doubt("5.7.1.4", say("what-did-it-touch"))
        return None
    else:
        yield note("5.7.1.4", say("opens"))
        return (yield from _bonus(roll))
    return (yield from _miss(roll))


def _bonus(roll: Roll) -> Steps:
    if roll.shared:
        yield note("5.7.2.2", say("attached-shared"))
    elif roll.attached is None:
        return {"open": True}
    else:
        yield note("5.7.2.3", say("attached-yes" if roll.attached else "attached-no"))
    return {"open": True, "core_bonus": roll.shared or roll.attached}


def _miss(roll: Roll) -> Steps:
    if roll.opponent_opened is None:
        yield note("5.7.2.1", say("if-both-miss"))
        return {"open": False}
    yield note("5.7.2", say("only-opponent")) if roll.opponent_opened else note("5.7.2.1", say("both-miss"))
    return {"open": False, "both_roll": not roll.opponent_opened}
