"""Cards as people name them, alone or inside a question: by a number, a name, part of one or a slip.

`search-0-cards.js` is its twin.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from rulings.cards.card_list import Card, CardList, Cards
from rulings.cards.names import SMALL_WORDS, name_key, number_key, number_parts, words_of
from rulings.text.spelling import fold, within

Fit = Literal["number", "name", "part"]
IsOrdinary = Callable[[str], bool]

LINKS = frozenset({*SMALL_WORDS, "et", "a", "au", "aux", "en", "s", "an", "in", "to", "on"})
"""The words that may be added to a name or left out of it."""
SERIES_WORDS = frozenset({"serie", "series", "set", "s"})
MOST_WORDS = 80
LONGEST_NAME = 12
SLIP_FROM = (5, 9)
"""From how many letters a word may be wrong by one edit, and by two."""
LONE_SLIP = 6
"""From how many letters a misspelt word names a card by itself, inside a question."""

_CHUNK = re.compile(r"[^\W_]+(?:[-_/][^\W_]+)*|&")
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBER = re.compile(r"([a-z]+)[0-9]*-?[0-9]{2,}[a-z]?")
_SET_LAST = re.compile(r"(?:[a-z]{2,3}_)?([0-9]+)(?:_[a-z]{2})?[-_ ]([a-z]{2,})")
"""`207 BB`, or with a language and a rarity as Bakugan's cards print it: `ENG_207_RA_BB`."""


class Mention(Struct, frozen=True, kw_only=True):
    """Some words of a text, and the cards that they may stand for. A number that no card has stands for none."""

    names: tuple[Cards, ...]
    """The cards of each name that fits, likeliest first."""
    fit: Fit
    words: tuple[str, ...]
    """As `words_of` gives them, with those that tell namesakes apart, such as a faction or a series."""
    rest: tuple[str, ...]
    """The other words of the text."""
    cover: float = 1.0
    """The share of the likeliest name that was typed."""
    slipped: bool = False
    ordinary: bool = False
    """Whether each of the words is one that a question may hold without meaning any card."""

    @property
    def cards(self) -> Cards:
        return tuple(dict.fromkeys(card for cards in self.names for card in cards))


class _Name(NamedTuple):
    words: tuple[str, ...]
    """Without its links."""
    cards: Cards


class _Span(NamedTuple):
    start: int
    end: int
    names: tuple[Cards, ...]
    fit: Fit
    cover: float = 1.0
    slipped: bool = False


def ordinary_words(texts: Iterable[str]) -> frozenset[str]:
    """The words that these texts write in lower case somewhere. `Kakashi`, in an example, is not among them."""
    written = {word for text in texts for word in _LETTERS.findall(text)}
    return frozenset(fold(word) for word in written if word.islower())


def slips_in(word: str) -> int:
    """By how many edits a word may be wrong."""
    return sum(len(word) >= length for length in SLIP_FROM)


@lru_cache(maxsize=8)
def finder_of(cards: CardList) -> "Finder":
    return Finder(cards)


