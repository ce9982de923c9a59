"""Rulings made on the floor. A later note may replace or withdraw an earlier one, and the record keeps both."""

import datetime
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from rulings.events.ledger import FORMAT, Ledger, append, now, read_ledger
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import ANY_LANGUAGE, LANGUAGES, Catalog
from rulings.text.markup import escape
from rulings.text.spelling import fold, printable, unknown

say = Catalog(__file__)

_NOTE_LIMIT = 10_000

_FOLDER, _FILE = "notes", "note.toml"


class Note(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: int
    time: datetime.datetime
    author: str
    game: str | None = None
    rules: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    private: bool
    replaces: Annotated[int, Meta(ge=1)] | None = None
    withdraws: Annotated[int, Meta(ge=1)] | None = None
    # Last in the file, so that a file cut short is never taken for a whole one.
    text: str

    def stands(self, overruled_by: int | None) -> bool:
        """A withdrawal is no ruling of its own."""
        return not (overruled_by or self.withdraws)


def read_notes(folder: Path) -> Ledger[Note]:
    """Every note of the event in `folder`, standing or not."""
    return read_ledger(folder / _FOLDER, _FILE, Note)


def overruled(record: Ledger[Note]) -> dict[int, int]:
    """For each note that no longer stands, the one that replaced or withdrew it."""
    return {old: number for number, note in record.records.items() if (old := note.replaces or note.withdraws)}


def still_damaged(record: Ledger[Note]) -> tuple[int, ...]:
    """The notes that cannot be read, and that no later note overrules."""
    return tuple(sorted(record.damaged.keys() - overruled(record).keys()))


def add_note(
    folder: Path,
    books: Sequence[Rulebook],
    text: str,
    *,
    author: str,
    rules: Sequence[str] = (),
    cards: Sequence[str] = (),
    private: bool = False,
    replaces: int | None = None,
    withdraws: int | None = None,
) -> tuple[int, Note]:
    """Record a ruling. One that overrules another is private if that was, and by default has its rules and cards."""
    text = printable("\n".join(line.strip() for line in text.strip().splitlines()))
    if replaces is not None and withdraws is not None:
        raise JudgeError(say("both"))
    if not text and withdraws is None:
        raise JudgeError(say("empty"))
    if len(text) > _NOTE_LIMIT:
        raise JudgeError(say("too-long", limit=_NOTE_LIMIT))
    old_number = withdraws if replaces is None else replaces

    def standing_note() -> Note | None:
        return None if old_number is None else _standing_note(read_notes(folder), old_number)

    old = standing_note()
    if old and not (rules or cards):
        game, rules, cards = old.game, old.rules, old.cards
    else:
        game, rules, cards = _subject(books, rules, cards)
    note = Note(
        format=FORMAT,
        time=now(),
        author=printable(" ".join(author.split()))[:100],
        game=game,
        rules=rules,
        cards=cards,
        private=private or bool(old and old.private),
        replaces=replaces,
        withdraws=withdraws,
        text=text,
    )
    return append(folder / _FOLDER, _FILE, note, standing_note), note


def note_entries(record: Ledger[Note], book: Rulebook) -> Iterator[Entry]:
    """The notes that stand."""
    gone = overruled(record)
    for number, note in record.records.items():
        if note.stands(gone.get(number)) and note.game in (None, book.game):
            title = say("title", number=number, author=note.author.replace("{", "\\{"), time=clock(note.time))
            yield Entry(
                game=book.game,
                number=f"note-{number}",
                kind="note",
                title={lang: title.text(lang) for lang in LANGUAGES},
                text={ANY_LANGUAGE: escape(note.text).replace("\n", "\n\n")},
                sources=(EVENT_SOURCE,),
                standing="local",
                rules=tuple(filter(book.holds, note.rules)),
                cards=note.cards,
                private=note.private,
            )


def clock(time: datetime.datetime) -> str:
    """A time as its writer's clock showed it."""
    return f"{time:%Y-%m-%d %H:%M}"


def _standing_note(record: Ledger[Note], number: int) -> Note | None:
    """None for a damaged note, which may be overruled like any other."""
    if number not in record.records and number not in record.damaged:
        raise JudgeError(say("no-such-note", number=number))
    if later := overruled(record).get(number):
        raise JudgeError(say("overruled", number=number, later=later))
    note = record.records.get(number)
    if note and note.withdraws:
        raise JudgeError(say("a-withdrawal", number=number))
    return note


def _subject(
    books: Sequence[Rulebook], rules: Sequence[str], cards: Sequence[str]
) -> tuple[str | None, tuple[str, ...], tuple[str, ...]]:
    """The game, rules and cards of a note, spelt as the rulebook spells them."""
    if not (rules or cards):
        return None, (), ()
    found: list[tuple[str, tuple[str, ...], tuple[str, ...]]] = []
    errors = []
    # A game with no card list takes any card, so it comes last.
    for book in sorted(books, key=lambda book: not len(book.cards)):
        try:
            if len(book.cards) or not (found and cards):
                numbers = tuple(dict.fromkeys(_rule(book, typed) for typed in rules))
                found.append((book.game, numbers, tuple(dict.fromkeys(_card(book, typed) for typed in cards))))
        except JudgeError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    game, numbers, named = found[0]
    # Until the event chooses its game, a ruling on a number that several have is kept for each.
    return game if len(found) == 1 else None, numbers, named


def _rule(book: Rulebook, typed: str) -> str:
    numbers = {fold(entry.number): entry.number for entry in book.entries.values() if entry.kind != "note"}
    number = numbers.get(fold(typed).strip().removeprefix(f"{book.game}/").rstrip("."))
    if number is None:
        raise JudgeError(unknown(say("unknown-rule"), typed, numbers.values()))
    return number


def _card(book: Rulebook, typed: str) -> str:
    if not len(book.cards):
        return printable(" ".join(typed.split()))[:200]
    card = book.cards.one(typed)
    if card is None:
        raise JudgeError(book.cards.why_not(typed))
    return card.number
