"""A rulebook's lines, freed of the form that they were saved in: Markdown, a table, or plain text."""

import csv
import html
import re
import unicodedata
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rulings.text.spelling import fold, printable

_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u2060]|\x1b\[[0-9;]{0,20}m")
_BREAKS = re.compile("[\x0b\x0c\x85\u2028\u2029]|<br ?/?>")
_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} |[ >*+-]{0,12}\*\*[0-9]|(?:- )?\*\*[^*\n]+\*\*|__[0-9])")
_MARKDOWN_LEAD = re.compile(r"(?:> ?){1,4}|#{1,6} +|[-*+] +(?=[0-9]+[.-][0-9])")
_EMPHASIS = re.compile(
    r"\*\*|(?<![\w])__(?=[^\W_])|(?<=[^\s_])__(?!\w)|^`(?=[0-9])|(?<=[0-9.])`(?= )|"
    r"(?<![\w*\\])[*_](?=[^\s*_/])([^*_]{1,200})(?<![\s/])[*_](?![\w*])"
)
_BOLD = re.compile(r"(?:\*\*|__)[^*_]+(?:\*\*|__)(?: ?\S{1,8})?")
_BOLD_LEAD = re.compile(r"(?:[-*+] )?\*\*([^\W\d][^*]{0,60}?)[ .:]{0,3}\*\*[ .:–—-]{0,4}(?=\S.{8})")
_STAR = re.compile(r"(?<![\\/])\*(?!/)")
_OPENING_STAR = re.compile(r"(?:[^*]*[ (“])?\*(?:[^\W\d]|\\?\(|“)")
_LEFT_MARKS = re.compile(r"(?<=[0-9]\. ) ?#{1,6} | \* \*$")
_DECIMAL = re.compile(r"[0-9]+(?:,[0-9]+)+")
_LINK = re.compile(r"(?<!!)\[([^\[\]]{1,200})\]\((?:#|https?:)[^()\s]{0,500}\)")
_MARKUP = re.compile(r'(?i)</?(?:a|b|i|u|em|strong|span|sup)(?: [a-z-]+="[^<>]{0,200})?>| ?\{#[\w.-]{1,80}\}$')
_ENTITY = re.compile(r"&(?:amp|lt|gt|nbsp|quot|#[0-9]{2,5});")
_ODD_NUMBER = re.compile(
    r"(?:[-•*·▪◦►] (?=[0-9]+[.-][0-9][\w.-]*[.)]? [A-Z]))?(\d{1,4}(?:[.．‐‑–－-]\d{1,4})+)(?:\(([a-z])\))?"
)
_ASCII = str.maketrans("０１２３４５６７８９．‐‑–－", "0123456789.----")
_TWO_CELLS = re.compile(r"\|? ?([^\W\d][^|\t]{0,60}?) *[|\t] *[^|\t]+\|?")
_ROW = re.compile(r'(?m)^"?[0-9][\w.-]{0,30}"?([,;\t])')
_COLUMNS = (
    ("number", "numero", "no", "n°", "#", "id", "rule number", "rule #", "rule", "regle"),
    ("title", "titre", "heading", "intitule"),
    ("text", "texte", "rule text", "body", "content", "contenu", "description"),
)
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
    """The words in bold that start it, or the first of its two cells."""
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
            line = _line(at, part, blanks > spacing, is_whole=is_whole, is_markdown=is_markdown)
            if line.text:
                lines.append(replace(line, title=title) if title else line)
                title = ""
            blanks = 0 if line.text else blanks + 1
    return lines


def _line(at: int, row: str, after_blank: bool, *, is_whole: bool, is_markdown: bool) -> Line:
    words = " ".join(row.split())
    is_heading = is_markdown and words.startswith("#")
    is_marked = is_heading or (is_markdown and bool(_BOLD.fullmatch(words)))
    lead = _BOLD_LEAD.match(words) if is_markdown else None
    if "\t" in row or words.startswith("|"):
        lead = _TWO_CELLS.fullmatch(row.strip().replace("**", "")) or lead
    words = printable(without_markdown(words) if is_markdown or words.startswith("|") else words)
    if (found := _ODD_NUMBER.match(words)) and not words[found.end() :].lstrip()[:1].islower():
        words = found[1].translate(_ASCII) + (found[2] or "") + words[found.end() :]
    indent = len(row) - len(row.lstrip())
    return Line(at, words, indent, after_blank, is_whole or is_heading, is_marked, lead[1] if lead else "")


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
    if (separator := _separator(text, rows)) is None:
        yield from ((at, row, False, "") for at, row in enumerate(rows, 1))
        return
    columns: list[int] = []
    header: list[str] = []
    for at, cells in _table(rows, separator):
        if not columns and (columns := _named_columns(header := cells)):
            yield at, " ".join(cells), False, ""
            continue
        has_title = len(columns) > 2 and len(cells) > max(columns) and all(cells[n].strip() for n in columns)
        cells = _in_order(cells, header, columns) if columns else cells
        cells = [cell for cell in cells if cell.strip()]
        # A French spreadsheet saves rule 1.1 as a number, with a comma.
        if cells and _DECIMAL.fullmatch(cells[0].strip()):
            cells[0] = cells[0].replace(",", ".")
        is_numbered = bool(cells and _ROW.match(cells[0].strip() + "\t"))
        has_title = is_numbered and (has_title if columns else len(cells) > 2 and is_title(cells[1].strip()))
        title = printable(" ".join(cells.pop(1).split())) if has_title else ""
        yield at, "\u2029".join([" ".join(cells[:2]), *cells[2:]]), is_numbered, title


def _in_order(cells: list[str], header: list[str], columns: list[int]) -> list[str]:
    """The number, the title and the text. Other columns follow it, under their titles, unless they hold mere labels."""
    own = [cells[column] for column in columns if column < len(cells)]
    others = (
        pair
        for at, pair in enumerate(zip(header, cells, strict=False))
        if at not in columns and pair[1].count(" ") + ends_sentence(pair[1]) > 1
    )
    has_text = len(own) == len(columns) and own[-1].strip(" -:")
    return [*own, *(f"{title.strip().capitalize()}: {cell}" for title, cell in others if has_text)]


def _separator(text: str, rows: list[str]) -> str | None:
    """That of a table: the one that parts a header, or that follows the number on most rows."""
    for separator in ",;\t|":
        if any(_named_columns(row[:2000].replace('"', "").split(separator)) for row in rows[:10]):
            return separator
    found = _ROW.findall(text)
    return max(",;\t", key=found.count) if 2 * len(found) > sum(bool(row.strip(",;\t ")) for row in rows) else None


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
    text = _ENTITY.sub(lambda found: html.unescape(found[0]), _MARKUP.sub("", text))
    text = _EMPHASIS.sub(lambda found: found[1] or "", _LINK.sub(r"\1", text))
    # Converters from PDF leave a space inside the marks, and open them again at each printed line.
    stars = _STAR.findall(text)
    if stars and not len(stars) % 2 and _OPENING_STAR.match(text):
        text = " ".join(_STAR.sub("", text).split())
    if lead := _MARKDOWN_LEAD.match(text):
        text = text[lead.end() :].rstrip("# ")
    return re.sub(r"\\([!-/:-@\[-`{-~])", r"\1", _LEFT_MARKS.sub("", text)).strip()