class Finder:
    def __init__(self, cards: CardList) -> None:
        self._cards = cards

    def find(self, typed: str) -> Mention | None:
        """The cards that the whole of `typed` names."""
        words = words_of(typed[:200])
        if card := self._cards.numbered(typed[:200]):
            fit: Fit = "name" if card.number == card.name else "number"
            return Mention(names=((card,),), fit=fit, words=words, rest=())
        if cards := self._cards.named(typed[:200]):
            return Mention(names=(cards,), fit="name", words=words, rest=())
        whole = (each for each in self._mentions(typed[:200], lambda _: False, alone=True) if each.names)
        return next((each for each in whole if LINKS.issuperset(each.rest)), None)

    def mentions(self, question: str, is_ordinary: IsOrdinary = lambda _: False) -> list[Mention]:
        """The cards that a question names, surest first. No word serves twice.

        An ordinary word, such as one of the rules' own, is never taken for a slip, nor by itself for part of a name.
        """
        return self._mentions(question[:2000], is_ordinary, alone=False)

    def page_data(self) -> dict[str, Any]:
        """JSON for `JudgeCards.finder`."""
        places = {card.number: place for place, card in enumerate(self._cards)}
        return {
            "cards": [[card.number, card.series, card.type, *card.factions] for card in self._cards],
            "unnumbered": [places[card.number] for card in self._cards if card.number == card.name],
            "names": [[name, *(places[card.number] for card in cards)] for name, cards in self._cards.names],
            "prefixAliases": self._cards.prefix_aliases,
            "openings": sorted(self.number_openings),
            "links": sorted(LINKS),
            "seriesWords": sorted(SERIES_WORDS),
            "limits": {"words": MOST_WORDS, "name": LONGEST_NAME, "slips": SLIP_FROM, "loneSlip": LONE_SLIP},
        }

    def _mentions(self, text: str, is_ordinary: IsOrdinary, alone: bool) -> list[Mention]:
        chunks = _CHUNK.findall(fold(text))[:MOST_WORDS] if len(self._cards) else []
        words = [word for chunk in chunks for word in words_of(chunk)][:MOST_WORDS]
        numbers = [span for span in self._numbers(chunks) if span.end <= len(words)]
        taken = {place for span in numbers for place in range(span.start, span.end)}
        free = ["" if place in taken else word for place, word in enumerate(words)]
        named = [*self._whole_names(free), *self._runs(free, is_ordinary, alone)]

        def sureness(span: _Span) -> tuple[float, ...]:
            own = [word for word in words[span.start : span.end] if word not in LINKS]
            letters = sum(len(word) * (1 if is_ordinary(word) else 3) for word in own)
            return letters * (1 + span.cover) / (1.25 if span.slipped else 1), span.end - span.start

        spans = list(numbers)
        for span in sorted(named, key=sureness, reverse=True):
            if taken.isdisjoint(places := range(span.start, span.end)):
                taken.update(places)
                spans.append(span)
        found = [self._mention(span, words, is_ordinary) for span in spans]
        return _with_names_beside_numbers(found, words)

    def _numbers(self, chunks: Sequence[str]) -> Iterator[_Span]:
        """A number is only ever itself: no slip is forgiven in one."""
        starts = [0]
        for chunk in chunks:
            starts.append(starts[-1] + len(words_of(chunk)))
        place = 0
        while place < len(chunks):
            ends = range(min(place + 3, len(chunks)), place, -1)
            end, card = next(((end, c) for end in ends if (c := self._numbered(chunks, place, end))), (place + 1, None))
            shape = _NUMBER.fullmatch(chunks[place])
            if card or (shape and shape[1] in self.number_openings and ("-" in shape[0] or len(shape[1]) > 1)):
                yield _Span(starts[place], starts[end], ((card,),) if card else (), "number")
            place = end

    def _numbered(self, text: Sequence[str], start: int, end: int) -> Card | None:
        """`ta 74` is a number, but `ni 2`, `c 30`, `x3`, `40`, or `20 ni` in a sentence, are more likely counts."""
        chunks = text[start:end]
        typed = " ".join(chunks)
        digits = sum(map(str.isdigit, typed))
        parts = _SET_LAST.fullmatch(typed) if "_" in typed or digits > (1 if chunks == text else 2) else None
        if parts and (card := self._cards.numbered(typed) or self._cards.numbered(f"{parts[2]}-{parts[1]}")):
            return card if card.number != card.name else None
        if typed[0].isdigit():
            least = 5 if len(chunks) > 1 or typed.isdigit() else 3
        else:
            least = 1 if "-" in typed else 1 + (len(chunks) > 1) + (typed[1:2] in "0123456789 ")
        card = self._cards.numbered(typed) if digits >= least else None
        return card if card and card.number != card.name else None

    def _whole_names(self, words: Sequence[str]) -> Iterator[_Span]:
        """Wherever the spaces fall: `super fuel`, `loiseau en cage`."""
        for start in range(len(words)):
            key = ""
            for end, word in enumerate(words[start : start + LONGEST_NAME], start + 1):
                if not word:
                    break
                key += word
                if (cards := self._by_key.get(key)) and (end - start == 1 or len(key) >= SLIP_FROM[0]):
                    yield _Span(start, end, (cards,), "name")

    def _runs(self, words: Sequence[str], is_ordinary: IsOrdinary, alone: bool) -> Iterator[_Span]:
        """Neighbouring words that all belong to one name, in any order."""
        holders = [self._holders(word, is_ordinary) for word in words]
        for start in (place for place, held in enumerate(holders) if held):
            fitting = holders[start]
            own: list[str] = []
            for place in range(start, min(start + LONGEST_NAME, len(words))):
                if words[place] in LINKS:
                    continue
                fitting = fitting & holders[place] or self._holding_both(own, words[place], holders[place])
                if not fitting or words[place] in own:
                    break
                own.append(words[place])
                span = self._run(start, place + 1, own, fitting)
                if not all(map(str.isdigit, own)) and (alone or _stands_out(span, own, is_ordinary)):
                    yield span

    def _holding_both(self, own: Sequence[str], word: str, holders: set[int]) -> set[int]:
        """The names that two words make if one is a slip, though another name has it: `laser claw`, for Lazer Claw."""
        if len(own) != 1 or not holders or own[0] == word:
            return set()
        pairs = [(self._names[place].words, place) for each in (*own, word) for place in self._by_word.get(each, ())]
        return {place for name, place in pairs if len(name) == 2 and all(map(_is_spelt_nearly, (*own, word), name))}

    def _run(self, start: int, end: int, own: Sequence[str], fitting: set[int]) -> _Span:
        def likelihood(place: int) -> tuple[bool, bool, int, int, int]:
            words, cards = self._names[place]
            return len(words) > len(own), words[0] != own[0], len(words), -len(cards), place

        names = [self._names[place] for place in sorted(fitting, key=likelihood)]
        whole = [name for name in names if len(name.words) <= len(own)]
        return _Span(
            start,
            end,
            tuple(dict.fromkeys(name.cards for name in whole or names)),
            "name" if whole else "part",
            cover=min(1.0, len(own) / len(names[0].words)),
            slipped=any(word not in names[0].words for word in own),
        )

    def _holders(self, word: str, is_ordinary: IsOrdinary) -> set[int]:
        """The names that hold this word, or else its singular, its plural or the word that it is a slip for."""
        if word in LINKS or not word:
            return set()
        forms = [word, word.removesuffix("s"), word + "s"] if len(word) > 3 else [word]
        known = [form for form in forms if form in self._by_word]
        if not known and word.isalpha() and not is_ordinary(word):
            near = within(word, self._words, slips_in(word))
            known = [other for distance, other in near if distance == near[0][0]]
        return {place for form in known for place in self._by_word[form]}

    def _mention(self, span: _Span, words: Sequence[str], is_ordinary: IsOrdinary) -> Mention:
        names, used = span.names, set(range(span.start, span.end))
        for places, is_true in self._details(span, words) if span.fit != "number" else ():
            if narrowed := tuple(filter(None, (tuple(filter(is_true, cards)) for cards in names))):
                names = narrowed
                used.update(places)
        own = (word for word in words[span.start : span.end] if word not in LINKS)
        return Mention(
            names=names,
            fit=span.fit,
            words=tuple(word for place, word in enumerate(words) if place in used),
            rest=tuple(word for place, word in enumerate(words) if place not in used),
            cover=span.cover,
            slipped=span.slipped,
            ordinary=span.fit != "number" and all(map(is_ordinary, own)),
        )

    def _details(self, span: _Span, words: Sequence[str]) -> Iterator[tuple[list[int], Callable[[Card], bool]]]:
        """The words around a name that may tell its cards apart: a series, a number, a faction or a type."""

        def having(traits: Callable[[Card], Sequence[str]], key: str) -> Callable[[Card], bool]:
            return lambda card: key in map(number_key, traits(card))

        for place, word in enumerate(words):
            if span.start <= place < span.end:
                continue
            distance, key = max(span.start - place, place - span.end + 1), number_key(word)
            if word.isdigit() and place and words[place - 1] in SERIES_WORDS:
                yield [place - 1, place], having(lambda card: [card.series], key)
            elif word[0] == "s" and word[1:].isdigit():
                yield [place], having(lambda card: [card.series], key[1:])
            elif word.isdigit() and len(word) > 1 and distance <= 2:
                yield [place], having(lambda card: [number_parts(card.number)[1]], key)
            elif word.isalpha() and word not in LINKS and distance <= 2:
                yield [place], having(lambda card: [*card.factions, card.type, number_parts(card.number)[0]], key)

    @cached_property
    def _by_key(self) -> dict[str, Cards]:
        return {name_key(name): cards for name, cards in reversed(self._cards.names)}

    @cached_property
    def _names(self) -> list[_Name]:
        def own(name: str) -> tuple[str, ...]:
            return tuple(word for word in dict.fromkeys(words_of(name)) if word not in LINKS)

        return [_Name(own(name), self._by_key[name_key(name)]) for name, _ in self._cards.names]

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for place, name in enumerate(self._names):
            for word in name.words:
                found.setdefault(word, []).append(place)
        return found

    @cached_property
    def _words(self) -> list[str]:
        return [word for word in self._by_word if word.isalpha()]

    @cached_property
    def number_openings(self) -> set[str]:
        """The letters that the game's numbers start with."""
        shapes = (_NUMBER.fullmatch(card.number.lower()) for card in self._cards if card.number != card.name)
        return {shape[1] for shape in shapes if shape} | self._cards.prefix_aliases.keys()


