"""Saying what a verdict took for granted: in its headline, among its steps, and field by field."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.steps import Guess, Step, Steps, note, played_out
from rulings.rules.entries import Outcome
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, Message

say = Catalog(__file__)


class Assumed(Struct, frozen=True):
    """A field that was left out, and could have made the situation illegal by this rule."""

    field: str
    rule: str


def unless_given(steps: Steps, given: Mapping[str, Any], plays: Sequence[Mapping[str, Any]]) -> Steps:
    """The steps, with each guess kept to the fields that were really left out."""
    found, result = played_out(steps)
    for step in found:
        if not isinstance(step, Guess) or not step.fields:
            yield step
            continue
        record = given if step.item is None else plays[step.item - 1]
        if left_out := tuple(field for field in step.fields if record.get(field) is None):
            yield replace(step, fields=left_out)
    return result


def that_matter(book: Rulebook, steps: Sequence[Step], outcome: Outcome) -> list[Guess]:
    """The guesses that the outcome rests on, each clause once. After ILLEGAL, "if" must mean that it may not be."""
    broken = {step.rule for step in steps if step.status == "illegal"}
    merged: dict[tuple[str | None, str], Guess] = {}
    for guess in (step for step in steps if isinstance(step, Guess)):
        if guess.guards_legality and (outcome == "illegal" or not _can_be_broken(book, guess.rule)):
            continue
        key = guess.rule, book.say(guess.message)
        fields = (*merged[key].fields, *guess.fields) if key in merged else guess.fields
        is_beside_the_point = outcome == "illegal" and guess.rule not in broken
        merged[key] = replace(guess, fields=tuple(dict.fromkeys(fields)), rare=guess.rare or is_beside_the_point)
    return list(merged.values())


def assumed_fields(guesses: Iterable[Guess]) -> tuple[Assumed, ...]:
    guarding = (guess for guess in guesses if guess.guards_legality)
    return tuple(dict.fromkeys(Assumed(field, guess.rule or "") for guess in guarding for field in guess.fields))


def proviso(book: Rulebook, guesses: Iterable[Guess], outcome: Outcome) -> str:
    """What follows the verdict's word: "if it is not the first player's turn 0". Empty if it needs no guess."""
    clauses = list(dict.fromkeys(book.say(say("if", clause=guess.message)) for guess in guesses if not guess.rare))
    if outcome == "review" or not clauses:
        return ""
    return book.say(say("and", most=clauses[:-1], last=clauses[-1])) if clauses[1:] else clauses[0]


def as_notes(guesses: Sequence[Guess], named: Callable[[str], str]) -> Iterator[Step]:
    """A line for each guess of the headline, with the fields that would settle it; then one for all the rare ones."""
    stated: dict[str, tuple[Guess, list[str]]] = {}
    for guess in sorted(guesses, key=lambda guess: guess.rare):
        stated.setdefault(guess.message.text("en"), (guess, []))[1].extend(map(named, guess.fields))
    rare: list[Message] = []
    for guess, fields in stated.values():
        if guess.rare:
            rare.append(say("cited", clause=guess.message, rule=guess.rule))
        else:
            key = "not-given" if fields else "assumed"
            yield note(guess.rule, say(key, fields=list(dict.fromkeys(fields)), clause=guess.message))
    if rare:
        yield note(None, say("rare", clauses=rare))


def _can_be_broken(book: Rulebook, number: str | None) -> bool:
    rule = book.entries.get(number or "")
    return rule is not None and rule.standing != "unconfirmed" and not book.is_switched_off(number)
