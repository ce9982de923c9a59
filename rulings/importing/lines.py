"""A rulebook's lines, freed of the form that they were saved in: Markdown, a table, or plain text."""

import csv
import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct

from rulings.text.spelling import fold, printable

_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060]|\x1b\[[0-9;]{0,20}m")
_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]")
_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} |[ >*+-]{0,12}\*\*[0-9]|(?:- )?\*\*[^*\n]+\*\*)")
_MARKDOWN_LEAD = re.compile(r"(?:> ?){1,4}|#{1,6} +|[-*+] +(?=[0-9]+[.-][0-9])")
_EMPHASIS = re.compile(r"\*\*|(?<![\w*\\])[*_](?=[^\s*_/])([^*_]{1,200})(?<![\s/])[*_](?![\w*])")
_BOLD = re.compile(r"(?:\*\*|__)[^*_]+(?:\*\*|__)(?: ?\S{1,8})?")
_BOLD_LEAD = re.compile(r"(?:[-*+] )?\*\*([^\W\d][^*]{0,60}?)[ .:]{0,3}\*\*[ .:–—-]{0,4}(?=\S.{8})")
_STAR = re.compile(r"(?<![\\/])\*(?!/)")
_OPENING_STAR = re.compile(r"(?:[^*]*[ (“])?\*(?:[^\W\d]|\\\()")
_DECIMAL = re.compile(r"[0-9]+(?:,[0-9]+)+")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\(#[^()\s]{0,200}\)")
_ROW = re.compile(r'(?m)^"?[0-9][\w.-]{0,30}"?([,;\t])')
_HEADER = re.compile(r'(?im)^"?texte?"?([,;\t])|([,;\t])"?texte?"?(?:\2[^\n.]{0,80})?$')
_COLUMNS = (("number", "numero", "no", "id", "rule", "regle"), ("title", "titre"), ("text", "texte"))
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
    is_marked: bool = False
    """Whether Markdown sets it off, as a heading or in bold."""
    lead: str = ""
    """The words in bold that start it, if others follow."""
    title: str = ""
    """The title that a table, or a heading above, gives to the rule on this line."""


def read_lines(text: str) -> list[Line]:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    is_markdown = bool(_MARKDOWN.search(text))
    rows = list(_rows(text))
    # Some programs save an empty line after every line, and two or three between paragraphs.
    spacing = 1 if _is_double_spaced([row for _, row, _, _ in rows]) else 0
    lines: list[Line] = []
    blanks = spacing + 1
    for at, row, is_whole, title in rows:
        for part in _BREAKS.split(row):
            words = " ".join(part.split())
            is_heading = is_markdown and words.startswith("#")
            is_marked = is_heading or (is_markdown and bool(_BOLD.fullmatch(words)))
            lead = _BOLD_LEAD.match(words) if is_markdown else None
            words = printable(without_markdown(words) if is_markdown or words.startswith("|") else words)
            if words:
                indent = len(part) - len(part.lstrip())
                lines.append(
                    Line(
                        at,
                        words,
                        indent,
                        blanks > spacing,
                        is_whole or is_heading,
                        is_marked,
                        lead[1] if lead else "",
                        title,
                    )
                )
                title = ""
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


def _rows(text: str) -> Iterator[tuple[int, str, bool, str]]:
    """Each line of a text or row of a table, whether it is a numbered row, and the title in a cell of its own."""
    rows = text.split("\n")
    separators = _ROW.findall(text)
    header = _HEADER.search(text, 0, 2000)
    if header and any(_named_columns(row.replace('"', "").split(header[1] or header[2])) for row in rows[:10]):
        separator = header[1] or header[2]
    elif 2 * len(separators) > sum(bool(row.strip(",;\t ")) for row in rows):
        separator = max(",;\t", key=separators.count)
    else:
        yield from ((at, row, False, "") for at, row in enumerate(rows, 1))
        return
    columns: list[int] = []
    for at, cells in _table(rows, separator):
        cells = [cells[column] for column in columns if column < len(cells)] if columns else cells
        columns = columns or _named_columns(cells)
        cells = [cell for cell in cells if cell.strip()]
        # A French spreadsheet saves rule 1.1 as a number, with a comma.
        if cells and _DECIMAL.fullmatch(cells[0].strip()):
            cells[0] = cells[0].replace(",", ".")
        is_numbered = bool(cells and _ROW.match(cells[0].strip() + "\t"))
        has_title = is_numbered and len(cells) > 2 and (bool(columns) or is_title(cells[1].strip()))
        title = printable(" ".join(cells.pop(1).split())) if has_title else ""
        yield at, "\u2029".join([" ".join(cells[:2]), *cells[2:]]), is_numbered, title


def _table(rows: list[str], separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader((f"{row}\n" for row in rows), delimiter=separator, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        # The quotation marks are the rules' own.
        return [(at, row.split(separator, -1 if separator == "\t" else 1)) for at, row in enumerate(rows, 1)]


def _named_columns(cells: list[str]) -> list[int]:
    """Where a header puts the number, the title and the text."""
    names = [fold(cell.strip()) for cell in cells]
    number, title, text = (next((names.index(name) for name in each if name in names), None) for each in _COLUMNS)
    return [] if number is None or text is None else [at for at in (number, title, text) if at is not None]


def _is_double_spaced(rows: list[str]) -> bool:
    return (
        len(rows) > 20
        and not any(row.strip() for row in rows[1::2])
        and 5 * sum(not row for row in rows[::2]) > len(rows) / 2
    )


def without_markdown(text: str) -> str:
    if text.startswith("|"):
        text = " ".join(text.replace("|", " ").split())
    text = _EMPHASIS.sub(lambda found: found[1] or "", _LINK.sub(r"\1", text))
    # Converters from PDF leave a space inside the marks, and open them again at each printed line.
    stars = _STAR.findall(text)
    if stars and not len(stars) % 2 and _OPENING_STAR.match(text):
        text = " ".join(_STAR.sub("", text).split())
    if lead := _MARKDOWN_LEAD.match(text):
        text = text[lead.end() :].rstrip("# ")
    return re.sub(r"\\([\\`*_{}\[\]().#+-])", r"\1", text).strip()
