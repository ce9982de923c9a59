"""Telling which game a user's card list belongs to."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from rulings.cards.card_files import read_cards
from rulings.cards.card_list import Card
from rulings.cards.names import name_key, number_parts
from rulings.decks.matching import type_words
from rulings.rules.deck_rules import DeckRules
from rulings.rules.rulebook import Rulebook


def cards_by_game(books: Sequence[Rulebook], files: Iterable[Path]) -> dict[str, list[Card]]:
    """Each file's cards go to the game that they look most like, or to all that tie."""
    more: dict[str, list[Card]] = {book.game: [] for book in books}
    for cards in map(read_cards, files):
        likeness = {book.game: _likeness(cards, book) if books[1:] else 0 for book in books}
        for game in (game for game in more if likeness[game] == max(likeness.values())):
            more[game] += cards
    return more


def _likeness(cards: Sequence[Card], book: Rulebook) -> int:
    """How much a card file looks like this game's: by its prefixes, its types, and the columns that the rules need."""
    deck = book.deck or DeckRules()
    prefixes = book.cards.prefixes | set(map(name_key, deck.prefixes))
    types = type_words(deck)
    needs_factions = bool(deck.factions)
    return sum(
        3 * (number_parts(card.number)[0] in prefixes)
        + (name_key(card.type) in types)
        + (bool(card.factions) == needs_factions)
        for card in cards
    )
