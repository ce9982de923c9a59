"""An event's public notes as questions of a `faq.md`, so that they outlast the event."""

import re
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from rulings.events.folder import POLICY
from rulings.events.notebook import Note, Notebook
from rulings.events.notes import markdown_of_note
from rulings.files.disk import read_text, too_large, write_whole
from rulings.packs.faq import FAQ, FAQ_LIMIT, PREFIX, faq_files, questions_in
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import escape
from rulings.text.sections import sections_of

say = Catalog(__file__)

_QUESTION = re.compile(r"([^.!?\n]{1,200}\?)\s+(\S.*)", re.DOTALL)
_HEADING_WORDS = 12


class Kept(NamedTuple):
    file: Path
    added: list[int]
    """The notes that the file did not hold yet."""
    overruled: dict[int, int]
    """The line of each note that it holds and that no longer stands."""


def as_faq(record: Notebook, books: Sequence[Rulebook]) -> str:
    return "\n".join(_section(note, books) for _, note in _public(record))


def keep_notes(record: Notebook, books: Sequence[Rulebook], path: Path) -> Kept:
    """Add to a FAQ, through any link. What it holds already stays as it is."""
    exists = path.exists()
    lines = {question.number: question.section.line for question in (questions_in(path) if exists else ())}
    held = {number: line for number, note in record.records.items() if (line := lines.get(PREFIX + _address(note)))}
    new = {number: _section(note, books) for number, note in _public(record) if number not in held}
    if new:
        before = [read_text(path, FAQ_LIMIT).rstrip("\n") + "\n"] if exists else []
        text = "\n".join([*before, *new.values()])
        if len(text.encode()) > FAQ_LIMIT:
            raise too_large(FAQ_LIMIT, path)
        if sum(section.level == 2 for section in sections_of(text, 2, underlined=False)) != len(lines) + len(new):
            raise JudgeError(say("left-open"), path)
        write_whole(path.resolve(), text.encode())
    return Kept(path, list(new), {number: line for number, line in held.items() if number in record.overruled})


def faq_file(destination: Path) -> Path:
    """The file that is named, or the FAQ of a folder."""
    if destination.is_dir():
        return next(iter(faq_files(destination).values()), destination / FAQ)
    if destination.suffix.lower() != ".md" or destination.name.lower() == POLICY:
        raise JudgeError(say("not-markdown"), destination)
    return destination


def _public(record: Notebook) -> Iterator[tuple[int, Note]]:
    return ((number, note) for number, note in record.standing() if not (note.private or number in record.doubted))


def _address(note: Note) -> str:
    """Stated in the heading, which can then be reworded."""
    return f"{note.time:%Y-%m-%d}-{zlib.crc32(f'{note.time} {note.text} {note.rules} {note.cards}'.encode()):08x}"


def _section(note: Note, books: Sequence[Rulebook]) -> str:
    book = next((book for book in books if book.game == note.game), books[0])
    if asked := _QUESTION.fullmatch(note.text):
        heading, answer = asked[1], markdown_of_note(asked[2])
    else:
        heading, answer = _subject(note, book), markdown_of_note(note.text)
    # The event's own texts do not follow the note, and a card can only be linked where the game lists it.
    own = {entry.number for entry in book.house.entries}
    links = [f"[[{number}]]" for number in note.rules if number not in own]
    listed = {card.number for pack in book.packs for card in pack.cards}
    links += [f"[[{card}]]" if card in listed else escape(card) for card in note.cards]
    closing = book.say(say("ruled-on" if links else "ruled", day=note.time.date(), links=links))
    return f"## {escape(heading)} {{#{_address(note)}}}\n\n{answer}\n\n{closing}\n"


def _subject(note: Note, book: Rulebook) -> str:
    """A heading for a note that asks no question: what it is about, or else how it starts."""
    cards = [card.name if (card := book.cards.one(typed)) else typed for typed in note.cards]
    titles = [title_of(book, book.entries[number]) or number for number in note.rules if book.holds(number)]
    words = note.text.split()
    opening = " ".join(words[:_HEADING_WORDS]) + "…" * (len(words) > _HEADING_WORDS)
    return " – ".join([*cards[:2], *titles[:1]]) or opening
