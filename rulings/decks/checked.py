"""A deck once it is checked: its verdict, and each of its lines as it was read."""

from collections.abc import Mapping
from datetime import datetime

from msgspec import Struct

from rulings.cards.card_list import Card
from rulings.checks.verdicts import Finding
from rulings.rules.entries import Outcome

MAIN = "main"
SIDE = "side"


class CardLine(Struct, frozen=True, gc=False):
    """A line that counts as cards. Titles, headings and comments are not among them.

    `section` is a key of the deck's `counts`. `cards` are those that the line may stand for: one for a number, several
    for a name that several cards bear, none for an unknown card. `name` is their name, or else what was typed, without
    its count. With `doubtful`, a person must say which card it is, and `suggestions` may help.
    """

    line: int
    raw: str
    count: int
    section: str
    name: str
    cards: tuple[Card, ...] = ()
    suggestions: tuple[Card, ...] = ()
    doubtful: bool = False

    @property
    def card(self) -> Card | None:
        """The card, where the line leaves only one."""
        return self.cards[0] if len(self.cards) == 1 and not self.doubtful else None


class CheckedDeck(Struct, frozen=True, kw_only=True):
    """`counts` has `main` and `side`, then the game's other sections, and includes cards that were not recognised.

    `player` is the name that the file or the list gives, or else the file's own name, and then `named` is false.
    `game` is None where nothing could be read and several games were possible. A finding's message holds neither its
    line nor its rule: show them beside it. An unreadable list has one finding, which says why.
    """

    source: str
    player: str
    named: bool
    sent: datetime | None
    sent_or: datetime | None
    game: str | None
    game_name: str = ""
    verdict: Outcome
    counts: dict[str, int]
    titles: Mapping[str, str] = {}
    """What to call each key of `counts`."""
    findings: tuple[Finding, ...]
    open_points: tuple[str, ...]
    lines: tuple[CardLine, ...]
