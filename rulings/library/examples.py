"""Running a worked example, be it a situation or a deck."""

from rulings.checks.definition import DECK
from rulings.checks.examples import situation_of
from rulings.checks.verdicts import Verdict
from rulings.games.shipped import check_in
from rulings.rules.entries import Example
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import unknown

say = Catalog(__file__)


def book_for(book: Rulebook, example: Example) -> Rulebook:
    """The rules as of an example's own version, and with its own readings."""
    if example.as_of:
        versions = {version.name: version for version in book.versions}
        if example.as_of not in versions:
            raise JudgeError(unknown(say("unknown-version"), example.as_of, versions))
        book = book.at(versions[example.as_of])
    for point, reading in example.readings.items():
        if reading not in book.entry(point).readings:
            raise JudgeError(unknown(say("unknown-reading"), reading, book.entry(point).readings))
        book = book.with_reading(point, reading)
    return book


def run_example(book: Rulebook, example: Example) -> Verdict:
    book = book_for(book, example)
    if example.check == DECK:
        from rulings.decks.examples import run_deck_example

        return run_deck_example(book, example)
    check = check_in(book, example.check or "")
    return check.run(book, situation_of(check, example))
