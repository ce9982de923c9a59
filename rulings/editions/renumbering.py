"""Which rule of one edition became which rule of the next, whatever their numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

from rapidfuzz.distance import Indel

from rulings.rules.contents import Contents
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import markdown_of, title_of
from rulings.text.word_diff import wording

CITATION = re.compile(r"(?:\[\[([\w.-]+)\]\]|(?<![\w.])([0-9]++(?:\.[0-9]++)++[a-z]{0,2})\b)(?:-([a-z]{1,2})\b)?")
"""A reference, linked or not, and the letter that ends its range, as in 601.2f-h."""

_WORDS = re.compile(r"\w+")
_TOP = ""
# The surest pairs are made first, because each tells where its parent, children and neighbours went.
_CLOSE = 1.0
_TELLING_LENGTH = 20
_ROUNDS = (1.2, _CLOSE, 0.85, 0.7, 0.6, 0.5, 0.5)
_WORDS_COMPARED = 600
_SMALL_FAMILY = 30
_RARE = 5
_FEWEST_RARE_PHRASES = 5


class _Edition:
    def __init__(self, book: Rulebook) -> None:
        contents = Contents(book)
        entries = list(contents.walk())
        self.texts = {
            entry.number: CITATION.sub("§", wording(f"{title_of(book, entry)} {markdown_of(book, entry)}"))
            for entry in entries
        }
        self.children = {entry.number: [child.number for child in contents.children(entry)] for entry in entries}
        self.children[_TOP] = [chapter.number for chapter in contents.children()]
        self.parent = {child: number for number, children in self.children.items() for child in children}
        self.next = {first: second for children in self.children.values() for first, second in pairwise(children)}
        self.previous = {second: first for first, second in self.next.items()}
        self._words: dict[str, list[str]] = {}

    def words(self, number: str) -> list[str]:
        if number not in self._words:
            self._words[number] = _WORDS.findall(self.texts[number].lower())[:_WORDS_COMPARED]
        return self._words[number]

    def unique_texts(self) -> dict[str, str]:
        counts = Counter(self.texts.values())
        return {text: number for number, text in self.texts.items() if counts[text] == 1}

    @cached_property
    def phrases(self) -> dict[tuple[str, str], list[str]]:
        """The rules that hold each two words in a row."""
        holders = defaultdict(list)
        for number in self.texts:
            for phrase in set(pairwise(self.words(number))):
                holders[phrase].append(number)
        return holders


def successors(old: Rulebook, new: Rulebook, settled: Mapping[str, str]) -> dict[str, str]:
    """The new number of each rule and heading that is still there. The `settled` pairs are taken as they are."""
    return _Pairing(_Edition(old), _Edition(new), settled).pairs()


class _Pairing:
    def __init__(self, old: _Edition, new: _Edition, settled: Mapping[str, str]) -> None:
        self._old, self._new = old, new
        self._forward = {_TOP: _TOP, **settled}
        self._taken = set(self._forward.values())
        self._alike: dict[str, list[str]] = {}

    def pairs(self) -> dict[str, str]:
        unique = self._new.unique_texts()
        same = {number: unique[text] for text, number in self._old.unique_texts().items() if text in unique}
        for least in _ROUNDS:
            for old, new in same.items():
                # A short text may be another family's by chance, so a close match in its own family goes first.
                if least < _CLOSE or self._old.texts[old].count(" ") >= _TELLING_LENGTH:
                    self._pair(old, new)
            self._pair_twins()
            scored = [(self._score(old, new), old, new) for old in self._waiting() for new in self._candidates(old)]
            for score, old, new in sorted(scored, key=lambda each: -each[0]):
                if score >= least:
                    self._pair(old, new)
        self._pair_twins()
        for number in self._waiting():
            if number in self._new.texts and self._is_in_place(number):
                self._pair(number, number)
        return {old: new for old, new in self._forward.items() if old != _TOP}

    def _waiting(self) -> list[str]:
        return [number for number in self._old.texts if number not in self._forward]

    def _pair(self, old: str, new: str | None) -> None:
        if new is not None and old not in self._forward and new not in self._taken:
            self._forward[old] = new
            self._taken.add(new)

    def _pair_twins(self) -> None:
        """A text that many rules share is followed only within its own family."""
        free: dict[tuple[str | None, str], list[str]] = defaultdict(list)
        for number, text in reversed(self._new.texts.items()):
            if number not in self._taken:
                free[self._new.parent[number], text].append(number)
        waiting: dict[tuple[str, str], list[str]] = defaultdict(list)
        for number in self._waiting():
            waiting[self._old.parent[number], self._old.texts[number]].append(number)
        for (parent, text), twins in waiting.items():
            heirs = free.get((self._forward.get(parent), text), [])[::-1]
            # Where one of several twins came or went, those that kept their number are the ones that stayed.
            if len(twins) != len(heirs):
                for number in set(twins).intersection(heirs):
                    self._pair(number, number)
            left = (number for number in twins if number not in self._forward)
            for number, heir in zip(left, [heir for heir in heirs if heir not in self._taken], strict=False):
                self._pair(number, heir)

    def _candidates(self, number: str) -> list[str]:
        if len(self._taken) > len(self._new.texts):
            return []
        parent = self._old.parent[number]
        family = self._new.children[self._forward[parent]] if parent in self._forward else []
        found = [
            number,
            *self._by_neighbours(number),
            *self._by_children(number),
            *(family if len(family) <= _SMALL_FAMILY else ()),
            *self._by_rare_phrases(number),
        ]
        return [each for each in dict.fromkeys(found) if each in self._new.texts and each not in self._taken]

    def _by_neighbours(self, number: str) -> Iterator[str]:
        for toward, back in ((self._old.previous, self._new.next), (self._old.next, self._new.previous)):
            if number in toward and (neighbour := self._forward.get(toward[number])) in back:
                yield back[neighbour]

    def _by_children(self, number: str) -> list[str]:
        """The rule under which most of this one's sub-rules now stand."""
        children = self._old.children[number]
        homes = Counter(self._new.parent[self._forward[child]] for child in children if child in self._forward)
        return [home for home, count in homes.most_common(1) if 2 * count >= len(children)]

    def _by_rare_phrases(self, number: str) -> list[str]:
        if number not in self._alike:
            holders = (self._new.phrases.get(phrase, ()) for phrase in dict.fromkeys(pairwise(self._old.words(number))))
            shared = Counter(new for few in holders if len(few) <= _RARE for new in few if new not in self._taken)
            fewest = min(_FEWEST_RARE_PHRASES, max(2, len(self._old.words(number)) // 3))
            self._alike[number] = [new for new, count in shared.most_common(3) if count >= fewest]
        return self._alike[number]

    def _score(self, old: str, new: str) -> float:
        """How alike the words are, from 0 to 1, and more for each sign that the two stand in the same place."""
        before, after = self._old.words(old), self._new.words(new)
        likeness = Indel.normalized_similarity(before, after)
        if shorter := min(len(before), len(after)):
            # A rule that gained or lost whole sentences still holds the shorter text.
            contained = likeness * (len(before) + len(after)) / 2 / shorter
            likeness = max(likeness, 0.65 * contained if shorter >= 8 and contained >= 0.8 else 0)
        same_family = self._forward.get(self._old.parent[old]) == self._new.parent[new]
        same_children = new in self._by_children(old)
        if not (same_family or same_children or new in self._by_rare_phrases(old)):
            # Stock sentences read alike under any keyword.
            return likeness - 0.1 if old == new and self._old.parent[old] not in self._forward else 0
        neighbours = list(self._by_neighbours(old)).count(new)
        return likeness + 0.08 * (same_family + neighbours) + 0.04 * (old == new) + 0.4 * same_children

    def _is_in_place(self, number: str) -> bool:
        """Whether a rule that resembles nothing was rewritten where it stood, rather than pushed out by others."""
        parent = self._old.parent[number]
        around = [side[number] for side in (self._old.previous, self._old.next) if number in side]
        stayed = [self._forward.get(neighbour, neighbour) == neighbour for neighbour in around]
        is_akin = Indel.normalized_similarity(self._old.words(number), self._new.words(number)) >= 0.25
        return self._forward.get(parent) == self._new.parent[number] and (all(stayed) or (is_akin and any(stayed)))
