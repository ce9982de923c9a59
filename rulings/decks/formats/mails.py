"""A mail, or an mbox of them. The sender is the player, and the list is in the text or in an attachment."""

import email
import email.errors
import email.header
import email.utils
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email.message import Message
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.names import words_of
from rulings.decks.formats.documents import paragraph_line, read_document, read_regions
from rulings.decks.formats.looks import copies_in, copies_on, lines_of
from rulings.decks.formats.players import WHOLE_DECK
from rulings.decks.spellings import PATTERNS, WORDS
from rulings.decks.submissions import SIDE_BOARD, Aside, Note, Submission, Typed
from rulings.files.disk import MB, decode, too_large
from rulings.files.web_pages import read_web_page
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

Reader = Callable[[bytes, str], Iterable[Submission]]
"""Reads an attachment, from its content and its source."""

_MOST_MAILS = 10_000
_MOST_PARTS = 100
_LINE_LIMIT = 1_000_000
_HEADER_LIMIT = 1000
_TABLE_LINES = range(5, 2000)

_NEXT_MAIL = re.compile(rb"^From [^\n]*\n(?=[!-9;-~]+:)", re.MULTILINE)
_PART = re.compile(rb"^content-type:", re.MULTILINE | re.IGNORECASE)
_LONG_HEADER = re.compile(rb"^content-[a-z-]{1,30}:(?:[^\n]|\n[ \t]){5000}", re.MULTILINE | re.IGNORECASE)
"""The library takes a time that grows with the square of such a header's length."""
_FORWARDED = re.compile(r"\s*(?:fwd?|tr) ?:", re.IGNORECASE)
_SENDER_LINE = re.compile(r"[> *]*(?:de|from)\s?:\** *(.{1,200})", re.IGNORECASE)
_NO_LISTS = ("vcard", "calendar", "signature", "pgp-keys", "delivery-status")
_CELLS = re.compile(r"[\t|;]")


class _Contents(Struct):
    """What a mail's parts hold."""

    texts: list[Submission] = []
    attached: list[Submission] = []
    pictures: list[str] = []
    asides: list[Aside] = []


def read_mails(content: bytes, blank: Submission, read: Reader) -> list[Submission]:
    content = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    content = content if b"\n" in content else content.replace(b"\r", b"\n")
    starts = [found.start() for found in _NEXT_MAIL.finditer(content)] if content.startswith(b"From ") else []
    if len(starts) > _MOST_MAILS or content.count(b"\n") > _LINE_LIMIT:
        raise JudgeError(say("too-many", mails=_MOST_MAILS, lines=_LINE_LIMIT), blank.source)
    lists: list[Submission] = []
    latest: dict[str | None, int] = {}
    line = 1
    for start, end in pairwise([0, *starts[1:], len(content)]):
        named = replace(blank, source=f"{blank.source}:{line}") if len(starts) > 1 else blank
        for each in _read_mail(content[start:end], line, named, read):
            if each.player in latest and not each.problem and not copies_in(_unquoted(lines_of(each))):
                # A few words after a list may amend it.
                earlier = lists[latest[each.player]]
                lists[latest[each.player]] = replace(earlier, asides=(*earlier.asides, *each.asides, *_said(each)))
                continue
            if each.player and not each.problem and copies_in(lines_of(each)):
                latest[each.player] = len(lists)
            lists.append(each)
        line += content.count(b"\n", start, end)
    return lists


def _read_mail(raw: bytes, line: int, blank: Submission, read: Reader) -> list[Submission]:
    head = email.message_from_bytes(raw[: 64 * 1024].partition(b"\n\n")[0])
    date, subject = _header(head, "date"), _header(head, "subject")
    blank = replace(blank, player=_sender(_header(head, "from")), sent=_time(date), sent_as=date, is_message=True)
    contents = _Contents(
        asides=[Aside(line + raw[: raw.lower().find(b"\nsubject:") + 1].count(b"\n"), subject, "title")]
    )
    try:
        if len(_PART.findall(raw)) > _MOST_PARTS or raw.count(b"\n--") > 10 * _MOST_PARTS:
            raise JudgeError(say("too-many-parts", limit=_MOST_PARTS), blank.source)
        if _LONG_HEADER.search(raw):
            raise JudgeError(say("damaged"), blank.source)
        mail = email.message_from_bytes(raw)
        _Walk(raw, line, blank, read).gather(mail, contents)
    except JudgeError as error:
        return [replace(blank, problem=error)]
    if _FORWARDED.match(subject) and contents.texts:
        blank = replace(blank, player=first_sender(lines_of(contents.texts[0])) or blank.player)
    cut = any(isinstance(each, email.errors.CloseBoundaryNotFoundDefect) for each in mail.defects)
    return _lists(contents, replace(blank, notes=(Note(say("cut-short"), doubt=True),) if cut else ()))


def first_sender(lines: Iterable[str]) -> str | None:
    """The name in a "De :" line above the cards, as a mail that was forwarded or pasted has."""
    for line in lines:
        if found := _SENDER_LINE.match(line):
            return _sender(found[1])
        if copies_on(line) and ":" not in line:
            break
    return None


