"""Tables as people save them (CSV, TSV, xlsx, ods), read into rows of text.

With `COLUMNS = {"name": ("name", "nom")}`, `read_table(path, COLUMNS, required=["name"])` gives the line and the
values of each row under the header.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from rulings.files.disk import MB, decode, read_bytes
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold

say = Catalog(__file__)

SHEET_LIMIT = 50 * MB
CELL_LIMIT = 5_000_000
_LINE_LIMIT = 1_000_000
HEADER_DEPTH = 30
"""How many rows are searched for the header."""

_SEPARATORS = "\t;,|"
ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE_MARK = b"\xd0\xcf\x11\xe0"

Aliases = Mapping[str, Sequence[str]]
"""For each column that is wanted, the titles that it may bear, best first."""

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[;,\t ]*(?:\n|$)', re.IGNORECASE)
_QUOTED = re.compile(r'(?:^|(?<=[\t;,|])) ?"(?:[^"]|"")*+"', re.MULTILINE)
_ASIDE = re.compile(r"(?<=.)\([^()]*\)")
_WORD = re.compile(r"[^\W_]+|#")
_WHOLE_NUMBER = re.compile(r"['+]?(\d{1,9})(?:[.,]0{1,2})?(?:[eE]\+0+)?")
_RULE = re.compile(r"[-–—=_:*| ]*|```\w*")
_SAMPLE = 64 * 1024


class TableRow(NamedTuple):
    """A row that is not empty. `line` is where it starts; its cells are trimmed, and the last one is not empty."""

    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column].strip() if column is not None and column < len(self.cells) else ""

    def is_rule(self) -> bool:
        """Whether the row only decorates, as dashes under a header do."""
        return all(map(_RULE.fullmatch, self.cells))


class Sheet(NamedTuple):
    """A workbook's sheet, or a text file's one table, which has no name."""

    rows: list[TableRow]
    name: str = ""
    hidden: bool = False


class Header(NamedTuple):
    """The header's place among the rows, and each wanted column that it has."""

    position: int
    columns: dict[str, int]


class Record(NamedTuple):
    """A row under the header. `values` has every wanted column, empty where the table lacks it."""

    line: int
    values: dict[str, str]


def read_table(path: Path, aliases: Aliases, required: Collection[str]) -> list[Record]:
    """The rows of every visible sheet that has the `required` columns, or an error that names those columns."""
    records: list[Record] = []
    found = False
    for sheet in read_sheets(read_bytes(path, SHEET_LIMIT), str(path), aliases):
        header = find_header(sheet.rows, aliases, lambda columns: all(key in columns for key in required))
        if header is None or sheet.hidden:
            continue
        found = True
        titles = sheet.rows[header.position].cells
        for row in sheet.rows[header.position + 1 :]:
            values = {key: row.cell(header.columns.get(key)) for key in aliases}
            if row.cells != titles and not row.is_rule() and any(values.values()):
                records.append(Record(row.line, values))
    if not found:
        wanted = [say("column", titles=" / ".join(aliases[key][:3])) for key in required]
        raise JudgeError(say("no-header", columns=wanted, count=len(wanted)), path)
    return records


def read_sheets(content: bytes, name: str, aliases: Aliases) -> list[Sheet]:
    """The sheets of a file, told by its content. The `aliases` help to find a text file's separator."""
    if content.startswith(ZIP_MARKS):
        from rulings.files.workbooks import read_workbook

        return read_workbook(content, name)
    if content.startswith(OLD_OFFICE_MARK):
        raise JudgeError(say("old-office"), name)
    text = decode(content, name)
    return [Sheet(split_rows(text, find_separator(text, aliases), name))]


