"""`judge event init`, `note` and `notes`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from rulings.events import notes, template
from rulings.events.notes import Note, clock
from rulings.events.settings import read_event
from rulings.files.disk import StrPath
from rulings.library.opening import open_rulebooks
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError

__all__ = ["Draft", "Note", "Recorded", "add_note", "clock", "list_notes", "record_note", "set_up", "start_event"]


class Started(Struct, frozen=True):
    settings: Path
    has_game: bool


class Draft(Struct, frozen=True):
    """A note as a judge gives it."""

    text: str
    author: str
    rules: Sequence[str] = ()
    cards: Sequence[str] = ()
    private: bool = False
    replaces: int | None = None
    withdraws: int | None = None


class Recorded(Struct, frozen=True):
    number: int
    note: Note
    overruled_by: int | None = None


class Record(Struct, frozen=True):
    notes: list[Recorded]
    damaged: dict[int, JudgeError]
    is_whole: bool
    """Whether every damaged note has been overruled."""


def start_event(folder: StrPath, game: str, *, packs: Iterable[StrPath] = (), lang: str | None = None) -> Path:
    """Write an event's commented `judge.toml`, and give its path."""
    return set_up(Path(folder), game, [Path(pack) for pack in packs], lang).settings


def set_up(folder: Path, game: str | None, packs: Sequence[Path], lang: str | None) -> Started:
    books = open_rulebooks(game, lang=lang, packs=packs)
    return Started(template.start_event(folder, books, packs), len(books) == 1)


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
    draft = Draft(text, author, rules, cards, private, replaces, withdraws)
    return record_note(open_rulebooks(event=event), Path(event), draft).number


def record_note(books: Sequence[Rulebook], event: Path, draft: Draft) -> Recorded:
    return Recorded(*notes.add_note(read_event(event).folder, books, **asdict(draft)))


def list_notes(event: Path) -> Record:
    record = notes.read_notes(read_event(event).folder)
    gone = notes.overruled(record)
    recorded = [Recorded(number, note, gone.get(number)) for number, note in record.records.items()]
    return Record(recorded, record.damaged, not notes.still_damaged(record))
