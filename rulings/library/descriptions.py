"""An entry made ready to read: its words in one language, with its source, standing and checks."""

import datetime
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.columns import Value
from rulings.games.shipped import enforcement
from rulings.library.lookup import every_entry, games_named, look_up
from rulings.library.views import day_of, in_date_order
from rulings.rules.announcements import announcements
from rulings.rules.card_entries import other_printings
from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, Kind, Standing
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.rules.wording import filled, source_of, text_of, title_of
from rulings.text.errors import JudgeError
from rulings.text.language import pick
from rulings.text.markup import parse, plain


class Description(Struct, frozen=True):
    id: str
    rule: str
    kind: Kind
    title: str
    text: str
    standing: Standing
    source: str
    checks: tuple[str, ...]
    caution: str
    since: str | None
    references: tuple[str, ...]
    bearings: tuple[str, ...]
    """The errata, open points, rulings and notes that bear on it."""
    readings: dict[str, str]
    reading: str | None
    announced: tuple[str, ...]
    """The changes to it that are published but do not hold yet."""
    date: datetime.date | None = None
    """The day that a ruling or an erratum bears."""
    values: dict[str, Value] = {}
    """A card's, by the columns of its list."""
    unconfirmed: tuple[str, ...] = ()
    """The keys of those values that are not known for certain."""
    printings: tuple[str, ...] = ()
    """The other cards of a card's name."""
    rulings: tuple["Description", ...] = ()
    """A card's bearings in full, oldest first."""


class Reader:
    """Describes the entries of one rulebook."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.contents = Contents(book)
        self.checks = enforcement(book)
        self.bearings = bearings(book)

    def describe(self, entry: Entry) -> Description:
        described = self._describe(entry)
        card = self.book.cards.numbered(entry.number) if entry.kind == "card" else None
        if card is None:
            return described
        return replace(
            described,
            values=dict(card.values),
            unconfirmed=card.unconfirmed,
            printings=tuple(other.number for other in other_printings(self.book, card)),
            rulings=tuple(map(self._describe, in_date_order(self.book, self.bearings.get(entry.number, ())))),
        )

    def _describe(self, entry: Entry) -> Description:
        book = self.book
        return Description(
            id=entry.id,
            rule=entry.number,
            kind=entry.kind,
            title=title_of(book, entry),
            text=text_of(book, entry) or self._listing(entry),
            standing=entry.standing,
            source=source_of(book, entry),
            checks=tuple(self.checks.get(entry.number, ())),
            caution=plain(parse(filled(book, entry.caution, entry))),
            since=entry.since,
            references=tuple(filter(book.holds, entry.references())),
            bearings=tuple(other.number for other in self.bearings.get(entry.number, ())),
            readings={name: plain(parse(filled(book, text, entry))) for name, text in entry.readings.items()},
            reading=book.reading(entry.number) if entry.readings else None,
            announced=tuple(announcements(book, entry)),
            date=day_of(book, entry),
        )

    def _listing(self, entry: Entry) -> str:
        children = (f"{child.number} {title_of(self.book, child)}".strip() for child in self.contents.children(entry))
        return "\n".join(children) or pick(entry.now, self.book.lang) or title_of(self.book, entry)


def select(books: Rulebooks, names: Sequence[str]) -> list[tuple[Reader, list[Entry]]]:
    """For each thing named, its entry and then those that stand under it."""
    books = listed(books)
    readers = {book: Reader(book) for book in books}
    if whole := games_named(books, names):
        return [(readers[book], every_entry(book)) for book in whole]
    return [(readers[book], [entry, *readers[book].contents.walk(entry)]) for book, entry in _find_all(books, names)]


def _find_all(books: Sequence[Rulebook], names: Sequence[str]) -> list[tuple[Rulebook, Entry]]:
    """A card's name is several arguments when it is typed without quotes."""
    try:
        return look_up(books, " ".join(names))
    except JudgeError:
        if len(names) == 1 or not any(character.isdigit() or character == "-" for character in "".join(names)):
            raise
    return [found for name in names for found in look_up(books, name)]