def _is_spelt_nearly(typed: str, word: str) -> bool:
    """The same, or but for one letter of a long word."""
    return len(typed) == len(word) and sum(map(str.__ne__, typed, word)) <= (len(word) >= SLIP_FROM[0])


def _stands_out(span: _Span, own: Sequence[str], is_ordinary: IsOrdinary) -> bool:
    """Whether these words of a question are enough of a name to be taken for it."""
    telling = [word for word in own if not is_ordinary(word) and not word.isdigit()]
    if len(own) > 1:
        return bool(telling) or span.cover > 0.5
    return bool(telling) and len(own[0]) >= (LONE_SLIP if span.slipped else 3)


def _with_names_beside_numbers(found: Sequence[Mention], words: Sequence[str]) -> list[Mention]:
    """`NI-138 Shikamaru` is one mention, of one card."""
    merged: list[Mention] = []
    for each in found:
        numbers = (place for place, other in enumerate(merged) if other.fit == "number" and other.names)
        place = next((place for place in numbers if merged[place].names[0][0] in each.cards), None)
        if place is None:
            merged.append(each)
        else:
            own = (*merged[place].words, *each.words)
            rest = tuple(word for word in words if word not in own)
            merged[place] = Mention(names=merged[place].names, fit="number", words=own, rest=rest)
    return merged
