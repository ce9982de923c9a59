"""What one typed line is: cards, a heading, a total, the player's name or a comment. `deck-3-lines.js` is its twin."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.card_names import digits_of, name_key, number_parts, words_of
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.declared import DeckRules
from rulings.decks.matching import REMEMBERED, Fit, Match, Matcher
from rulings.decks.spellings import COUNTS, EDGES, LINE_LIMIT, PATTERNS, WORDS, clean

GROUP = ""
"""The section of a heading such as "Ninjas", which only sorts the cards."""

Kind = Literal["blank", "card", "heading", "total", "player", "name", "remark", "commented", "stray", "nothing"]
"""A `stray` opens a section that is not known, and `nothing` is a line that the head judge struck out."""


class Reading(Struct, frozen=True):
    """`count` is a card's copies or a heading's total, where the line states it."""

    kind: Kind
    text: str = ""
    count: int | None = None
    section: str = ""
    match: Match | None = None
    negative: bool = False


class Split(Struct, frozen=True):
    """One way to cut a line."""

    count: int | None
    number: str
    name: str
    firm: bool = False


Readings = tuple[Reading, ...]


def headings_of(deck: DeckRules, matcher: Matcher) -> dict[str, str]:
    """The section that each heading opens, by its key."""
    types = map(name_key, {card.type for card in matcher.cards})
    headings = dict.fromkeys([*WORDS["groups"], *matcher.types, *types], GROUP)
    headings |= dict.fromkeys(WORDS["main"], MAIN) | dict.fromkeys(WORDS["side"], SIDE)
    for key, section in deck.sections.items():
        titles = [section.title] if isinstance(section.title, str) else section.title.values()
        of_type = [word for word, kind in matcher.types.items() if kind == matcher.type_key(section.type)]
        headings |= dict.fromkeys(map(name_key, [key, section.type, *titles, *section.headings, *of_type]), key)
    return {key.removesuffix("s"): section for key, section in headings.items() if key}


class LineReader:
    def __init__(self, matcher: Matcher, deck: DeckRules) -> None:
        self.matcher = matcher
        self.headings = headings_of(deck, matcher)
        self.read = lru_cache(REMEMBERED)(self._read)
        self.row = lru_cache(REMEMBERED)(self._row)
        self.is_own = lru_cache(REMEMBERED)(self._is_own)
        self._exact = lru_cache(REMEMBERED)(self._exact_card)
        self.heading = lru_cache(REMEMBERED)(self._heading)

    def _read(self, raw: str) -> Readings:
        whole = clean(raw)
        if PATTERNS["comment"].match(whole):
            return self._comment(PATTERNS["bullet"].sub("", whole[:LINE_LIMIT].lstrip("#")))
        if len(whole) > LINE_LIMIT:
            return (Reading("card", whole, match=self.matcher.nearest("", whole[:LINE_LIMIT])),)
        text = PATTERNS["bullet"].sub("", whole)
        if not any(map(str.isalnum, text)) and "?" not in text:
            return (Reading("blank"),)
        readings = self._content(text)
        if readings and PATTERNS["negative"].match(whole):
            return (replace(readings[0], negative=True), *readings[1:])
        return readings

    def _is_own(self, raw: str) -> bool:
        """Whether a line has one of this game's cards, prefixes or own sections. No slip is looked for."""
        text = PATTERNS["bullet"].sub("", clean(raw[:LINE_LIMIT]))
        if number := self._take_number(text)[0]:
            return number_parts(number)[0] in self.matcher.prefixes
        if self._exact(text):
            return True
        heading = self._heading(text)
        return heading is not None and heading.section not in (GROUP, MAIN, SIDE)

    def _row(self, number: str, name: str) -> Match:
        """The card in a row whose count is apart."""
        number, name = clean(number[:LINE_LIMIT]), clean(name[:LINE_LIMIT])
        if exact := self.matcher.exact(number, name):
            return exact
        whole = name if number and not number.isdigit() and name_key(number) in name_key(name) else ""
        if whole or not (number and name):
            found, rest = self._take_number(whole or name or number)
            number, name = (found, rest) if found else (number, name)
        return self.matcher.nearest(number, name)

    def _comment(self, text: str) -> Readings:
        label, rest = _labelled(text)
        if name_key(label) in WORDS["players"] and rest:
            return (Reading("player", rest),)
        if heading := self._heading(text):
            return (heading,)
        card = self._exact(text)
        return (Reading("commented", text),) if card and card.match and (card.count or card.match.numbered) else ()

    def _content(self, text: str) -> Readings:
        label, rest = _labelled(text)
        key = name_key(label)
        if key in WORDS["players"] or key in WORDS["names"]:
            return (Reading("player" if key in WORDS["players"] else "name", rest),) if rest else ()
        if text.endswith(":") and (heading := self._heading(text)):
            return (heading,)
        unmarked = PATTERNS["side_mark"].sub("", text)
        if unmarked == text and (card := self._exact(text)):
            return (card,)
        if heading := self._heading(text):
            return (heading,)
        if unmarked != text and name_key(unmarked) not in WORDS["nothing"]:
            return tuple(replace(card, section=SIDE) for card in self._cards(unmarked))
        if key in WORDS["remarks"] or PATTERNS["date"].match(text):
            return (Reading("remark", text),)
        if rest and (heading := self._heading(label)) and heading.kind == "heading":
            cards = self._cards(rest)
            # "Deck: Gaara" gives the deck's name, and "Side board: none" no card.
            if any(card.count is not None for card in cards) or len(cards) > 1 or _is_numbered(cards[0]):
                return (heading, *cards)
            if heading.section == MAIN:
                return (Reading("remark", text),)
            if name_key(rest) in WORDS["nothing"]:
                return (heading,)
            if cards[0].match and cards[0].match.fit != Fit.UNKNOWN:
                return (heading, *cards)
        return self._cards(text)

    def _heading(self, text: str) -> Reading | None:
        words = [word.strip("x") if word.strip("x").isdigit() else word for word in words_of(text)]
        totals = [word for word in words if word.isascii() and word.isdigit()]
        if any(len(total) > 3 for total in totals):
            return None
        total = int(totals[0]) if totals else None
        rest = [word for word in words if word not in totals and word not in WORDS["fillers"]]
        titles = [word for word in rest if word not in WORDS["totals"]]
        section = self.headings.get("".join(titles).removesuffix("s"))
        if section is None:
            section = self._joint_heading(titles)
        if len(titles) < len(rest):
            return Reading("total", text, total) if not titles or section is not None else None
        if not titles and WORDS["cards"].intersection(words):
            return Reading("total", text, total)
        return None if section is None else Reading("heading", text, total, section)

    def _joint_heading(self, words: list[str]) -> str | None:
        """The section of a heading made of several, such as "Missions & Clients" or "Side board / Réserve"."""
        sections: set[str] = set()
        pending = ""
        for word in (word for word in words if word != "et"):
            pending += word
            if (section := self.headings.get(pending.removesuffix("s"))) is not None:
                sections.add(section)
                pending = ""
            elif pending in WORDS["endings"] and sections:
                pending = ""
        return sections.pop() if len(sections) == 1 and not pending else None

    def _cards(self, text: str) -> Readings:
        if card := self._exact(text):
            return (card,)
        pieces = [piece for piece in PATTERNS["pieces"].split(text) if piece]
        if len(pieces) > 1:
            cards = [self._exact(piece) for piece in pieces]
            counted = all(any(split.firm for split in self._splits(piece)) for piece in pieces)
            if all(cards) or (counted and any(cards)) or (counted and not self.matcher.has_list):
                return tuple(card or self._nearest(piece) for card, piece in zip(cards, pieces, strict=True))
        return (self._nearest(text),)

    def _exact_card(self, text: str) -> Reading | None:
        if card := self._first_exact(text):
            return card
        bare = self._without_asides(text)
        return self._first_exact(bare) if bare != text else None

    def _first_exact(self, text: str) -> Reading | None:
        for split in self._splits(text):
            if match := self.matcher.exact(split.number, split.name):
                return Reading("card", text, split.count, match=match)
        return None

    def _nearest(self, text: str) -> Reading:
        splits = list(self._splits(self._without_asides(text)))
        splits = [split for split in splits if split.number == splits[0].number and (split.number or split.name)]
        splits = splits or [Split(None, "", text)]
        plain = next((split for split in splits if split.count is None), splits[0])
        # In "9 queues", the digit is part of a name.
        if plain.number or not self.matcher.cards.containing(plain.name):
            plain = next((split for split in splits if split.firm), plain)
        best, match = plain, self.matcher.nearest(plain.number, plain.name)
        for split in splits:
            other = self.matcher.nearest(split.number, split.name)
            in_name = any(str(split.count) in digits_of(card.name) for card in other.cards)
            better = other.fit < match.fit or (other.fit == match.fit and other.cards and not match.cards)
            if better and (split.firm or not in_name):
                best, match = split, other
        return Reading("card", text, best.count, match=match)

    def _without_asides(self, text: str) -> str:
        """The text without a remark, a set's code, or a type in brackets."""
        text = PATTERNS["bracket"].sub(lambda found: "" if name_key(found[1]) in self.matcher.types else found[0], text)
        return " ".join(PATTERNS["aside"].sub(" ", text).split())

    def _splits(self, text: str) -> Iterator[Split]:
        """The ways to cut a line into a count, a card number and a name, likeliest first."""
        text = text.strip(EDGES)
        number, rest = self._take_number(text)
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

    def _take_number(self, text: str) -> tuple[str, str]:
        """The card number in a text, and the text without it."""
        if not digits_of(text):
            return "", text
        if "x" in text or "X" in text:
            text = PATTERNS["glued_count"].sub(r"\1 ", text)
        for found in PATTERNS["number"].finditer(text):
            prefix = found[2].lower()
            if prefix in self.matcher.prefixes or PATTERNS["hyphenated"].match(found[1]):
                return found[1], _without(text, found.start(), found.end())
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


def _without(text: str, start: int, end: int) -> str:
    return f"{text[:start].rstrip(EDGES + '([')} {text[end:].lstrip(EDGES)}".strip(EDGES)


def _labelled(text: str) -> tuple[str, str]:
    found = PATTERNS["labelled"].match(text)
    return (found[1], found[2]) if found else ("", "")


def _is_numbered(card: Reading) -> bool:
    return card.match is not None and card.match.numbered
