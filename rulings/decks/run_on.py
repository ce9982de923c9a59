"""Cards that run on along a line with nothing sure between them, and such a line that a mail or a page has wrapped."""

from collections.abc import Callable, Sequence
from itertools import pairwise, product

from rulings.cards.names import name_key
from rulings.decks.matching import Fit
from rulings.decks.readings import Reading
from rulings.decks.spellings import LINE_LIMIT, PATTERNS

_MOST_PIECES = 3
"""A name may hold two numbers that look like counts."""

_WRAPPED = 40
"""No program wraps a shorter line."""

_MOST_WRAPPED = 40
_MOST_LINES = 200
_LONGEST_NAME = 150

_Finder = Callable[[str], Reading | None]
_Reader = Callable[[str], Sequence[Reading]]


def run_on(text: str, finders: Sequence[_Finder]) -> tuple[Reading, ...]:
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
        for find, end in product(finders, range(start + 1, min(start + _MOST_PIECES, len(pieces)) + 1)):
            card = find(PATTERNS["joiner"].sub("", " ".join(pieces[start:end])))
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


def unwrapped(texts: Sequence[str], read: _Reader) -> list[str | None]:
    """The lines, but where cards were cut between several, the first has them all and the others are None."""
    lines: list[str | None] = list(texts)
    long = {place for place, text in enumerate(texts) if len(text) >= _WRAPPED and ("," in text or ";" in text)}
    end = 0
    for start in sorted(long) if len(long) <= _MOST_WRAPPED else ():
        if start < end or not any(map(str.isdigit, texts[start])):
            continue
        end = start + 1
        while end < len(texts) and len(texts[end - 1]) >= _WRAPPED and _goes_on(read(texts[end])):
            end += 1
        # The last line may be a sentence of its own.
        stop = next((stop for stop in (end, end - 1) if _read_better_joined(texts[start:stop], read)), start + 1)
        lines[start:stop] = [" ".join(texts[start:stop]), *[None] * (stop - start - 1)]
        end = stop
    if len(lines) <= _MOST_LINES:
        _join_names(lines, read)
    return lines


def _join_names(lines: list[str | None], read: _Reader) -> None:
    """A narrow column may cut one card's name in two."""
    fits = [
        readings[0].match.fit if text and (readings := read(text)) and readings[0].match else None for text in lines
    ]
    for place in (place for place, pair in enumerate(pairwise(fits)) if None not in pair and any(pair)):
        above, below = lines[place], lines[place + 1]
        if above and below and len(above + below) < _LONGEST_NAME and name_key(above) and read(below)[0].is_bare:
            joined = read(f"{above} {below}")
            match = joined[0].match if len(joined) == 1 and not joined[0].aside else None
            if match and match.fit == Fit.EXACT and name_key(match.name).endswith(name_key(below) or "?"):
                lines[place : place + 2] = f"{above} {below}", None


def _goes_on(readings: Sequence[Reading]) -> bool:
    return bool(readings) and readings[0].kind == "card"


def _read_better_joined(texts: Sequence[str], read: _Reader) -> bool:
    joined = " ".join(texts)
    if len(texts) < 2 or len(joined) > LINE_LIMIT or len(whole := read(joined)) <= len(texts):
        return False
    apart = [reading for text in texts for reading in read(text)]
    return _unknown(whole) < _unknown(apart)


def _unknown(readings: Sequence[Reading]) -> int:
    return sum(reading.is_unknown for reading in readings)
