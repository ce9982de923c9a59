"""Whether a text that is not read as a part of the list speaks of a card, a count or a change."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from msgspec import Struct

from rulings.cards.card_list import Card, Cards
from rulings.cards.names import name_key, words_of
from rulings.decks.matching import REMEMBERED, Matcher
from rulings.decks.spellings import NUMBERS, PATTERNS, WORDS, clean
from rulings.decks.submissions import Place

_LONGEST_NAME = 14
"""In words."""
_SHORTEST_NAME = 3
"""In letters. A shorter name, such as "E", is any word."""
_FEW_WORDS = 3
_AMENDING = WORDS["amending"] | WORDS["hedges"]
_TOKEN = re.compile(r"[^\W_]+|&")
_NUMBER = re.compile(
    r"(?<![^\W_])(?:[0-9]{1,2}x)?([a-z]{1,5})[-_ ]?([0-9]{1,4}(?:-[a-z]{0,2}[0-9]{1,4})?)(?![0-9]|x[a-z])"
    r"|([0-9]{5,10})",
    re.I,
)
_END_OF_A_SENTENCE = re.compile(r"[.!?]\s")
_END_OF_A_NAME = re.compile(r"[(\[,;+/]| - | (?:et|and|avec|with) ")


class Mention(Struct, frozen=True):
    """What a text speaks of. Each of `names` has the cards that one name or number in it may stand for."""

    names: tuple[Cards, ...] = ()
    numbered: bool = False
    """Whether it has a card's number, known or not."""
    counts: bool = False
    changes: bool = False


def has_a_change(text: str) -> bool:
    """Whether it asks for a change to the list. "This list replaces the last" does not."""
    words = words_of(text)
    if not _says("change", text):
        return False
    return WORDS["wholes"].isdisjoint(words) or not (WORDS["parts"] | WORDS["within"]).isdisjoint(words)


def _has_a_second_thought(text: str) -> bool:
    return _says("second_thought", text) and WORDS["superseding"].isdisjoint(words_of(text))


def _says(pattern: str, text: str) -> bool:
    """Whether a sentence of the text has such words, and is no mere offer, as "Tell me if I need to change it" is."""
    sentences = (" ".join(words_of(each)) for each in _END_OF_A_SENTENCE.split(text))
    return any(PATTERNS[pattern].search(each) and not _is_an_offer(each) for each in sentences)


def _is_an_offer(words: str) -> bool:
    return PATTERNS["offer"].search(words) is not None and WORDS["parts"].isdisjoint(words.split())


