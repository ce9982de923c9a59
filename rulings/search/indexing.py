"""Building a game's search index."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

import msgspec

from rulings.checks.examples import command_for
from rulings.games.shipped import enforcement
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, markdown_of
from rulings.search.documents import Document, rule_documents
from rulings.search.index import Index, markdown_key, name_key
from rulings.search.weights import Collection, count_terms
from rulings.search.words import Analyser, make_analyser
from rulings.text.markup import is_plain, parse

SOUNDED_WORDS = 1500
"""How many of the commonest words are found by their sound. Rarer ones would mostly be found by mistake."""

_PHRASED = 5
"""The phrasings for each rule, on average, from which a pack counts as having them."""


def build_index(book: Rulebook) -> Index:
    from rulings.search.postings import write_postings

    analyser = analyser_of(book)
    documents = rule_documents(book, analyser)
    collection = _collection_of(documents)
    stem = cache(analyser.stem)
    counts = [count_terms(document, stem, phrased=analyser.phrased) for document in documents]
    holders = Counter(term for counted in counts for term in counted)
    weights = (
        {term: collection.weight(term, count, length, holders[term]) for term, count in counted.items()}
        for counted, length in zip(counts, (document.length for document in documents), strict=True)
    )
    uses = word_uses(book, analyser, documents)
    stem_uses = Counter(map(stem, Counter(uses).elements()))
    all_uses = stem_uses.total()
    return Index(
        analyser=analyser,
        numbers=[document.number for document in documents],
        collection=collection,
        vocabulary=list(uses),
        by_sound=_by_sound(analyser, list(uses)),
        stem_shares={each: count / all_uses for each, count in stem_uses.items()},
        frenchness=_frenchness(documents),
        synonyms=synonyms_of(book, analyser),
        terms=terms_of(book, analyser),
        card_names=card_names_of(book),
        card_prefixes=book.cards.prefix_aliases,
        commands={
            number: {check: command_for(book, book.entries.get(number), check) for check in checks}
            for number, checks in enforcement(book).items()
        },
        parsed={markdown_key(text): msgspec.Raw(msgspec.msgpack.encode(parse(text))) for text in set(_markdown(book))},
        files=write_postings(weights),
    )


def analyser_of(book: Rulebook) -> Analyser:
    rules = book.of_kind("rule")
    phrased = sum(len(phrasings) for rule in rules for phrasings in rule.asks.values()) >= _PHRASED * len(rules) > 0
    shorthand = {short: full for pack in book.packs for short, full in pack.shorthand.items()}
    return make_analyser(shorthand, phrased=phrased)


def _collection_of(documents: Sequence[Document]) -> Collection:
    return Collection(len(documents), max(1, sum(document.length for document in documents)) / max(1, len(documents)))


def word_uses(book: Rulebook, analyser: Analyser, documents: Sequence[Document]) -> dict[str, int]:
    """How often each word is used, the commonest first."""
    uses = Counter(word for document in documents for phrase in document.phrases for word in phrase.words)
    uses.update(word for _, said in _players_words(book) for word in analyser.content_words(said))
    return dict(sorted(uses.items(), key=lambda pair: (-pair[1], pair[0])))


def synonyms_of(book: Rulebook, analyser: Analyser) -> dict[str, list[list[str]]]:
    synonyms: dict[str, list[list[str]]] = {}
    for pair in _players_words(book):
        term, said = ([analyser.stem(word) for word in analyser.content_words(words)] for words in pair)
        if term and said and term != said and term not in synonyms.setdefault(" ".join(said), []):
            synonyms[" ".join(said)].append(term)
    return synonyms


def _by_sound(analyser: Analyser, vocabulary: Sequence[str]) -> dict[str, str]:
    return {analyser.sound(word): word for word in reversed(vocabulary[:SOUNDED_WORDS]) if word.isalpha()}


def terms_of(book: Rulebook, analyser: Analyser) -> list[str]:
    names = (name for term in book.of_kind("term") for name in term.names())
    return sorted({" ".join(map(analyser.stem, analyser.content_words(name))) for name in names})


def card_names_of(book: Rulebook) -> dict[str, str]:
    names = {name_key(name): name for card in book.cards for name in (*card.also, card.name)}
    names |= {name_key(card.number): card.number for card in book.cards}
    names.pop("", None)
    return names


def _players_words(book: Rulebook) -> Iterator[tuple[str, str]]:
    return ((term, said) for pack in book.packs for term, words in pack.vocabulary.items() for said in words)


def _frenchness(documents: Sequence[Document]) -> dict[str, int]:
    uses = Counter((word, phrase.lang) for each in documents for phrase in each.phrases for word in phrase.words)
    if not {"fr", "en"} <= {lang for _, lang in uses}:
        return {}
    counts = {word: (uses[word, "fr"], uses[word, "en"]) for word, _ in uses if word.isalpha()}
    return {word: 100 * (french - english) // (french + english + 1) for word, (french, english) in counts.items()}


def _markdown(book: Rulebook) -> Iterator[str]:
    for spoken in map(book.in_language, book.pack.languages):
        for entry in book.entries.values():
            asides = (filled(spoken, text, entry) for text in (entry.caution, *entry.readings.values()))
            yield from (text for text in (markdown_of(spoken, entry), *asides) if not is_plain(text))
