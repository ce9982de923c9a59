"""What calamine does not show of a workbook: errors, formulas never computed, comments, merges, and struck cells."""

import posixpath
import re
from collections.abc import Iterator
from zipfile import ZipFile

from msgspec import Struct

from rulings.files.xml_trees import Element, is_struck_style, read_part

_CELL = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_WORTH_A_LOOK = re.compile(rb"<(?:\w+:)?(?:f[ >/]|mergeCell )|t=.e.[ >]|:formula=|:annotation|-spanned=|line-through")
_OFF = ("0", "false")


class Marks(Struct):
    """Of one sheet. Rows count from 1, and columns from 0."""

    lost: list[tuple[int, int, str]] = []
    """Each cell that has no value to read, with its error or its formula."""
    struck: set[int] = set()
    comments: list[tuple[int, str]] = []
    merges: list[tuple[int, int, int]] = []
    """The first row, the last row and the column of each cell that is merged downwards."""


def read_marks(archive: ZipFile, name: str) -> dict[str, Marks]:
    """By the name of each sheet. The workbook must have been measured."""
    return dict(_ods(archive, name) if "mimetype" in archive.namelist() else _xlsx(archive, name))


def _xlsx(archive: ZipFile, name: str) -> Iterator[tuple[str, Marks]]:
    styles = read_part(archive, "xl/styles.xml", name)
    fonts = [_is_struck(font) for group in styles.every("fonts") for font in group.every("font")]
    struck_fonts = {str(rank) for rank, struck in enumerate(fonts) if struck}
    formats = (each for group in styles.every("cellXfs") for each in group.every("xf"))
    struck_styles = {str(rank) for rank, each in enumerate(formats) if each.attributes.get("fontId") in struck_fonts}
    strings = read_part(archive, "xl/sharedStrings.xml", name, only_with=re.compile(rb"strike"))
    struck_strings = {str(rank) for rank, each in enumerate(strings.every("si")) if _is_struck(each)}
    targets = dict(_targets(archive, "xl/workbook.xml", name))
    for sheet in read_part(archive, "xl/workbook.xml", name).every("sheet"):
        part, marks = targets.get(sheet.attributes.get("id", ""), ""), Marks()
        root = read_part(archive, part, name, only_with=None if struck_styles or struck_strings else _WORTH_A_LOOK)
        for row, column, cell in _xlsx_cells(root):
            kind, formula, stored = cell.attributes.get("t"), cell.find("f"), cell.find("v")
            value = stored.text() if stored else ""
            if kind == "e" or (formula and not value and (kind != "str" or not stored)):
                marks.lost.append((row, column, value or f"={formula.text() if formula else ''}"))
            is_struck = cell.attributes.get("s") in struck_styles or (kind == "s" and value in struck_strings)
            if (is_struck or _is_struck(cell)) and cell.text():
                marks.struck.add(row)
        for merge in root.every("mergeCell"):
            (top, column), (bottom, _) = map(_place, merge.attributes.get("ref", "").partition(":")[::2])
            marks.merges += [(top, bottom, column)] if bottom > top else []
        for other in (target for _, target in _targets(archive, part, name) if "comment" in target.lower()):
            comments = read_part(archive, other, name).every("comment")
            marks.comments += [(_place(each.attributes.get("ref", ""))[0], each.text()) for each in comments]
        yield sheet.attributes.get("name", ""), marks


def _xlsx_cells(sheet: Element) -> Iterator[tuple[int, int, Element]]:
    for rank, row in enumerate(sheet.every("row"), 1):
        for column, cell in enumerate(row.every("c")):
            yield *(_place(cell.attributes["r"]) if "r" in cell.attributes else (rank, column)), cell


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


def _ods(archive: ZipFile, name: str) -> Iterator[tuple[str, Marks]]:
    root = read_part(archive, "content.xml", name, only_with=_WORTH_A_LOOK)
    struck_styles = {style.attributes.get("name", "") for style in root.every("style") if is_struck_style(style)}
    for table in root.every("table"):
        marks, line = Marks(), 1
        for row in table.every("table-row"):
            column = 0
            for cell in (each for each in row.content if not isinstance(each, str)):
                _mark_ods_cell(cell, line, column, marks)
                styles = (each.attributes.get("style-name") for each in (cell, *cell.every("span")))
                if not struck_styles.isdisjoint(styles) and cell.text():
                    marks.struck.add(line)
                column += int(cell.attributes.get("number-columns-repeated", 1))
            line += int(row.attributes.get("number-rows-repeated", 1))
        yield table.attributes.get("name", ""), marks


def _mark_ods_cell(cell: Element, line: int, column: int, marks: Marks) -> None:
    attributes, shown = cell.attributes, cell.find("p")
    marks.comments += [(line, text.text()) for each in cell.every("annotation") for text in each.every("p")]
    has_value = shown or not attributes.keys().isdisjoint(("value", "string-value"))
    if attributes.get("value-type") == "error" or ("formula" in attributes and not has_value):
        marks.lost.append((line, column, shown.text() if shown else attributes.get("formula", "")))
    if (height := attributes.get("number-rows-spanned", "")).isdecimal() and int(height) > 1:
        marks.merges.append((line, line + int(height) - 1, column))
