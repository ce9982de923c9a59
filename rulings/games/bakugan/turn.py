"""The order of phases and steps, and what each allows."""

from collections.abc import Callable, Generator, Iterator
from typing import Literal

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Message,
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
from rulings.games.bakugan.players import OPPONENT, Player

say = Catalog(__file__)

TurnStep = Literal[
    "draw", "energize", "selection", "roll", "power", "victor", "damage", "retracting", "play", "charge", "reset"
]
Moment = Literal[TurnStep, "after-selection", "after-flip", "after-damage", "between-phases", "between-turns"]

_PHASES = {
    "start": ("5.2.1", ("draw", "energize")),
    "roll": ("5.5.1", ("selection", "roll")),
    "brawl": ("5.8.1", ("power", "victor", "damage", "retracting")),
    "end": ("5.14.1", ("play", "charge", "reset")),
}
_PHASE_OF = {step: phase for phase, (_, steps) in _PHASES.items() for step in steps}
_ORDER = list(_PHASE_OF)
_AFTER = dict(zip(_ORDER, [*_ORDER[1:], _ORDER[0]], strict=True))
_WITHIN = {"after-selection": "selection", "after-flip": "damage", "after-damage": "damage"}
_ROLLS_AGAIN = {"roll": "5.7.2.1", "power": "1.18.1.5.2"}

_PLAYING: dict[str, tuple[Callable[[str, Message], Step], str, str]] = {
    "draw": (breach, "5.2.1", "start-phase"),
    "energize": (breach, "5.2.1", "start-phase"),
    "selection": (doubt, "5.6.2", "while-selecting"),
    "after-selection": (note, "5.6.2", "may-play"),
    "roll": (doubt, "5.6.2", "while-rolling"),
    "power": (note, "5.9.1", "may-play"),
    "victor": (note, "5.10.3", "may-play"),
    "damage": (breach, "5.11.2", "while-damage"),
    "after-flip": (note, "5.11.2.1", "may-play"),
    "after-damage": (note, "5.11.3", "may-play"),
    "retracting": (doubt, "5.13.1", "while-retracting"),
    "play": (note, "5.15.1", "last-chance"),
    "charge": (breach, "5.15.1", "too-late"),
    "reset": (breach, "5.15.1", "too-late"),
}
_OWN_STEP = {
    "draw": ("draw", "5.3.1"),
    "energize": ("energize", "5.4.1"),
    "select": ("selection", "5.6.1"),
    "roll": ("roll", "5.7.1"),
    "charge": ("charge", "5.16.1"),
}


class Timing(Situation, frozen=True):
    step: Moment
    action: Literal["card", "ability", "flip", "draw", "energize", "select", "roll", "charge", "forfeit"] | None = None
    next: TurnStep | None = None
    waiting: Count = 0
    passed: tuple[Player, ...] | None = None
    opponent: TurnStep | None = None
    opened: bool | None = None


@check(
    "step",
    Timing,
    say,
    enforces=(
        *("5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.2.1", "5.5.1", "5.6.2", "5.8.1", "5.9.1", "5.10.3"),
        *("5.11.2", "5.11.2.1", "5.11.3", "5.14.1", "5.15.1", "5.16.1"),
    ),
)
def each_step_has_its_place_and_its_actions(given: Timing, book: Rules) -> Steps:
    step = _WITHIN.get(given.step, given.step)
    if given.action == "forfeit":
        yield note("4.4.4.4", say("forfeit"))
    if step not in _PHASE_OF:
        if given.next or given.opponent or given.waiting or given.passed is not None:
            raise JudgeError(say("no-step"))
        yield (note if given.action in (None, "forfeit") else breach)("5.1.4", say("nothing-between"))
        yield assume("5.1.4", say("if-nothing-done"), "action", rare=True)
        return None
    phase = _PHASE_OF[step]
    yield recall(_PHASES[phase][0], say("belongs", step=say(step), phase=say(f"{phase}-phase-name")))
    yield from _action(step, given)
    if given.opponent and _PHASE_OF[given.opponent] != phase:
        yield breach("5.1.2", say("apart", step=say(given.opponent)))
    elif given.opponent:
        yield note("5.1.2", say("same-phase"))
    due = yield from _following(step, given)
    yield from _ending(step, given)
    yield from _guesses(step, due, given)
    return {"phase": f"{phase}-phase", "next_step": f"{due}-step"}


