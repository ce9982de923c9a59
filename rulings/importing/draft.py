"""A rulebook once it is read, in plain text."""

import datetime
from typing import Literal

from msgspec import Struct

Reason = Literal["front", "contents", "aside", "repeated", "empty", "back", "notes", "unknown"]
Fate = Literal["kept", "reworded", "updated", "unsure", "lost"]


class Section(Struct, kw_only=True, gc=False):
    """A rule or a heading."""

    number: str
    line: int
    title: str = ""
    paragraphs: list[str] = []
    is_heading: bool = False
    parent: str | None = None


class Term(Struct, frozen=True, gc=False):
    name: str
    paragraphs: list[str]


class Unused(Struct, frozen=True, gc=False):
    line: int
    reason: Reason
    text: str


class Doubt(Struct, frozen=True, gc=False):
    """A choice that a person should check."""

    line: int
    kind: Literal["doubled", "joined", "page", "restarted", "run-in", "swallowed"]
    rule: str
    """For a `page`, the number that may be one."""


class Carried(Struct, frozen=True, gc=False):
    """A rule that people had added to, and its number in the new edition."""

    was: str
    rule: str | None
    fate: Fate


class Draft(Struct, frozen=True, kw_only=True):
    sections: list[Section]
    terms: list[Term]
    unused: list[Unused]
    doubts: list[Doubt]
    lang: str | None
    effective: datetime.date | None