def _header(mail: Message, name: str) -> str:
    raw = next((str(value) for key, value in mail.raw_items() if key.lower() == name), "")
    return _decoded(raw)


def _decoded(raw: str) -> str:
    """A header's text, whether it is encoded as it should be, or is plain UTF-8 or Windows-1252."""
    content = " ".join(raw[:_HEADER_LIMIT].split()).encode("utf-8", "surrogateescape")
    text = _text(content, None)
    try:
        return str(email.header.make_header(email.header.decode_header(text))) if text.isascii() else text
    except (ValueError, LookupError, email.errors.MessageError):
        return text


def _sender(header: str) -> str | None:
    name, _, address = header.replace("[mailto:", "<").rpartition("<")
    name = name or (address.partition("(")[2].rstrip(") ") if "@" in address else "")
    return " ".join(name.strip("\"'* ").replace("\\", "").split()) or address.strip(">] ") or None


def _time(date: str) -> datetime | None:
    try:
        time = email.utils.parsedate_to_datetime(date)
    except (ValueError, OverflowError, TypeError):
        return None
    # "-0000" is UTC from a sender who does not tell their zone.
    return time.replace(tzinfo=UTC) if time.tzinfo is None and "-0000" in date else time


def _text(content: bytes, charset: str | None) -> str:
    # Mails that say they are in one of these are often in another, which `decode` tells.
    if charset and charset not in ("us-ascii", "ascii", "utf-8", "utf8", "iso-8859-1", "punycode", "idna"):
        with suppress(LookupError, ValueError):
            content = content.decode(charset, "replace").encode("utf-8", "replace")
    try:
        return decode(content, "")
    except JudgeError:
        return ""


class _Walk:
    def __init__(self, raw: bytes, line: int, blank: Submission, read: Reader) -> None:
        self.raw, self.line, self.blank, self.read = raw, line, blank, read

    def gather(self, part: Message, contents: _Contents) -> None:
        kind, inside = part.get_content_type(), part.get_payload() if part.is_multipart() else None
        name = self._file_name(part)
        if kind == "message/rfc822" and isinstance(inside, list):
            forwarded = b"".join(each.as_bytes() for each in inside if isinstance(each, Message))
            contents.attached += self.read(forwarded, f"{self.blank.source}/{name or 'mail.eml'}")
        elif any(word in kind for word in _NO_LISTS):
            return
        elif isinstance(inside, list):
            self._gather_all([each for each in inside if isinstance(each, Message)], kind, contents)
        elif kind.startswith("image/"):
            contents.pictures.append(name or kind)
        else:
            content = part.get_payload(decode=True)
            content = content if isinstance(content, bytes) else b""
            if name or part.get_content_disposition() == "attachment" or kind not in ("text/plain", "text/html"):
                if kind.startswith("text/") and not kind.endswith("rtf"):
                    content = _text(content, part.get_content_charset()).encode() or content
                contents.attached += self.read(content, f"{self.blank.source}/{name or '…'}")
            else:
                contents.texts += self._body(part, content)

    def _file_name(self, part: Message) -> str:
        try:
            return _decoded(part.get_filename() or "")
        except (ValueError, LookupError, TypeError):
            return "…"

    def _gather_all(self, parts: Sequence[Message], kind: str, contents: _Contents) -> None:
        before = len(contents.texts)
        versions: list[list[Submission]] = []
        for part in parts:
            self.gather(part, contents)
            if kind == "multipart/alternative":
                versions.append(contents.texts[before:])
                del contents.texts[before:]
        if versions:
            # The plain version has the file's own lines, but shows neither tables nor what is struck out.
            best = max(versions, key=_worth)
            others = (
                line for version in versions if version is not best for each in version for line in lines_of(each)
            )
            contents.asides += _not_among(_unquoted(others), [line for each in best for line in lines_of(each)])
            contents.texts += best

    def _body(self, part: Message, content: bytes) -> list[Submission]:
        text, blank = _text(content, part.get_content_charset()), Submission(self.blank.source, self.blank.stem)
        if part.get_content_subtype() == "html":
            document = read_web_page(text, blank.source)
            return (
                read_document(replace(document, has_picture=False), blank)
                if any(map(_is_filled, document.blocks))
                else []
            )
        if len(text) > MB:
            raise too_large(MB, blank.source)
        lines = text.split("\n")
        if sum(_CELLS.search(line) is not None for line in lines) in _TABLE_LINES:
            return read_regions([[paragraph_line(_CELLS.sub("\t", line)) for line in lines]], (), blank)
        # Where decoding moves no line, the lines are the file's.
        sent = str(part.get_payload()).split("\n") if part["content-transfer-encoding"] != "base64" else []
        at = self.raw.find(b"\n\n" + (content if content in self.raw else "\n".join(sent).encode(errors="replace")))
        if at < 0 or len(sent) != len(lines):
            return [replace(blank, parts=(Typed(1, text),))]
        whole = (Typed(1, _text(self.raw, None)),) if self.line == 1 and len(self.raw) <= MB else ()
        return [replace(blank, parts=(Typed(self.line + self.raw.count(b"\n", 0, at) + 2, text),), formerly=whole)]


