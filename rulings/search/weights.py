"""The weight of a term in a document: BM25F, as a whole number. `search-2-weights.js` is its twin.

A score is a sum of such weights, so the site's search can reach the very same one.
"""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct

from rulings.search.documents import ASKED
from rulings.search.words import PAIR

SCALE = 100


class Tuning(Struct, frozen=True, kw_only=True):
    saturation: float
    pair_saturation: float = 1.0
    length_effect: float
    # How much each kind of term counts in a question, in hundredths.
    word: int = 100
    pair: int
    gram: int = 12
    as_spelt: int = 30
    synonym: int = 100
    common_synonym: int
    card_text: int = 25


PHRASED = Tuning(saturation=2.0, length_effect=0.6, pair=45, common_synonym=75)
UNPHRASED = Tuning(saturation=1.0, length_effect=0.4, pair=30, common_synonym=30)


class Collection(Struct, frozen=True):
    documents: int
    average_length: float
    tuning: Tuning

    def rarity(self, holders: int) -> float:
        """The inverse document frequency of a term that so many documents hold."""
        return math.log(1 + (self.documents - holders + 0.5) / (holders + 0.5))

    def weights(self, term: str, counts: Mapping[int, int], lengths: Sequence[int]) -> dict[int, int]:
        """The term's weight in each document, in the documents' order."""
        saturation = self.tuning.pair_saturation if term[0] == PAIR else self.tuning.saturation
        effect = self.tuning.length_effect
        most = SCALE * self.rarity(len(counts))
        weights = {}
        for document in sorted(counts):
            damping = saturation * (1 - effect + effect * lengths[document] / self.average_length)
            frequency = counts[document] / ASKED
            weights[document] = int(most * frequency * (saturation + 1) / (frequency + damping) + 0.5) or 1
        return weights
