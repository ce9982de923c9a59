"""Choosing cards by their columns."""

import re
from collections.abc import Iterator, Mapping

from rulings.cards.card_list import Card
from rulings.cards.columns import column_key, role_of
from rulings.cards.names import has_words, name_key
from rulings.decks.matching import Matcher
from rulings.rules.deck_rules import Cells
from rulings.text.language import Catalog, Message
from rulings.text.spelling import within

say = Catalog(__file__, "terms")

_SEVERAL = re.compile(r"[|/,;+]")
_SUBTYPES = ("subtype", "subtypes", "sous_type", "sous_types")
_SHORTEST_SLIP = 4


def spelt(cells: Cells) -> list[str]:
    return [str(value) for value in (cells if isinstance(cells, tuple) else (cells,))]


def has_any(card: Card, column: str, wanted: Cells, matcher: Matcher) -> bool | None:
    """Whether the card has one of these values in this column. None for a card whose type is not known."""
    key = column_key(column)
    if role_of(key) == "type" and card.values.get(key) in (None, card.type):
        return is_of_type(card, wanted, matcher)
    return not set(map(name_key, spelt(wanted))).isdisjoint(map(name_key, _values(card, key)))


def has_all(card: Card, columns: Mapping[str, Cells], matcher: Matcher) -> bool | None:
    found = [has_any(card, column, wanted, matcher) for column, wanted in columns.items()]
    return False if False in found else None if None in found else True


def is_of_type(card: Card, wanted: Cells, matcher: Matcher) -> bool | None:
    """A type may be spread over columns, as `Basic Energy` is, but a subtype alone is none."""
    kind = matcher.type_of(card)
    own = " ".join([card.type, str(card.values.get("supertype", ""))])
    subtypes = " ".join(str(card.values.get(key, "")) for key in _SUBTYPES)

    def fits(name: str) -> bool:
        return has_words(own, name) or (has_words(f"{own} {subtypes}", name) and not has_words(subtypes, name))

    return any(matcher.type_key(each) == kind or fits(each) for each in spelt(wanted)) if kind else None


def slips(column: str, wanted: Cells, matcher: Matcher) -> Iterator[Message]:
    """What would keep a rule from choosing any card: a column that none fills, or a value nearly one that they have."""
    key = column_key(column)
    held = {name_key(value): value for card in matcher.cards for value in _values(card, key) if value}
    if not held and role_of(key) != "type":
        yield say("no-column", column=column)
    for value in spelt(wanted):
        if len(value) >= _SHORTEST_SLIP and not any(has_any(card, column, value, matcher) for card in matcher.cards):
            near = [held[other] for _, other in within(name_key(value), list(held), 1)]
            if not value.isdigit() and (near := near or [each for each in held.values() if has_words(each, value)]):
                yield say("no-value", column=column, value=value, near=near[0])


def _values(card: Card, key: str) -> list[str]:
    """The cell, and each of the values that it may hold."""
    role = role_of(key)
    if role == "factions" and key not in card.values:
        return list(card.factions)
    cell = str(card.values.get(key, getattr(card, role) if role in ("name", "number", "series", "type") else ""))
    return [cell] if role == "name" else [cell, *map(str.strip, _SEVERAL.split(cell))]
