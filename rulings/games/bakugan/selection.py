"""Choosing the Bakugan to roll."""

from rulings.checks.kit import (
    Catalog,
    JudgeError,
    Name,
    Rules,
    Situation,
    Steps,
    assume,
    breach,
    check,
    doubt,
    fold,
    note,
    unknown,
)
from rulings.games.bakugan.players import Player

say = Catalog(__file__)


class Selection(Situation, frozen=True):
    closed: tuple[Name, ...] = ()
    open: tuple[Name, ...] = ()
    chosen: Name | None = None
    retracted: tuple[Name, ...] | None = None
    first: Player = "starting"


@check("selection", Selection, say, enforces=("5.6.1", "5.6.1.1", "5.6.1.2"))
def a_closed_bakugan_is_chosen(given: Selection, book: Rules) -> Steps:
    _refuse_unclear(given, book)
    choices, retract = (given.closed, ()) if given.closed else (given.open, given.open)
    if given.first != "starting":
        yield breach("5.6.1", say("starting-first"))
    if retract:
        yield note("5.6.1.1", say("retract-all"))
    if given.retracted is not None and sorted(map(fold, given.retracted)) != sorted(map(fold, retract)):
        yield breach("5.6.1.2", say("not-all-retracted" if retract else "needless-retracting"))
    if given.chosen and fold(given.chosen) not in map(fold, choices):
        yield breach("5.6.1", say("is-open", chosen=given.chosen, choices=choices))
    elif given.chosen and given.closed and fold(given.chosen) in map(fold, given.open):
        yield doubt("5.6.1", say("two-of-that-name", chosen=given.chosen))
    else:
        message = say("may-roll", chosen=given.chosen) if given.chosen else say("choose", choices=choices)
        yield note("5.6.1.2" if retract else "5.6.1", message)
    yield assume("5.6.1", say("if-in-order"), "first", rare=True)
    yield assume("5.6.1.2", say("if-as-shown"), "retracted", rare=True)
    if given.closed and given.open:
        yield assume("5.6.1", say("if-closed"), "chosen")
    return {"retract": list(retract), "choices": list(choices)}


def _refuse_unclear(given: Selection, book: Rules) -> None:
    team, size = (*given.closed, *given.open), book.param("1.1.2", "characters")
    if any(name.isdecimal() for name in team) and len(team) < size:
        raise JudgeError(say("names-needed"))
    # With a Bakugan left out, "none is closed" would be a guess.
    if len(team) > size or (not given.closed and len(team) != size):
        raise JudgeError(say("whole-team", size=size, count=len(team)))
    for name in filter(None, (given.chosen, *(given.retracted or ()))):
        if fold(name) not in map(fold, team):
            raise JudgeError(unknown(say("unknown-bakugan"), name, team))
