"""Which rules the checks really decide, as against those that they only recite.

Each worked example is run again with one field, or one reading, changed at a time. A rule is decided if some situation
breaks it or is left in doubt by it; if one of its steps changes along with the result; or if its step is the only one
that a lawful situation has and the unlawful one beside it lacks. A step that the check marks as recited never counts.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from rulings.checks.definition import DECK, Check
from rulings.checks.examples import situation_of
from rulings.checks.notation import record_of
from rulings.checks.shapes import Given
from rulings.checks.steps import Guess, Recital, Result, Step
from rulings.checks.variations import variations
from rulings.games.shipped import checks_in
from rulings.library.examples import book_for, run_example
from rulings.rules.entries import Example
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError

_Trace = tuple[list[Step], Result]


def _decisive(one: _Trace, other: _Trace) -> set[str | None]:
    """The rules that two situations, one change apart, show to be decided."""
    ours, theirs = ([step for step in steps if not isinstance(step, Guess | Recital)] for steps, _ in (one, other))
    we_broke, they_broke = ({step.rule for step in steps if step.status != "note"} for steps in (ours, theirs))
    only_ours = {step.rule for step in ours if step not in theirs}
    if not we_broke and not they_broke:
        return only_ours | {step.rule for step in theirs if step not in ours} if one[1] != other[1] else set()
    permitting = only_ours - they_broke
    return we_broke | they_broke | (permitting if not we_broke and len(permitting) == 1 else set())


def decided_rules(book: Rulebook, checked: Collection[str]) -> set[str]:
    """Those of the `checked` rules that are decided."""
    if book.pack.no_checks:
        # Such a pack has no examples to vary. Only its deck rules are checked, and each is a bound on a list.
        return set(checked)
    game, left = Rulebook([book.pack], book.pack.versions, book.lang), set(checked)
    for example in (example for entry in book.pack.entries for example in entry.examples):
        # `verify` itself reports an example that cannot be run.
        with suppress(JudgeError):
            left -= _shown_by(game, example, left)
    return set(checked) - left


def _shown_by(book: Rulebook, example: Example, wanted: set[str]) -> set[str | None]:
    if example.check == DECK:
        return {finding.rule for finding in run_example(book, example).findings if finding.status != "note"}
    check = checks_in(book).get(example.check or "")
    if check is None:
        return set()
    book, given = book_for(book, example), situation_of(check, example)
    first = check.trace(book, given)
    # Varying takes time, so it is kept for the examples that cite a rule still in question.
    is_of_use = wanted.intersection(step.rule for step in first[0])
    return {
        rule for other in (_neighbours(book, check, given) if is_of_use else ()) for rule in _decisive(first, other)
    }


def _neighbours(book: Rulebook, check: Check, given: Given) -> Iterator[_Trace]:
    for point in filter(book.holds, check.open_points):
        yield from (check.trace(book.with_reading(point, reading), given) for reading in book.entry(point).readings)
    for each in variations(record_of(check), given):
        with suppress(JudgeError):
            yield check.trace(book, each.situation)