class Mentions:
    def __init__(self, matcher: Matcher, game_name: str) -> None:
        self.matcher = matcher
        self._common = {
            *words_of(game_name),
            *WORDS["talk"],
            *WORDS["articles"],
            *WORDS["fillers"],
            *WORDS["common"],
            *matcher.types,
        }
        self.of = lru_cache(REMEMBERED)(self._of)

    def _of(self, whole: str, place: Place) -> Mention:
        text = PATTERNS["contact"].sub(" ", " ".join(map(clean, whole.split("\n"))))
        numbered, text = self._numbers(text)
        tokens = _TOKEN.findall(text)
        words = [name_key(token) for token in tokens]
        changes = has_a_change(text) or (place in ("prose", "beside") and _has_a_second_thought(text))
        counts = bool(PATTERNS["stated_count"].search(" ".join(words)) or PATTERNS["signed_count"].search(text))
        # A player may be called as a card is.
        name_ends = len(_TOKEN.findall(_END_OF_A_NAME.split(text)[0])) if place == "field" else 0
        named: list[Cards] = []
        free = dict(enumerate(words))
        amends = not _AMENDING.isdisjoint(words)
        is_pointed = changes or counts or place == "beside"
        for start, end, cards, is_whole in self._names(
            words, with_slips=changes or counts or (is_pointed and not text.islower())
        ):
            if not (is_whole or is_pointed or amends or len(words) <= _FEW_WORDS or tokens[start].istitle()):
                continue
            counted = _is_count(words, start - 1) or _is_count(words, end)
            common = (
                end == start + 1 and tokens[start].islower() and start > 0 and words[start - 1] in WORDS["articles"]
            )
            if changes or amends or counted or not (common or start < name_ends):
                named.append(cards)
                counts |= _is_count(words, start - 1) and words[start - 1] not in ("un", "une")
            for position in range(start, end):
                del free[position]
        if place not in ("field", "detail"):
            counts |= any(_is_a_lone_count(tokens, words, position, place) for position in free)
        changes |= place == "beside" and not WORDS["hedges"].isdisjoint(free.values())
        changes |= place != "beside" and bool(named or numbered) and not _AMENDING.isdisjoint(free.values())
        return Mention((*filter(None, numbered), *named), bool(numbered), counts, changes)

    def _numbers(self, text: str) -> tuple[list[Cards], str]:
        """The card of each number in a text, if it is known, and the text without them."""
        found: list[Cards] = []

        def taken(number: re.Match[str]) -> str:
            prefix = (number[1] or "").lower()
            card = self.matcher.cards.numbered(number[3] or f"{prefix}-{number[2]}")
            # "ta 2e liste" and "n 4" are words.
            is_loose = " " in number[0] and (
                len(prefix) < 2 or (prefix.islower() and number[0].islower() and len(number[2]) < 2)
            )
            if is_loose or not (card or (prefix in self.matcher.prefixes and "-" in number[0])):
                return number[0]
            found.append((card,) if card else ())
            return " "

        return found, _NUMBER.sub(taken, text)

    def _names(self, words: Sequence[str], with_slips: bool) -> Iterator[tuple[int, int, Cards, bool]]:
        """Where each name starts and ends, with its cards, and whether it is written whole."""
        start = 0
        while start < len(words):
            end, cards = self._name_at(words, start, with_slips and len(words) <= _LONGEST_NAME * 3)
            if cards:
                yield start, end, cards, "".join(words[start:end]) in self._by_key
            start = end

    def _name_at(self, words: Sequence[str], start: int, with_slips: bool) -> tuple[int, Cards]:
        known, word = self.matcher.cards, words[start]
        if word in self._first_words:
            for end in range(min(start + _LONGEST_NAME, len(words)), start, -1):
                key = "".join(words[start:end])
                if len(key) >= _SHORTEST_NAME and key not in self._common and (cards := self._by_key.get(key)):
                    return end, cards
        if word in self._common:
            return start + 1, ()
        slip = known.slip(word) if with_slips and word.isalpha() else ()
        return start + 1, self._by_first_name.get(word, slip)

    @cached_property
    def _by_key(self) -> dict[str, Cards]:
        return {"".join(words): cards for words, cards in reversed(self._spellings)}

    @cached_property
    def _first_words(self) -> set[str]:
        return {first for words, _ in self._spellings for first in ("".join(words[:1]), "".join(words))}

    @cached_property
    def _spellings(self) -> list[tuple[tuple[str, ...], Cards]]:
        """The words of each name, then of each long name without its article."""
        whole = [(words_of(name), cards) for name, cards in self.matcher.cards.spelt]
        return whole + [
            (words[1:], cards) for words, cards in whole if len(words) > 2 and words[0] in WORDS["articles"]
        ]

    @cached_property
    def _by_first_name(self) -> dict[str, Cards]:
        """Players say "Sakura" for Sakura Haruno."""
        found: dict[str, list[Card]] = {}
        factions = {faction for card in self.matcher.cards for faction in card.factions}
        for card in self.matcher.cards:
            first, _, rest = card.name.partition(" ")
            if first not in factions and len(first) > _SHORTEST_NAME and first.isalpha() and rest[:1].isupper():
                found.setdefault(name_key(first), []).append(card)
        return {word: tuple(cards) for word, cards in found.items()}


def _is_count(words: Sequence[str], position: int) -> bool:
    word = words[position] if 0 <= position < len(words) else ""
    return word in NUMBERS or (len(word.strip("x")) == 1 and word.strip("x") in "123456789")


def _is_a_lone_count(tokens: Sequence[str], words: Sequence[str], position: int, place: Place) -> bool:
    """Beside a card, any small number is one. Elsewhere, it is unless it numbers or counts something else."""
    word = words[position]
    if word not in WORDS["counts"] and not (len(word) == 1 and word in "123456789"):
        return False
    if (
        position
        and words[position - 1] in WORDS["numbered"]
        and not (place == "beside" and words[position - 1] == "deck")
    ):
        return False
    if place == "beside":
        return True
    following = tokens[position + 1] if position + 1 < len(tokens) else ""
    return word not in "56789" and not (following.islower() and len(following) > 2)
