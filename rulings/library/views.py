"""Entries as plain records, with all that must be said beside their text. Whoever prints one needs no rulebook."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from rulings.rules.contents import is_title_only
from rulings.rules.entries import Entry, Kind
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, markdown_of, source_of, title_of
from rulings.text.language import Text
from rulings.text.markup import Block, parse, plain

Parser = Callable[[str], tuple[Block, ...]]


class Brief(Struct, frozen=True, kw_only=True):
    """An entry in one line."""

    id: str
    number: str
    kind: Kind
    title: str
    tags: tuple[str, ...]
    """What must be said wherever it is: that it is not official, is private, or is not applied."""


class Bearing(Struct, frozen=True):
    """An entry that bears on another, with a note's text or the reading that decides an open point."""

    brief: Brief
    gist: str


class Reading(Struct, frozen=True):
    name: str
    text: str
    role: Literal["chosen", "default", "other"]


class EntryView(Struct, frozen=True, kw_only=True):
    brief: Brief
    game: str
    game_name: str
    lang: str
    blocks: tuple[Block, ...]
    """Empty for an entry that only names what stands under it."""
    was: str
    now: str
    readings: tuple[Reading, ...]
    caution: str
    bearings: tuple[Bearing, ...]
    source: str


def brief(book: Rulebook, entry: Entry) -> Brief:
    tags: list[str] = [] if entry.standing == "official" else [entry.standing]
    tags += ["private"] if entry.private else []
    tags += ["switched-off"] if book.is_switched_off(entry.number) else []
    return Brief(id=entry.id, number=entry.number, kind=entry.kind, title=title_of(book, entry), tags=tuple(tags))


def view(book: Rulebook, entry: Entry, bearing: Sequence[Entry], parser: Parser = parse) -> EntryView:
    def words(text: Text) -> str:
        return plain(parser(filled(book, text, entry)))

    def gist(other: Entry) -> str:
        return plain(parser(markdown_of(book, other))) if other.kind == "note" else book.reading(other.number) or ""

    def reading(name: str) -> Reading:
        if name != book.reading(entry.number):
            return Reading(name, words(entry.readings[name]), "other")
        return Reading(
            name, words(entry.readings[name]), "chosen" if entry.number in book.house.readings else "default"
        )

    return EntryView(
        brief=brief(book, entry),
        game=book.game,
        game_name=book.name,
        lang=book.lang,
        blocks=() if is_title_only(entry) else parser(markdown_of(book, entry)),
        was=words(entry.was),
        now=words(entry.now),
        readings=tuple(map(reading, entry.readings)),
        caution=words(entry.caution),
        bearings=tuple(Bearing(brief(book, other), gist(other)) for other in bearing),
        source=source_of(book, entry),
    )
