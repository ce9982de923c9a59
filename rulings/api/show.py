"""`judge show`."""

from collections.abc import Sequence

from msgspec import Struct

from rulings.checks.examples import command_for, command_of
from rulings.library.descriptions import Description, Reader, select
from rulings.library.views import Brief, EntryView, brief, view
from rulings.rules.announcements import announcements
from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, Kind, Outcome
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.rules.wording import notices_of, title_of
from rulings.text.language import pick

__all__ = ["Description", "Details", "Outline", "Passage", "Shown", "describe", "read", "show"]

_RULES_IN_CONTENTS = 100
_LISTED_KINDS: tuple[Kind, ...] = ("erratum", "open_point", "policy", "note")


class Outline(Struct, frozen=True):
    """A game's table of contents: each heading and rule with its depth, then other entries by kind."""

    game: str
    name: str
    lang: str
    rules: Sequence[tuple[int, Brief]]
    others: dict[Kind, list[Brief]]


class Details(Struct, frozen=True, kw_only=True):
    examples: Sequence[tuple[str, Outcome | None, str | None]]
    """Each one's sentence, verdict and command."""
    commands: Sequence[str]
    unchecked: str
    also: Sequence[str]
    cards: Sequence[str]
    see: Sequence[str]


class Passage(Struct, frozen=True):
    """An entry and those under it, each with the changes announced for it. The `details` are the first one's."""

    place: Sequence[str]
    entries: Sequence[tuple[EntryView, Sequence[str]]]
    details: Details | None


class Shown(Struct, frozen=True):
    outlines: Sequence[Outline]
    passages: Sequence[Passage]
    notices: Sequence[str]


class Described(Struct, frozen=True):
    entries: list[Description]
    notices: Sequence[str]


def show(books: Rulebooks, *names: str) -> list[Description]:
    """The entries that have these ids, numbers or names, each heading with all under it. With no name, every entry."""
    return describe(books, *names).entries


def describe(books: Rulebooks, *names: str) -> Described:
    """For a program."""
    entries = [reader.describe(entry) for reader, entries in select(books, names) for entry in entries]
    return Described(entries, _notices(listed(books)))


def read(books: Rulebooks, *names: str) -> Shown:
    """For a person: with no name, only the tables of contents."""
    if not names:
        return Shown([_outline(book) for book in listed(books)], [], _notices(listed(books)))
    selected = select(books, names)
    used = list(dict.fromkeys(reader.book for reader, _ in selected))
    return Shown([], [_passage(reader, entries) for reader, entries in selected], _notices(used))


def _notices(books: Sequence[Rulebook]) -> list[str]:
    return [notice for book in books for notice in notices_of(book)]


def _outline(book: Rulebook) -> Outline:
    contents = Contents(book)
    with_rules = len(book.of_kind("rule")) <= _RULES_IN_CONTENTS
    placed = ((len(contents.ancestors(entry)), entry) for entry in contents.walk())
    rules = [
        (depth, brief(book, entry))
        for depth, entry in placed
        if with_rules or (entry.kind == "heading" and depth < 2) or depth == 0
    ]
    others = {kind: [brief(book, entry) for entry in found] for kind in _LISTED_KINDS if (found := book.of_kind(kind))}
    return Outline(book.game, book.name, book.lang, rules, others)


def _passage(reader: Reader, entries: Sequence[Entry]) -> Passage:
    book, first = reader.book, entries[0]
    above = (f"{each.number} {title_of(book, each)}".strip() for each in reader.contents.ancestors(first))
    views = [(view(book, each, reader.bearings.get(each.number, ())), [*announcements(book, each)]) for each in entries]
    return Passage([book.name, *above], views, None if first.kind == "heading" else _details(reader, first))


def _details(reader: Reader, entry: Entry) -> Details:
    book = reader.book
    typed = {example.check for example in entry.examples if command_of(example)}
    return Details(
        examples=[(pick(each.says, book.lang), each.verdict, command_of(each)) for each in entry.examples],
        commands=[command_for(book, entry, each) for each in reader.checks.get(entry.number, ()) if each not in typed],
        unchecked=pick(entry.unchecked, book.lang),
        also=entry.also.get(book.lang, ()),
        cards=entry.cards,
        see=[number for number in dict.fromkeys([*entry.rules, *entry.see]) if book.holds(number)],
    )
