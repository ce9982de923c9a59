"""A card list as a table. `docs/deck-rules.md` explains its columns."""

import re
from collections.abc import Mapping
from pathlib import Path

from rulings.cards.card_list import Card
from rulings.cards.names import digits_of, name_key, number_key
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__, "card_list")

_COLUMNS = {
    "number": (
        *("id", "card id", "identifiant", "code", "référence", "réf", "number", "numéro", "card number"),
        *("numéro de carte", "numéro de la carte", "num", "no", "n°", "#"),
    ),
    "name": ("name", "nom", "card name", "nom de la carte", "nom de carte", "card", "carte", "title", "titre"),
    "series": ("series", "série", "set", "extension", "édition"),
    "type": ("type", "card type", "type de carte"),
    "factions": ("faction", "factions", "attribute", "attribut", "colour", "color", "couleur"),
    "text": ("effect", "effet", "text", "texte", "ability", "capacité", "card text"),
    "cores": ("cores", "bakucores", "indicators", "indicateurs"),
    "evolves_from": ("evolves from", "évolue de", "évolue depuis", "évolution de"),
    "also": ("also", "other names", "alias", "aliases", "autres noms"),
    "other_number": ("other number", "autre numéro"),
    "may_be": ("may be", "peut être"),
}

_SEVERAL = re.compile(r"[|/,;+]")


def read_cards(path: Path) -> list[Card]:
    """The cards of a CSV, TSV, xlsx or ods file."""
    from rulings.files.tables import read_table

    records = read_table(path, _COLUMNS, required=["name"])
    has_texts = any(record.values["text"] for record in records)
    cards: list[Card] = []
    first: dict[str, tuple[int, str]] = {}
    for line, values in records:
        card = card_from(values, has_texts)
        if not card.name:
            if digits_of(card.number):
                raise JudgeError(say("no-name", number=card.number[:80]), path, line)
            continue
        first_line, first_name = first.setdefault(number_key(card.number), (line, card.name))
        if name_key(first_name) != name_key(card.name):
            raise JudgeError(say("number-twice", number=card.number[:80], name=first_name, line=first_line), path, line)
        cards.append(card)
    if not cards:
        raise JudgeError(say("no-card"), path)
    return cards


def card_from(values: Mapping[str, str], has_texts: bool) -> Card:
    """The card in a row, whose values go by the keys of `_COLUMNS`."""
    cells = {key: " ".join(values.get(key, "").split()) for key in _COLUMNS}
    return Card(
        number=cells["number"] or cells["name"],
        name=cells["name"],
        series=cells["series"],
        type=cells["type"],
        factions=_trimmed(_SEVERAL.split(cells["factions"])),
        text=cells["text"] if has_texts else None,
        cores=_trimmed(_SEVERAL.split(cells["cores"])),
        evolves_from=cells["evolves_from"],
        also=_trimmed(cells["also"].split("|")),
        other_number=cells["other_number"],
        may_be=cells["may_be"],
    )


def _trimmed(parts: list[str]) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, parts)))
