"""Official answers in a table or in JSON: which of its columns holds what."""

import re
from collections.abc import Iterator
from typing import Any

from rulings.cards.columns import ROLES
from rulings.importing.records import UNDER, Row, Upload, object_rows

_COLUMNS = {
    "question": ("question", "q", "questions"),
    "answer": ("answer", "réponse", "a", "r", "answers", "response"),
    "ruling": ("ruling", "text ruling", "comment", "ruling text", "décision"),
    "text": ("text", "texte"),
    "number": ("card number", "card no", "card id", "card code", "numéro de carte", "oracle id", "code"),
    "card": ("card", "cards", "carte", "cartes", "card name", "nom de la carte", "name", "nom"),
    "hint": ("number", "numéro", "id", "title", "titre", UNDER),
    "date": (
        *("date", "published at", "date update", "updated", "updated at", "published", "last updated"),
        *("ruling date", "created at", "date added"),
    ),
    "of a card": (*ROLES["type"], *ROLES["factions"], "cost", "rarity"),
}
_NESTED = re.compile(r"(?i)rulings?|faqs?|qas?|q_?and_?a|questions|answers")


def answer_rows(upload: Upload, *, is_said: bool) -> Iterator[Row]:
    """A card list may hold each card's rulings. They are read if it holds little else, or `is_said` to be answers."""
    objects = upload.objects or []
    if (is_said or all(len(each) <= 4 for each in objects)) and (nested := list(_nested(objects))):
        return object_rows(nested, _COLUMNS, lambda columns: not {"answer", "ruling", "text"}.isdisjoint(columns))
    return upload.rows(_COLUMNS, _is_enough)


def _nested(objects: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for each in objects:
        card = {key: cell for key, cell in each.items() if isinstance(cell, str | int) and key not in _COLUMNS["text"]}
        for rulings in (cell for key, cell in each.items() if _NESTED.fullmatch(key) and isinstance(cell, list)):
            yield from (card | (ruling if isinstance(ruling, dict) else {"ruling": ruling}) for ruling in rulings)


def _is_enough(columns: dict[str, int]) -> bool:
    if {"question", "answer"} <= columns.keys() or (
        "ruling" in columns and not {"date", "question"}.isdisjoint(columns)
    ):
        return True
    # With any more columns, it may be a card list that has comments, or texts and dates.
    is_on_a_card = len(columns) == 2 + ("date" in columns) and not {"number", "card"}.isdisjoint(columns)
    return is_on_a_card and ("ruling" in columns or {"text", "date"} <= columns.keys())
