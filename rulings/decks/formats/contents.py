"""Telling what a file is from its content."""

import re
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from rulings.decks.spellings import PATTERNS
from rulings.decks.submissions import Note, Submission, Typed
from rulings.files.disk import MB, decode, too_large
from rulings.files.tables import OLD_OFFICE_MARK, Sheet, find_separator, split_rows
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

LIST_LIMIT = MB

_FOREIGN = re.compile(
    rb"(?P<pdf>%PDF-)"
    rb"|(?P<picture>\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|mif|avi))"
    rb"|(?P<document>\{\\rtf)"
    rb"|(?P<office>" + OLD_OFFICE_MARK + rb")"
    rb"|(?P<archive>Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh[1-9]1AY)",
    re.DOTALL,
)
_DOCUMENT_PARTS = ("word/document.xml", "ppt/presentation.xml", "xl/workbook.bin", "mimetype", "Index/Document.iwa")
_MARKUP = re.compile(r"\s*<(?:\?xml|!--|!doctype|html|deck[\s>]|cockatrice_deck)", re.IGNORECASE)
# A count and then words, with no cell after them: "2 Rock Lee", Lackey's "2<tab>Rock Lee", "1 Ariel, On Human Legs".
_TYPED_LINE = re.compile(r"^[ \t]*+(?:SB: *+)?[0-9]{1,2}x?[ \t][^\n\t;|\"]*+(?<![0-9,])$", re.MULTILINE)
_SAMPLE = 64 * 1024


def refuse_foreign(content: bytes, source: str) -> None:
    """Say what a PDF, a picture or the like is, and what to send instead."""
    if match := _FOREIGN.match(content):
        raise _foreign(str(match.lastgroup), source)


def refuse_foreign_zip(names: Collection[str], source: str) -> None:
    if any(part in names for part in _DOCUMENT_PARTS):
        raise _foreign("document", source)


def _foreign(kind: str, source: str) -> JudgeError:
    return JudgeError(say(kind, advice=say("advice")), source)


def read_text_file(content: bytes, blank: Submission) -> list[Submission]:
    """The lists in typed text, a deck program's XML or a table. `blank` has their source and stem."""
    source = blank.source
    oversized = len(content) > LIST_LIMIT
    # Only a table of several players may be larger than a list, and its start is enough to tell.
    if oversized and not _holds_many(_decode(content[:_SAMPLE], source), blank):
        raise too_large(LIST_LIMIT, source)
    text = _decode(content, source)
    if not text.strip():
        raise _foreign("empty", source)
    if _MARKUP.match(text):
        from rulings.decks.formats.programs import read_deck_program

        return [read_deck_program(text, blank)]
    if not _is_plainly_typed(text) and (lists := _read_table(text, blank)):
        return lists
    return [Submission(source, blank.stem, (Typed(1, text),))]


def _decode(content: bytes, source: str) -> str:
    try:
        return decode(content, source)
    except JudgeError:
        raise _foreign("binary", source) from None


def _is_plainly_typed(text: str) -> bool:
    """A quick way past the search for a table, for most typed lists."""
    if "&" in text:
        # The semicolon that ends "&eacute;" separates no cells.
        text = PATTERNS["entity"].sub("_", text)
    if not any(mark in text for mark in '\t;,|"'):
        return True
    rest = _TYPED_LINE.sub("", text)
    return not any(mark in rest for mark in '\t;|"') and 8 * rest.count(",") <= len(text.split("\n"))


def _holds_many(start: str, blank: Submission) -> bool:
    lists = [] if _MARKUP.match(start) else _read_table(start, blank)
    return any(each.source != blank.source for each in lists)


def _read_table(text: str, blank: Submission) -> list[Submission]:
    from rulings.decks.formats.columns import ALIASES
    from rulings.decks.formats.layouts import read_layout

    separator = find_separator(text, ALIASES)
    if separator is None and '"' not in text:
        return []
    lists = read_layout(Sheet(split_rows(text, separator, blank.source)), blank, separator or "")
    return [_within_limit(each) for each in lists]


def read_workbook_lists(sheets: Sequence[Sheet], blank: Submission) -> list[Submission]:
    """The lists in a workbook: one or more a sheet, or one in all if the sheets are its deck and its side board."""
    from rulings.decks.formats.layouts import is_remarks, read_workbook_sheets

    shown = [sheet for sheet in sheets if not sheet.hidden]
    if not shown:
        raise _foreign("empty", blank.source)
    read = [sheet for sheet in shown if not is_remarks(sheet)] or shown
    lists = [_within_limit(each) for each in read_workbook_sheets(read, blank)]
    names = {sheet.name for sheet in read}
    left = (sheet for sheet in sheets if sheet.name not in names)
    notes = tuple(Note(say("hidden-sheet" if sheet.hidden else "remarks", sheet=sheet.name)) for sheet in left)
    return [replace(lists[0], notes=lists[0].notes + notes), *lists[1:]]


def _within_limit(submission: Submission) -> Submission:
    if sum(len(part.text if isinstance(part, Typed) else part.raw) for part in submission.parts) <= LIST_LIMIT:
        return submission
    return replace(submission, parts=(), notes=(), problem=too_large(LIST_LIMIT, submission.source))
