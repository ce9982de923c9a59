"""The weight of a term in a document: BM25F, as a whole number. `search-2-weights.js` is its twin.

A score is a sum of such weights, so the site's search can reach the very same one.
"""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct

from rulings.search.documents import ASKED
from rulings.search.words import PAIR

SATURATION, PAIR_SATURATION = 2.0, 1.0
LENGTH_EFFECT = 0.4
SCALE = 100


class Collection(Struct, frozen=True):
    documents: int
    average_length: float

    def rarity(self, holders: int) -> float:
        """The inverse document frequency of a term that so many documents hold."""
        return math.log(1 + (self.documents - holders + 0.5) / (holders + 0.5))

    def weights(self, term: str, counts: Mapping[int, int], lengths: Sequence[int]) -> dict[int, int]:
        """The term's weight in each document, in the documents' order."""
        saturation = PAIR_SATURATION if term[0] == PAIR else SATURATION
        most = SCALE * self.rarity(len(counts))
        weights = {}
        for document in sorted(counts):
            damping = saturation * (1 - LENGTH_EFFECT + LENGTH_EFFECT * lengths[document] / self.average_length)
            frequency = counts[document] / ASKED
            weights[document] = int(most * frequency * (saturation + 1) / (frequency + damping) + 0.5) or 1
        return weights
