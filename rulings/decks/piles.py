"""Many checked decks at once: their order, their totals, and the same player twice."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.names import with_digits_padded
from rulings.checks.verdicts import Finding
from rulings.decks.checked import MAIN, SIDE, CheckedDeck
from rulings.rules.entries import Outcome
from rulings.text.language import Catalog
from rulings.text.spelling import fold

say = Catalog(__file__)

WORST_FIRST: tuple[Outcome, ...] = ("unreadable", "illegal", "review", "legal")

_WORD = re.compile(r"[^\W_]+")
_NAMED_SOURCES = 3


class Pile(Struct, frozen=True, kw_only=True):
    decks: list[CheckedDeck]
    notices: list[str]
    """What must be said of the rules that they were checked by."""
    lang: str
    event: str | None
    games: list[str]
    """The names of their games."""


def player_key(name: str) -> str:
    """The same for two spellings of a name that differ by case, accents or punctuation."""
    return " ".join(_WORD.findall(fold(name))) or name


def by_name(deck: CheckedDeck) -> str:
    """A sort key by which Élise comes before Fanny, and player 2 before player 10."""
    return with_digits_padded(player_key(deck.player))


def problems_first(decks: Iterable[CheckedDeck]) -> list[CheckedDeck]:
    return sorted(decks, key=lambda deck: (WORST_FIRST.index(deck.verdict), by_name(deck)))


def totals(decks: Iterable[CheckedDeck]) -> dict[Outcome, int]:
    """How many decks have each verdict, the worst first."""
    counted = Counter(deck.verdict for deck in decks)
    return {verdict: counted[verdict] for verdict in WORST_FIRST}


def size(deck: CheckedDeck) -> str:
    """The deck and its side board, as players write it: `40+15`."""
    main, side = deck.counts.get(MAIN, 0), deck.counts.get(SIDE, 0)
    if side:
        return f"{main}+{side}"
    return str(main) if deck.lines else "-"


def with_namesakes_noted(decks: Sequence[CheckedDeck], lang: str) -> Iterator[CheckedDeck]:
    keys = [player_key(deck.player) for deck in decks]
    positions: dict[str, list[int]] = {}
    for position, key in enumerate(keys):
        positions.setdefault(key, []).append(position)
    for position, (key, deck) in enumerate(zip(keys, decks, strict=True)):
        if len(same := positions[key]) > 1:
            others = [decks[other].source for other in same[: _NAMED_SOURCES + 1] if other != position]
            sources = [*others, "…"] if len(others) < len(same) - 1 else others
            message = say("same-player", player=deck.player, count=len(same), sources=sources)
            deck = replace(deck, findings=(Finding(None, "note", message.text(lang)), *deck.findings))
        yield deck
