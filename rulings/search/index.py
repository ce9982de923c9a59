"""A game's search index.

What comes from the game's own pack is kept in the user's cache. The few documents that a date, an amendment or an
event changes are indexed beside it on each run, so that none of those costs a wait.
"""

import re
from functools import cached_property

import msgspec
from msgspec import Struct

from rulings.files import cache
from rulings.rules.rulebook import Rulebook
from rulings.search.documents import changed_documents, documents_of
from rulings.search.postings import scores
from rulings.search.segments import Segment, make_segment
from rulings.search.weights import Collection
from rulings.search.words import WORD, Analyser
from rulings.text.spelling import fold

_ANOTHER_EDITION = 500
"""How many changed documents are worth an index of their own."""


class Stored(Struct, frozen=True, kw_only=True):
    analyser: Analyser
    segment: Segment
    vocabulary: list[str]
    """Every word, the commonest first."""
    by_sound: dict[str, str]
    """The commonest word that has each sound."""
    stem_shares: dict[str, float]
    """Each stem's share of all the words, by which a question's game is told."""
    frenchness: dict[str, int]
    """From 100 for a word that only the French uses to -100 for one that only the English does."""
    synonyms: dict[str, list[list[str]]]
    """For the stems of what players say, the stems of the rules' terms for it."""
    terms: list[str]
    """The stems of each name of each glossary term."""
    checks: dict[str, list[str]]
    """The checks that decide each rule. Asking the game itself would import all its code."""


class Index:
    def __init__(self, book: Rulebook) -> None:
        self._book = book = book.in_language("en")
        own = Rulebook([book.pack], book.pack.versions, "en")
        changed = changed_documents(own, book)
        if len(changed) > _ANOTHER_EDITION:
            own = own.changed(in_force=[version for version in book.pack.versions if version in book.in_force])
            changed = changed_documents(own, book)
        self.stored = _stored(own, book)
        self.analyser = self.stored.analyser
        kept = self.stored.segment
        self._added = make_segment(documents_of(book, self.analyser, changed), self.analyser)
        self._replaced = {document for document, number in enumerate(kept.numbers) if number in changed}
        self._lengths = kept.lengths + self._added.lengths
        self._postings: dict[str, dict[int, int]] = {}
        self.numbers = kept.numbers + self._added.numbers
        self.documents = {number: at for at, number in enumerate(self.numbers) if at not in self._replaced}
        """Each entry's document."""
        length = sum(self._lengths[document] for document in self.documents.values())
        self.collection = Collection(len(self.documents), max(1, length) / max(1, len(self.documents)))

    @cached_property
    def vocabulary(self) -> list[str]:
        return list(dict.fromkeys([*self.stored.vocabulary, *self._added.places]))

    def knows(self, stem: str) -> bool:
        return stem in self.stored.stem_shares or stem in self._added.forms

    def postings(self, term: str) -> dict[int, int]:
        """A term's weight in each document that holds it."""
        if term not in self._postings:
            kept = self.stored.segment
            counts = {at: count for at, count in kept.counts(term).items() if at not in self._replaced}
            counts |= {at + len(kept.numbers): count for at, count in self._added.counts(term).items()}
            self._postings[term] = self.collection.weights(term, counts, self._lengths)
        return self._postings[term]

    def scores(self, boosts: dict[str, int]) -> dict[str, int]:
        """By entry, in the documents' order."""
        return {self.numbers[at]: score for at, score in scores(self.postings, len(self.numbers), boosts).items()}

    def holds(self, number: str, term: str) -> bool:
        return self.documents.get(number) in self.postings(term)

    @cached_property
    def checks(self) -> dict[str, list[str]]:
        if self._book.deck is self._book.pack.deck:
            return self.stored.checks
        from rulings.games.shipped import enforcement

        return enforcement(self._book)


def _stored(own: Rulebook, book: Rulebook) -> Stored:
    """The index of the game's `own` rules, by which the words of all the book's packs are known."""
    shorthand = {short: full for pack in book.packs for short, full in pack.shorthand.items()}
    vocabulary = [(term, said) for pack in book.packs for term, words in pack.vocabulary.items() for said in words]
    key = cache.digest([msgspec.json.encode([own.fingerprint, shorthand, vocabulary])])
    if cached := cache.fetch("index", key):
        return msgspec.msgpack.decode(cached, type=Stored)
    from rulings.search.indexing import build_index

    stored = build_index(own, shorthand, vocabulary)
    cache.store("index", key, msgspec.msgpack.encode(stored))
    return stored


def name_key(typed: str) -> str:
    """The same for `NI-008`, `ni 8` and `[ni-08]`, and for a name whatever its accents and punctuation."""
    return "".join(re.sub(r"(?<![0-9])0+(?=[0-9])", "", word) for word in WORD.findall(fold(typed)))


def card_names_of(book: Rulebook) -> dict[str, str]:
    names = {name_key(name): name for card in book.cards for name in (*card.also, card.name)}
    names |= {name_key(card.number): card.number for card in book.cards}
    names.pop("", None)
    return names
