"""`judge event init`, `note`, `notes` and `faq`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict, replace

from rulings.events import notes, template
from rulings.events.keeping import Kept, as_faq, faq_file, keep_notes
from rulings.events.notebook import Note, Recorded, read_notes
from rulings.events.notes import clock
from rulings.events.player_notes import Register, notes_about
from rulings.events.settings import read_event
from rulings.files.disk import StrPath
from rulings.library.opening import open_rulebooks
from rulings.reports.spreadsheet import notes_sheet
from rulings.reports.writing import write_notes
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError

__all__ = [
    "Draft",
    "Kept",
    "Note",
    "Recorded",
    "add_note",
    "clock",
    "faq_of",
    "keep_in_faq",
    "list_notes",
    "notes_sheet",
    "record_note",
    "set_up",
    "start_event",
    "write_notes",
]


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
    player: str | None = None
    table: str | None = None
    round: str | None = None


class Receipt(Struct, frozen=True):
    """What the judge must be told on recording a note."""

    recorded: Recorded
    earlier: list[Recorded]
    """The other standing notes on its player."""
    is_stranger: bool
    """The event has a register, and its player is not in it."""
    perhaps: str | None
    """The registered player whom a stranger's name may be a slip for. Their notes are among the `earlier` ones."""
    exposed: list[str]
    """The registered players whom a public note names."""
    overrules_damaged: bool
    doubted: dict[int, int]


class Record(Struct, frozen=True):
    notes: list[Recorded]
    damaged: dict[int, JudgeError]
    unmended: tuple[int, ...]
    """The damaged notes that no later one overrules."""
    doubted: dict[int, int]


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
    player: str | None = None,
    table: int | str | None = None,
    round: int | str | None = None,
) -> int:
    """Record a ruling made on the floor, and give its number. A note on a `player` is private."""
    where = (None if each is None else str(each) for each in (table, round))
    draft = Draft(text, author, rules, cards, private, replaces, withdraws, player, *where)
    return record_note(open_rulebooks(event=event), Path(event), draft).recorded.number


def record_note(books: Sequence[Rulebook], event: Path, draft: Draft) -> Receipt:
    folder = read_event(event).folder
    register = Register(folder)
    if draft.player is not None:
        draft = replace(draft, player=register.name(draft.player))
    number, note = notes.add_note(folder, books, **asdict(draft))
    record = read_notes(folder)
    stranger = note.player if note.player and register.lacks(note.player) else None
    perhaps = stranger and register.nearest(stranger)
    names = filter(None, [note.player, perhaps])
    same_player = {each.number: each for name in names for each in notes_about(record, register, name, None, None)}
    return Receipt(
        Recorded(number, note),
        earlier=[each for _, each in sorted(same_player.items()) if each.number != number and each.stands],
        is_stranger=stranger is not None,
        perhaps=perhaps,
        exposed=[] if note.private or note.withdraws else register.named_in(note.text),
        doubted=record.doubted,
        overrules_damaged=note.replaces in record.damaged,
    )


def list_notes(event: Path, player: str | None = None, table: str | None = None, round: str | None = None) -> Record:
    folder = read_event(event).folder
    record = read_notes(folder)
    return Record(
        [*notes_about(record, Register(folder), player, table, round)],
        record.damaged,
        record.still_damaged(),
        record.doubted,
    )


def faq_of(books: Sequence[Rulebook], event: Path) -> str:
    """The public notes that stand, as a `faq.md`."""
    return as_faq(read_notes(read_event(event).folder), books)


def keep_in_faq(books: Sequence[Rulebook], event: Path, destination: Path) -> Kept:
    from rulings.files.locking import locked

    record, file = read_notes(read_event(event).folder), faq_file(destination)
    # Two events may add to one file at once.
    with locked(file.resolve().parent):
        return keep_notes(record, books, file)
