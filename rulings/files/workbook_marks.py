"""What calamine does not show of a workbook: errors, formulas never computed, comments, merges, and struck cells."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from zipfile import ZipFile

from msgspec import Struct

from rulings.files.xml_trees import Element, is_struck_style, read_part

_CELL = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_WORTH_A_LOOK = re.compile(
    rb"<(?:\w+:)?(?:f[ >/]|mergeCell )|t=.e.[ >/]|strike|:formula=|:annotation|-spanned=|line-through"
)
_STRIKE = re.compile(rb"strike")
_COMMENTS = re.compile(r"comment[^/]*\.xml$", re.IGNORECASE)
_OFF = ("0", "false")


class Marks(Struct):
    """Of one sheet. Rows count from 1, and columns from 0."""

    lost: list[tuple[int, str]] = []
    """The row of each cell that has no value to read, with its error or its formula."""
    struck: set[int] = set()
    comments: list[tuple[int, str]] = []
    merges: list[tuple[int, int, int]] = []
    """The first row, the last row and the column of each cell that is merged downwards."""


def read_marks(archive: ZipFile, name: str) -> dict[str, Marks]:
    """By the name of each sheet. The workbook must have been measured."""
    return dict(_ods(archive, name) if "mimetype" in archive.namelist() else _xlsx(archive, name))


def _xlsx(archive: ZipFile, name: str) -> Iterator[tuple[str, Marks]]:
    styles = read_part(archive, "xl/styles.xml", name, _STRIKE)
    fonts = _ranks(_is_struck(font) for group in styles.every("fonts") for font in group.every("font"))
    formats = (each for group in styles.every("cellXfs") for each in group.every("xf"))
    struck_styles = _ranks(each.attributes.get("fontId") in fonts for each in formats)
    strings: list[bool] = []
    read_part(archive, "xl/sharedStrings.xml", name, _STRIKE, {"si": lambda each: strings.append(_is_struck(each))})
    targets = dict(_targets(archive, "xl/workbook.xml", name))
    for sheet in read_part(archive, "xl/workbook.xml", name).every("sheet"):
        part, rows = targets.pop(sheet.attributes.get("id", ""), ""), _XlsxRows(struck_styles, _ranks(strings))
        only_with = None if struck_styles or any(strings) else _WORTH_A_LOOK
        root, marks = read_part(archive, part, name, only_with, {"row": rows.visit}), rows.marks
        for merge in root.every("mergeCell"):
            (top, column), (bottom, _) = map(_place, merge.attributes.get("ref", "").partition(":")[::2])
            marks.merges += [(top, bottom, column)] if bottom > top else []
        for other in {target for _, target in _targets(archive, part, name) if _COMMENTS.search(target)}:
            comments = read_part(archive, other, name).every("comment")
            marks.comments += [(_place(each.attributes.get("ref", ""))[0], each.text()) for each in comments]
        yield sheet.attributes.get("name", ""), marks


def _ranks(flags: Iterable[bool]) -> set[str]:
    return {str(rank) for rank, flag in enumerate(flags) if flag}


class _XlsxRows:
    def __init__(self, struck_styles: set[str], struck_strings: set[str]) -> None:
        self.struck_styles, self.struck_strings = struck_styles, struck_strings
        self.marks = Marks()
        self.line = 0

    def visit(self, row: Element) -> None:
        self.line = _place(f"A{row.attributes.get('r', '')}")[0] or self.line + 1
        for cell in row.every("c"):
            kind, formula, stored = cell.attributes.get("t"), cell.find("f"), cell.find("v")
            value = stored.text() if stored else ""
            if kind == "e" or (formula and not value and (kind != "str" or not stored)):
                self.marks.lost.append((self.line, value or f"={formula.text() if formula else ''}"))
            is_struck = cell.attributes.get("s") in self.struck_styles or (kind == "s" and value in self.struck_strings)
            if (is_struck or (kind == "inlineStr" and _is_struck(cell))) and cell.text():
                self.marks.struck.add(self.line)


def _is_struck(element: Element) -> bool:
    return any(strike.attributes.get("val") not in _OFF for strike in element.every("strike"))


def _place(reference: str) -> tuple[int, int]:
    found = _CELL.fullmatch(reference)
    if not found:
        return 0, 0
    return int(found[2]), sum((ord(letter) - 64) * 26**rank for rank, letter in enumerate(found[1][::-1])) - 1


def _targets(archive: ZipFile, part: str, name: str) -> Iterator[tuple[str, str]]:
    """The parts that a part refers to, each with its id."""
    folder, file = posixpath.split(part)
    for link in read_part(archive, f"{folder}/_rels/{file}.rels", name).every("Relationship"):
        target = posixpath.normpath(posixpath.join(folder, link.attributes.get("Target", "")))
        yield link.attributes.get("Id", ""), target.lstrip("/")


def _ods(archive: ZipFile, name: str) -> dict[str, Marks]:
    sheets = _OdsSheets()
    visits = {"style": sheets.style, "table-row": sheets.row, "table": sheets.table}
    read_part(archive, "content.xml", name, _WORTH_A_LOOK, visits)
    return sheets.read


class _OdsSheets:
    def __init__(self) -> None:
        self.read: dict[str, Marks] = {}
        self.struck_styles: set[str] = set()
        self.marks, self.line = Marks(), 1

    def style(self, style: Element) -> None:
        if is_struck_style(style):
            self.struck_styles.add(style.attributes.get("name", ""))

    def table(self, table: Element) -> None:
        self.read[table.attributes.get("name", "")] = self.marks
        self.marks, self.line = Marks(), 1

    def row(self, row: Element) -> None:
        column = 0
        for cell in (each for each in row.content if not isinstance(each, str)):
            self._cell(cell, column)
            column += int(cell.attributes.get("number-columns-repeated", 1))
        self.line += int(row.attributes.get("number-rows-repeated", 1))

    def _cell(self, cell: Element, column: int) -> None:
        attributes, shown, marks, line = cell.attributes, cell.find("p"), self.marks, self.line
        marks.comments += [(line, text.text()) for each in cell.every("annotation") for text in each.every("p")]
        has_value = shown or not attributes.keys().isdisjoint(("value", "string-value"))
        if attributes.get("value-type") == "error" or ("formula" in attributes and not has_value):
            marks.lost.append((line, shown.text() if shown else attributes.get("formula", "")))
        if (height := int(attributes.get("number-rows-spanned", 1))) > 1:
            marks.merges.append((line, line + height - 1, column))
        styles = (each.attributes.get("style-name") for each in (cell, *cell.every("span")))
        if shown and not self.struck_styles.isdisjoint(styles):
            marks.struck.add(line)
