"""Cutting a line into a count, a card number and a name. `deck-3-lines.js` holds its twin."""

from collections.abc import Iterator

from msgspec import Struct

from rulings.cards.names import digits_of, name_key
from rulings.decks.matching import Matcher
from rulings.decks.spellings import COUNTS, EDGES, PATTERNS


class Split(Struct, frozen=True):
    """One way to cut a line."""

    count: int | None
    number: str
    name: str
    firm: bool = False


class Splitter:
    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher

    def without_asides(self, text: str) -> str:
        """The text without a remark, a set's code, or a type in brackets."""
        text = PATTERNS["bracket"].sub(lambda found: "" if name_key(found[1]) in self.matcher.types else found[0], text)
        return " ".join(PATTERNS["aside"].sub(" ", text).split())

    def splits(self, text: str) -> Iterator[Split]:
        """The ways to cut a line into a count, a card number and a name, likeliest first."""
        text = text.strip(EDGES)
        number, rest = self.take_number(text)
        if number:
            yield from _count_splits(number, rest)
        for split in _count_splits("", text):
            # No deck holds 138 copies of a card whose number is 138.
            stated = str(split.count)
            if PATTERNS["number_or_count"].match(stated) and self.matcher.exact(stated, split.name):
                yield Split(None, stated, split.name)
            yield split
            bare = PATTERNS["number_first"].match(split.name) if split.firm else None
            if bare and self.matcher.exact(bare[1], bare[2]):
                yield Split(split.count, bare[1], bare[2], firm=True)

    def take_number(self, text: str) -> tuple[str, str]:
        """The card number in a text, and the text without it."""
        if not digits_of(text):
            return "", text
        if "x" in text or "X" in text:
            text = PATTERNS["glued_count"].sub(r"\1 ", text)
        for found in PATTERNS["number"].finditer(text):
            prefix = found[2].lower()
            if prefix in self.matcher.prefixes or PATTERNS["hyphenated"].match(found[1]):
                return found[1].replace("n°", "").replace("N°", ""), _without(text, found.start(), found.end())
        if bare := PATTERNS["bare_number"].search(text):
            return bare[1], _without(text, bare.start(), bare.end())
        return "", text


def _count_splits(number: str, text: str) -> Iterator[Split]:
    yield Split(None, number, text)
    for pattern, firm, after in COUNTS if digits_of(text) else ():
        if found := pattern.match(text):
            count, name = (found[2], found[1]) if after else (found[1], found[2])
            # 002 is a card's number.
            if len(count) < 3 or not count.startswith("0"):
                yield Split(int(count), number, name.lstrip(EDGES + ")").rstrip(EDGES), firm)
    if ("x" in text or "X" in text) and (found := PATTERNS["inner_count"].match(text)):
        yield Split(int(found[2]), number, f"{found[1]} {found[3]}", firm=True)


def _without(text: str, start: int, end: int) -> str:
    return f"{text[:start].rstrip(EDGES + '([')} {text[end:].lstrip(EDGES)}".strip(EDGES)
