"""Checking every list in some files, or those of an event against its players."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO

from rulings.decks.checked import CheckedDeck
from rulings.decks.desk import Desk
from rulings.decks.formats import read_submissions
from rulings.decks.piles import with_namesakes_noted
from rulings.decks.submissions import Submission
from rulings.errors import JudgeError
from rulings.language import Catalog
from rulings.reports import without_reports

say = Catalog(__file__)


def lists_in(paths: Sequence[Path], stdin: BinaryIO | None = None) -> Iterator[Submission]:
    return without_reports(read_submissions(paths, stdin), paths)


def check_lists(
    desk: Desk,
    paths: Sequence[Path],
    event_folder: Path | None,
    read: Callable[[Sequence[Path]], Iterable[Submission]] = lists_in,
) -> tuple[list[CheckedDeck], list[str]]:
    """The decks, and what must be said of the rules that they were checked by."""
    lang = desk.books[0].lang
    notices: list[str] = []
    if event_folder is None:
        decks = list(with_namesakes_noted([desk.check(sent) for sent in read(paths)], lang))
    else:
        from rulings.events.registration import Registration, lists_folder
        from rulings.events.settings import read_event

        event = read_event(event_folder)
        registration = Registration(event, desk, read(paths or [lists_folder(event)]))
        decks = list(with_namesakes_noted(registration.every_list(), lang)) if paths else registration.decks()
        notices = registration.notices()
    if not decks:
        raise JudgeError(say("no-list"))
    if any(line.doubtful for deck in decks if deck.verdict != "legal" for line in deck.lines):
        notices = [*notices, say("more-cards").text(lang)]
    games = {deck.game for deck in decks}
    books = [book for book in desk.books if book.game in games] or desk.books[:1]
    return decks, list(dict.fromkeys([*(notice for book in books for notice in book.notices()), *notices]))
