"""A card list's rows made into cards. `docs/cards.md` explains its columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.columns import BOOKKEEPING, ROLES, Value, column_key, is_unconfirmed, value_of
from rulings.cards.factions import SECOND_FACTION, factions_in
from rulings.cards.names import digits_of, name_key, number_key
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

if TYPE_CHECKING:
    from rulings.cards.card_tables import Table

say = Catalog(__file__, "card_list")

_SEVERAL = re.compile(r"[|/,;+]")
_LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_MOST_TYPES = 12
"""A column with more values than this holds traits, if another may hold the type."""

Placed = list[tuple[int | None, Card]]


def read_cards(path: Path) -> list[Card]:
    """The cards of a CSV, TSV, xlsx, ods or JSON file."""
    from rulings.cards.card_tables import read_card_tables

    layouts = [(table, _roles(table)) for table in read_card_tables(path)]
    if not any("name" in roles or not table.titles for table, roles in layouts):
        raise JudgeError(say("no-header", titles=" / ".join(ROLES["name"][:3])), path)
    has_texts = any(roles.get("text") in cells for table, roles in layouts for _, cells in table.rows)
    placed: Placed = []
    for line, card in (each for table, roles in layouts for each in _cards(table, roles, has_texts)):
        if card.name:
            placed.append((line, card))
        elif digits_of(card.number):
            raise JudgeError(say("no-name", number=card.number[:80]), path, line)
    if not placed:
        raise JudgeError(say("no-card"), path)
    return [card for _, card in _numbered_apart(placed, path)]


def card_from(
    fields: Mapping[str, str],
    has_texts: bool,
    values: dict[str, Value] | None = None,
    unconfirmed: tuple[str, ...] = (),
) -> Card:
    """The card whose `fields` go by the keys of `ROLES`."""
    cell = fields.get
    return Card(
        number=cell("number") or cell("name", ""),
        name=cell("name", ""),
        series=cell("series", ""),
        type=cell("type", ""),
        factions=factions_in(cell("factions", "")),
        text=cell("text", "") if has_texts else None,
        cores=_several(cell("cores", "")),
        evolves_from=cell("evolves_from", ""),
        also=tuple(name for name in map(str.strip, cell("also", "").split("|")) if name and not name.isdigit()),
        other_number=cell("other_number", ""),
        may_be=cell("may_be", ""),
        english_name=cell("english_name", ""),
        same_text=cell("same_text", ""),
        values=values or {},
        unconfirmed=unconfirmed,
    )


@lru_cache(maxsize=1024)
def _several(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _SEVERAL.split(cell))))


def _roles(table: "Table") -> dict[str, int]:
    """The column that fills each field."""
    from rulings.files.tables import find_columns

    roles = find_columns(table.titles, ROLES)
    typed = find_columns(table.titles, {title: (title,) for title in ROLES["type"]}).values()
    if len(typed) > 1:
        kinds = {column: len({cells[column] for _, cells in table.rows if column in cells}) for column in typed}
        roles["type"] = next((column for column, count in kinds.items() if 0 < count <= _MOST_TYPES), roles["type"])
    return roles


def _cards(table: "Table", roles: Mapping[str, int], has_texts: bool) -> Iterator[tuple[int | None, Card]]:
    keys = _keys(table.titles)
    doubted = [key for column, key in keys.items() if is_unconfirmed(table.titles[column])]
    words = {roles.get("name"), roles.get("text")}
    colours = [at for at, key in keys.items() if SECOND_FACTION.fullmatch(key) and (key[-1].isdigit() or "_" in key)]
    for line, raw in table.rows:
        cells = {column: _tidy(cell) for column, cell in raw.items()}
        fields = {role: cells[column] for role, column in roles.items() if column in cells}
        if more := [cells[at] for at in colours if at in cells]:
            fields["factions"] = "|".join([fields.get("factions", ""), *more])
        values = {keys[at]: cell if at in words else value_of(cell) for at, cell in cells.items() if at in keys}
        yield line, card_from(fields, has_texts, values, tuple(key for key in doubted if key in values))


def _tidy(cell: str) -> str:
    return " ".join((_LINE_BREAK.sub(" ", cell) if "<" in cell else cell).split())


def _keys(titles: Sequence[str]) -> dict[int, str]:
    """The key of each column that holds a value. Of two columns with one title, the second is numbered."""
    keys: dict[str, int] = {}
    for column, key in enumerate(map(column_key, titles)):
        if key and key not in BOOKKEEPING:
            keys[f"{key}_{column + 1}" if key in keys else key] = column
    return {column: key for key, column in keys.items()}


def _numbered_apart(placed: Placed, path: Path) -> Placed:
    """Where each set counts its cards from 1, the set becomes part of the number."""
    if not _clash(placed):
        return placed
    by_set = [
        (line, replace(card, number=f"{card.series}-{card.number}") if _is_within_set(card) else card)
        for line, card in placed
    ]
    if clash := _clash(by_set):
        (first_line, first), (line, card) = (placed[place] for place in clash)
        key = "number-twice" if first_line else "number-twice-unplaced"
        raise JudgeError(say(key, number=card.number[:80], name=first.name, line=first_line), path, line)
    return by_set


def _is_within_set(card: Card) -> bool:
    return card.number[:1].isdigit() and card.number != card.name and card.series[:1].isalpha()


def _clash(placed: Placed) -> tuple[int, int] | None:
    """The places of the first two cards that have one number and two names."""
    first: dict[str, int] = {}
    for place, (_, card) in enumerate(placed):
        earlier = first.setdefault(number_key(card.number), place)
        if earlier != place and name_key(placed[earlier][1].name) != name_key(card.name):
            return earlier, place
    return None
