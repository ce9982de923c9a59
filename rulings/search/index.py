"""A game's search index.

What comes from the game's own pack is kept in the user's cache. The few documents that a date, an amendment or an
event changes are indexed beside it on each run, so that none of those costs a wait.
"""

from functools import cached_property

import msgspec
from msgspec import Struct

from rulings.files import cache
from rulings.rules.entries import Twins
from rulings.rules.rulebook import Rulebook
from rulings.search.documents import changed_documents, cues_of, documents_of, titles_of
from rulings.search.segments import Segment, make_segment
from rulings.search.structure import Outline
from rulings.search.weights import PHRASED, UNPHRASED, Collection
from rulings.search.word_map import WordMap, from_parts, in_parts
from rulings.search.words import Analyser

_ANOTHER_EDITION = 500
"""How many changed documents are worth an index of their own."""


class CardAsking(Struct, frozen=True):
    words: frozenset[str]
    """All that a question about a card holds beside its name, most often."""
    of_decks: frozenset[str]
    """Those of them that ask how many copies may be played."""
    facts: frozenset[str]
    """All that one about its type, its values or its status holds. None of them speaks of playing it."""
    factions: frozenset[str]
    in_play: str
    """The pattern of a word that speaks of play."""
    pattern: str
    """What only such a question says."""


class Stored(Struct, frozen=True, kw_only=True):
    analyser: Analyser
    segment: Segment
    vocabulary: list[str]
    """Every word, the commonest first."""
    by_sound: WordMap[str]
    """The commonest word that has each sound."""
    stem_shares: WordMap[float]
    """Each stem's share of all the words, by which a question's game is told."""
    frenchness: WordMap[int]
    """From 100 for a word that only the French uses to -100 for one that only the English does."""
    synonyms: dict[str, list[list[str]]]
    """For the stems of what players say, the stems of the rules' terms for it."""
    names: frozenset[str]
    """The words that are only ever written with a capital, as a card's name is."""
    card_asking: CardAsking
    titles: dict[str, list[str]]
    """The entries that go by each title, by its words."""
    outline: Outline
    cues: dict[str, list[list[str]]]
    """Those of each family of near twins."""
    card_names: list[list[str]]
    """The words of each card's name that a question of ordinary words could hold."""
    name_words: str
    """Every word of the cards' names, with spaces between."""
    name_keys: str
    """Likewise, each whole name without its spaces."""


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
        self.segments = (kept, self._added)
        self._changed = changed
        self._replaced = {document for document, number in enumerate(kept.numbers) if number in changed}
        self._lengths = kept.lengths + self._added.lengths
        self._postings: dict[str, dict[int, int]] = {}
        self.numbers = kept.numbers + self._added.numbers
        self.documents = {number: at for at, number in enumerate(self.numbers) if at not in self._replaced}
        """Each entry's document."""
        length = sum(self._lengths[document] for document in self.documents.values())
        self.tuning = PHRASED if self.analyser.phrased else UNPHRASED
        self.collection = Collection(len(self.documents), max(1, length) / max(1, len(self.documents)), self.tuning)

    @cached_property
    def vocabulary(self) -> list[str]:
        return list(dict.fromkeys([*self.stored.vocabulary, *self._added.places]))

    def knows(self, stem: str) -> bool:
        return stem in self.stored.stem_shares or stem in self._added.forms

    def is_ordinary(self, word: str) -> bool:
        """Whether a question may hold this word without meaning any card."""
        if word in self.analyser.stop or word in self.analyser.replacements or word in self.stored.card_asking.words:
            return True
        return word in self.stored.segment.places and word not in self.stored.names

    def has_an_ordinary_form(self, word: str) -> bool:
        return any(map(self.is_ordinary, self.stored.segment.forms.get(self.analyser.stem(word), ())))

    def cues(self, twins: Twins) -> list[list[str]]:
        return self.stored.cues[twins.id] if twins in self._book.pack.twins else cues_of(twins, self.analyser)

    def titled(self, text: str) -> list[str]:
        """The entries that go by this very title, or else by its words in other forms: "Phasing" before "Phases"."""
        words, stem = self.analyser.content_words(text), self.analyser.stem
        if exact := self.titles.get(" ".join(words)):
            return exact
        stems = list(map(stem, words))
        alike = (title for title in self.titles if stems and title.startswith(stems[0]))
        found = (self.titles[title] for title in alike if list(map(stem, title.split(" "))) == stems)
        return sorted({number for numbers in found for number in numbers})

    @cached_property
    def titles(self) -> dict[str, list[str]]:
        if not self._changed:
            return self.stored.titles
        kept = {key: [n for n in numbers if n not in self._changed] for key, numbers in self.stored.titles.items()}
        added = titles_of(self._book, self.analyser, self._changed)
        return kept | {key: list(dict.fromkeys([*numbers, *kept.get(key, ())])) for key, numbers in added.items()}

    @cached_property
    def ruled_cards(self) -> set[str]:
        """The cards that an entry is about."""
        cards = (self._book.cards.one(typed) for entry in self._book.entries.values() for typed in entry.cards)
        return {card.number for card in cards if card}

    def postings(self, term: str) -> dict[int, int]:
        """A term's weight in each document that holds it."""
        if term not in self._postings:
            kept = self.stored.segment
            counts = kept.counts(term)
            if self._changed:
                counts = {at: count for at, count in counts.items() if at not in self._replaced}
                counts |= {at + len(kept.numbers): count for at, count in self._added.counts(term).items()}
            self._postings[term] = self.collection.weights(term, counts, self._lengths)
        return self._postings[term]

    def scores(self, boosts: dict[str, int]) -> dict[str, int]:
        """By entry, in the documents' order."""
        from rulings.search.postings import scores

        return {self.numbers[at]: score for at, score in scores(self.postings, len(self.numbers), boosts).items()}

    def holds(self, number: str, term: str) -> bool:
        return self.documents.get(number) in self.postings(term)


def _stored(own: Rulebook, book: Rulebook) -> Stored:
    """The index of the game's `own` rules, by which the words of all the book's packs are known."""
    shorthand = {short: full for pack in book.packs for short, full in pack.shorthand.items()}
    vocabulary = [(term, said) for pack in book.packs for term, words in pack.vocabulary.items() for said in words]
    key = cache.digest([msgspec.json.encode([own.fingerprint, shorthand, vocabulary])])
    if cached := cache.fetch("index", key):
        return msgspec.msgpack.decode(cached, type=Stored, dec_hook=from_parts)
    from rulings.search.indexing import build_index

    stored = build_index(own, shorthand, vocabulary)
    cache.store("index", key, msgspec.msgpack.encode(stored, enc_hook=in_parts))
    return stored
