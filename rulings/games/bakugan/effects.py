"""What enters the batch, in what order, and what goes round it."""

from collections import Counter
from typing import Literal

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

say = Catalog(__file__)

_BATCHED = {"card": "4.4.1", "ability": "6.4.2", "trigger": "7.2.7.2"}
_IMMEDIATE = {
    "uncharge": "4.4.4.1",
    "core": "4.4.4.2",
    "core-ability": "4.4.4.3",
    "forfeit": "4.4.4.4",
    "continuous": "6.9.2",
}


class Happening(Situation, frozen=True):
    effect: Literal["card", "ability", "trigger", "uncharge", "core", "core-ability", "forfeit", "continuous"]
    response: bool = False


class Triggers(Situation, frozen=True):
    starting: tuple[Name, ...] = ()
    other: tuple[Name, ...] = ()
    declined: tuple[Name, ...] = ()


@check("bypass", Happening, say, enforces=("4.4.4", *_IMMEDIATE.values(), *_BATCHED.values()))
def some_effects_do_not_use_the_batch(given: Happening, book: Rules) -> Steps:
    if given.effect in _BATCHED:
        yield note(_BATCHED[given.effect], say(given.effect))
        return {"uses_batch": True}
    yield note(_IMMEDIATE[given.effect], say(given.effect))
    if given.response:
        yield breach("4.4.4", say("no-response"))
    yield assume("4.4.4", say("if-no-response"), "response", rare=True)
    return {"uses_batch": False}


@check("triggers", Triggers, say, enforces=("4.4.2", "6.3.3", "6.3.4"), open_points=("optional-trigger",))
def the_starting_players_effects_enter_first(given: Triggers, book: Rules) -> Steps:
    entering = [*given.starting, *given.other]
    if not entering:
        raise JudgeError(say("no-trigger"))
    known, declined = Counter(map(fold, entering)), Counter(map(fold, given.declined))
    for name in given.declined:
        if fold(name) not in known:
            raise JudgeError(unknown(say("unknown-trigger"), name, entering))
    if declined and book.reading("optional-trigger") == "before-batch":
        if unclear := [name for name in given.declined if declined[fold(name)] < known[fold(name)]]:
            yield doubt("6.3.4", say("which-one", name=unclear[0]))
            return None
        entering = [name for name in entering if fold(name) not in declined]
        yield note("6.3.4", say("never-enters", names=given.declined))
    elif declined:
        yield note("6.3.4", say("enters-anyway", names=given.declined))
    yield note("4.4.2", say("own-order"))
    if given.starting and given.other:
        yield note("6.3.3", say("starting-first"))
    return {"waiting": entering, "resolution": entering[::-1]}
