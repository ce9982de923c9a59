"""From the steps of a check to a verdict that claims no more than the rules behind it allow."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.guesses import Assumed, as_notes, assumed_fields, proviso, that_matter
from rulings.checks.results import result_in_words
from rulings.checks.steps import Guess, Result, Status, Step, Steps, breach, doubt, note, played_out
from rulings.rules.entries import Outcome, Standing
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, Message

__all__ = ["Finding", "Result", "Status", "Step", "Steps", "Verdict", "breach", "doubt", "note", "weigh"]

say = Catalog(__file__)


class Finding(Struct, frozen=True):
    rule: str | None
    status: Status
    message: str
    line: int | None = None
    standing: Standing | None = None
    for_judges: bool = False


class Verdict(Struct, frozen=True):
    verdict: Outcome
    findings: tuple[Finding, ...]
    open_points: tuple[str, ...]
    result: Result
    assumed: tuple[Assumed, ...] = ()
    """Empty unless the verdict is `legal`."""
    proviso: str = ""
    """The guesses that the headline must state after the verdict, as in "if the player can pay"."""


def weigh(
    book: Rulebook,
    decide: Callable[[Rulebook], Steps],
    enforces: Sequence[str],
    open_points: Iterable[str] = (),
    words: Catalog = say,
    named: Callable[[str], str] = str,
) -> Verdict:
    """Decide by `book`; then again by each other reading and announced version, to name those that matter.

    `words` translates the result, and `named` a field's name.
    """
    ruled = _rule(book, decide, enforces, named)
    remarks: list[Finding] = []
    mattering: list[str] = []
    for point in filter(book.holds, open_points):
        entry, reading = book.entry(point), book.reading(point)
        for other in (name for name in entry.readings if name != reading):
            if difference := _difference(book, ruled, _rule(book.with_reading(point, other), decide, enforces), words):
                key = "chosen-reading" if point in book.house.readings else "default-reading"
                message = say(
                    key,
                    point=point,
                    reading=entry.reading_name(reading or "", book.lang),
                    other=entry.reading_name(other, book.lang),
                    difference=difference,
                )
                remarks.append(Finding(next(filter(book.holds, entry.rules), None), "note", book.say(message)))
                mattering.append(point)
    before = ruled
    for later in book.upcoming:
        after = _rule(later, decide, enforces)
        for difference in _announced_differences(book, before, after, words):
            version = later.version
            message = say("announced", version=version.name, day=version.first_day, difference=difference)
            remarks.append(Finding(None, "note", book.say(message)))
        before = after
    return replace(ruled, findings=(*ruled.findings, *remarks), open_points=tuple(dict.fromkeys(mattering)))


def _rule(
    book: Rulebook, decide: Callable[[Rulebook], Steps], enforces: Sequence[str], named: Callable[[str], str] = str
) -> Verdict:
    steps, result = played_out(decide(book))
    found = [step for step in steps if not isinstance(step, Guess)]
    findings = [*(_finding(book, step) for step in found), *_reservations(book, found, enforces)]
    statuses = {finding.status for finding in findings}
    outcome: Outcome = "illegal" if "illegal" in statuses else "review" if "review" in statuses else "legal"
    guesses = that_matter(book, steps, outcome)
    findings += (_finding(book, step) for step in as_notes(guesses, named))
    assumed = assumed_fields(guesses) if outcome == "legal" else ()
    return Verdict(outcome, tuple(findings), (), result, assumed, proviso(book, guesses, outcome))


def _finding(book: Rulebook, step: Step) -> Finding:
    status, message = step.status, step.message
    rule = book.entries.get(step.rule or "")
    if book.is_switched_off(step.rule):
        if status != "note":
            status, message = "note", say("switched-off", message=message)
    elif step.rule and status == "illegal" and (rule is None or rule.reworded_by):
        status = "review"
    elif rule and rule.standing == "unconfirmed" and status == "illegal":
        status, message = "review", say("unconfirmed-breach", message=message)
    elif rule and rule.standing != "official":
        message = say(rule.standing, message=message)
    standing = step.standing or (rule.standing if rule else None)
    return Finding(step.rule, status, book.say(message), step.line, standing, step.for_judges)


def _reservations(book: Rulebook, steps: Sequence[Step], enforces: Sequence[str]) -> Iterator[Finding]:
    """Why the check itself may no longer be right."""
    cited = dict.fromkeys(step.rule for step in steps if step.rule)
    for number in dict.fromkeys([*enforces, *cited]):
        rule = book.entries.get(number)
        if book.is_switched_off(number):
            continue
        if rule is None and number in cited:
            message = say("not-in-force", rule=number, version=book.version.name)
            yield Finding(number, "review", book.say(message))
        elif rule and rule.reworded_by:
            message = say("reworded", rule=number, version=rule.reworded_by)
            yield Finding(number, "review", book.say(message), standing=rule.standing)


def _difference(book: Rulebook, ours: Verdict, theirs: Verdict, words: Catalog) -> Message | None:
    if theirs.verdict != ours.verdict:
        reasons = [finding.message for finding in theirs.findings if finding.status == theirs.verdict]
        return say(f"would-be-{theirs.verdict}", reason=reasons[0] if reasons else "")
    fields = (field for field in ours.result | theirs.result if ours.result.get(field) != theirs.result.get(field))
    if differing := result_in_words({field: theirs.result.get(field) for field in fields}, words, book.lang):
        return say("other-result", result="; ".join(f"{label} {'; '.join(values)}" for label, values in differing))
    return None


def _announced_differences(book: Rulebook, ours: Verdict, theirs: Verdict, words: Catalog) -> Iterator[Message]:
    """The new verdict, and the first breach that goes, even where another keeps the verdict as it is."""
    new = [finding for finding in theirs.findings if finding.status == "illegal" and finding not in ours.findings]
    if difference := _difference(book, ours, theirs, words) or (new and say("would-be-illegal", reason=new[0].message)):
        yield difference
    kept = {(finding.rule, finding.line) for finding in theirs.findings if finding.status != "note"}
    gone = [each for each in ours.findings if each.status == "illegal" and (each.rule, each.line) not in kept]
    if gone and theirs.verdict != "legal":
        yield say("would-lapse", reason=gone[0].message)
