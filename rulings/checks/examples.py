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


def can_be_typed(example: Example) -> bool:
    return example.check not in (None, DECK) and bool(example.typed) and not (example.given or example.readings)


def command_of(example: Example, check: Check | None = None, lang: str = "en") -> str | None:
    """The command to copy, for an example that can be typed. Given its check, it is in the words of `lang`."""
    if not can_be_typed(example):
        return None
    as_of = f" --as-of {example.as_of}" if example.as_of else ""
    if check and lang != "en":
        from rulings.checks.writing import as_typed

        if typed := as_typed(check, situation_of(check, example), lang):
            return f"judge check {check.words.own_name(lang)} {typed}{as_of}"
    return f"judge check {example.check} {' '.join((example.typed or '').split())}{as_of}"


def command_for(book: Rulebook, rule: Entry | None, name: str, check: Check | None = None) -> str:
    """A command that runs the check `name`, from one of the rule's own examples where it has one."""
    if name == DECK:
        return book.say(say("deck-command"))
    commands = (command_of(example, check, book.lang) for example in _examples(book, rule) if example.check == name)
    return next(filter(None, commands), f"judge check {name} --help")


def sample_examples(book: Rulebook, check: str) -> list[Example]:
    """Of a check's examples that can be typed, the first, the middle one and the last."""
    every = (example for entry in book.pack.entries for example in entry.examples)
    typed = [example for example in every if example.check == check and can_be_typed(example)]
    return typed if len(typed) <= 3 else [typed[0], typed[len(typed) // 2], typed[-1]]


def _examples(book: Rulebook, rule: Entry | None) -> Iterator[Example]:
    yield from rule.examples if rule else ()
    yield from (example for entry in book.pack.entries for example in entry.examples if not example.as_of)
