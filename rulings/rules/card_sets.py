"""The sets that a card was printed in, under every name that its list gives them."""

import re

from rulings.cards.card_list import Card, CardList
from rulings.cards.names import name_key

_COLUMNS = re.compile(r"(?:set|series|pack|cycle|block|bloc|expansion)(?:_(?:name|code|id))?|regulation_mark")
_SEVERAL = re.compile(r"[|;,/]")


def printings_of(card: Card, cards: CardList) -> list[list[str]]:
    """For each printing: its set's code and name, and its cycle. In a list without sets, its number's prefix."""
    found = []
    for row in cards.rows_of(card):
        names = [row.series, *(str(cell) for key, cell in row.values.items() if _COLUMNS.fullmatch(key))]
        if len(several := _SEVERAL.split(row.series)) > 1:
            found += [[each.strip(), row.series] for each in several]
        elif names := [name for name in names if name]:
            found.append(names)
    prefix = card.number.rpartition("-")[0] if card.number != card.name else ""
    return found or ([[prefix]] if prefix and not cards.has_sets else [])


def is_among(printing: list[str], sets: set[str]) -> bool:
    """`sets` go by `name_key`."""
    return not sets.isdisjoint(map(name_key, printing))
