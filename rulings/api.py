"""What each command does, as a function. `docs/interfaces.md` shows them at work."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from rulings.changes import Change
from rulings.checks import check_in
from rulings.comparisons import comparisons
from rulings.decks.checked import CheckedDeck
from rulings.decks.desk import Desk
from rulings.decks.formats import LIST_LIMIT
from rulings.decks.intake import check_lists
from rulings.decks.submissions import Submission, Typed
from rulings.errors import JudgeError
from rulings.events import notes, template
from rulings.events.settings import read_event
from rulings.files import decode, too_large
from rulings.language import Catalog
from rulings.library import StrPath, open_rulebooks
from rulings.notation import read_words
from rulings.reports import write_report
from rulings.rulebook import Rulebook, Rulebooks, listed
from rulings.verdicts import Verdict

say = Catalog(__file__)


def check(book: Rulebook, name: str, situation: Mapping[str, object] | Iterable[str]) -> Verdict:
    """Decide a situation, given as its JSON's fields or as the arguments of `judge check NAME`."""
    found = check_in(book, name)
    if isinstance(situation, Mapping):
        return found.run(book, dict(situation))
    return found.run(book, read_words(found, situation.splitlines() if isinstance(situation, str) else situation))


def check_deck(books: Rulebooks, text: str, *, cards: Iterable[StrPath] = ()) -> CheckedDeck:
    """Check one list as a player typed it."""
    content = text.encode(errors="replace")
    if len(content) > LIST_LIMIT:
        raise too_large(LIST_LIMIT, "-")
    return _desk(books, cards).check(Submission("-", "-", (Typed(1, decode(content, "-")),)))


def check_decks(
    books: Rulebooks,
    *paths: StrPath,
    event: StrPath | None = None,
    cards: Iterable[StrPath] = (),
    report: StrPath | None = None,
) -> list[CheckedDeck]:
    """Check the lists in files, folders and zips; or with no path, the lists of `event` against its players."""
    if event is not None and any(book.house.name is None for book in listed(books)):
        raise JudgeError(say("without-event"), Path(event))
    desk = _desk(books, cards)
    decks, notices = check_lists(desk, [Path(path) for path in paths], None if event is None else Path(event))
    if report is not None:
        write_report(Path(report), decks, desk, notices)
    return decks


def compare(books: Rulebooks, start: str | None = None, end: str | None = None) -> list[Change]:
    """What changed between two versions or dates; with neither, what each version changed."""
    return [change for comparison in comparisons(listed(books), start, end) for change in comparison.changes]


def start_event(folder: StrPath, game: str, *, packs: Iterable[StrPath] = (), lang: str | None = None) -> Path:
    """Write an event's commented `judge.toml`, and give its path."""
    folders = [Path(pack) for pack in packs]
    return template.start_event(Path(folder), open_rulebooks(game, lang=lang, packs=folders), folders)


def add_note(
    event: StrPath,
    text: str,
    *,
    author: str,
    rules: Sequence[str] = (),
    cards: Sequence[str] = (),
    private: bool = False,
    replaces: int | None = None,
    withdraws: int | None = None,
) -> int:
    """Record a ruling made on the floor, and give its number."""
    number, _ = notes.add_note(
        read_event(Path(event)).folder,
        open_rulebooks(event=event),
        text,
        author=author,
        rules=rules,
        cards=cards,
        private=private,
        replaces=replaces,
        withdraws=withdraws,
    )
    return number


def _desk(books: Rulebooks, cards: Iterable[StrPath]) -> Desk:
    return Desk(listed(books), [Path(file) for file in cards])
