"""The rows of a card list, whether it is saved as a table or as JSON."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from rulings.cards.columns import ROLES
from rulings.files import tables
from rulings.files.disk import decode, read_bytes
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__, "card_list")

CARD_LIMIT = 200_000

_FILLED_LINE = re.compile(rb"\n[^\w\n]*+\w")
_JSON = re.compile(rb'\s*(?:\[\s*[{\]]|\{\s*["}])')
_MARKS_AND_PADDING = b"\0\xef\xbb\xbf\xff\xfe"
"""What UTF-8 and UTF-16 may put before and between ASCII letters."""
_BYTE = re.compile(r"\(byte (\d+)\)")
_NESTING = 2


class Table(NamedTuple):
    """Each row has its line, where the format has lines, and its filled cells by the place of their title."""

    titles: tuple[str, ...]
    rows: list[tuple[int | None, dict[int, str]]]


def read_card_tables(path: Path) -> list[Table]:
    content = read_bytes(path, tables.SHEET_LIMIT)
    if content.startswith((*tables.ZIP_MARKS, tables.OLD_OFFICE_MARK)):
        return _sheets(content, path)
    if path.suffix.lower() == ".json" or _JSON.match(content[:400].translate(None, _MARKS_AND_PADDING)):
        return [_json_table(decode(content, path), path)]
    # Counting lines outside quotes takes far less than splitting them into cells.
    lines = _FILLED_LINE.finditer(b"q".join(content.split(b'"')[::2]))
    _refuse_past_limit(sum(1 for _ in islice(lines, 2 * CARD_LIMIT)) - tables.HEADER_DEPTH, path)
    return _sheets(content, path)


def _refuse_past_limit(count: int, path: Path) -> None:
    if count > CARD_LIMIT:
        raise JudgeError(say("too-many", limit=CARD_LIMIT), path)


def _sheets(content: bytes, path: Path) -> list[Table]:
    found = []
    for sheet in tables.read_sheets(content, str(path), ROLES):
        header = tables.find_header(sheet.rows, ROLES, lambda columns: "name" in columns)
        if header and not sheet.hidden:
            titles = sheet.rows[header.position].cells
            rows = (row for row in sheet.rows[header.position + 1 :] if row.cells != titles and not row.is_rule())
            found.append(Table(titles, [(row.line, _filled(enumerate(row.cells))) for row in rows]))
    _refuse_past_limit(sum(len(table.rows) for table in found), path)
    return found


def _filled(cells: Iterable[tuple[int, str]]) -> dict[int, str]:
    return {column: cell for column, cell in cells if cell}


def _json_table(text: str, path: Path) -> Table:
    try:
        if text.lstrip().startswith("["):
            _refuse_past_limit(len(msgspec.json.decode(text, type=list[msgspec.Raw])), path)
        objects = _objects(msgspec.json.decode(text))
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        byte = _BYTE.search(str(error))
        line = text.encode(errors="replace")[: int(byte[1])].count(b"\n") + 1 if byte else None
        raise JudgeError(say("bad-json"), path, line) from error
    _refuse_past_limit(len(objects), path)
    places: dict[str, int] = {}
    rows: list[tuple[int | None, dict[int, str]]] = []
    for position, each in enumerate(objects, 1):
        if not isinstance(each, dict):
            raise JudgeError(say("not-an-object", position=position), path)
        rows.append((None, _filled((places.setdefault(title, len(places)), cell) for title, cell in _cells(each))))
    return Table(tuple(places), rows)


def _objects(data: Any) -> list[Any]:
    """The cards of an array, of an object that wraps one or keys them by number, or the one card that it is."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else [data]
    if all(isinstance(each, dict) for each in data.values()):
        return [each if _has("number", each) else {"id": key, **each} for key, each in data.items()]
    arrays = {key: each for key, each in data.items() if each and isinstance(each, list) and isinstance(each[0], dict)}
    wrapped: list[Any] | None = arrays.get("cards") or arrays.get("data")
    return wrapped or ([data] if _has("name", data) else max(arrays.values(), key=len, default=[data]))


def _has(role: str, card: dict[str, Any]) -> bool:
    return bool(tables.find_columns(list(card), {role: ROLES[role]}))


def _cells(card: dict[str, Any], prefix: str = "", depth: int = _NESTING) -> Iterator[tuple[str, str]]:
    """`{"stats": {"power": 2}}` is the column `stats power`, and a list is one cell."""
    for key, value in card.items():
        if isinstance(value, dict):
            yield from _cells(value, f"{prefix}{key} ", depth - 1) if depth else ()
        elif isinstance(value, list):
            yield prefix + key, ", ".join(filter(None, map(_cell, value)))
        else:
            yield prefix + key, _cell(value)


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return name if isinstance(name := value.get("name"), str) else ""
    if value is None or isinstance(value, list):
        return ""
    return str(value).lower() if isinstance(value, bool) else str(value).strip()
