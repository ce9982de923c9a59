"""Running a query, which Whoosh does. No other module imports it.

Whoosh reads the postings through its `IndexReader` interface rather than from its own files, which are slow to write
and hold pickles. Users' text never meets its query parser.
"""

import warnings
from collections.abc import Callable, Mapping
from typing import Any

with warnings.catch_warnings():
    # Whoosh 2.7.4 is unmaintained, and recent Pythons warn as they compile it.
    warnings.filterwarnings("ignore", category=SyntaxWarning, module=r".*whoosh")
    warnings.filterwarnings("ignore", "invalid escape sequence", DeprecationWarning, module=r".*whoosh")
    from whoosh import fields, matching, query, reading, scoring, searching

_FIELD = "terms"

Postings = Callable[[str], Mapping[int, int]]
"""A term's weight in each document that holds it, in the documents' order."""


class _Reader(reading.IndexReader):  # type: ignore[misc]
    """As much of a reader as a query of terms calls on."""

    schema = fields.Schema(**{_FIELD: fields.ID()})

    def __init__(self, postings: Postings, documents: int, boosts: Mapping[str, int]) -> None:
        self._postings, self._documents, self._boosts = postings, documents, boosts

    def __contains__(self, term: tuple[str, bytes]) -> bool:
        return bool(self._postings(term[1].decode()))

    def doc_count_all(self) -> int:
        return self._documents

    def postings(self, _field: str, term: bytes, scorer: Any = None) -> matching.ListMatcher:
        # Boosted here: a boost in the query would wrap every step of the matcher in another call.
        weights, boost = self._postings(term.decode()), self._boosts[term.decode()]
        return matching.ListMatcher(list(weights), [weight * boost for weight in weights.values()])


class _AsWeighed(scoring.WeightingModel):  # type: ignore[misc]
    """A matcher that is given no scorer scores by its weights."""

    def scorer(self, *_term: Any, **_options: Any) -> None:
        return None


def scores(postings: Postings, documents: int, boosts: Mapping[str, int]) -> dict[int, int]:
    """The sum of each term's weight times its boost, by document, in the documents' order."""
    searcher = searching.Searcher(_Reader(postings, documents, boosts), weighting=_AsWeighed())
    either = query.Or([query.Term(_FIELD, term) for term in boosts])
    either.matcher_type = either.ARRAY_MATCHER
    return {document: round(score) for document, score in sorted(searcher.search(either, limit=None).items())}
