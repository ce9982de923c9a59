"""`judge show`."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.examples import command_for, command_of
from rulings.games.shipped import checks_in
from rulings.library.descriptions import Description, Reader, select
from rulings.library.lookup import games_named
from rulings.library.views import Brief, EntryView, brief, view
from rulings.rules.announcements import announcements
from rulings.rules.card_facts import column_notices
from rulings.rules.card_status import status_of
from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, Kind, Outcome
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.rules.wording import notices_of, title_of
from rulings.text.language import pick

__all__ = ["Description", "Details", "Namesakes", "Outline", "Passage", "Shown", "describe", "read", "show"]

_RULES_IN_CONTENTS = 100
_LISTED_KINDS: tuple[Kind, ...] = ("erratum", "open_point", "gap", "policy", "note")


class Outline(Struct, frozen=True):
    """A game's table of contents: each heading and rule with its depth, then other entries by kind."""

    game: str
    name: str
    lang: str
    rules: Sequence[tuple[int, Brief]]
    others: dict[Kind, list[Brief]]
    cards: int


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


class Namesakes(Struct, frozen=True):
    """The cards of one game that a name fits."""

    game_name: str
    lang: str
    cards: Sequence[Brief]


class Shown(Struct, frozen=True):
    outlines: Sequence[Outline]
    namesakes: Sequence[Namesakes]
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
    return Described(entries, _notices(listed(books), [entry.rule for entry in entries]))


def read(books: Rulebooks, *names: str) -> Shown:
    """For a person: a game gives its table of contents, and a name that many cards bear gives their list."""
    if whole := games_named(listed(books), names):
        columns = [book.say(notice) for book in whole for notice in column_notices(book.cards)]
        return Shown([_outline(book) for book in whole], [], [], [*columns, *_notices(whole)])
    selected = select(books, names)
    readers = list(dict.fromkeys(reader for reader, _ in selected))
    namesakes = {reader: found for reader in readers if (found := _namesakes(reader, selected, names))}
    passages = [
        _passage(reader, entries, reader in namesakes)
        for reader, entries in selected
        if reader not in namesakes or _is_notable(reader, entries[0])
    ]
    about = [entry.number for _, entries in selected for entry in entries]
    return Shown([], list(namesakes.values()), passages, _notices([reader.book for reader in readers], about))


def _namesakes(
    reader: Reader, selected: Sequence[tuple[Reader, list[Entry]]], names: Sequence[str]
) -> Namesakes | None:
    book = reader.book
    cards = [entries[0] for other, entries in selected if other is reader and entries[0].kind == "card"]
    if len(cards) <= max(1, sum(bool(book.cards.numbered(name.rpartition("/")[2])) for name in names)):
        return None
    return Namesakes(book.name, book.lang, [brief(book, card) for card in cards])


def _is_notable(reader: Reader, entry: Entry) -> bool:
    """Whether more must be said of it than a line in a list of cards."""
    book = reader.book
    card = book.cards.numbered(entry.number) if entry.kind == "card" else None
    is_free = card is not None and status_of(book, card).kind == "free"
    return not is_free or entry.number in reader.bearings or any(announcements(book, entry))


def _notices(books: Sequence[Rulebook], about: Sequence[str] | None = None) -> list[str]:
    return [notice for book in books for notice in notices_of(book, about)]


def _outline(book: Rulebook) -> Outline:
    contents = Contents(book)
    with_rules = len(book.of_kind("rule")) <= _RULES_IN_CONTENTS
    placed = ((len(contents.ancestors(entry)), entry) for entry in contents.walk())
    rules = [
        (depth, brief(book, entry))
        for depth, entry in placed
        if with_rules or (entry.kind == "heading" and depth < 2) or depth == 0
    ]
    by_kind = {kind: [brief(book, entry) for entry in book.of_kind(kind) if not entry.player] for kind in _LISTED_KINDS}
    others = {kind: entries for kind, entries in by_kind.items() if entries}
    return Outline(book.game, book.name, book.lang, rules, others, len(book.cards))


def _passage(reader: Reader, entries: Sequence[Entry], is_listed: bool) -> Passage:
    book, first = reader.book, entries[0]
    above = (f"{each.number} {title_of(book, each)}".strip() for each in reader.contents.ancestors(first))
    views = [(view(book, each, reader.bearings.get(each.number, ())), [*announcements(book, each)]) for each in entries]
    if is_listed:
        views = [(replace(each, printings=(), more_printings=0), announced) for each, announced in views]
    return Passage([book.name, *above], views, None if first.kind == "heading" else _details(reader, first))


def _details(reader: Reader, entry: Entry) -> Details:
    book = reader.book
    typed = {example.check for example in entry.examples if command_of(example)}
    untyped, checks = [each for each in reader.checks.get(entry.number, ()) if each not in typed], checks_in(book)
    cited = () if entry.kind in ("card", "gap") else entry.rules
    return Details(
        examples=[
            (pick(each.says, book.lang), each.verdict, command_of(each, checks.get(each.check or ""), book.lang))
            for each in entry.examples
        ],
        commands=[command_for(book, entry, each, checks.get(each)) for each in untyped],
        unchecked=pick(entry.unchecked, book.lang),
        also=entry.also.get(book.lang, ()),
        cards=[card.label if (card := book.cards.one(typed)) else typed for typed in entry.cards],
        see=[number for number in dict.fromkeys([*cited, *entry.see]) if book.holds(number)],
    )
