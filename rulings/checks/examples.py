"""Worked examples: the situation of one, and the command that repeats it."""

import shlex
from collections.abc import Iterator

from rulings.checks.definition import DECK, Check
from rulings.rules.entries import Entry, Example
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)


def situation_of(check: Check, example: Example) -> dict[str, object]:
    from rulings.checks.notation import read_words

    try:
        words = shlex.split(example.typed or "")
    except ValueError:
        raise JudgeError(say("open-quote")) from None
    return read_words(check, words, example.given)


def command_of(example: Example) -> str | None:
    """The command to copy, for an example that can be typed."""
    if example.check in (None, DECK) or not example.typed or example.given or example.readings:
        return None
    as_of = f" --as-of {example.as_of}" if example.as_of else ""
    return f"judge check {example.check} {' '.join(example.typed.split())}{as_of}"


def command_for(book: Rulebook, rule: Entry | None, check: str) -> str:
    """A command that runs `check`, from one of the rule's own examples where it has one."""
    if check == DECK:
        return book.say(say("deck-command"))
    commands = (command_of(example) for example in _examples(book, rule) if example.check == check)
    return next(filter(None, commands), f"judge check {check} --help")


def sample_examples(book: Rulebook, check: str) -> list[Example]:
    """Of a check's examples that can be typed, the first, the middle one and the last."""
    every = (example for entry in book.pack.entries for example in entry.examples)
    typed = [example for example in every if example.check == check and command_of(example)]
    return typed if len(typed) <= 3 else [typed[0], typed[len(typed) // 2], typed[-1]]


def _examples(book: Rulebook, rule: Entry | None) -> Iterator[Example]:
    yield from rule.examples if rule else ()
    yield from (example for entry in book.pack.entries for example in entry.examples if not example.as_of)
