"""What a check yields: notes, breaches and doubts, and the guesses that stand in for what it was not told."""

from collections.abc import Generator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.rules.entries import Standing
from rulings.text.language import Message

Status = Literal["illegal", "review", "note"]
Result = dict[str, Any]


class Step(Struct, frozen=True):
    """What a check found, before the rule's standing is weighed."""

    status: Status
    rule: str | None
    message: Message
    line: int | None = None
    standing: Standing | None = None
    """Its own standing, where it is not the rule's: an event's limit is local."""
    for_judges: bool = False
    """Whether it is about how the check was run, which a player can do nothing about."""


class Recital(Step, frozen=True):
    """A rule that is worth recalling, though neither the verdict nor the result follows from it."""


class Guess(Step, frozen=True, kw_only=True):
    """Something taken to be so. Its message is a clause that can follow "if"."""

    fields: tuple[str, ...]
    """Those that would settle it. The guess lapses once all are given; with none, no field can settle it."""
    item: int | None = None
    """The play that these fields belong to, counted from 1."""
    rare: bool = False
    guards_legality: bool = True


Steps = Generator[Step, None, Result | None]
"""A check yields its steps and returns its result."""


def played_out(running: Steps) -> tuple[list[Step], Result]:
    steps = []
    try:
        while True:
            steps.append(next(running))
    except StopIteration as end:
        return steps, end.value or {}


def note(rule: str | None, message: Message, line: int | None = None) -> Step:
    """A step of the reasoning, or something worth knowing."""
    return Step("note", rule, message, line)


def recall(rule: str, message: Message) -> Step:
    return Recital("note", rule, message)


def breach(rule: str | None, message: Message, line: int | None = None) -> Step:
    return Step("illegal", rule, message, line)


def doubt(rule: str | None, message: Message, line: int | None = None) -> Step:
    """Something that a person must look at."""
    return Step("review", rule, message, line)


def in_doubt(running: Steps) -> Steps:
    """The same steps and result, where what would be a breach is left to a person."""
    steps, result = played_out(running)
    yield from (replace(step, status="review") if step.status == "illegal" else step for step in steps)
    return result


def assume(rule: str, clause: Message, *fields: str, item: int | None = None, rare: bool = False) -> Step:
    """The situation is legal only if `clause` is true. That is said in the headline, unless a breach of it is rare."""
    return Guess("note", rule, clause, fields=fields, item=item, rare=rare)


def suppose(rule: str, clause: Message, *fields: str, item: int | None = None) -> Step:
    """The result, or a breach, holds only if `clause` is true. The headline says so, unless another rule is broken."""
    return Guess("note", rule, clause, fields=fields, item=item, guards_legality=False)
