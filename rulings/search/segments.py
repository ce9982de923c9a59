"""Where each word stands in some documents. `search-2-weights.js` holds its twin.

Only places are stored. The counts of stems, pairs and runs of letters are worked out for the few that a question holds:
storing them all takes ten times as long, and twenty times the room.
"""

import re
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise

from msgspec import Struct

from rulings.search.documents import ASKED, TEXT, Document
from rulings.search.word_map import WordMap
from rulings.search.words import BREAK, EXACT, GRAM, PAIR, PAIR_REACH, Analyser

_STEPS = [step for step in range(-PAIR_REACH, PAIR_REACH + 1) if step]

_ONE_WEIGHT = re.compile(rb"(.)\1*", re.DOTALL)


class Segment(Struct, frozen=True, kw_only=True):
    numbers: list[str]
    """The entry of each document."""
    lengths: list[int]
    places: WordMap[bytes]
    """Each word's places, counted through all the documents, as unsigned integers."""
    owners: bytes
    """The document of each place, likewise."""
    weights: bytes
    """How much the word at each place counts."""
    forms: WordMap[list[str]]
    """The words of each stem."""
    spelt: str
    """Every word between underscores, a line each, for runs of letters to be found in."""

    def passages(self, spelt: Mapping[str, str]) -> list[list[tuple[int, str]]]:
        """Each document's runs of one weight, read back: a word as it is `spelt`, and a space between phrases."""
        letters = [" "] * len(self.weights)
        for word, places in self.places.items():
            letter = spelt[word]
            for at in memoryview(places).cast("I"):
                letters[at] = letter
        text, owners = "".join(letters), memoryview(self.owners).cast("I")
        starts = [bisect_left(owners, document) for document in range(len(self.numbers) + 1)]
        runs = (_ONE_WEIGHT.finditer(self.weights, start, end) for start, end in pairwise(starts))
        return [
            [(run[0][0], " ".join(filter(None, text[run.start() : run.end()].split(" ")))) for run in found]
            for found in runs
        ]

    def uses(self, word: str) -> int:
        return len(self._places(word))

    def counts(self, term: str) -> dict[int, int]:
        """How much of a term each document holds. Pairs come from sentences, and runs of letters from phrasings."""
        owners, weights = memoryview(self.owners).cast("I"), self.weights
        if term[0] == PAIR:
            places, least = self._pair_places(*term[1:].split(" ")), TEXT
        elif term[0] == GRAM:
            places, least = chain.from_iterable(map(self._places, self._spelt_with(term[1:]))), ASKED
        elif term[0] == EXACT:
            places, least = iter(self._places(term[1:])), 0
        else:
            places, least = self._stem_places(term), 0
        counts: dict[int, int] = defaultdict(int)
        for at in places:
            if weights[at] >= least:
                counts[owners[at]] += weights[at]
        return counts

    def _places(self, word: str) -> memoryview:
        return memoryview(self.places.get(word, b"")).cast("I")

    def _stem_places(self, stem: str) -> Iterator[int]:
        return chain.from_iterable(map(self._places, self.forms.get(stem, ())))

    def _pair_places(self, first: str, second: str) -> Iterator[int]:
        rarer, commoner = sorted((set(self._stem_places(stem)) for stem in (first, second)), key=len)
        steps = _STEPS[PAIR_REACH:] if first == second else _STEPS
        return (at for at in rarer for step in steps if at + step in commoner)

    def _spelt_with(self, letters: str) -> Iterator[str]:
        """A word comes once for each time that it holds the letters."""
        spelt, at = self.spelt, -1
        while (at := spelt.find(letters, at + 1)) >= 0:
            yield spelt[spelt.rfind("\n", 0, at) + 2 : spelt.find("\n", at) - 1]


def make_segment(documents: Iterable[Document], analyser: Analyser) -> Segment:
    places: dict[str, array[int]] = defaultdict(lambda: array("I"))
    owners, weights = array("I"), bytearray()
    numbers, lengths = [], []
    for owner, document in enumerate(documents):
        numbers.append(document.number)
        lengths.append(document.length)
        for passage in document.passages:
            for at, word in enumerate(passage.words, len(weights)):
                if word != BREAK:
                    places[word].append(at)
            weights += bytes([passage.weight]) * len(passage.words)
        owners += array("I", [owner]) * (len(weights) - len(owners))
    forms: dict[str, list[str]] = {}
    for word in places:
        forms.setdefault(analyser.stem(word), []).append(word)
    return Segment(
        numbers=numbers,
        lengths=lengths,
        places=WordMap({word: found.tobytes() for word, found in places.items()}),
        owners=owners.tobytes(),
        weights=bytes(weights),
        forms=WordMap(forms),
        # Without phrasings there are no runs of letters: titles would outweigh texts.
        spelt="".join(f"_{word}_\n" for word in places) if analyser.phrased else "",
    )