def find_separator(text: str, aliases: Aliases) -> str | None:
    """The one that the text declares, else the one that shows a header, else the one that most lines have.

    None for a table of one column, whose commas belong to its cells.
    """
    if declared := _SEPARATOR_LINE.match(text):
        return declared[1] if declared[1] != '"' else None
    sample = text[:_SAMPLE]
    present = [separator for separator in _SEPARATORS if separator in sample]
    known = _known_titles(aliases)
    top = list(islice((line for line in sample.split("\n") if line.strip(_SEPARATORS + ' "')), HEADER_DEPTH))

    def titles_shown(separator: str) -> int:
        rows = (line.split(separator, 200) for line in top if separator in line)
        return max((len(known.intersection(map(_key, cells))) for cells in rows), default=0)

    shown = {separator: titles_shown(separator) for separator in present}
    if max(shown.values(), default=0) > 1:
        return max(present, key=shown.__getitem__)
    if any(_key(line) in known and not any(separator in line for separator in present) for line in top[:1]):
        present = [separator for separator in present if separator != ","]
    lines = [line for line in _QUOTED.sub("_", sample).split("\n") if line.strip()]
    spread = Counter({separator: sum(separator in line for line in lines) for separator in present})
    # A comma is common inside names, so any other separator that is as good as everywhere goes before it.
    for separator in present:
        if spread[separator] >= 0.8 * len(lines):
            return separator
    return next((separator for separator, count in spread.most_common(1) if 2 * count >= len(lines)), None)


def split_rows(text: str, separator: str | None, name: str) -> list[TableRow]:
    """The rows that are not empty. A stray quote spoils no row but its own."""
    if text.count("\n") > _LINE_LIMIT or (separator and text.count(separator) > CELL_LIMIT):
        raise JudgeError(say("too-many-cells", lines=_LINE_LIMIT, cells=CELL_LIMIT), name)
    lines = text.split("\n")
    if _SEPARATOR_LINE.match(text):
        lines[0] = ""
    separator = separator or "\x1f"
    split = _split_quoted(lines, separator) if '"' in text else enumerate((line.split(separator) for line in lines), 1)
    return [TableRow(line, cells) for line, raw in split if (cells := tidy(raw))]


def _split_quoted(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    import csv

    csv.field_size_limit(max(csv.field_size_limit(), SHEET_LIMIT))
    padded = separator != " "
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=padded, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield start + 1, next(reader)
        except csv.Error:
            for number, line in enumerate(lines[start : reader.line_num], start + 1):
                if line.count('"') % 2:
                    yield number, line.split(separator)
                else:
                    yield number, next(csv.reader([line], delimiter=separator, skipinitialspace=padded))


def tidy(cells: Iterable[str]) -> tuple[str, ...]:
    """Cells without the spaces around them or the empty ones at the end. Leading line ends stay: they are counted."""
    row = [cell.rstrip() if "\n" in cell else cell.strip() for cell in cells]
    while row and not row[-1]:
        row.pop()
    return tuple(row)


@lru_cache(maxsize=4096)
def label(title: str) -> str:
    """A column's title without case, accents, punctuation or brackets: `Qté (max. 3) :` is `qte`."""
    return " ".join(_WORD.findall(_ASIDE.sub("", fold(title[:200].replace("º", "°")))))


@lru_cache(maxsize=4096)
def _key(title: str) -> str:
    return label(title).replace(" ", "")


@lru_cache(maxsize=256)
def _keys(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(_key, names))


def _known_titles(aliases: Aliases) -> frozenset[str]:
    return _keys(tuple(chain.from_iterable(aliases.values())))


def find_header(rows: Sequence[TableRow], aliases: Aliases, enough: Callable[[dict[str, int]], bool]) -> Header | None:
    """Of the first rows whose columns are `enough`, the one with the most: a title may look like a header."""
    known = _known_titles(aliases)
    titled = (place for place, row in enumerate(rows[:HEADER_DEPTH]) if not known.isdisjoint(map(_key, row.cells)))
    headers = (Header(place, find_columns(rows[place].cells, aliases)) for place in titled)
    return max((each for each in headers if enough(each.columns)), key=lambda each: len(each.columns), default=None)


def find_columns(titles: Sequence[str], aliases: Aliases) -> dict[str, int]:
    """Where each wanted column stands. No column serves twice, and spaces in a title do not count."""
    free: dict[str, int] = {}
    for column, title in enumerate(titles):
        free.setdefault(_key(title), column)
    columns = {}
    for key, names in aliases.items():
        for name in () if _keys(tuple(names)).isdisjoint(free) else names:
            if (title := _key(name)) in free:
                columns[key] = free.pop(title)
                break
    return columns


def whole_number(cell: str) -> int | None:
    """3 for `3`, `3.0` and `3,00`. None for anything else, such as `1.5`, or `1,000`, which may be a thousand."""
    match = _WHOLE_NUMBER.fullmatch(cell)
    return int(match[1]) if match else None
