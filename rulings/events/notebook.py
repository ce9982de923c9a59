"""An event's notes as they are stored. A later note may replace or withdraw an earlier one, and both are kept.

That it does so is written twice: in the later note, and as an empty file `overruled/0001-by-0002`. A ruling thus stays
overturned when the note that overturned it is lost.
"""

import datetime
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulings.events.ledger import append, read_ledger
from rulings.files.disk import MB, read_bytes
from rulings.text.errors import JudgeError

_FOLDER, _FILE, _MARKS = "notes", "note.toml", "overruled"
_MARK = re.compile("([0-9]{4,5})-by-([0-9]{4,5})")
_OVERRULES = re.compile(rb"^(?:replaces|withdraws) = ([0-9]{1,5})\r?\n", re.MULTILINE)
_SAYS_ALL = re.compile(rb"^(?:text =|format = 2)", re.MULTILINE)
"""The text comes after what a note overrules, and a note of the second format would have left its mark."""


class Note(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: int
    time: datetime.datetime
    author: str
    unsigned: bool = False
    """The author is only a login name, which is never published."""
    game: str | None = None
    rules: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    player: str | None = None
    table: str | None = None
    round: str | None = None
    private: bool
    replaces: Annotated[int, Meta(ge=1)] | None = None
    withdraws: Annotated[int, Meta(ge=1)] | None = None
    # Last in the file, so that a file cut short is never taken for a whole one.
    text: str


class Recorded(NamedTuple):
    number: int
    note: Note
    overruled_by: int | None = None

    @property
    def stands(self) -> bool:
        """A withdrawal is no ruling of its own."""
        return not (self.overruled_by or self.note.withdraws)


class Notebook(NamedTuple):
    records: dict[int, Note]
    damaged: dict[int, JudgeError]
    """Why each missing or unreadable note cannot be used."""
    overruled: dict[int, int]
    """For each note that no longer stands, the one that replaced or withdrew it."""
    doubted: dict[int, int]
    """For each note that may no longer stand, the lost one that may have overruled it."""

    def recorded(self) -> Iterator[Recorded]:
        return (Recorded(number, note, self.overruled.get(number)) for number, note in self.records.items())

    def standing(self) -> Iterator[tuple[int, Note]]:
        return ((each.number, each.note) for each in self.recorded() if each.stands)

    def still_damaged(self) -> tuple[int, ...]:
        """The notes that cannot be read, and that no later note overrules."""
        return tuple(sorted(self.damaged.keys() - self.overruled.keys()))


def read_notes(event: Path) -> Notebook:
    """Every note of the event, standing or not."""
    marks = _marks(event)
    records, damaged = read_ledger(event / _FOLDER, _FILE, Note, max(marks.values(), default=0))
    overruled = {old: new for new in damaged if (old := _salvaged(event, new))}
    overruled |= {old: new for old, new in marks.items() if new in damaged}
    overruled |= {old: new for new, note in records.items() if (old := note.replaces or note.withdraws)}
    # Whatever a hand has made of its file, a note on a player is private.
    records = {number: replace(note, private=True) if note.player else note for number, note in records.items()}
    record = Notebook(records, damaged, overruled, {})
    for lost in damaged.keys() - overruled.values():
        record.doubted.update(dict.fromkeys(_perhaps_overruled(event, record, lost), lost))
    return record


def _perhaps_overruled(event: Path, record: Notebook, lost: int) -> list[int]:
    """The first release left no mark. The note's remains, or the one recorded in its place, narrow the doubt."""
    earlier = {number: note for number, note in record.standing() if number < lost}
    again = record.records.get(record.overruled.get(lost, 0))
    if not again or _SAYS_ALL.search(_remains(event, lost)) or any(note.format > 1 for note in earlier.values()):
        return []
    subjects = {*again.rules, *again.cards}
    return [number for number, note in earlier.items() if not subjects or subjects & {*note.rules, *note.cards}]


def write_note(event: Path, note: Note, recheck: Callable[[], object]) -> tuple[int, Note]:
    needs_more = note.unsigned or looks_like_login(note.author) or note.player or note.table or note.round
    note = replace(note, format=2 if needs_more else 1)
    number = append(event / _FOLDER, _FILE, note, recheck, max(_marks(event).values(), default=0))
    # The note is safe already. Earlier ones that lack their mark get it too.
    with suppress(OSError, JudgeError):
        for old, new in read_notes(event).overruled.items() - _marks(event).items():
            (event / _FOLDER / _MARKS).mkdir(exist_ok=True)
            (event / _FOLDER / _MARKS / f"{old:04}-by-{new:04}").touch()
    return number, note


def looks_like_login(author: str) -> bool:
    return re.fullmatch("[a-z][a-z0-9._-]*", author) is not None


def _marks(event: Path) -> dict[int, int]:
    try:
        names = sorted(path.name for path in (event / _FOLDER / _MARKS).iterdir())
    except OSError:
        return {}
    return {int(mark[1]): int(mark[2]) for name in names if (mark := _MARK.fullmatch(name))}


def _salvaged(event: Path, number: int) -> int | None:
    """The note that a damaged one overruled, if that much of it is left."""
    found = _OVERRULES.search(_remains(event, number))
    return int(found[1]) if found and int(found[1]) < number else None


def _remains(event: Path, number: int) -> bytes:
    try:
        return read_bytes(event / _FOLDER / f"{number:04}" / _FILE, MB)
    except JudgeError:
        return b""
