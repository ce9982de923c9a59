"""What one typed line is: cards, a heading, a total, the player's name or a comment. `deck-3-lines.js` is its twin."""

from functools import lru_cache

from msgspec.structs import replace

from rulings.cards.names import digits_of, name_key, number_parts, words_of
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.headings import Headings
from rulings.decks.matching import REMEMBERED, Fit, Match, Matcher
from rulings.decks.readings import COMPANION, GROUP, MAYBE, NAMING, Reading
from rulings.decks.run_on import run_on
from rulings.decks.spellings import LINE_LIMIT, PATTERNS, WORDS, clean
from rulings.decks.splits import Split, Splitter
from rulings.rules.deck_rules import DeckRules

_Readings = tuple[Reading, ...]

_INTRODUCED = 6
"""Fewer cards in a sentence are a remark, and no list."""


class LineReader:
    def __init__(self, matcher: Matcher, deck: DeckRules) -> None:
        self.matcher = matcher
        self.splitter = Splitter(matcher)
        self.headings = Headings(self.splitter, deck)
        self.read = lru_cache(REMEMBERED)(self._read)
        self.row = lru_cache(REMEMBERED)(self._row)
        self.is_own = lru_cache(REMEMBERED)(self._is_own)
        self._exact = lru_cache(REMEMBERED)(self._exact_card)

    def _read(self, raw: str) -> _Readings:
        readings = self._unstruck(raw)
        titles = PATTERNS["box_title"].findall(raw) if "=" in raw else ()
        own = {name_key(each.match.name) for each in readings if each.match} if titles else ()
        return (*readings, *(Reading("comment", title) for title in titles if name_key(title) not in own))

    def _unstruck(self, raw: str) -> _Readings:
        struck = ["".join(parts).replace("\u0336", "") for parts in PATTERNS["struck"].findall(raw[:LINE_LIMIT])]
        if not struck:
            return self._plain(raw)
        gone = [each for each in self._plain(" ".join(struck)) if each.kind != "blank"]
        if all(each.kind == "heading" for each in gone):
            # "~~ Ninjas ~~" is a flourish.
            return self._plain(raw)
        kept = [each for each in self._plain(PATTERNS["struck"].sub(" ", raw)) if each.kind != "blank"]
        if len(kept) == 1 and kept[0].is_unknown and not any(map(str.isalpha, kept[0].text.strip("xX"))):
            # In "2 ~~Kunai~~", the count goes with the card.
            kept, gone = [], list(self._plain(PATTERNS["struck"].sub(lambda found: found[found.lastindex or 0], raw)))
        if kept:
            return (*kept, Reading("comment", clean(" ".join(struck)), struck=True))
        return tuple(
            replace(each, struck=True) if each.match else Reading("comment", each.text, struck=True) for each in gone
        )

    def _plain(self, raw: str) -> _Readings:
        whole = clean(raw)
        if PATTERNS["comment"].match(whole):
            return self._comment(PATTERNS["bullet"].sub("", whole.lstrip("#")))
        if len(whole) > LINE_LIMIT:
            return (Reading("card", whole, match=self.matcher.nearest("", whole[:LINE_LIMIT])),)
        if whole.startswith("+") and PATTERNS["contact"].match(whole):
            # A telephone number.
            return (Reading("prose", whole),)
        if whole.startswith(("+", "-")):
            whole = PATTERNS["bonus"].sub("", whole)
        text = PATTERNS["bullet"].sub("", whole)
        if not any(map(str.isalnum, text)) and "?" not in text:
            return (Reading("blank"),)
        readings = self._content(text)
        if readings and PATTERNS["signed"].match(whole):
            return (replace(readings[0], signed=True), *readings[1:])
        return readings

    def _is_own(self, raw: str) -> bool:
        """Whether a line has one of this game's cards, prefixes or own sections. No slip is looked for."""
        text = PATTERNS["bullet"].sub("", clean(raw[:LINE_LIMIT]))
        if number := self.splitter.take_number(text)[0]:
            return number_parts(number)[0] in self.matcher.prefixes
        if (self.matcher.has_list or self.matcher.cards.has_a_word_of(text)) and self._exact(text):
            return True
        heading = self.headings.read(text)
        return heading is not None and heading.section not in (GROUP, MAIN, SIDE, MAYBE, COMPANION)

    def _row(self, number: str, name: str, kind: str = "") -> Match:
        """The card in a row whose count is apart. Its `kind` may give the prefix that its number lacks."""
        number, name = clean(number[:LINE_LIMIT]), clean(name[:LINE_LIMIT])
        if kind and number.isdigit() and (prefix := self.matcher.prefix_of(kind)):
            number = f"{prefix.upper()}-{number}"
        if exact := self.matcher.exact(number, name):
            return exact
        number = self.splitter.without_details(number)
        whole = name if number and not number.isdigit() and name_key(number) in name_key(name) else ""
        if whole or not (number and name):
            found, rest = self.splitter.take_number(whole or name or number)
            number, name = (found, rest) if found else (number, name)
        bare = self.splitter.without_asides(name)
        sure = self.matcher.exact(number, name) or self.matcher.exact(number, bare)
        return sure or self.matcher.described(number, bare) or self.matcher.nearest(number, name)

    def _comment(self, text: str) -> _Readings:
        label, rest = _labelled(text)
        if name_key(label) in WORDS["players"] and rest:
            return (Reading("player", rest),)
        return (self.headings.read(text[:LINE_LIMIT]) or Reading("comment", text),)

    def _content(self, text: str) -> _Readings:
        label, rest = _labelled(text)
        key = name_key(label)
        if naming := _naming(text, key, rest):
            return (naming,)
        if text.endswith(":") and (heading := self.headings.read(text)):
            return (heading,)
        unmarked = PATTERNS["side_mark"].sub("", text)
        if unmarked == text and (card := self._exact(text)):
            return (card,)
        if heading := self.headings.read(text):
            return (heading,)
        if unmarked != text and name_key(unmarked) not in WORDS["nothing"]:
            return tuple(replace(card, section=SIDE) for card in self._cards(unmarked))
        if key in WORDS["remarks"] or PATTERNS["date"].match(text) or self._denies_a_side(text):
            return (Reading("remark", text),)
        if rest and (heading := self.headings.read(label)) and heading.kind == "heading":
            return self._after_heading(heading, rest, text)
        return self._cards(text)

    def _after_heading(self, heading: Reading, rest: str, text: str) -> _Readings:
        """A `text` that is a heading, a colon and the `rest`."""
        first, *others = cards = self._cards(rest)
        if heading.section == MAYBE:
            return tuple(replace(card, section=MAYBE) for card in cards)
        # "3 Action: Absorb" is three copies.
        if heading.section == GROUP and heading.count and not others and first.count is None:
            return (replace(first, count=heading.count),)
        if others or not first.is_bare:
            return (heading, *cards)
        # "Deck: Gaara" gives the deck's name, and "Side board: none" no card.
        if heading.section == MAIN:
            return (Reading("remark", text),)
        if name_key(rest) in WORDS["nothing"]:
            return (heading,)
        return (heading, first) if first.match and first.match.fit != Fit.UNKNOWN else self._cards(text)

    def _denies_a_side(self, text: str) -> bool:
        first, _, rest = text.partition(" ")
        heading = self.headings.read(rest) if name_key(first) in WORDS["nothing"] else None
        return heading is not None and heading.section == SIDE

    def _cards(self, text: str) -> _Readings:
        if card := self._exact(text):
            return (card,)
        cards = self._separated(text)
        if not any(card.is_unknown for card in cards):
            return cards
        return run_on(text, (self._exact, self._known)) or self._introduced(text) or cards

    def _introduced(self, text: str) -> _Readings:
        """A few words and then the list, as in "Voici mon deck pour samedi : 3 Kunai, 2 Shuriken"."""
        found = PATTERNS["introduction"].match(text)
        if not found or WORDS["talk"].isdisjoint(words := words_of(found[1])) or self._exact(found[1]):
            return ()
        cards = self._cards(found[2])
        is_a_list = len(cards) >= _INTRODUCED or (":" in found[1] and not WORDS["main"].isdisjoint(words))
        if not is_a_list or cards[0].is_unknown or not WORDS["side"].isdisjoint(words):
            return ()
        return (Reading("prose", found[1]), *cards)

    def _known(self, text: str) -> Reading | None:
        card = self._nearest(text)
        return None if card.is_unknown else card

    def _separated(self, text: str) -> _Readings:
        pieces = self._pieces(text)
        if len(pieces) < 2:
            return (self._nearest(text),)
        cards = [self._exact(piece) for piece in pieces]
        known = [card for card in cards if card]
        counted = all(any(split.firm for split in self.splitter.splits(piece)) for piece in pieces)
        if counted and (known or not self.matcher.has_list):
            return tuple(card or self._nearest(piece) for card, piece in zip(cards, pieces, strict=True))
        # "2 Haku, NI-001" is a number beside another card's name.
        if len(known) < len(pieces) or (len(known) == 2 and _is_numbered(known[0]) != _is_numbered(known[1])):
            return (self._nearest(text),)
        counts = [card.count for card in known if card.count is not None]
        if len(counts) != 1 or len({card.match.kin for card in known if card.match}) > 1:
            return tuple(known)
        # In "2 Haku (NI-016, NI-017)", the count is that of the whole line.
        if counts[0] == len(known) and "(" in text:
            return tuple(replace(card, count=1) for card in known)
        return (self._nearest(text),)

    def _pieces(self, text: str) -> list[str]:
        """The line cut at its separators, but not at a comma inside a card's name."""
        pieces: list[str] = []
        for piece in filter(None, PATTERNS["pieces"].split(text)):
            if pieces and not self._exact(piece) and self._exact(joined := f"{pieces[-1]} {piece}"):
                pieces[-1] = joined
            else:
                pieces.append(piece)
        return pieces

    def _exact_card(self, text: str) -> Reading | None:
        if card := self._first_exact(text):
            return card
        # The "//" of a split card opens no remark.
        plain, bare = self.splitter.without_details(text), self.splitter.without_asides(text)
        if plain not in (text, bare) and (card := self._first_exact(plain)):
            return card
        card = (self._first_exact(bare) if bare != text else None) or self._described(bare)
        return card and replace(card, aside=self.splitter.asides_of(text))

    def _first_exact(self, text: str) -> Reading | None:
        for split in self.splitter.splits(text):
            if match := self.matcher.exact(split.number, split.name):
                return Reading("card", text, split.count, match=match)
        return None

    def _described(self, text: str) -> Reading | None:
        for split in sorted(self.splitter.splits(text), key=lambda split: not split.firm):
            if match := self.matcher.described(split.number, split.name):
                return Reading("card", text, split.count, match=match)
        return None

    def _nearest(self, text: str) -> Reading:
        splits = list(self.splitter.splits(self.splitter.without_asides(text)))
        splits = [split for split in splits if split.number == splits[0].number and (split.number or split.name)]
        splits = splits or [Split(None, "", text)]
        plain = next((split for split in splits if split.count is None), splits[0])
        # In "9 queues", the digit is part of a name.
        if plain.number:
            in_name = self.matcher.nearest(plain.number, plain.name).fit == Fit.CLOSE
        else:
            in_name = bool(self.matcher.cards.containing(plain.name))
        if not in_name:
            plain = next((split for split in splits if split.firm), plain)
        best, match = plain, self.matcher.nearest(plain.number, plain.name)
        for split in splits:
            other = self.matcher.nearest(split.number, split.name)
            in_name = any(str(split.count) in digits_of(card.name) for card in other.cards)
            better = other.fit < match.fit or (other.fit == match.fit and other.cards and not match.cards)
            if better and (split.firm or not in_name):
                best, match = split, other
        return Reading("card", text, best.count, match=match, aside=self.splitter.asides_of(text))


def _naming(text: str, label: str, rest: str) -> Reading | None:
    """The player's name, if the line gives it or is its label."""
    for kind in NAMING:
        if label in WORDS[f"{kind}s"]:
            return Reading(kind, rest)
    if name_key(text) in WORDS["players"]:
        return Reading("player")
    found = PATTERNS["dashed"].match(text) if " - " in text else None
    return Reading("player", found[2]) if found and name_key(found[1]) in WORDS["players"] else None


def _labelled(text: str) -> tuple[str, str]:
    found = PATTERNS["labelled"].match(text)
    return (found[1], found[2]) if found else ("", "")


def _is_numbered(card: Reading) -> bool:
    return card.match is not None and card.match.numbered
