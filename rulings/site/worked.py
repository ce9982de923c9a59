"""Worked examples, as the checks decide them under the rules that the site shows."""

from msgspec import Struct, json

from rulings.checks.definition import DECK
from rulings.checks.examples import situation_of
from rulings.checks.figures import Exchange, Pen
from rulings.checks.results import result_in_words
from rulings.checks.verdicts import Verdict
from rulings.files.typed_records import convert
from rulings.games.shipped import check_in, checks_in, illustrations_of
from rulings.library.examples import run_example
from rulings.rules.entries import Entry, Example
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled
from rulings.site.decide.address import address_of
from rulings.text.errors import JudgeError


class Worked(Struct, frozen=True, kw_only=True):
    says: str
    """Markdown."""
    verdict: Verdict | None = None
    result: list[tuple[str, list[str]]] = []
    exchange: Exchange | None = None
    as_of: str | None = None
    readings: dict[str, str] = {}
    address: str | None = None
    """Where the Decide page holds it."""
    departs: bool = False
    """Whether an event or an amendment has changed the outcome that the sentence describes."""


def worked_examples(book: Rulebook, rule: Entry) -> list[Worked]:
    return [worked for example in rule.examples if (worked := _worked(book, rule, example))]


def _worked(book: Rulebook, rule: Entry, example: Example) -> Worked | None:
    """None for an example that needs a version, an open point or a number that these rules do not have."""
    says = filled(book, example.says, rule)
    if example.check is None:
        return Worked(says=says)
    if example.as_of:
        version = next((version for version in book.in_force if version.name == example.as_of), None)
        if version is None:
            return None
        book = book.at(version)
    try:
        for point, reading in example.readings.items():
            book = book.with_reading(point, reading)
        verdict = run_example(book, example)
    except JudgeError:
        return None
    return Worked(
        says=says,
        verdict=verdict,
        result=[]
        if example.check == DECK
        else result_in_words(verdict.result, check_in(book, example.check).result_words, book.lang),
        exchange=_drawn(book, example, verdict),
        as_of=example.as_of,
        readings=example.readings,
        address=address_of(book, example),
        departs=_departs(example, verdict),
    )


def _drawn(book: Rulebook, example: Example, verdict: Verdict) -> Exchange | None:
    name = example.check or ""
    illustrations = illustrations_of(book)
    draw = illustrations.exchanges.get(name)
    if draw is None or verdict.verdict != "legal":
        return None
    check = check_in(book, name)
    return draw(Pen(book, illustrations.say, checks_in(book)), convert(situation_of(check, example), check.situation))


def _departs(example: Example, verdict: Verdict) -> bool:
    # As a pack would write it: with lists for tuples, and false for nothing.
    result = json.decode(json.encode(verdict.result))
    found = {field: False if result.get(field) is None else result[field] for field in example.result}
    return example.verdict not in (None, verdict.verdict) or found != example.result
