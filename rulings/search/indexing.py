"""Building the stored part of a game's search index."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, permutations

from rulings.cards.finder import ordinary_words
from rulings.cards.names import name_key, words_of
from rulings.rules.rulebook import Rulebook
from rulings.search.documents import Document, cues_of, documents_of, out_of_scope, titles_of
from rulings.search.index import CardAsking, Stored
from rulings.search.named_cards import plain_names
from rulings.search.segments import make_segment
from rulings.search.structure import Outline, outline_of
from rulings.search.word_map import WordMap
from rulings.search.words import Analyser, make_analyser, word_lists

SOUNDED_WORDS = 1500
"""How many of the commonest words are found by their sound. Rarer ones would mostly be found by mistake."""

_PHRASED = 5
"""The phrasings for each rule, on average, from which a pack counts as having them."""
_CAPITAL_MIDWAY = re.compile(r"(?<=[a-zé,] )[A-Z]\w+")


def build_index(book: Rulebook, shorthand: Mapping[str, str], vocabulary: Sequence[tuple[str, str]]) -> Stored:
    """`vocabulary` pairs each term of the rules with each thing that players call it."""
    rules = book.of_kind("rule")
    phrased = sum(len(phrasings) for rule in rules for phrasings in rule.asks.values()) >= _PHRASED * len(rules) > 0
    analyser = make_analyser(shorthand, phrased=phrased, languages=book.pack.languages)
    if not phrased:
        vocabulary = [*vocabulary, *(pair for alike in word_lists()["alike"] for pair in permutations(alike, 2))]
    by_language: dict[str, Counter[str]] = defaultdict(Counter)
    segment = make_segment(_tallied(all_documents(book, analyser), by_language), analyser)
    uses = Counter({word: len(memoryview(places).cast("I")) for word, places in segment.places.items()})
    uses.update(analyser.content_words(" ".join(said for _, said in vocabulary)))
    words = sorted(uses, key=lambda word: (-uses[word], word))
    sounded = [word for word in reversed(words[:SOUNDED_WORDS]) if word.isalpha()]
    card_asking = _card_asking(book, analyser)
    return Stored(
        analyser=analyser,
        segment=segment,
        vocabulary=words,
        by_sound=WordMap(dict(zip(analyser.sound("\n".join(sounded)).split("\n"), sounded, strict=False))),
        stem_shares=WordMap(_stem_shares(uses, analyser)),
        frenchness=WordMap(_frenchness(by_language["fr"], by_language["en"])),
        synonyms=_synonyms(vocabulary, analyser),
        names=frozenset(set(segment.places) - _ordinary_words(book, vocabulary)),
        card_asking=card_asking,
        titles=titles_of(book, analyser, book.entries),
        cues={twins.id: cues_of(twins, analyser) for twins in book.pack.twins},
        card_names=plain_names(book, {*segment.places, *analyser.stop, *analyser.replacements, *card_asking.words}),
        name_words=" ".join({word: None for name, _ in book.cards.names for word in words_of(name)}),
        name_keys=" ".join(name_key(name) for name, _ in book.cards.names),
        outline=Outline() if phrased else outline_of(book),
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


def _card_asking(book: Rulebook, analyser: Analyser) -> CardAsking:
    asking = word_lists()["card_asking"]
    of_decks = frozenset(asking["of_decks"].split())
    words = of_decks.union(asking["words"].split())
    types = analyser.content_words(" ".join({card.type for card in book.cards}))
    factions = frozenset(analyser.content_words(" ".join({each for card in book.cards for each in card.factions})))
    facts = words.union(asking["facts"].split(), types, factions).difference(asking["of_playing"].split())
    in_play, pattern = (asking[name].replace("\n", "") for name in ("in_play", "pattern"))
    return CardAsking(words, of_decks, facts, factions, in_play, pattern)


def _ordinary_words(book: Rulebook, vocabulary: Sequence[tuple[str, str]]) -> frozenset[str]:
    """Phrasings are typed as players do, so a name may stand in lower case there."""

    def written(texts: Iterable[str]) -> frozenset[str]:
        return ordinary_words([" ".join(set(" ".join(texts).split()))])

    entries = book.entries.values()
    texts = [words for entry in entries for text in entry.texts() for words in text.values()]
    phrasings = [phrasing for entry in entries for each in entry.asks.values() for phrasing in each]
    terms = [*(name for term in book.of_kind("term", "heading") for name in term.names()), *chain(*vocabulary)]
    capitalised = written(map(str.lower, _CAPITAL_MIDWAY.findall(" \n".join(phrasings))))
    return written(texts) | written(map(str.lower, terms)) | (written(phrasings) - capitalised)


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
