"""The text of an RTF file. No library tells what is struck out in one."""

import re

from msgspec import Struct
from msgspec.structs import replace

from rulings.files.documents import (
    DEPTH_LIMIT,
    TAG_LIMIT,
    Document,
    Flow,
    damaged,
    too_deep,
    too_much_markup,
)
from rulings.files.page_lines import is_page_field

_TOKEN = re.compile(rb"\\([a-zA-Z]{1,32})(-?[0-9]{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL)

_UNSEEN = (
    "fonttbl",
    "colortbl",
    "stylesheet",
    "info",
    "pict",
    "listtext",
    "pntext",
    "fldinst",
    "object",
    "shprslt",
    "sp",
)
_REMARKS = ("footer", "footerl", "footerr", "footerf", "footnote", "annotation")
_STARRED = ("annotation", "shpinst", "shppict", "footnote")
"""The groups after `\\*` that are not to be skipped."""
_STRIKES = ("strike", "striked", "deleted", "v")
_BREAKS = ("par", "line", "sect", "page", "column", "\n", "\r")
_LETTERS = {"tab": "\t", "emdash": "—", "endash": "–", "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"}
_LETTERS |= {"bullet": "•", "~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}", "emspace": " ", "enspace": " "}


class _Group(Struct):
    is_unseen: bool = False
    is_remark: bool = False
    is_instruction: bool = False
    is_struck: bool = False
    stand_ins: int = 1
    """How many characters follow a Unicode one, for the programs that do not read it."""


def read_rtf(content: bytes, name: str) -> Document:
    if sum(map(content.count, (b"\\", b"{", b"\n", b"\r"))) > TAG_LIMIT:
        raise too_much_markup(name)
    reader = _Reader(name)
    for token in _TOKEN.finditer(content):
        word, number, code, symbol, brace, text = token.groups()
        if brace:
            reader.brace(brace == b"{")
        elif word or symbol:
            reader.control((word or symbol).decode("latin-1"), int(number) if number else None)
        elif reader.groups:
            reader.text(bytes.fromhex(code.decode()) if code else text)
        if not reader.groups:
            return reader.flow.finish()
    raise damaged(name)


def _decoded(content: bytes, encoding: str) -> str:
    """Some programs write UTF-8, which RTF does not provide for."""
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode(encoding, "replace")


class _Reader:
    def __init__(self, name: str) -> None:
        self.flow = Flow(name)
        self.groups: list[_Group] = []
        self.encoding = "cp1252"
        self.to_skip = 0
        self.instruction = ""
        """The start of what the last field is to show."""
        self.starred = self.in_table = self.in_row = self.in_cell = self.wants_cell = False

    def brace(self, opens: bool) -> None:
        self.to_skip = 0
        if not opens:
            self.groups.pop()
        elif len(self.groups) > DEPTH_LIMIT:
            raise too_deep(self.flow.name)
        else:
            self.groups.append(replace(self.groups[-1]) if self.groups else _Group())

    def control(self, word: str, number: int | None) -> None:
        group = self.groups[-1]
        self.flow.document.has_picture |= word == "pict"
        group.is_unseen |= word in _UNSEEN or (self.starred and word not in _STARRED)
        group.is_unseen |= word == "fldrslt" and is_page_field(self.instruction)
        group.is_instruction |= word == "fldinst"
        self.instruction *= word != "field"
        self.starred = word == "*"
        if group.is_unseen:
            return
        if word in _REMARKS or (word in _BREAKS and group.is_remark):
            group.is_remark = True
            self.flow.remark("", anew=True)
        elif word in _STRIKES or word == "plain":
            group.is_struck = word != "plain" and number != 0
        elif word == "u" and number is not None:
            self._write("\ufffd" if 0xD800 <= number % 0x10000 < 0xE000 else chr(number % 0x10000))
            self.to_skip = group.stand_ins
        elif word == "uc":
            group.stand_ins = number or 0
        elif word == "mac" or (word == "ansicpg" and number in (*range(1250, 1259), 10000)):
            self.encoding = "mac-roman" if number in (None, 10000) else f"cp{number}"
        elif word in _LETTERS:
            self._write(_LETTERS[word])
        elif not group.is_remark:
            self._lay_out(word)

    def text(self, content: bytes) -> None:
        skipped = min(self.to_skip, len(content))
        self.to_skip -= skipped
        if self.groups[-1].is_instruction:
            self.instruction = (self.instruction + content.decode("latin-1"))[:40]
        elif content[skipped:] and not self.groups[-1].is_unseen:
            self._write(_decoded(content[skipped:], self.encoding))

    def _lay_out(self, word: str) -> None:
        """RTF marks where a cell and a row end, and never where a table starts or ends."""
        if word in ("pard", "intbl", "trowd"):
            self.wants_cell = word != "pard"
        elif word in ("cell", "nestcell"):
            self._place(in_cell=True)
            self.flow.end_line(even_empty=False)
            self.in_cell = False
        elif word in ("row", "nestrow"):
            self.in_row = self.in_cell = self.wants_cell = False
        elif word in _BREAKS or (word == "pagebb" and not self.in_table):
            self._place(self.wants_cell or self.in_row)
            self.flow.end_line()

    def _write(self, text: str) -> None:
        if self.groups[-1].is_remark:
            self.flow.remark(text)
        elif text.strip(" ") or self.in_cell or not self.in_table:
            self._place(self.wants_cell or self.in_row)
            self.flow.write(text, self.groups[-1].is_struck)

    def _place(self, in_cell: bool) -> None:
        if in_cell and not self.in_table:
            self.flow.open_table()
        elif self.in_table and not in_cell:
            self.flow.close_table()
        if in_cell and not self.in_row:
            self.flow.open_row()
        if in_cell and not self.in_cell:
            self.flow.open_cell()
        self.in_table = self.in_row = self.in_cell = in_cell
