"""A rulebook's lines, freed of the form that they were saved in: Markdown, a table, or plain text."""

import csv
import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from rulings.spelling import printable

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060]")
_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} |[ >*+-]{0,12}\*\*[0-9])")
_MARKDOWN_LEAD = re.compile(r"(?:> ?){1,4}|#{1,6} +|[-*+] +(?=[0-9]+[.-][0-9])")
_EMPHASIS = re.compile(r"\*\*|(?<![\w*])[*_](?=[^\s*_/])([^*_]{1,200})(?<![\s/])[*_](?![\w*])")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(#[^()\s]{0,200}\)")
_ROW = re.compile(r'(?m)^"?[0-9][\w.-]{0,30}"?([,;\t])')
_SENTENCE_END = re.compile(r"[.!?:…][ \"'”’»)\]]*$")
_NO_TITLE_END = re.compile(r"[.,;:…][ \"'”’»)\]]*$")
_LONGEST_TITLE, _MOST_TITLE_WORDS = 80, 10
_WIDEST_WRAP = 135


class Line(Struct, frozen=True, gc=False):
    """A line that is not blank."""

    at: int
    text: str
    indent: int
    after_blank: bool
    is_whole: bool
    """Whether it is a table's row or a Markdown heading, and so neither continues a line nor runs on."""


def read_lines(text: str) -> list[Line]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    is_markdown = bool(_MARKDOWN.search(text))
    rows = list(_rows(text))
    # Some programs save an empty line after every line, and two or three between paragraphs.
    spacing = 1 if _is_double_spaced([row for _, row, _ in rows]) else 0
    lines: list[Line] = []
    blanks = spacing + 1
    for at, row, is_whole in rows:
        for part in _BREAKS.split(row):
            words = " ".join(part.split())
            is_heading = is_markdown and words.startswith("#")
            words = printable(_without_markdown(words) if is_markdown or words.startswith("|") else words)
            if words:
                indent = len(part) - len(part.lstrip())
                lines.append(Line(at, words, indent, blanks > spacing, is_whole or is_heading))
            blanks = 0 if words else blanks + 1
    return lines


def wrap_width(lines: list[Line]) -> int | None:
    """The column at which the text was broken into lines, if it was."""
    lengths = sorted(len(line.text) for line in lines)
    width = lengths[len(lengths) * 97 // 100] if lengths else 0
    run_on = sum(line.text[0].islower() for line in lines)
    return width if width <= _WIDEST_WRAP and 20 * run_on > len(lines) else None


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-12:]))


def is_title(text: str) -> bool:
    is_short = 0 < len(text) <= _LONGEST_TITLE and text.count(" ") < _MOST_TITLE_WORDS
    return (
        is_short
        and not text[0].islower()
        and not _NO_TITLE_END.search(text)
        and ". " not in text[4:].replace("vs. ", "")
    )


def _rows(text: str) -> Iterator[tuple[int, str, bool]]:
    rows = text.split("\n")
    separators = _ROW.findall(text)
    if 2 * len(separators) > sum(bool(row.strip(",;\t ")) for row in rows):
        separator = max(",;\t", key=separators.count)
        # Between tabs, a quotation mark is mostly the rule's own.
        quoted = separator != "\t" or text.count('\t"') <= len(re.findall(r'(?m)"\t*$', text))
        quoting = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
        reader = csv.reader((f"{row}\n" for row in rows), delimiter=separator, quoting=quoting, strict=True)
        try:
            table = [(reader.line_num, [cell for cell in cells if cell.strip()]) for cells in reader]
        except csv.Error:
            table = [(at, row.split(separator, 1)) for at, row in enumerate(rows, 1)]
        for at, cells in table:
            yield at, "\u2029".join([" ".join(cells[:2]), *cells[2:]]), bool(cells and _ROW.match(cells[0] + "\t"))
    else:
        yield from ((at, row, False) for at, row in enumerate(rows, 1))


def _is_double_spaced(rows: list[str]) -> bool:
    return (
        len(rows) > 20
        and not any(row.strip() for row in rows[1::2])
        and 5 * sum(not row for row in rows[::2]) > len(rows) / 2
    )


def _without_markdown(text: str) -> str:
    if text.startswith("|"):
        text = " ".join(text.replace("|", " ").split())
    text = _EMPHASIS.sub(lambda found: found[1] or "", _LINK.sub(r"\1", text))
    if lead := _MARKDOWN_LEAD.match(text):
        text = text[lead.end() :].rstrip("# ")
    return re.sub(r"\\([\\`*_{}\[\]().#+-])", r"\1", text).strip()
