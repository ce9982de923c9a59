"""Putting a card list into a pack, as it is."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from rulings.cards.card_files import read_cards
from rulings.cards.card_list import Card, CardList
from rulings.cards.columns import role_of
from rulings.cards.names import name_key
from rulings.importing.destination import RESERVED, Destination
from rulings.importing.writing import slug
from rulings.rules.pack import CARD_FOLDER, card_files

_SAMPLE = 500


class ImportedCards(Struct, frozen=True, kw_only=True):
    kind: str = "cards"
    game: str
    file: str
    """Its place in the pack."""
    cards: int
    total: int
    """With those of the pack's other lists."""
    columns: dict[str, str]
    """The key of the column that gave each field."""
    types: dict[str, int]
    replaced: bool


def add_cards(content: bytes, file: Path, place: Destination) -> ImportedCards:
    cards = read_cards(file)
    stem = slug(file.stem)
    name = f"{CARD_FOLDER}/{'cards' if not stem or RESERVED.fullmatch(stem) else stem}.{slug(file.suffix) or 'csv'}"
    lists = (cards if each == name else read_cards(place.folder / each) for each in card_files({*place.contents, name}))
    pack = place.put(name, content, place.manifest().text, [card for each in lists for card in each])
    return ImportedCards(
        game=place.game,
        file=name,
        cards=len(CardList(cards)),
        total=len(CardList(pack.cards)),
        columns=_columns(cards),
        types=dict(Counter(card.type for card in cards if card.type).most_common()),
        replaced=name in place.contents,
    )


def _columns(cards: Sequence[Card]) -> dict[str, str]:
    agreeing: Counter[tuple[str, str]] = Counter()
    for card in cards[:: len(cards) // _SAMPLE + 1]:
        for key, value in card.values.items():
            if (role := role_of(key)) and name_key(str(value)) == name_key("".join(getattr(card, role) or "")):
                agreeing[role, key] += 1
    return dict(column for column, _ in reversed(agreeing.most_common()))
