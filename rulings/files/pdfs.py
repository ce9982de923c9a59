"""The text of a PDF, with where it stands. Import this only for a PDF: pdfminer is slow to load."""

import io
import logging
import unicodedata
import zlib
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from pdfminer import pdftypes
from pdfminer.ascii85 import ascii85decode, asciihexdecode
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure, LTImage, LTItem
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.psparser import PSKeyword
from pdfminer.utils import apply_matrix_rect, decode_text

from rulings.files.disk import MB, too_large
from rulings.files.page_lines import Line, Run, in_reading_order, text_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

# pdfminer logs each oddity of a file, which would reach the terminal.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_UNPACKED_LIMIT = 50 * MB
_OLD_COMPRESSION_LIMIT = 40_000
"""LZW cannot be stopped half way, and may multiply its input by over a thousand."""
_DRAWING_COST = 200
"""What running one stream counts for, in bytes, however short it is."""
_SPACE, _GAP = 0.15, 1.0
"""From what distance, in heights of a letter, two letters are in two words, and in two runs."""
_MIDDLE = 0.29
"""How far above the baseline, in heights of a letter, a line strikes it out."""
_MOST_STROKES = 2000
_MARGIN = 72
_OBJECTS_A_PAGE = 1000

_Box = tuple[float, float, float, float]


class Page(NamedTuple):
    lines: list[Line]
    remarks: list[str]
    """The notes that a reader stuck on it."""
    has_picture: bool
    footer: Line | None = None
    """The last of its lines, if that stands apart in the bottom margin."""


