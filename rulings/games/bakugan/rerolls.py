"""When an effect may Reroll a Bakugan, and what follows."""

from collections.abc import Iterator
from typing import Literal

from rulings.checks.kit import (
    Catalog,
    MissingField,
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

Landing = Literal["open", "missed"]


class Reroll(Situation, frozen=True):
    when: Literal["before-roll", "after-roll", "after-victor"]
    own: Landing | None = None
    opponent: Landing | None = None
    selected: bool = True
    must: bool = False
    other_effects: bool = False
    outcome: Landing | None = None


@check(
    "reroll",
    Reroll,
    say,
    enforces=(
        *("1.18.1.1", "1.18.1.2", "1.18.1.3", "1.18.1.3.1", "1.18.1.4", "1.18.1.4.1"),
        *("1.18.1.5", "1.18.1.5.1", "1.18.1.5.2", "1.18.1.6", "1.18.1.6.1", "1.18.1.6.2"),
    ),
)
def a_reroll_comes_between_the_roll_and_the_victor(given: Reroll, book: Rules) -> Steps:
    if given.other_effects and given.when != "after-roll":
        yield doubt("1.18.1.6.2", say("compulsory")) if given.must else note("1.18.1.6.1", say("only-other-effects"))
        return {"reroll": False}
    if not given.selected:
        yield breach("1.18.1.2", say("not-selected"))
    if given.when != "after-roll":
        yield from _outside_its_time(given)
        return {"reroll": False}
    if given.own is None or given.opponent is None:
        raise MissingField("opponent" if given.own else "own", say("both-landings"))
    if given.own == given.opponent == "missed":
        yield breach("1.18.1.3", say("both-missed"))
        yield note("1.18.1.3.1", say("both-roll"))
        return {"reroll": False, "both_roll": True}
    if not given.selected:
        return {"reroll": False}
    yield assume("1.18.1.2", say("if-selected"), "selected")
    return (yield from _allowed(given))


def _allowed(given: Reroll) -> Steps:
    if given.own == "missed":
        yield note("1.18.1.4", say("after-a-miss"))
        yield recall("1.18.1.4.1", say("opponent-open"))
    else:
        yield note("1.18.1.5", say("after-opening"))
        yield recall("1.18.1.5.1", say(f"opponent-{given.opponent}"))
    if given.outcome is None:
        return {"reroll": True}
    if both_closed := given.outcome == given.opponent == "missed":
        yield note("1.18.1.5.2", say("reroll-missed"))
    elif given.outcome == "missed":
        yield note("5.7.2", say("opponent-alone"))
    return {"reroll": True, "both_roll": both_closed}


def _outside_its_time(reroll: Reroll) -> Iterator[Step]:
    yield breach("1.18.1.1", say("too-early")) if reroll.when == "before-roll" else breach("1.18.1.6", say("too-late"))
    yield breach("1.18.1.6.2", say("compulsory")) if reroll.must else note("1.18.1.6.1", say("other-effects"))
