"""Cutting a line into a count, a card number and a name. `deck-3-lines.js` holds its twin."""

import re
from collections.abc import Iterator

from msgspec import Struct

from rulings.cards.names import digits_of, name_key
from rulings.decks.matching import Matcher
from rulings.decks.spellings import COUNTS, EDGES, NUMBERS, PATTERNS

_COUNT_SIGNS = frozenset("xX*(")
_LAST_WORDS = {*NUMBERS, "fois", "times", "exemplaire", "exemplaires", "copy", "copies"}
_PRINTING = re.compile(r"(.+) ([A-Z][A-Z0-9]{1,3}(?:-[A-Z]{1,3})? [A-Z]{0,4}[0-9]{1,3}[a-z]?)")


class Split(Struct, frozen=True):
    """One way to cut a line."""

    count: int | None
    number: str
    name: str
    firm: bool = False


class Splitter:
    def __init__(self, matcher: Matcher) -> None:
        self.matcher = matcher

    def without_details(self, text: str) -> str:
        """The text without a set's code, a rarity, or a type in brackets."""
        text = PATTERNS["bracket"].sub(lambda found: "" if name_key(found[1]) in self.matcher.types else found[0], text)
        return " ".join(PATTERNS["detail"].sub(" ", text).split())

    def without_asides(self, text: str) -> str:
        """The same without a remark too."""
        return self.without_details(PATTERNS["aside"].sub("", text))

    def asides_of(self, text: str) -> str:
        """Of what `without_asides` takes away, all that may be a card or a count."""
        remark = found[0] if (found := PATTERNS["aside"].search(text)) else ""
        details = PATTERNS["detail"].findall(text.removesuffix(remark))
        codes = (found[1] for detail in details if (found := PATTERNS["code"].match(detail.lstrip())))
        return " ".join([*codes, remark]).strip()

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
            if split.firm and not self.matcher.has_own_numbers and (printed := _PRINTING.fullmatch(split.name)):
                yield from self._printing_splits(split.count, printed[1], printed[2])

    def _printing_splits(self, count: int | None, name: str, printing: str) -> Iterator[Split]:
        """Of a name before a set and a number in it, as in "2 Mossling PR-AA AA205"."""
        if self.matcher.cards.numbered(printing):
            yield Split(count, printing, name, firm=True)
        elif printing.partition(" ")[0].lower() not in self.matcher.prefixes:
            yield Split(count, "", name, firm=True)

    def take_number(self, text: str) -> tuple[str, str]:
        """The card number in a text, and the text without it."""
        if not digits_of(text):
            return "", text
        if not _COUNT_SIGNS.isdisjoint(text):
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
    if number and text.lower() in NUMBERS:
        yield Split(NUMBERS[text.lower()], number, "")
    if (found := PATTERNS["count_word"].match(text)) and found[1].lower() in NUMBERS:
        yield Split(NUMBERS[found[1].lower()], number, found[2])
    if text.rstrip(")").rpartition(" ")[2].lstrip("(").lower() in _LAST_WORDS:
        found = PATTERNS["count_word_after"].match(text)
        if found and found[2].lower() in NUMBERS:
            yield Split(NUMBERS[found[2].lower()], number, found[1])


def _without(text: str, start: int, end: int) -> str:
    return f"{text[:start].rstrip(EDGES + '([')} {text[end:].lstrip(EDGES)}".strip(EDGES)
