"""A file to import, read once: as text, and as the rows of a table or of a JSON array."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from rulings.files import tables
from rulings.files.disk import MB, decode, read_bytes, too_large
from rulings.importing.lines import read_lines
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__, "importer")

TEXT_LIMIT = 20 * MB
_SAMPLE = 60_000

UNDER = "listed under"

_JSON = re.compile(r'\s*(?:\[\s*[{\]]|\{\s*["}])')


class Row(NamedTuple):
    """`line` is its line in a table, or its place in an array. `cells` are the wanted ones that it has."""

    line: int
    cells: dict[str, Any]
    titles: dict[str, str]


def object_rows(
    objects: list[dict[str, Any]], aliases: tables.Aliases, enough: Callable[[dict[str, int]], bool]
) -> Iterator[Row]:
    titles = list(dict.fromkeys(title for each in objects for title in each))
    if enough(columns := tables.find_columns(titles, aliases)):
        named = {key: titles[column] for key, column in columns.items()}
        for place, each in enumerate(objects, 1):
            yield Row(place, {key: each[t] for key, t in named.items() if each.get(t) is not None}, named)


class Upload:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.content = read_bytes(path, tables.SHEET_LIMIT)
        self.is_workbook = self.content.startswith((*tables.ZIP_MARKS, tables.OLD_OFFICE_MARK))
        self.is_pdf = b"%PDF-" in self.content[:1024].lstrip()[:8]

    @cached_property
    def text(self) -> str:
        if self.is_pdf:
            from rulings.files.pdfs import pdf_text

            return pdf_text(self.content, str(self.path))
        return decode(self.content, self.path)

    def prose(self) -> str:
        """The text of a rulebook, a ban list or a page of answers."""
        if len(self.content) > TEXT_LIMIT and not self.is_pdf:
            raise too_large(TEXT_LIMIT, self.path)
        if self.is_workbook:
            rows = (row for sheet in tables.read_sheets(self.content, str(self.path), {}) for row in sheet.rows)
            return "\n".join("\t".join(" ".join(cell.split()) for cell in row.cells) for row in rows)
        return self.text

    @cached_property
    def opening_lines(self) -> list[str]:
        """The first lines of a text, without Markdown: enough to tell what it is."""
        is_text = not self.is_workbook and self.objects is None
        return [line.text[:500] for line in read_lines(self.text[:_SAMPLE])] if is_text else []

    @cached_property
    def json(self) -> Any:
        """None for any other file."""
        if self.is_workbook or self.is_pdf or not _JSON.match(self.text):
            return None
        try:
            return json.loads(self.text)
        except (ValueError, RecursionError) as error:
            raise JudgeError(say("bad-json"), self.path, getattr(error, "lineno", None)) from None

    @cached_property
    def objects(self) -> list[dict[str, Any]] | None:
        """Those of a JSON array, or of the arrays that an object holds, each with its key as `UNDER`."""
        if not isinstance(data := self.json, dict):
            return None if data is None else [each if isinstance(each, dict) else {} for each in data]
        arrays = {key: each for key, each in data.items() if isinstance(each, list)}
        found = [{UNDER: key} | each for key, array in arrays.items() for each in array if isinstance(each, dict)]
        return found or [data]

    def rows(self, aliases: tables.Aliases, enough: Callable[[dict[str, int]], bool]) -> Iterator[Row]:
        """None, unless the columns that were found are `enough`."""
        if self.objects is not None:
            yield from object_rows(self.objects, aliases, enough)
        elif self._has_header(aliases, enough):
            for sheet in tables.read_sheets(self.content, str(self.path), aliases):
                if not sheet.hidden and (header := tables.find_header(sheet.rows, aliases, enough)):
                    top = sheet.rows[header.position]
                    named = {key: top.cell(column) for key, column in header.columns.items()}
                    for row in sheet.rows[header.position + 1 :]:
                        cells = {key: cell for key, column in header.columns.items() if (cell := row.cell(column))}
                        yield from [Row(row.line, cells, named)] if not row.is_rule() and row.cells != top.cells else ()

    def _has_header(self, aliases: tables.Aliases, enough: Callable[[dict[str, int]], bool]) -> bool:
        """Told from the first lines, so that a long book is not split into cells."""
        if self.is_workbook or self.is_pdf:
            return self.is_workbook
        top = [line[:2000].replace('"', "") for line in self.text[:20_000].split("\n") if line.strip()]
        rows = (line.split(separator) for line in top[: tables.HEADER_DEPTH] for separator in "\t;,|")
        return any(enough(tables.find_columns(row, aliases)) for row in rows)
