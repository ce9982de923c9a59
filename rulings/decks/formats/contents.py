"""Telling what a file is from its content."""

import re
from collections.abc import Callable, Collection, Iterable

from msgspec.structs import replace

from rulings.cards.names import name_key
from rulings.decks.spellings import PATTERNS, clean
from rulings.decks.submissions import Row, Submission, Typed
from rulings.files.disk import MB, decode, too_large
from rulings.files.tables import OLD_OFFICE_MARK, Sheet, find_separator, split_rows
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

LIST_LIMIT = MB

_FOREIGN = re.compile(
    rb"(?P<picture>\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|mif|avi))"
    rb"|(?P<office>" + OLD_OFFICE_MARK + rb")"
    rb"|(?P<archive>Rar!\x1a|7z\xbc\xaf|\x1f\x8b|\xfd7zXZ|BZh[1-9]1AY)",
    re.DOTALL,
)
_DOCUMENT_PARTS = ("ppt/presentation.xml", "xl/workbook.bin", "mimetype", "Index/Document.iwa")
_MAIL_HEADERS = re.compile(rb"(?:\xef\xbb\xbf)?(?:From [^\n]*+\n)?(?:[!-9;-~]++:[^\n]*+\n(?:[ \t][^\n]*+\n)*+)++")
_HEADER_NAME = re.compile(rb"^(?:\xef\xbb\xbf)?([!-9;-~]+):", re.MULTILINE)
_PASTED_MAIL = re.compile(r"\s*+(?:de|from)\s?:.*+\n(?:.*+\n){0,4}(?:objet|sujet|subject)\s?:", re.IGNORECASE)
_REPORT_MARK = '<meta name="generator" content="judge deck">'
_A_TIME = re.compile(r"[0-9][:h.][0-9]{2}|— [0-9]")
_CHAT_SAMPLE = 4000
_JSON = re.compile(r'\s*+(?:\{\s*+"|\[\s*+[{"])')
_WEB_PAGE = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--(?:[^-]|-(?!->))*+-->\s*+)*+<(?:!doctype\s++html|(?:html|head|meta|body|table|div|p|h1|h2)[\s>])",
    re.IGNORECASE,
)
_MARKUP = re.compile(r"\s*<(?:\?xml|!--|!doctype|html|deck[\s>]|cockatrice_deck)", re.IGNORECASE)
# A count and then words, with no cell after them: "2 Rock Lee", Lackey's "2<tab>Rock Lee", "1 Ariel, On Human Legs".
_TYPED_LINE = re.compile(r"^[ \t]*+(?:SB: *+)?[0-9]{1,2}x?[ \t][^\n\t;|\"]*+(?<![0-9,])$", re.MULTILINE)
_SAMPLE = 64 * 1024


def refuse_foreign_zip(names: Collection[str], source: str) -> None:
    if any(part in names for part in _DOCUMENT_PARTS):
        raise _foreign("document", source)


def _foreign(kind: str, source: str) -> JudgeError:
    return JudgeError(say(kind, advice=say("advice")), source)


def read_file(
    content: bytes, blank: Submission, read: Callable[[bytes, str], Iterable[Submission]]
) -> list[Submission]:
    """The lists in any file but a zip. `blank` has their source and stem, and `read` reads a mail's attachment."""
    if content.startswith(b"%PDF-"):
        from rulings.decks.formats.documents import read_pdf

        return read_pdf(content, blank)
    if content.startswith(b"{\\rtf"):
        from rulings.decks.formats.documents import read_document
        from rulings.files.rtf import read_rtf

        return read_document(read_rtf(content, blank.source), blank)
    if match := _FOREIGN.match(content):
        raise _foreign(str(match.lastgroup), blank.source)
    if _is_mail(content):
        from rulings.decks.formats.mails import read_mails

        return read_mails(content, blank, read)
    return _read_text_file(content, blank)


def _is_mail(content: bytes) -> bool:
    found = _MAIL_HEADERS.match(content[:_SAMPLE].replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
    names = {name.lower() for name in _HEADER_NAME.findall(found[0])} if found else set()
    return b"from" in names and not names.isdisjoint((b"date", b"subject", b"to", b"mime-version", b"content-type"))


def _read_text_file(content: bytes, blank: Submission) -> list[Submission]:
    source = blank.source
    if len(content) > LIST_LIMIT:
        # Only a page, a chat or a table of several players may be larger than a list, and its start is enough to tell.
        start = _decode(content[:_SAMPLE], source)
        if not (_WEB_PAGE.match(start) or _holds_many(start, blank)):
            raise too_large(LIST_LIMIT, source)
    text = _decode(content, source)
    if not text.strip():
        raise _foreign("empty", source)
    if _REPORT_MARK in text[:400]:
        raise _foreign("report", source)
    if _WEB_PAGE.match(text):
        from rulings.decks.formats.documents import read_document
        from rulings.files.web_pages import read_web_page

        return [_with_former(each, text) for each in read_document(read_web_page(text, source), blank)]
    if _MARKUP.match(text):
        from rulings.decks.formats.programs import read_deck_program

        return [read_deck_program(text, blank)]
    typed = replace(blank, parts=(Typed(1, text),))
    return _read_messages(text, typed) or _read_export(text, blank) or _read_table(text, blank) or [typed]


def _with_former(page: Submission, text: str) -> Submission:
    """The first release read a piece of a page as typed text. Its decisions hold where each line keeps its number."""
    if len(page.parts) != 1 or isinstance(part := page.parts[0], Row) or len(text) > LIST_LIMIT:
        return page
    lines = [[name_key(clean(line)) for line in each.rstrip().split("\n")] for each in (part.text, text)]
    return replace(page, formerly=(Typed(1, text),)) if lines[0] == lines[1][: len(lines[0])] else page


def _read_messages(text: str, typed: Submission) -> list[Submission]:
    """The lists in a chat, or in a mail that was pasted with its heading."""
    if _PASTED_MAIL.match(text):
        from rulings.decks.formats.mails import first_sender

        return [replace(typed, player=first_sender(text.split("\n", 5)[:5]), is_message=True)]
    if not _A_TIME.search(text, 0, _CHAT_SAMPLE):
        return []
    from rulings.decks.formats.chats import is_chat, read_chat

    lists = read_chat(text, typed) if is_chat(text[:_CHAT_SAMPLE]) else []
    return [replace(each, formerly=typed.parts) for each in lists]


def _read_export(text: str, blank: Submission) -> list[Submission]:
    is_json = _JSON.match(text) is not None
    if not is_json and ("ydke://" not in text or _read_table(text, blank)):
        return []
    from rulings.decks.formats.exports import read_json, read_links

    return read_json(text, blank) if is_json else read_links(text, blank)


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
    from rulings.decks.formats.chats import is_chat

    if is_chat(start):
        return True
    lists = [] if _MARKUP.match(start) else _read_table(start, blank)
    return any(each.source != blank.source for each in lists)


def _read_table(text: str, blank: Submission) -> list[Submission]:
    if _is_plainly_typed(text):
        return []
    from rulings.decks.formats.columns import ALIASES
    from rulings.decks.formats.layouts import read_layout

    separator = find_separator(text, ALIASES)
    if separator is None and '"' not in text:
        return []
    return read_layout(Sheet(split_rows(text, separator, blank.source)), blank, separator or "")


def within_limit(submission: Submission) -> Submission:
    if sum(len(part.text if isinstance(part, Typed) else part.raw) for part in submission.parts) <= LIST_LIMIT:
        return submission
    return replace(submission, parts=(), notes=(), problem=too_large(LIST_LIMIT, submission.source))
