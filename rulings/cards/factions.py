"""A card's factions or colours, however its list writes several of them, or none."""

import re
from functools import lru_cache

from rulings.text.spelling import fold

SECOND_FACTION = re.compile(r"(?:second(?:ary)?_)?(?:colou?r|couleur|faction|ink|domain|aspect)_?[0-9]?")
"""The key of a column that holds one more of them."""
COLOUR_LETTERS = "WUBRG"
"""Where a list writes colours so, `C` is none."""

_BETWEEN = re.compile(r"[|/,;+&\[\]{}\"]|(?<!\w)'|'(?!\w)| (?:and|et) ")
_NONE = frozenset(("", "-", "—", "–", "n/a", "none", "null", "aucune"))
_LETTERS = re.compile(f"[{COLOUR_LETTERS}]{{2,5}}")
_COLOUR = "red|blue|green|yellow|black|white|purple|orange|rouge|bleue?|verte?|jaune|noire?|blanc|blanche|violet(?:te)?"
_COLOURS = re.compile(rf"(?i)(?:{_COLOUR})(?:[ -]+(?:{_COLOUR}))+")


@lru_cache(maxsize=1024)
def factions_in(cell: str) -> tuple[str, ...]:
    """`Red/Blue`, `Red Blue`, `['Red', 'Blue']` and `WU` hold two each; `Haas-Bioroid` holds one, and `-` none."""
    found: list[str] = []
    for part in () if fold(cell) in _NONE else map(str.strip, _BETWEEN.split(cell)):
        if _COLOURS.fullmatch(part):
            found += re.split("[ -]+", part)
        elif fold(part) not in _NONE:
            found += part if _LETTERS.fullmatch(part) else [part]
    return tuple(dict.fromkeys(found))
