"""Worked examples: running one, and the command that repeats it."""

import shlex
from collections.abc import Iterator

from rulings.checks import DECK, Check, check_in
from rulings.entries import Entry, Example
from rulings.errors import JudgeError
from rulings.language import Catalog
from rulings.rulebook import Rulebook
from rulings.spelling import unknown
from rulings.verdicts import Verdict

say = Catalog(__file__)


def run_example(book: Rulebook, example: Example) -> Verdict:
    """Run an example that has a check, as of its own version and with its own readings."""
    if example.as_of:
        versions = {version.name: version for version in book.versions}
        if example.as_of not in versions:
            raise JudgeError(unknown(say("unknown-version"), example.as_of, versions))
        book = book.at(versions[example.as_of])
    for point, reading in example.readings.items():
        if reading not in book.entry(point).readings:
            raise JudgeError(unknown(say("unknown-reading"), reading, book.entry(point).readings))
        book = book.with_reading(point, reading)
    if example.check == DECK:
        from rulings.decks.examples import run_deck_example

        return run_deck_example(book, example)
    check = check_in(book, example.check or "")
    return check.run(book, situation_of(check, example))


def situation_of(check: Check, example: Example) -> dict[str, object]:
    from rulings.notation import read_words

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
