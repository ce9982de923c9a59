"""The head judge's word on players' lists. It is kept beside them, and holds only for the very lists it was about."""

import datetime
import hashlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from rulings.decks.settling import NO_LINE, Settled
from rulings.decks.submissions import Aside, Note, Submission, Typed
from rulings.decks.swaps import Swap
from rulings.events.ledger import Ledger, append, now, read_ledger
from rulings.events.notes import signature
from rulings.text.spelling import printable

_FOLDER, _FILE = "decisions", "decision.toml"


class Decision(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """With `among`, the list that counts. With `line`, what is `Settled` from there to `last_line`."""

    format: int
    time: datetime.datetime
    author: str
    player: str
    source: str
    among: tuple[str, ...] = ()
    line: int | None = None
    last_line: int | None = None
    first_line: int | None = None
    """Where the list started: in a table, rows may later be added above it."""
    card: str | None = None
    count: int | None = None
    swaps: tuple[Swap, ...] = ()
    beside: str | None = None
    """For a decision that dismisses words outside the list's own lines, a digest of all such words."""
    # Last in the file, so that a file cut short is never taken for a whole one.
    digest: str


def read_decisions(folder: Path) -> Ledger[Decision]:
    return read_ledger(folder / _FOLDER, _FILE, Decision)


def record_choice(folder: Path, author: str, player: str, chosen: Submission, among: Iterable[Submission]) -> None:
    decision = msgspec.structs.replace(_about(author, player, chosen), among=tuple(sorted(map(digest, among))))
    append(folder / _FOLDER, _FILE, decision)


def record_lines(folder: Path, author: str, player: str, sent: Submission, lines: range, word: Settled) -> None:
    dismisses = any((each.line or NO_LINE) in lines for each in _beside(sent))
    decision = msgspec.structs.replace(
        _about(author, player, sent),
        format=1 if word.card is not None and word.count is None and not dismisses else 2,
        beside=digest_beside(sent) if dismisses else None,
        line=lines[0],
        last_line=lines[-1] if lines[1:] else None,
        first_line=first_line(sent),
        card=word.card,
        count=word.count,
        swaps=word.swaps,
    )
    append(folder / _FOLDER, _FILE, decision)


def readings_of(sent: Submission) -> list[Submission]:
    """The list, and what the first release made of it where that differs: its decisions go by that."""
    return [sent, msgspec.structs.replace(sent, parts=sent.formerly)] if sent.formerly else [sent]


def first_line(sent: Submission) -> int:
    return sent.parts[0].line if sent.parts else 1


def digest(sent: Submission) -> str:
    """Of what the list says, whatever its file's name, encoding or line ends."""
    start = first_line(sent)
    content = [
        (part.line - start, part.section, part.text.rstrip())
        if isinstance(part, Typed)
        else (part.line - start, part.section, part.count, part.number, part.name, part.kind)
        for part in sent.parts
    ]
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()


def digest_beside(sent: Submission) -> str:
    """A comment can be rewritten while its list stays the same."""
    said = [each.text if isinstance(each, Aside) else each.message.key for each in _beside(sent)]
    return hashlib.sha256(msgspec.json.encode(said)).hexdigest()


def _beside(sent: Submission) -> list[Aside | Note]:
    return [*sent.asides, *(each for each in sent.notes if each.doubt)]


def _about(author: str, player: str, sent: Submission) -> Decision:
    return Decision(
        format=1,
        time=now(),
        author=signature(author),
        player=printable(player),
        source=sent.source,
        digest=digest(sent),
    )