def _action(step: str, given: Timing) -> Iterator[Step]:
    if given.action in _OWN_STEP:
        own, rule = _OWN_STEP[given.action]
        yield note(rule, say("in-its-step")) if own == step else breach(rule, say("not-its-step", step=say(own)))
    elif given.action == "flip":
        yield (note if given.step in ("damage", "after-flip") else breach)("3.6.1", say("flip-from-damage"))
        yield assume("3.6.1", say("if-turned-over"))
    elif given.action in ("card", "ability") or not (given.action or given.next):
        finding, rule, why = _PLAYING[given.step]
        yield (finding if given.action else note)(rule, say(why))


def _following(step: str, given: Timing) -> Generator[Step, None, str]:
    """Judges the move to another step, and returns the step that is due."""
    due = "roll" if step in _ROLLS_AGAIN and given.opened is False else _AFTER[step]
    if given.step == "after-flip" and given.next == "damage":
        yield note("5.11.2.1", say("damage-resumes"))
        return "damage"
    if step in _ROLLS_AGAIN and "roll" in (given.next, due):
        yield _rolling_again(_ROLLS_AGAIN[step], given)
    elif given.next:
        yield from _order(step, given.next)
    return due


def _rolling_again(rule: str, given: Timing) -> Step:
    if given.opened is None:
        return doubt(rule, say("roll-again"))
    if given.opened:
        return breach(rule, say("one-is-open"))
    return (note if given.next in (None, "roll") else breach)(rule, say("none-is-open"))


def _guesses(step: str, due: str, given: Timing) -> Iterator[Step]:
    yield assume(_PHASES[_PHASE_OF[step]][0], say("if-nothing-else"), "action", "next", rare=True)
    yield assume("5.1.2", say("if-same-phase"), "opponent", rare=True)
    if given.next != due:
        return
    if step in _ROLLS_AGAIN:
        yield assume(_ROLLS_AGAIN[step], say("if-one-opened"), "opened", rare=step != "roll")
    if given.step in ("damage", "after-flip") and given.next == "retracting":
        yield assume("5.11.3", say("if-damage-dealt"))
    has_priority = given.opened is not False and _PLAYING[given.step][0] is note
    yield assume("1.14.6", say("if-both-passed"), "passed", rare=not has_priority)
    yield assume("1.14.6", say("if-batch-empty"), "waiting", rare=True)


def _order(step: str, following: str) -> Iterator[Step]:
    due = _AFTER[step]
    rule = _PHASES[_PHASE_OF[due]][0] if _PHASE_OF[due] in (_PHASE_OF[step], _PHASE_OF[following]) else "5.1.1"
    if following != due:
        yield breach(rule, say("out-of-order", step=say(step), due=say(due), following=say(following)))
    else:
        yield note(rule if _PHASE_OF[due] == _PHASE_OF[step] else "5.1.1", say("in-order", due=say(due)))


def _ending(step: str, given: Timing) -> Iterator[Step]:
    rule = "1.14.6" if _PHASE_OF[_AFTER[step]] == _PHASE_OF[step] else "5.1.3"
    too_soon = breach if given.next else note
    if given.waiting:
        yield too_soon(rule, say("still-waiting", count=given.waiting))
    elif given.passed is not None and set(given.passed) != set(OPPONENT):
        yield too_soon(rule, say("not-both-passed"))
    elif given.passed:
        yield note(rule, say("may-end"))
