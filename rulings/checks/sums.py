"""A value as people type it: a number or a card, then what changes it, as in `4+1`, `500-100` or `NI-023+2`."""

import re

from msgspec import Meta

TERM = Meta(extra={"terms": True})
"""Marks the items of a list that are the terms of one sum. In any other list, `3+2` is a single item."""

_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_LAST_CHANGE = re.compile(r"([+-]) ?([0-9]{1,9})$")
_CARD_PREFIX = re.compile(r"(?:^|[0-9][+ ]+)[A-Za-z]{1,3}$")
_MOST_CHANGES = 100


def terms_of(typed: str) -> tuple[int | str, list[int]]:
    """The first term, and the changes that follow it. The hyphen of a card's number is no minus."""
    first = typed.replace("\N{MINUS SIGN}", "-").strip()
    changes: list[int] = []
    while len(changes) < _MOST_CHANGES and (last := _LAST_CHANGE.search(first)):
        before = first[: last.start()].rstrip()
        if not before or (last[1] == "-" and _CARD_PREFIX.search(before[-20:])):
            break
        first = before
        changes.insert(0, int(last[1] + last[2]))
    return int(first) if _NUMBER.fullmatch(first) else first, changes
