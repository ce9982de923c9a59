"""When a text is too long to be a deck list, and not worth the time. `deck-9-desk.js` holds its twin."""

from collections.abc import Sequence

from rulings.decks.matching import Fit
from rulings.decks.readings import Reading
from rulings.decks.spellings import LINE_LIMIT, PATTERNS
from rulings.text.language import Catalog, Message

say = Catalog(__file__, "seat")

MOST_LINES = 30_000
"""How many lines may differ, and how many may be no exact card."""

MOST_UNKNOWN_LINES = 2000
"""How many of those that are no exact card may differ: each is compared with every name."""

MOST_UNKNOWN_TEXT = 250_000
"""How many characters of those may be read."""

MOST_CUTS = 40_000
"""How many numbers and separators the different lines may hold: each is another way to cut a line."""


class Length:
    """Follows a list as it is read. A line that comes again costs little, as its reading is remembered."""

    def __init__(self) -> None:
        self._different: set[str] = set()
        self._unknown: set[str] = set()
        self._inexact = self._unknown_text = self._cuts = 0

    def add(self, raw: str, readings: Sequence[Reading]) -> None:
        if raw not in self._different:
            self._different.add(raw)
            self._cuts += len(PATTERNS["cut"].findall(raw))
        for reading in readings:
            if reading.match and reading.match.fit != Fit.EXACT:
                self._inexact += 1
                if reading.text not in self._unknown:
                    self._unknown.add(reading.text)
                    self._unknown_text += min(len(reading.text), LINE_LIMIT)

    def is_excessive(self) -> bool:
        many_lines = len(self._different) > MOST_LINES or self._inexact > MOST_LINES
        much_unknown = len(self._unknown) > MOST_UNKNOWN_LINES or self._unknown_text > MOST_UNKNOWN_TEXT
        return many_lines or much_unknown or self._cuts > MOST_CUTS


def too_long() -> Message:
    return say("too-long", unknown=MOST_UNKNOWN_LINES, text=MOST_UNKNOWN_TEXT, lines=MOST_LINES, cuts=MOST_CUTS)
