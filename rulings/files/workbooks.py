"""The cells of an xlsx or ods workbook, as text."""

import io
import re
from collections.abc import Iterator
from datetime import datetime
from xml.parsers import expat
from zipfile import ZipFile

from rulings.files.disk import too_large
from rulings.files.tables import CELL_LIMIT, SHEET_LIMIT, Sheet, TableRow, tidy
from rulings.files.zips import open_zip, read_member
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_CELL_NAME = re.compile(r"([A-Z]{1,7})(\d+)")


def is_workbook(archive: ZipFile, name: str) -> bool:
    names = archive.namelist()
    if "mimetype" in names:
        return b"opendocument.spreadsheet" in read_member(archive, archive.getinfo("mimetype"), name)
    return "xl/workbook.xml" in names


def read_workbook(content: bytes, name: str) -> list[Sheet]:
    """Every sheet that holds something."""
    archive = open_zip(content, name)
    if not is_workbook(archive, name):
        raise JudgeError(say("no-workbook"), name)
    try:
        _measure(archive, name)
        return [sheet for sheet in _sheets(content) if sheet.rows]
    except BaseException as error:
        # A panic in calamine is no `Exception`, and its class cannot be imported.
        if isinstance(error, JudgeError | KeyboardInterrupt | SystemExit):
            raise
        raise JudgeError(say("damaged"), name) from None


def _sheets(content: bytes) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
        for about in workbook.sheets_metadata:
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            sheet = workbook.get_sheet_by_name(about.name)
            top = sheet.start[0] + 1 if sheet.start else 1
            cells = (tidy(map(_text, row)) for row in sheet.to_python())
            rows = [TableRow(line, row) for line, row in enumerate(cells, top) if row]
            yield Sheet(rows, about.name, hidden=about.visible != SheetVisibleEnum.Visible)


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return str(value)


def _measure(archive: ZipFile, name: str) -> None:
    """Refuse what would not fit in memory.

    calamine lays a sheet out as a full rectangle, and ends the whole process if it cannot: one character in the
    last cell of a small file is enough.
    """
    extent = _Extent(name)
    # The shared strings come first, because the cells refer to them.
    for member in sorted(archive.infolist(), key=lambda member: "sharedstrings" not in member.filename.lower()):
        if member.filename.lower().endswith(".xml") and member.file_size:
            parser = expat.ParserCreate()
            parser.buffer_text = True
            parser.StartElementHandler = extent.start
            parser.EndElementHandler = extent.end
            parser.CharacterDataHandler = extent.text
            parser.EntityDeclHandler = extent.entity
            parser.Parse(read_member(archive, member, name), True)


class _Extent:
    """Follows a workbook's XML, and raises as soon as its cells spread or weigh too much."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.strings: list[int] = []
        self.characters = self.earlier_cells = 0
        self.height = self.width = self.row = self.column = 0
        self.rows_repeated = self.columns_repeated = 1
        self.length = 0
        self.filled = self.shared = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._start_cell(1, "t" in attributes)
                self.shared = attributes.get("t") == "s"
                if place := _CELL_NAME.fullmatch(attributes.get("r", "").upper()):
                    self.row = int(place[2])
                    self.column = sum((ord(letter) - 64) * 26**rank for rank, letter in enumerate(place[1][::-1]))
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "table-cell" | "covered-table-cell":
                typed = any(key.startswith("office:") or key == "table:formula" for key in attributes)
                self._start_cell(abs(int(attributes.get("table:number-columns-repeated", 1))), typed)
                self.length = len(attributes.get("office:string-value", ""))
            case "table-row":
                self.rows_repeated = abs(int(attributes.get("table:number-rows-repeated", 1)))
                self.row, self.column = self.row + self.rows_repeated, 0
            case "s":
                self.length += abs(int(attributes.get("text:c", 1)))
            case "si":
                self.length = 0
            case "sst" if int(attributes.get("uniqueCount", 0)) > CELL_LIMIT:
                raise too_large(SHEET_LIMIT, self.name)
            case "sheetData" | "table":
                self.earlier_cells += self.height * self.width
                self.height = self.width = self.row = 0

    def _start_cell(self, repeated: int, filled: bool) -> None:
        self.columns_repeated, self.filled, self.length = repeated, filled, 0
        self.column += repeated

    def text(self, text: str) -> None:
        self.filled = True
        known = self.shared and text.isdecimal() and int(text) < len(self.strings)
        self.length += self.strings[int(text)] if known else len(text)

    def end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self.strings.append(self.length)
            case "c" | "table-cell" | "covered-table-cell" if self.filled:
                self.shared = False
                self.height, self.width = max(self.height, self.row), max(self.width, self.column)
                self.characters += self.length * self.rows_repeated * self.columns_repeated
                if self.earlier_cells + self.height * self.width > CELL_LIMIT:
                    raise JudgeError(say("spread", rows=self.height, columns=self.width), self.name)
                if self.characters > SHEET_LIMIT:
                    raise too_large(SHEET_LIMIT, self.name)

    def entity(self, *_declaration: object) -> None:
        raise JudgeError(say("entities"), self.name)
