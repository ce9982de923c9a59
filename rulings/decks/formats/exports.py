"""The exports that are neither lines nor XML: a `ydke://` link, and JSON."""

import base64
import json
import re
import struct
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from rulings.decks.formats.columns import ALIASES, read_count
from rulings.decks.submissions import Aside, Row, Submission, Typed
from rulings.files.tables import find_columns
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_LINK = re.compile(r"ydke://([A-Za-z0-9+/=]*)!([A-Za-z0-9+/=]*)!([A-Za-z0-9+/=]*)!?")
_LINK_SECTIONS = ("main", "extra", "side")
_ALL_CARDS = ("cards", "list", "decklist", "slots")
_MOST_DECKS = 2000
_DEPTH = 4


def read_links(text: str, blank: Submission) -> list[Submission]:
    """Each link is three runs of card numbers, of four bytes each, in base 64."""
    links = list(_LINK.finditer(text))
    if len(links) != text.count("ydke://") or len(links) > _MOST_DECKS:
        raise JudgeError(say("bad-link"), blank.source)
    lists = []
    around = Typed(1, _LINK.sub("", text))
    for link in links:
        line = text.count("\n", 0, link.start()) + 1
        try:
            runs = [Counter(struct.iter_unpack("<I", base64.b64decode(run, validate=True))) for run in link.groups()]
        except (ValueError, struct.error):
            raise JudgeError(say("bad-link"), blank.source, line) from None
        rows = [
            Row(line, count, str(number), "", section, raw=f"{count} {number}")
            for section, run in zip(_LINK_SECTIONS, runs, strict=True)
            for (number,), count in run.items()
        ]
        if len(links) == 1:
            return [replace(blank, parts=(around, *rows), is_message=True)]
        named = Submission(f"{blank.source}:{line}", f"{blank.stem}:{line}")
        lists.append(replace(named, parts=tuple(rows), asides=(Aside(None, around.text, "title"),)))
    return lists


def read_json(text: str, blank: Submission) -> list[Submission]:
    """One list for each deck. Nothing if the text is no JSON."""
    try:
        data = json.loads(text, object_pairs_hook=_unique)
        if isinstance(data, dict):
            data = next((data[key] for key in ("decks", "data") if isinstance(data.get(key), list)), [data])
        if not isinstance(data, list) or not 0 < len(data) <= _MOST_DECKS:
            raise _Unknown
        if all(isinstance(each, str) or _card(each, "") for each in data):
            # Tabletop Simulator's lists open with the name of the site that wrote them.
            is_signed = str(data[0]).startswith("Exported from ")
            data = [{"cards": data[1:], "origin": data[0]} if is_signed else {"cards": data}]
        return [_deck(deck, blank if len(data) == 1 else _ranked(blank, rank)) for rank, deck in enumerate(data, 1)]
    except json.JSONDecodeError as error:
        if '":' not in text:
            return []
        raise JudgeError(say("bad-json"), blank.source, error.lineno) from None
    except (_Unknown, RecursionError, ValueError):
        raise JudgeError(say("other-json"), blank.source) from None


class _Unknown(Exception):
    """The JSON has a shape that is not known, of which a part could be misread."""


def _unique(pairs: list[tuple[str, object]]) -> dict[str, object]:
    if len(found := dict(pairs)) < len(pairs):
        raise _Unknown
    return found


def _ranked(blank: Submission, rank: int) -> Submission:
    return Submission(f"{blank.source} [{rank}]", f"{blank.stem} {rank}")


def _deck(deck: object, blank: Submission) -> Submission:
    if not isinstance(deck, dict):
        raise _Unknown
    fields = {key: _printable(value) for key, value in deck.items() if isinstance(value, str)}
    columns = {key: list(fields.values())[at] for key, at in find_columns(list(fields), ALIASES).items()}
    rows = [row for key, value in deck.items() if isinstance(value, dict | list) for row in _rows(value, key, 0)]
    # Objects side by side under names of their own may be several decks.
    if not rows or not any(key.lower() in _ALL_CARDS or find_columns([key], ALIASES).keys() & {"main"} for key in deck):
        raise _Unknown
    parts = tuple(replace(row, line=line) for line, row in enumerate(rows, 1))
    asides = tuple(Aside(None, text, "title") for text in fields.values())
    return replace(
        blank, stem=columns.get("name") or blank.stem, player=columns.get("player"), parts=parts, asides=asides
    )


def _rows(cards: object, key: str, depth: int) -> Iterator[Row]:
    section = "" if key.lower() in _ALL_CARDS else _printable(key)
    if depth > _DEPTH:
        raise _Unknown
    if row := _card(cards, section):
        yield row
    elif isinstance(cards, list):
        yield from (_listed(each, section) for each in cards)
    elif isinstance(cards, dict):
        for name, value in cards.items():
            if isinstance(value, dict | list):
                yield from _rows(value, name, depth + 1)
            elif (count := read_count(str(value))) is None:
                raise _Unknown
            elif count:
                yield _row(count, name, "", section)


def _listed(value: object, section: str) -> Row:
    if isinstance(value, str | int):
        return _row(1, str(value), "", section)
    if row := _card(value, section):
        return row
    raise _Unknown


def _card(value: object, section: str) -> Row | None:
    """An object such as `{"name": "Kunai", "quantity": 3}`."""
    if not isinstance(value, dict) or any(isinstance(each, dict | list) for each in value.values()):
        return None
    cells = {key: str(list(value.values())[at]) for key, at in find_columns(list(value), ALIASES).items()}
    number, name = cells.get("number", ""), cells.get("card") or cells.get("name", "")
    if not (number or name):
        return None
    if (count := read_count(cells.get("count", ""))) is None or "side" in cells:
        raise _Unknown
    return _row(count, number, name, cells.get("section", section))


def _row(count: int, number: str, name: str, section: str) -> Row:
    number, name = _printable(number), _printable(name)
    return Row(0, count, number, name, _printable(section), raw=f"{count} {number} {name}".strip())


def _printable(text: str) -> str:
    """JSON may spell half of a character, which no report could hold."""
    return text.encode("utf-8", "replace").decode("utf-8")
