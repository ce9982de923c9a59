"""Which game a question is about, where several are open."""

import math
from collections.abc import Sequence

from msgspec import Struct

from rulings.search.ranking import Ranker, Ranking

_UNSEEN_SHARE, _GUESSED_SHARE = 1e-4, 0.2
_TELLING = math.log(6)
"""How much likelier a word must be in one game than in another to speak for it."""
_CARD = 5.0
_PLAUSIBLE = 0.3


class Claim(Struct, frozen=True):
    """One game's answer."""

    ranker: Ranker
    ranking: Ranking

    def likelihoods(self) -> list[float]:
        """How much this game's rules use each word of the question."""
        shares = self.ranker.index.stored.stem_shares
        return [
            math.log(1 + shares.get(word.stem, 0) * (_GUESSED_SHARE if word.guessed else 1) / _UNSEEN_SHARE)
            for word in self.ranking.question.words
        ]

    def _share(self, word: str) -> float:
        segment = self.ranker.index.stored.segment
        singular = word.removesuffix("s")
        return _UNSEEN_SHARE + (segment.uses(singular) + segment.uses(singular + "s")) / max(1, len(segment.weights))

    def evidence_against(self, other: "Claim") -> float:
        """From the cards that the question names, and those of its words that only this game is at home with."""
        theirs = other.ranker.index
        words = {word.spelt for word in self.ranking.question.words}
        leads = (math.log(self._share(word) / other._share(word)) for word in words)
        names_a_card = any(not all(map(theirs.is_ordinary, each.words)) for each in self.ranking.mentions)
        return sum(lead for lead in leads if lead >= _TELLING) + _CARD * names_a_card


def by_precedence(claims: Sequence[Claim]) -> list[Claim]:
    """An entry that is named comes first, and of two that share a number, the rule before the heading."""

    def precedence(claim: Claim) -> tuple[bool, bool, float]:
        ranking = claim.ranking
        evidence = min((claim.evidence_against(other) for other in claims if other is not claim), default=0)
        worth = sum(claim.likelihoods()) / 2 + evidence + 2 * math.log(ranking.plausible + 0.02)
        return not ranking.named, ranking.form.entries[0].kind == "heading", -worth - _CARD * bool(ranking.cards)

    return sorted((claim for claim in claims if claim.ranking.form.entries), key=precedence)


def is_rival(other: Claim, best: Claim) -> bool:
    """Whether another game has its own answer, and nothing in the question rules that game out."""
    ours, theirs = best.ranking, other.ranking
    if ours.named or theirs.named:
        return theirs.named
    if ours.plausible < _PLAUSIBLE or theirs.plausible < _PLAUSIBLE or not (theirs.form.sure or theirs.form.choices):
        return False
    if ours.form.entries[0].kind == theirs.form.entries[0].kind == "gap":
        return False
    return best.evidence_against(other) - other.evidence_against(best) < _TELLING
