"""What bears on a rule or a card without being it: errata, open points, rulings, and what an event or a club says."""

import datetime
from collections.abc import Iterator

from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import date_of

_MOST_PRESSING_FIRST = ("note", "policy", "faq", "erratum", "open_point", "ruling")
_ANSWERS = ("note", "policy", "faq", "ruling")


def bearings(book: Rulebook, *, on_cards: bool = True) -> dict[str, list[Entry]]:
    """The entries that bear on each rule, gap or card, by its number. Reading the cards' names takes time."""
    found: dict[str, list[Entry]] = {}
    for entry in _comments(book):
        cards = [card.number if (card := book.cards.one(typed)) else typed for typed in entry.cards if on_cards]
        for number in dict.fromkeys([*entry.rules, *cards]):
            found.setdefault(number, []).append(entry)
    return found


def own_answers(book: Rulebook, entry: Entry) -> list[Entry]:
    """What the event or an amendment says on an entry, the latest note first. On a gap, it is the answer."""
    tied = [other for other in _comments(book) if entry.number in (*other.rules, *other.cards)]
    own = [other for other in tied if other.standing == "local" and other.kind in _ANSWERS]
    return [*reversed([note for note in own if note.kind == "note"]), *(other for other in own if other.kind != "note")]


def _comments(book: Rulebook) -> Iterator[Entry]:
    for kind in _MOST_PRESSING_FIRST:
        entries = book.of_kind(kind)
        if kind == "faq":
            # A game's own FAQ only repeats its rules.
            entries = [entry for entry in entries if entry.standing == "local"]
        elif kind == "erratum":
            entries.sort(key=lambda entry: date_of(book, entry) or datetime.date.min)
        yield from entries
