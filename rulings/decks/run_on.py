"""Cards that run on along a line with nothing sure between them, and such a line that a mail or a page has wrapped."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from rulings.decks.readings import Reading
from rulings.decks.spellings import LINE_LIMIT, PATTERNS

_MOST_PIECES = 3
"""A name may hold two numbers that look like counts."""

_WRAPPED = 50
"""No program wraps a shorter line."""

_MOST_WRAPPED = 40

_Known = Callable[[str], Reading | None]


def run_on(text: str, known: _Known) -> tuple[Reading, ...]:
    """The cards of "3 Kunai et 2 Shuriken" or "NI-001*3 NI-002*2". None unless each is known and has its count."""
    if PATTERNS["arrow"].search(text):
        return ()
    if PATTERNS["count_ahead"].match(f" {text}"):
        pieces = PATTERNS["count_ahead"].split(text)
    else:
        pieces = PATTERNS["count_behind"].sub("\\1\n", text).split("\n")
    cards: list[Reading] = []
    start = 0
    while start < len(pieces):
        for end in range(start + 1, min(start + _MOST_PIECES, len(pieces)) + 1):
            card = known(PATTERNS["joiner"].sub("", " ".join(pieces[start:end])))
            if card and card.count is not None and card.match and not card.match.extra:
                break
        else:
            return ()
        cards.append(card)
        start = end
    return () if len(cards) < 2 or any(_may_be_one(*pair) for pair in pairwise(cards)) else tuple(cards)


def _may_be_one(first: Reading, second: Reading) -> bool:
    """As "2 NI-001 2 Naruto Uzumaki" may."""
    one, other = first.match, second.match
    return bool(one and other and one.kin == other.kin and one.numbered != other.numbered)


def unwrapped(texts: Sequence[str], read: Callable[[str], Sequence[Reading]]) -> list[str | None]:
    """The lines, with one joined to the line above, and None in its place, where a card was cut between them."""
    lines: list[str | None] = list(texts)
    long = [place for place, text in enumerate(texts[:-1]) if len(text) >= _WRAPPED and ("," in text or ";" in text)]
    owners: dict[int, int] = {}
    for place in long if len(long) <= _MOST_WRAPPED else ():
        owner = owners.get(place, place)
        above, below = lines[owner] or "", texts[place + 1]
        if not below.strip() or len(above) + len(below) >= LINE_LIMIT or len(read(above)) < 2:
            continue
        joined = f"{above} {below}"
        if _unknown(read(joined)) < _unknown(read(above)) + _unknown(read(below)) and len(read(joined)) >= len(
            read(above)
        ):
            lines[owner], lines[place + 1], owners[place + 1] = joined, None, owner
    return lines


def _unknown(readings: Sequence[Reading]) -> int:
    return sum(reading.is_unknown for reading in readings)
