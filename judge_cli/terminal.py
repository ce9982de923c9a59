"""Writing to the terminal. Text goes through `styled`, `paragraph` or `blocks`, which make it safe to print."""

import codecs
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO

import click

from judge_cli import windows
from rulings.api.words import Message, locale_language, printable

if TYPE_CHECKING:
    from rulings.api.words import Block

CHOSEN_LANGUAGE = "judge.lang"

_PATIENCE_SECONDS = 1
_WIDEST, _NARROWEST = 100, 24
_STYLES: dict[str, dict[str, Any]] = {
    "strong": {"bold": True},
    "em": {"italic": True},
    "code": {"fg": "cyan"},
    "reference": {"fg": "cyan"},
    "number": {"fg": "cyan", "bold": True},
    "match": {"underline": True, "bold": True},
    "quiet": {"dim": True},
    "note": {"dim": True},
    "legal": {"fg": "green", "bold": True},
    "illegal": {"fg": "red", "bold": True},
    "unreadable": {"fg": "red", "bold": True},
    "review": {"fg": "yellow", "bold": True},
    "warning": {"fg": "yellow"},
    "added": {"fg": "green"},
    "removed": {"fg": "red"},
}
_STAND_INS = {"’": "'", "‘": "'", "“": '"', "”": '"', "«": '"', "»": '"', "–": "-", "—": "-", "→": "->", "×": "x"}
_STAND_INS |= {"œ": "oe", "Œ": "OE", "·": "-", "›": ">", "−": "-", "≥": ">=", "≤": "<="}
# French sets a space before these marks, and a line must not break there.
_BREAK = re.compile(r"(?<![« ])( ++)(?![?!:;»])|(\n)")

Piece = tuple[str, str]
"""A text and the name of its style."""


def language() -> str:
    """The language given with --lang, or else the system's."""
    ctx = click.get_current_context(silent=True)
    return (ctx.meta.get(CHOSEN_LANGUAGE) if ctx else None) or locale_language()


def _size() -> os.terminal_size:
    import shutil

    return shutil.get_terminal_size()


def width() -> int:
    return max(_NARROWEST, min(_size().columns - 1, _WIDEST))


def styled(text: str, style: str = "") -> str:
    text = printable(text)
    return click.style(text, **_STYLES[style]) if style and text.strip() else text


def paragraph(content: str | Iterable[Piece], style: str = "", *, indent: int = 0, lead: Sequence[Piece] = ()) -> str:
    """Wrapped text, `indent` columns in. `lead` stands before the first line, and the others hang below it."""
    hang = indent + sum(len(text) for text, _ in lead)
    room = max(width() - hang, _NARROWEST // 2)
    lines: list[list[Piece]] = [[]]
    used = 0
    for gap, word in _words([(content, style)] if isinstance(content, str) else content):
        length = sum(len(text) for text, _ in word)
        if gap == "\n" or (used and used + len(gap) + length > room):
            lines.append([])
            used, gap = 0, ""
        lines[-1] += [(gap, ""), *word]
        used += len(gap) + length
    first, *others = ("".join(styled(*piece) for piece in line) for line in lines)
    opening = " " * indent + "".join(styled(*piece) for piece in lead)
    return "\n".join(line.rstrip() for line in [opening + first, *(" " * hang + line for line in others)])


def shortened(pieces: Sequence[Piece], room: int) -> list[Piece]:
    """The whole words that fit in `room` columns, and a mark if some were left out."""
    if sum(len(text) for text, _ in pieces) <= room:
        return list(pieces)
    kept: list[Piece] = []
    for gap, word in _words(pieces):
        room -= len(gap) + sum(len(text) for text, _ in word)
        if room < 1:
            break
        kept += [(gap, ""), *word]
    return [*kept, ("…", "")]


def blocks(parsed: Sequence["Block"], *, indent: int = 0) -> str:
    """Rendered Markdown."""
    lines = []
    for block in parsed:
        lead = [(f"{block.marker} " if block.marker else "  ", "")] if block.depth else []
        pieces = ((span.text, span.style) for span in block.spans)
        lines.append(paragraph(pieces, indent=indent + 2 * max(block.depth - 1, 0), lead=lead))
    return "\n".join(lines)


def echo(text: str = "") -> None:
    _write(text, sys.stdout)


def page(text: str) -> None:
    """Print, through a pager if a person is reading and it will not fit. Windows' pager garbles accents."""
    if not windows.is_here() and sys.stdout.isatty() and sys.stdin.isatty() and text.count("\n") + 2 > _size().lines:
        click.echo_via_pager(text, color=_colour(sys.stdout))
    else:
        echo(text)


def warn(text: str) -> None:
    """One line on standard error."""
    _write("judge: " + printable(" ".join(text.split())), sys.stderr)


@contextmanager
def explaining_a_wait(why: Message) -> Iterator[None]:
    """Say why, if a person is watching and the work lasts."""
    from threading import Timer

    timer = Timer(_PATIENCE_SECONDS, warn, [why.text(language())]) if sys.stderr and sys.stderr.isatty() else None
    if timer:
        timer.start()
    try:
        yield
    finally:
        if timer:
            timer.cancel()


def echo_json(data: object) -> None:
    import json

    import msgspec

    in_unicode = codecs.lookup(sys.stdout.encoding or "ascii").name == "utf-8"
    text = json.dumps(msgspec.to_builtins(data), ensure_ascii=not in_unicode, indent=2)
    # JSON leaves these as they are, and some of them steer a terminal.
    echo(re.sub("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]", lambda c: f"\\u{ord(c[0]):04x}", text))


def _words(pieces: Iterable[Piece]) -> list[tuple[str, list[Piece]]]:
    """Each word, which may change style midway, after the gap that precedes it."""
    words: list[tuple[str, list[Piece]]] = [("", [])]
    for text, style in pieces:
        for position, part in enumerate(_BREAK.split(text.replace("\t", " "))):
            if part and position % 3:
                words.append((part, []))
            elif part:
                words[-1][1].append((part, style))
    return words


def _colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return False
    return not windows.is_here() or windows.shows_colour(stream.fileno())


def _write(text: str, stream: TextIO) -> None:
    encoding = stream.encoding or "ascii"
    click.echo(text.encode(encoding, "judge-stand-in").decode(encoding), file=stream, color=_colour(stream))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """The nearest plain letters, for a terminal that lacks a character."""
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    plain = (_STAND_INS.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode() for c in missing)
    return "".join(letters or "?" for letters in plain), error.end


codecs.register_error("judge-stand-in", _stand_in)
