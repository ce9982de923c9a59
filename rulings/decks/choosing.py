"""Choosing cards by their columns."""

import re
from collections.abc import Iterable, Iterator

from rulings.cards.card_list import Card
from rulings.cards.columns import column_key, role_of
from rulings.cards.names import name_key, words_of
from rulings.decks.matching import Matcher
from rulings.rules.deck_rules import Cells

_SEVERAL = re.compile(r"[|/,;+]")


def has_any(card: Card, column: str, wanted: Cells, matcher: Matcher) -> bool | None:
    """Whether the card has one of these values in this column. None for a card whose type is not known."""
    values = [str(value) for value in (wanted if isinstance(wanted, tuple) else (wanted,))]
    role = role_of(column_key(column))
    cell = card.values.get(column_key(column))
    if role == "type" and cell in (None, card.type):
        kind, words = matcher.type_of(card), f" {' '.join(words_of(card.type))} "
        found = any(matcher.type_key(each) == kind or f" {' '.join(words_of(each))} " in words for each in values)
        return found if kind else None
    if role in ("name", "number") and cell is None:
        cell = getattr(card, role)
    elif role in ("series", "factions") and cell is None:
        cell = card.series if role == "series" else "|".join(card.factions)
    whole = "" if cell is None else str(cell)
    parts = {whole} if role == "name" else {whole, *_SEVERAL.split(whole)}
    return not set(map(name_key, values)).isdisjoint(map(name_key, parts))


def missing_columns(columns: Iterable[str], matcher: Matcher) -> Iterator[str]:
    """Those that no card fills, as when a title is misspelt."""
    fields = {"name": "name", "number": "number", "type": "number", "series": "series", "factions": "factions"}
    for column in columns:
        key = column_key(column)
        field = fields.get(role_of(key) or "")
        if not any(key in card.values or (field and getattr(card, field)) for card in matcher.cards):
            yield column
