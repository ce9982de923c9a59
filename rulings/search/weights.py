"""The weight of a term in a document: BM25F, as a whole number. `search-2-weights.js` is its twin.

A score is a sum of such weights, so the site's search can reach the very same one.
"""

import math
from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from rulings.search.documents import ASKED, TEXT, Document
from rulings.search.words import PAIR, grams, pairs

SATURATION, PAIR_SATURATION = 2.0, 1.0
LENGTH_EFFECT = 0.4
SCALE = 100


class Collection(Struct, frozen=True):
    documents: int
    average_length: float

    def rarity(self, holders: int) -> float:
        """The inverse document frequency of a term that so many documents hold."""
        return math.log(1 + (self.documents - holders + 0.5) / (holders + 0.5))

    def weight(self, term: str, count: int, length: int, holders: int) -> int:
        saturation = PAIR_SATURATION if term[0] == PAIR else SATURATION
        damping = saturation * (1 - LENGTH_EFFECT + LENGTH_EFFECT * length / self.average_length)
        frequency = count / ASKED
        weight = SCALE * self.rarity(holders) * frequency * (saturation + 1) / (frequency + damping)
        return max(1, math.floor(weight + 0.5))


def count_terms(document: Document, stem: Callable[[str], str], *, phrased: bool) -> Counter[str]:
    """Runs of letters come from phrasings and titles. Without phrasings there are none: titles would outweigh texts."""
    counts: Counter[str] = Counter()
    for phrase in document.phrases:
        terms = [stem(word) for word in phrase.words]
        if phrase.weight >= TEXT:
            terms += [*pairs(terms)]
        if phrased and phrase.weight >= ASKED:
            terms += [gram for word in phrase.words for gram in grams(word)]
        for term in terms:
            counts[term] += phrase.weight
    return counts