class _Letter(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    height: float


def pdf_text(content: bytes, name: str) -> str:
    """A book's text: a line for each printed line, two columns one after the other, and `\\f` between pages."""
    pages = read_pages(content, name, most_pages=2000, most_drawn=_UNPACKED_LIMIT)
    texts = ("\n".join(map(text_of, in_reading_order(page.lines, _are_prose))) for page in pages)
    return "\n\f".join(texts) + "\n"


def read_pages(content: bytes, name: str, *, most_pages: int, most_drawn: int, strike: str = "") -> list[Page]:
    """Raises `JudgeError` for a scan, and past `most_pages` or `most_drawn` bytes of drawing instructions.

    With `strike`, text that has a line through it stands between two such marks.
    """
    # Without its index, a PDF is searched from end to end.
    if content.count(b"endobj") > _OBJECTS_A_PAGE * most_pages or (
        len(content) > MB and b"startxref" not in content[-4096:]
    ):
        raise JudgeError(say("damaged"), name)
    try:
        pages = list(islice(PDFPage.create_pages(PDFDocument(_Parser(content, name))), most_pages + 1))
        if len(pages) > most_pages:
            raise JudgeError(say("too-many-pages", limit=most_pages), name)
        resources = PDFResourceManager()
        device = _Device(resources, _Budget(most_drawn, name))
        read = [_page(page, _Interpreter(resources, device), device, strike) for page in pages]
    except JudgeError:
        raise
    except PDFEncryptionError:
        raise JudgeError(say("encrypted"), name) from None
    except Exception:  # A damaged file makes pdfminer raise errors of every kind.
        raise JudgeError(say("damaged"), name) from None
    if not any(page.lines for page in read):
        raise JudgeError(say("scan" if read else "damaged"), name)
    return read


def _are_prose(left: list[Line], right: list[Line]) -> bool:
    """Numbers in the margin, or the page numbers of a table of contents, are no column."""
    return all(len(side) >= 5 and sum(len(text_of(line)) for line in side) >= 25 * len(side) for side in (left, right))


def _page(page: PDFPage, interpreter: PDFPageInterpreter, device: "_Device", strike: str) -> Page:
    interpreter.process_page(page)
    items = list(_flattened(device.get_result()))
    letters = [_letter(item) for item in items if isinstance(item, LTChar)]
    strokes = [item.bbox for item in items if isinstance(item, LTCurve) and item.height < 2 < item.width]
    borders = [item.bbox for item in items if isinstance(item, LTCurve) and item.width < 2 < item.height]
    remarks = []
    for kind, text, box in _annotations(page):
        left, bottom, right, top = apply_matrix_rect(device.ctm or (1, 0, 0, 1, 0, 0), box)
        middle = (bottom + top) / 2
        if kind == "StrikeOut":
            strokes += [(left, y, right, y) for y in range(int(bottom) + 2, min(int(top) - 1, int(bottom) + 900), 2)]
        if kind in ("Widget", "FreeText") and text:
            rows = text.splitlines()
            heights = [middle] if len(rows) == 1 else [top - 5 - 10 * rank for rank in range(len(rows))]
            letters += [
                _Letter(row, left, min(right, left + 5 * len(row)), y, 10) for row, y in zip(rows, heights, strict=True)
            ]
        elif text:
            remarks.append(text)
    lines = list(_lines(letters, strokes[:_MOST_STROKES] if strike else [], strike, borders[:_MOST_STROKES]))
    has_footer = len(lines) > 2 and not lines[-2] and min(letter.middle for letter in letters) < _MARGIN
    return Page(lines, remarks, any(isinstance(item, LTImage) for item in items), lines[-1] if has_footer else None)


def _flattened(items: Iterable[LTItem]) -> Iterator[LTItem]:
    for item in items:
        if isinstance(item, LTFigure):
            yield from _flattened(item)
        else:
            yield item


def _letter(char: LTChar) -> _Letter:
    text = char.get_text()
    if text.startswith("(cid:"):
        text = "\ufffd"
    elif "\ufb00" <= text <= "\ufb06":
        text = unicodedata.normalize("NFKC", text)
    # A letter's box rests on how far its font says that it descends, which LibreOffice gives as 0.
    is_level = char.matrix[1] == 0 < char.matrix[3]
    middle = char.matrix[5] + _MIDDLE * char.height if is_level else (char.y0 + char.y1) / 2
    return _Letter(text, char.x0, char.x1, middle, max(char.height, 1))


def _annotations(page: PDFPage) -> Iterator[tuple[str, str, _Box]]:
    """Form fields, and what a reader added: each one's kind, text and place."""
    for each in map(pdftypes.dict_value, pdftypes.list_value(page.annots or [])):
        kind = getattr(each.get("Subtype"), "name", "")
        field = each if "V" in each else pdftypes.dict_value(each.get("Parent", {}))
        text = pdftypes.resolve1(field.get("V") if kind == "Widget" else each.get("Contents"))
        if kind != "Link" and len(box := pdftypes.list_value(each.get("Rect", []))) == 4:
            left, bottom, right, top = map(pdftypes.num_value, box)
            yield kind, decode_text(text).strip() if isinstance(text, bytes) else "", (left, bottom, right, top)


def _lines(letters: Iterable[_Letter], strokes: Sequence[_Box], strike: str, borders: Sequence[_Box]) -> Iterator[Line]:
    rows: list[list[_Letter]] = []
    for letter in sorted(letters, key=lambda letter: -letter.middle):
        if rows and rows[-1][0].middle - letter.middle < 0.5 * max(letter.height, rows[-1][0].height):
            rows[-1].append(letter)
        else:
            rows.append([letter])
    rows = [row for row in rows if any(letter.text.strip() for letter in row)]
    steps = [above[0].middle - below[0].middle for above, below in pairwise(rows)]
    usual = sorted(steps)[len(steps) // 4] if steps else 0
    for row, step in zip(rows, [0, *steps], strict=False):
        if step > 1.6 * usual:
            yield ()
        near = [box for box in strokes if abs(box[1] - row[0].middle) < row[0].height]
        walls = sorted(box[0] for box in borders if box[1] <= row[0].middle <= box[3])
        yield tuple(_run(group, near, strike) for group in _grouped(sorted(row, key=lambda letter: letter.left), walls))


def _grouped(row: Sequence[_Letter], walls: Sequence[float]) -> list[list[_Letter]]:
    """The letters of each run, with its spaces. A wide gap or a table's border ends a run."""
    groups: list[list[_Letter]] = []
    spaced = False
    for letter in row:
        last = groups[-1][-1] if groups else None
        if not letter.text.strip():
            spaced = True
            continue
        if (
            last is None
            or letter.left - last.right > _GAP * letter.height
            or bisect(walls, last.left) < bisect(walls, letter.left)
        ):
            groups.append([letter])
        # Bold may be faked by printing a letter twice.
        elif letter.text != last.text or letter.left - last.left > 0.3 * (last.right - last.left):
            apart = letter.left - last.right > (0 if spaced else _SPACE * letter.height)
            groups[-1].append(letter._replace(text=" " * apart + letter.text))
        spaced = False
    return groups


def _run(group: Sequence[_Letter], strokes: Sequence[_Box], strike: str) -> Run:
    text, struck = "", False
    for letter in group:
        was, struck = struck, any(_strikes(box, letter) for box in strokes)
        text += strike * (was != struck) + letter.text
    return Run(text + strike * struck, group[0].left, group[-1].right, group[0].middle)


def _strikes(box: _Box, letter: _Letter) -> bool:
    through = abs((box[1] + box[3]) / 2 - letter.middle) < 0.2 * letter.height
    return through and box[0] <= (letter.left + letter.right) / 2 <= box[2]


class _Budget:
    def __init__(self, limit: int, name: str) -> None:
        self.limit = self.left = limit
        self.name = name

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise JudgeError(say("unpacked", message=too_large(self.limit, self.name).message), self.name)


class _Stream(pdftypes.PDFStream):
    """Measures itself before pdfminer unpacks it, which it would do without any limit."""

    def __init__(self, stream: pdftypes.PDFStream, budget: _Budget) -> None:
        super().__init__(stream.attrs, stream.rawdata or b"", stream.decipher)
        self.budget = budget

    def decode(self) -> None:
        data = self.rawdata or b""
        if self.decipher:
            data = self.decipher(self.objid or 0, self.genno or 0, data, self.attrs)
        filters = [kind for kind, _ in self.get_filters()]
        for rank, kind in enumerate(filters, 1):
            if kind in pdftypes.LITERALS_FLATE_DECODE:
                data = zlib.decompressobj().decompress(data, self.budget.left + 1)
                self.budget.spend(len(data))
            elif kind in pdftypes.LITERALS_ASCII85_DECODE:
                data = ascii85decode(data)
            elif kind in pdftypes.LITERALS_ASCIIHEX_DECODE:
                data = asciihexdecode(data)
            elif rank < len(filters) or kind in pdftypes.LITERALS_CCITTFAX_DECODE:
                raise pdftypes.PDFNotImplementedError(kind)
            else:
                self.budget.spend(len(data) * _UNPACKED_LIMIT // _OLD_COMPRESSION_LIMIT)
        super().decode()


class _Parser(PDFParser):
    def __init__(self, content: bytes, name: str) -> None:
        super().__init__(io.BytesIO(content))
        self.budget = _Budget(_UNPACKED_LIMIT, name)

    def do_keyword(self, pos: int, token: PSKeyword) -> None:
        super().do_keyword(pos, token)
        if token is self.KEYWORD_STREAM and self.curstack:
            place, stream = self.curstack[-1]
            if isinstance(stream, pdftypes.PDFStream):
                self.curstack[-1] = place, _Stream(stream, self.budget)


class _Device(PDFPageAggregator):
    def __init__(self, resources: PDFResourceManager, budget: _Budget) -> None:
        super().__init__(resources)
        self.budget = budget


class _Interpreter(PDFPageInterpreter):
    """A small file may draw one figure a great many times, so each time is counted."""

    device: _Device

    def execute(self, streams: Sequence[Any]) -> None:
        for stream in streams:
            self.device.budget.spend(len(pdftypes.stream_value(stream).get_data()) + _DRAWING_COST)
        super().execute(streams)
