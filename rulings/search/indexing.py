"""Building the stored part of a game's search index."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rulings.games.shipped import enforcement
from rulings.rules.rulebook import Rulebook
from rulings.search.documents import Document, documents_of, out_of_scope
from rulings.search.index import Stored
from rulings.search.segments import make_segment
from rulings.search.words import Analyser, make_analyser

SOUNDED_WORDS = 1500
"""How many of the commonest words are found by their sound. Rarer ones would mostly be found by mistake."""

_PHRASED = 5
"""The phrasings for each rule, on average, from which a pack counts as having them."""


def build_index(book: Rulebook, shorthand: Mapping[str, str], vocabulary: Sequence[tuple[str, str]]) -> Stored:
    """`vocabulary` pairs each term of the rules with each thing that players call it."""
    rules = book.of_kind("rule")
    phrased = sum(len(phrasings) for rule in rules for phrasings in rule.asks.values()) >= _PHRASED * len(rules) > 0
    analyser = make_analyser(shorthand, phrased=phrased)
    by_language: dict[str, Counter[str]] = defaultdict(Counter)
    segment = make_segment(_tallied(all_documents(book, analyser), by_language), analyser)
    uses = Counter({word: segment.uses(word) for word in segment.places})
    uses.update(analyser.content_words(" ".join(said for _, said in vocabulary)))
    words = sorted(uses, key=lambda word: (-uses[word], word))
    sounded = [word for word in reversed(words[:SOUNDED_WORDS]) if word.isalpha()]
    return Stored(
        analyser=analyser,
        segment=segment,
        vocabulary=words,
        by_sound=dict(zip(analyser.sound("\n".join(sounded)).split("\n"), sounded, strict=False)),
        stem_shares=_stem_shares(uses, analyser),
        frenchness=_frenchness(by_language["fr"], by_language["en"]),
        synonyms=_synonyms(vocabulary, analyser),
        terms=sorted({" ".join(analyser.stems(name)) for term in book.of_kind("term") for name in term.names()}),
        checks=enforcement(book),
    )


def all_documents(book: Rulebook, analyser: Analyser) -> Iterator[Document]:
    yield from documents_of(book, analyser, book.entries)
    # Beside rules that have no phrasings, these phrasings would fit every question best.
    if analyser.phrased:
        yield from out_of_scope(analyser)


def _tallied(documents: Iterable[Document], by_language: dict[str, Counter[str]]) -> Iterator[Document]:
    """Counts each language's words as the documents go by, since they would take much room all together."""
    for document in documents:
        for passage in document.passages:
            by_language[passage.lang].update(passage.words)
        yield document


def _stem_shares(uses: Counter[str], analyser: Analyser) -> dict[str, float]:
    shares: dict[str, float] = defaultdict(float)
    total = uses.total()
    for word, count in uses.items():
        shares[analyser.stem(word)] += count / total
    return dict(shares)


def _synonyms(vocabulary: Sequence[tuple[str, str]], analyser: Analyser) -> dict[str, list[list[str]]]:
    synonyms: dict[str, list[list[str]]] = {}
    for pair in vocabulary:
        term, said = map(analyser.stems, pair)
        if term and said and term != said and term not in synonyms.setdefault(" ".join(said), []):
            synonyms[" ".join(said)].append(term)
    return synonyms


def _frenchness(french: Counter[str], english: Counter[str]) -> dict[str, int]:
    words = filter(str.isalpha, french | english) if french and english else ()
    return {word: 100 * (french[word] - english[word]) // (french[word] + english[word] + 1) for word in words}
