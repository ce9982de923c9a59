"""What a line was read as."""

from typing import Literal

from msgspec import Struct

from rulings.decks.matching import Fit, Match

GROUP = ""
"""The section of a heading such as "Ninjas", which only sorts the cards."""

MAYBE, COMPANION = "?maybe", "?companion"
"""The sections of cards that the player only thinks of, and of one that the side board lists again."""

Kind = Literal[
    "blank",
    "card",
    "heading",
    "total",
    "player",
    "name",
    "forename",
    "remark",
    "prose",
    "comment",
    "quoted",
    "reply",
    "signature",
    "stray",
    "nothing",
]
"""A `remark` is left out with a note, and `prose` or a `comment` without one, unless they name a card or a count.
What is `quoted` is somebody else's, and a `reply` is newer than the list that it quotes.

A `stray` opens a section that is not known, and `nothing` is a line that is already accounted for.
"""

NAMING: tuple[Kind, ...] = ("player", "name", "forename")
"""The kinds that name the player. Their text is empty where the label stands alone on its line."""


class Reading(Struct, frozen=True):
    """`count` is a card's copies or a heading's total, where the line states it."""

    kind: Kind
    text: str = ""
    count: int | None = None
    section: str = ""
    match: Match | None = None
    signed: bool = False
    """Whether the line has a sign before it."""
    struck: bool = False
    aside: str = ""
    """The words of a card's line that are neither its count nor the card."""
    may_head: bool = False
    """Whether a card's number, such as `CL 3`, may be a heading with its total."""

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count

    @property
    def is_unknown(self) -> bool:
        """Whether it was taken for a card only for want of anything better."""
        return self.match is not None and self.match.fit >= Fit.TORN

    @property
    def is_bare(self) -> bool:
        """Whether it is a card's name alone, with neither a count nor a number."""
        return self.match is not None and self.count is None and not self.match.numbered


Line = tuple[int, str, Reading]
"""A line's number, its text, and one thing that it says."""
