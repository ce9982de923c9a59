"""What bears on a rule or a card without being it: errata, open points, the makers' rulings and an event's notes."""

from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook

_MOST_PRESSING_FIRST = ("note", "erratum", "open_point", "ruling")


def bearings(book: Rulebook) -> dict[str, list[Entry]]:
    """The entries that bear on each rule or card, by its number."""
    found: dict[str, list[Entry]] = {}
    for kind in _MOST_PRESSING_FIRST:
        for entry in book.of_kind(kind):
            cards = [card.number if (card := book.cards.one(typed)) else typed for typed in entry.cards]
            for number in dict.fromkeys([*entry.rules, *cards]):
                found.setdefault(number, []).append(entry)
    return found
