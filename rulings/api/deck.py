"""`judge deck`."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO

from rulings.decks.checked import MAIN, CheckedDeck
from rulings.decks.desk import Desk
from rulings.decks.formats import LIST_LIMIT, count_files, read_submissions
from rulings.decks.piles import Pile, player_key, problems_first, size, totals, with_namesakes_noted
from rulings.decks.submissions import Submission, Typed
from rulings.files.disk import StrPath, decode, too_large
from rulings.reports.destination import refuse_bad_destination, without_reports
from rulings.reports.findings import gravest_first, in_words
from rulings.reports.writing import write_report
from rulings.rules.card_facts import column_notices
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.rules.wording import notices_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import unknown

__all__ = [
    "MAIN",
    "CheckedDeck",
    "Pile",
    "Submission",
    "check_deck",
    "check_decks",
    "check_pile",
    "gravest_first",
    "in_words",
    "problems_first",
    "size",
    "totals",
    "write_report",
]

say = Catalog(__file__)

Progress = Callable[[Iterator[Submission], Callable[[], int]], Iterable[Submission]]
"""Hands on the lists as they are read. Its second argument counts the files."""


def check_deck(books: Rulebooks, text: str, *, cards: Iterable[StrPath] = ()) -> CheckedDeck:
    """Check one list as a player typed it."""
    content = text.encode(errors="replace")
    if len(content) > LIST_LIMIT:
        raise too_large(LIST_LIMIT, "-")
    return Desk(listed(books), _paths(cards)).check(Submission("-", "-", (Typed(1, decode(content, "-")),)))


def check_decks(
    books: Rulebooks,
    *paths: StrPath,
    event: StrPath | None = None,
    cards: Iterable[StrPath] = (),
    report: StrPath | None = None,
    player: str | None = None,
) -> list[CheckedDeck]:
    """Check the lists in files, folders and zips; or with no path, the lists of `event` against its players.

    With a `player`, or a part of a name, the result and the report hold nobody else's list.
    """
    folder, destination = (None if each is None else Path(each) for each in (event, report))
    pile = check_pile(books, _paths(paths), event=folder, cards=_paths(cards), report=destination, player=player)
    if destination:
        write_report(destination, pile)
    return pile.decks


def check_pile(
    books: Rulebooks,
    paths: Sequence[Path],
    *,
    event: Path | None,
    cards: Sequence[Path],
    report: Path | None,
    player: str | None = None,
    stdin: BinaryIO | None = None,
    progress: Progress = lambda lists, _count: lists,
) -> Pile:
    """As `check_decks`. The `report` is left to write: a bad place for it is only refused before the work."""
    books = listed(books)
    if event is not None and any(book.house.name is None for book in books):
        raise JudgeError(say("without-event"), event)
    if report:
        refuse_bad_destination(report)
    desk, lang = Desk(books, cards), books[0].lang

    def read(places: Sequence[Path]) -> Iterable[Submission]:
        return progress(lists_in(places, stdin), partial(count_files, places))

    notices: list[str] = []
    names = None
    if event is None:
        decks = list(with_namesakes_noted([desk.check(sent) for sent in read(paths)], lang))
    else:
        from rulings.events.registration import Registration, lists_folder
        from rulings.events.settings import read_event

        settings = read_event(event)
        registration = Registration(settings, desk, read(paths or [lists_folder(settings)]))
        decks = list(with_namesakes_noted(registration.every_list(), lang)) if paths else registration.decks()
        notices = registration.notices()
        names = registration.named(player) if player and not paths else None
    return _pile(decks if player is None else _of_one_player(decks, player, names), books, notices)


def _of_one_player(decks: list[CheckedDeck], typed: str, names: list[str] | None) -> list[CheckedDeck]:
    """`names` are those that an event's register gives for what was typed."""
    from rulings.events.players import Roster

    players = {player_key(deck.player): deck.player for deck in decks}
    keys = Roster((), players).keys_like(typed) if names is None else [*map(player_key, names)]
    if not keys:
        raise JudgeError(unknown(say("unknown-player"), typed, players.values()))
    if keys[1:]:
        raise JudgeError(say("which-player", typed=typed, players=[players[key] for key in keys[:10]]))
    return [deck for deck in decks if player_key(deck.player) == keys[0]]


def lists_in(paths: Sequence[Path], stdin: BinaryIO | None = None) -> Iterator[Submission]:
    return without_reports(read_submissions(paths, stdin), paths)


def _pile(decks: list[CheckedDeck], books: Sequence[Rulebook], notices: Sequence[str]) -> Pile:
    if not decks:
        raise JudgeError(say("no-list"))
    if any(line.doubtful for deck in decks if deck.verdict != "legal" for line in deck.lines):
        notices = [*notices, books[0].say(say("more-cards"))]
    games = {deck.game for deck in decks}
    used = [book for book in books if book.game in games]
    notices = [*notices, *(book.say(notice) for book in used for notice in column_notices(book.cards))]
    about = {finding.rule for deck in decks for finding in deck.findings if finding.rule}
    return Pile(
        decks=decks,
        notices=list(
            dict.fromkeys([*(notice for book in used or books[:1] for notice in notices_of(book, about)), *notices])
        ),
        lang=books[0].lang,
        event=books[0].house.name,
        games=[book.name for book in used],
    )


def _paths(names: Iterable[StrPath]) -> list[Path]:
    return [Path(name) for name in names]