def _not_among(lines: Iterable[str], read: Sequence[str]) -> Iterator[Aside]:
    """Two versions of a text may wrap their lines and order a row's cells otherwise."""
    whole = set(map(words_of, read))
    known = {word for words in whole for word in words}
    for line in lines:
        if (words := words_of(line)) not in whole and not (len(words) > 1 and known.issuperset(words)):
            yield Aside(None, line)


def _is_filled(block: object) -> bool:
    return not isinstance(block, str) or bool(block.strip("> \t\xa0"))


def _worth(version: Sequence[Submission]) -> tuple[bool, bool]:
    lines = [line for each in version for line in lines_of(each)]
    has_rows = any(not isinstance(part, Typed) for each in version for part in each.parts)
    return bool(copies_in(lines)), has_rows or any("~~" in line for line in lines)


def _unquoted(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if PATTERNS["attribution"].search(line[:300]) and not line.rstrip().endswith(":"):
            return
        if not line.lstrip().startswith(">"):
            yield line


def _said(text: Submission) -> list[Aside]:
    """A mail's own words."""
    lines = filter(str.strip, _unquoted(lines_of(text)))
    return [Aside(None, line) for line in lines if not PATTERNS["attribution"].search(line[:300])]


def _lists(contents: _Contents, blank: Submission) -> list[Submission]:
    attached = _with_side_boards([each for each in contents.attached if copies_in(lines_of(each))])
    rest = [each for each in contents.attached if not copies_in(lines_of(each))]
    problems = [each for each in rest if each.problem]
    asides = [*contents.asides, *(Aside(None, line) for each in rest for line in lines_of(each) if line.strip())]
    notes = [*blank.notes, *(Note(say("picture", name=name)) for name in contents.pictures)]
    notes += [Note(say("unread", name=each.source.rpartition("/")[2]), doubt=True) for each in problems]
    body = replace(
        blank,
        parts=tuple(part for each in contents.texts for part in each.parts),
        notes=(*notes, *(note for each in contents.texts for note in each.notes)),
        asides=(*asides, *(aside for each in contents.texts for aside in each.asides)),
        formerly=contents.texts[0].formerly if len(contents.texts) == 1 else (),
    )
    if attached:
        # The same list may be attached in two formats.
        attached = list(
            {
                tuple(sorted(map(words_of, filter(copies_on, lines_of(each))))) or each.source: each
                for each in attached
            }.values()
        )
        if len({each.player for each in attached}) < len(attached):
            body = replace(body, notes=(*body.notes, Note(say("several", count=len(attached)), doubt=True)))
        return [_attached(each, body, len(attached)) for each in attached]
    if copies_in(_unquoted(lines_of(body))) or not (problems or contents.pictures):
        return [body]
    if copies_in(lines_of(body)):
        # What cannot be read may be the new list, and the quoted one the old.
        return [replace(body, notes=tuple(replace(note, doubt=True) for note in body.notes))]
    why = problems[0].problem.message if problems and problems[0].problem else say("only-picture")
    return [replace(blank, problem=JudgeError(why, blank.source))]


def _attached(each: Submission, mail: Submission, count: int) -> Submission:
    said, notes = _said(mail), mail.notes
    if copies_in(aside.text for aside in said) >= WHOLE_DECK:
        # The mail gives a whole list too.
        cards = [
            sorted(words_of(line) for line in lines if copies_on(line))
            for lines in (_unquoted(lines_of(mail)), lines_of(each))
        ]
        notes += (Note(say("two-lists"), doubt=True),) if cards[0] != cards[1] else ()
        listed = {*map(words_of, lines_of(each)), *cards[0]}
        said = [aside for aside in said if words_of(aside.text) not in listed]
    return replace(
        each,
        source=each.source if count > 1 else mail.source,
        player=each.player or mail.player,
        sent=each.sent if each.is_message else mail.sent,
        sent_or=each.sent_or if each.is_message else None,
        sent_as=each.sent_as if each.is_message else mail.sent_as,
        notes=(*each.notes, *notes),
        # The lines are the attachment's.
        asides=(*each.asides, *(replace(aside, line=None) for aside in mail.asides), *said),
        is_message=True,
        formerly=(),
    )


def _with_side_boards(lists: list[Submission]) -> list[Submission]:
    """A deck and a file named as its side board are one list."""
    sides = [each for each in lists if not WORDS["side"].isdisjoint(words_of(each.stem))]
    if len(lists) != 2 or len(sides) != 1 or copies_in(lines_of(sides[0])) >= WHOLE_DECK:
        return lists
    side, deck = sides[0], lists[lists[0] is sides[0]]
    parts = (*deck.parts, *(replace(part, section=SIDE_BOARD) for part in side.parts))
    return [replace(deck, parts=parts, notes=deck.notes + side.notes, asides=deck.asides + side.asides)]
