"""What a word processor's file or a web page says: paragraphs and tables. Each format's reader fills a `Flow`."""

from typing import NamedTuple

from msgspec import Struct

from rulings.files.disk import MB, too_large
from rulings.files.page_lines import STRIKE
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

MARKUP_LIMIT = 10 * MB
"""For the XML, RTF or HTML of one document, pictures aside."""
TAG_LIMIT = 300_000
DEPTH_LIMIT = 200
_TEXT_LIMIT = MB
_PIECE_LIMIT = 30_000
"""Paragraphs and cells."""
_TABLE_DEPTH = 20


class Cell(NamedTuple):
    """`span` is how many columns it takes. With `continues`, it is merged with the cell above."""

    blocks: list["Block"]
    span: int = 1
    continues: bool = False
    height: int = 1


Table = list[list[Cell]]
Block = str | Table
"""A paragraph, which may hold tabs, or a table."""


class Document(Struct):
    blocks: list[Block] = []
    remarks: list[str] = []
    """What stands outside the text: comments, footnotes, footers, and what is hidden."""
    has_picture: bool = False


class Flow:
    """Gathers a document from its text and its breaks, in the order in which they come."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.document = Document()
        self.quotes = 0
        """How many quotations the text is inside."""
        self._tables: list[Table] = []
        self._line: list[str] = []
        self._is_struck = False
        self._size = self._pieces = 0

    def write(self, text: str, struck: bool = False) -> None:
        self._count(len(text), 0)
        if text.strip() and struck != self._is_struck:
            self._line.append(STRIKE)
            self._is_struck = struck
        # A mark does not reach across a tab, which may part two columns.
        self._line.append(text.replace("\t", f"{STRIKE}\t{STRIKE}") if self._is_struck else text)

    def remark(self, text: str, anew: bool = False) -> None:
        self._count(len(text), anew)
        if anew or not self.document.remarks:
            self.document.remarks.append("")
        self.document.remarks[-1] += text

    def end_line(self, even_empty: bool = True) -> None:
        text = ("".join(self._line) + STRIKE * self._is_struck).replace(2 * STRIKE, "")
        self._line, self._is_struck = [], False
        if text.strip() or even_empty:
            self._count(0, 1)
            self._blocks().append("> " * self.quotes + text.strip(" "))

    def open_table(self) -> None:
        self.end_line(even_empty=False)
        if len(self._tables) >= _TABLE_DEPTH:
            raise too_deep(self.name)
        table: Table = []
        self._blocks().append(table)
        self._tables.append(table)

    def open_row(self) -> None:
        self.end_line(even_empty=False)
        if not self._tables:
            self.open_table()
        self._count(0, 1)
        self._tables[-1].append([])

    def open_cell(self, span: int = 1, height: int = 1) -> None:
        self.end_line(even_empty=False)
        if not (self._tables and self._tables[-1]):
            self.open_row()
        self._count(0, 1)
        self._tables[-1][-1].append(Cell([], span, height=height))

    def merge_cell(self, span: int | None = None, continues: bool | None = None) -> None:
        if self._tables and self._tables[-1] and (row := self._tables[-1][-1]):
            row[-1] = row[-1]._replace(span=span or row[-1].span, continues=continues or row[-1].continues)

    def close_table(self) -> None:
        self.end_line(even_empty=False)
        del self._tables[-1:]

    def finish(self) -> Document:
        self.end_line(even_empty=False)
        return self.document

    def _blocks(self) -> list[Block]:
        for table in reversed(self._tables):
            if table and table[-1]:
                return table[-1][-1].blocks
        return self.document.blocks

    def _count(self, size: int, pieces: int) -> None:
        self._size += size
        self._pieces += pieces
        if self._size > _TEXT_LIMIT:
            raise too_large(_TEXT_LIMIT, self.name)
        if self._pieces > _PIECE_LIMIT:
            raise JudgeError(say("too-long", limit=_PIECE_LIMIT), self.name)


def small_number(text: str | None) -> int:
    """A span or a repeat, as an attribute gives it."""
    return min(int(text), 100) or 1 if text and text.isascii() and text.isdigit() and len(text) < 9 else 1


def too_deep(name: str) -> JudgeError:
    return JudgeError(say("too-deep", limit=DEPTH_LIMIT, tables=_TABLE_DEPTH), name)


def too_much_markup(name: str) -> JudgeError:
    return JudgeError(say("too-much-markup", megabytes=MARKUP_LIMIT // MB, tags=TAG_LIMIT), name)


def damaged(name: str) -> JudgeError:
    return JudgeError(say("damaged"), name)
