"""How likely each entry is to be the answer, and none of them. `search-5-doubt.js` is its twin.

Each has a worth, the sum of its signs times their weights, and its chance is in proportion to e to that power.
`tests/benchmarks/doubt.py` fits the weights.
"""

import math
from collections.abc import Mapping, Sequence

from msgspec import Struct

from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.search.documents import OUT_OF_SCOPE
from rulings.search.index import Index
from rulings.search.questions import Question
from rulings.search.twins import decided_by_figures
from rulings.search.weights import SCALE

Signs = dict[str, float]


class Doubt(Struct, frozen=True):
    weights: Signs
    sure: float
    """The chance from which an entry is given as the answer."""
    choice: float
    """The chance from which a few entries are offered as holding it."""


PHRASED = Doubt(
    {"strength": 5.6, "share": 5.8, "coverage": 3.0, "whole": 0.0}
    | {"cued": 0.7, "miscued": -0.6, "twin": 1.1, "figures": 0.5, "gap": 0.0, "comment": -2.5}
    | {"none": 9.2, "elsewhere": 2.4, "best": 3.2},
    sure=0.75,
    choice=0.4,
)
# Too few real questions on imported rulebooks are at hand to fit these. They are set so that few answers are sure.
UNPHRASED = Doubt(
    {
        "strength": 4.5,
        "share": 0.0,
        "coverage": 2.0,
        "whole": 1.5,
        "cued": 0.9,
        "miscued": -1.0,
        "twin": 0.5,
        "figures": 1.0,
        "gap": 0.0,
        "comment": -1.0,
    }
    | {"none": 3.5, "elsewhere": 0.0, "best": 1.5},
    sure=0.75,
    choice=0.65,
)

COMMENTS = ("erratum", "open_point", "ruling", "faq", "term")
"""What only comments on a rule must fit clearly better than the rule."""


def doubt_of(index: Index) -> Doubt:
    return PHRASED if index.analyser.phrased else UNPHRASED


def signs_of(
    entries: Sequence[Entry],
    scores: Mapping[str, int],
    question: Question,
    index: Index,
    book: Rulebook,
    cued: Mapping[str, int],
) -> list[Signs]:
    """Those of each entry, the best scored first, and last those of no entry being the answer."""
    families = ([case.rule for case in twins.cases] for twins in book.twins)
    twins = {rule for rules in families if entries[0].number in rules for rule in rules} - {entries[0].number}
    reckoned = {case.rule for each in decided_by_figures(book, question) for case in each.cases}
    unit = index.tuning.word * SCALE * index.collection.rarity(1)
    best = scores[entries[0].number]
    elsewhere = max((score for number, score in scores.items() if number[0] == OUT_OF_SCOPE), default=0)
    signs: list[Signs] = [
        {
            "strength": math.log(scores[entry.number] / unit),
            "share": scores[entry.number] / best,
            "coverage": (coverage := question.coverage(index, entry.number)),
            "whole": coverage == 1,
            "cued": cued.get(entry.number) == 1,
            "miscued": cued.get(entry.number) == -1,
            "twin": entry.number in twins and cued[entries[0].number] < 1,
            "figures": entry.number in reckoned,
            "gap": entry.kind == "gap",
            "comment": entry.kind in COMMENTS and entry.standing != "local",
        }
        for entry in entries
    ]
    return [*signs, {"none": 1, "elsewhere": elsewhere / best, "best": math.log(best / unit)}]


def chances(signs: Sequence[Signs], weights: Signs) -> list[float]:
    worths = [sum(weights[name] * value for name, value in each.items()) for each in signs]
    odds = [math.exp(worth - max(worths)) for worth in worths]
    return [each / sum(odds) for each in odds]
