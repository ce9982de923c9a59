"""The head judge's word on players' lists. It is kept beside them, and holds only for the very lists it was about."""

import datetime
import hashlib
from collections.abc import Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from rulings.decks.submissions import Submission, Typed
from rulings.events.ledger import Ledger, append, now, read_ledger
from rulings.events.notes import signature
from rulings.text.spelling import printable

_FOLDER, _FILE = "decisions", "decision.toml"


class Decision(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """With `among`, the list that counts. With `line`, the card on that line: none if `card` is empty."""

    format: int
    time: datetime.datetime
    author: str
    player: str
    source: str
    among: tuple[str, ...] = ()
    line: int | None = None
    first_line: int | None = None
    """Where the list started: in a table, rows may later be added above it."""
    card: str | None = None
    # Last in the file, so that a file cut short is never taken for a whole one.
    digest: str


def read_decisions(folder: Path) -> Ledger[Decision]:
    return read_ledger(folder / _FOLDER, _FILE, Decision)


def record_choice(folder: Path, author: str, player: str, chosen: Submission, among: Iterable[Submission]) -> None:
    decision = msgspec.structs.replace(_about(author, player, chosen), among=tuple(sorted(map(digest, among))))
    append(folder / _FOLDER, _FILE, decision)


def record_card(folder: Path, author: str, player: str, sent: Submission, line: int, card: str) -> None:
    about = _about(author, player, sent)
    append(folder / _FOLDER, _FILE, msgspec.structs.replace(about, line=line, first_line=first_line(sent), card=card))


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


def _about(author: str, player: str, sent: Submission) -> Decision:
    return Decision(
        format=1,
        time=now(),
        author=signature(author),
        player=printable(player),
        source=sent.source,
        digest=digest(sent),
    )
