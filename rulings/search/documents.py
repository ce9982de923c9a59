"""What is searched: a document for each answer, holding every phrase that should find it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from rulings.rules.contents import Contents, is_title_only
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled
from rulings.search.words import Analyser
from rulings.text.language import ANY_LANGUAGE, Text
from rulings.text.markup import REFERENCE

# How much a word counts, in tenths, by where it stands.
TITLE, ASKED, TEXT, HEADING, ASIDE = 20, 10, 8, 5, 2

OUT_OF_SCOPE = "?"
"""What the number of a document that stands for no answer starts with."""

_RULE_NUMBER = re.compile(r"\b[0-9]+(\.[0-9]+)+[a-z]?\b")


class Phrase(Struct, frozen=True, gc=False):
    weight: int
    lang: str
    words: list[str]


class Document(Struct, frozen=True, gc=False):
    number: str
    phrases: list[Phrase]

    @property
    def length(self) -> int:
        return sum(phrase.weight * len(phrase.words) for phrase in self.phrases)


Said = tuple[int, str, str]
"""A weight, a language and a text."""


def rule_documents(book: Rulebook, analyser: Analyser) -> list[Document]:
    """The documents of everything but an event's own entries.

    A FAQ entry or a term that only repeats a rule lends it its words, so that one answer is one hit.
    """
    contents = Contents(book)
    said = {entry.number: list(_own_words(book, entry)) for entry in book.entries.values() if entry.kind != "heading"}
    for entry in book.of_kind("faq", "term", "open_point", "ruling", "erratum"):
        rule = book.entries.get(entry.rules[0]) if entry.rules else None
        if rule is None or rule.kind != "rule":
            continue
        if _repeats(entry, rule):
            del said[entry.number]
            lent = [*_questions(book, entry, TITLE if entry.kind == "term" else ASKED)]
            lent += _texts(book, entry, entry.text, TEXT if entry.kind == "term" else ASIDE)
        else:
            lent = [*_questions(book, entry, HEADING)]
        said[rule.number] += lent
    for number, phrases in said.items():
        for above in contents.ancestors(book.entries[number])[-2:]:
            if is_title_only(above):
                phrases += _texts(book, above, above.title, HEADING)
    if book.deck and book.deck.limited in said:
        cards = (book.cards.one(number) for number in book.limits)
        names = (name for card in cards if card for name in (card.name, *card.also))
        said[book.deck.limited] += [(ASKED, ANY_LANGUAGE, name) for name in names]
    # Beside rules that have no phrasings, these phrasings would fit every question best.
    if analyser.phrased:
        said |= _out_of_scope()
    return [_document(analyser, number, phrases) for number, phrases in said.items()]


def event_documents(book: Rulebook, analyser: Analyser) -> list[Document]:
    def said(entry: Entry) -> Iterator[Said]:
        # A note's title is its author and time.
        if entry.kind != "note":
            yield from _texts(book, entry, entry.title, TITLE)
        yield from _texts(book, entry, entry.text, TITLE if entry.kind == "note" else ASKED)
        yield from ((TITLE, ANY_LANGUAGE, card.name) for typed in entry.cards if (card := book.cards.one(typed)))

    return [_document(analyser, entry.number, said(entry)) for entry in book.house.entries]


def entry_document(book: Rulebook, analyser: Analyser, entry: Entry) -> Document:
    return _document(analyser, entry.number, _own_words(book, entry))


def _repeats(entry: Entry, rule: Entry) -> bool:
    return entry.kind in ("faq", "term") and entry.standing == rule.standing != "local"


def _own_words(book: Rulebook, entry: Entry) -> Iterator[Said]:
    yield from _questions(book, entry, TITLE)
    # An amendment's own words must hold their ground against rules that have many phrasings.
    weight = TITLE if entry.since and entry.standing == "local" else TEXT
    for text in (entry.text, entry.was, entry.now):
        yield from _texts(book, entry, text, weight)
    for text in (entry.caution, *entry.readings.values(), *(example.says for example in entry.examples)):
        yield from _texts(book, entry, text, ASIDE)
    for typed in entry.cards:
        card = book.cards.one(typed)
        yield ASKED, ANY_LANGUAGE, card.label if card else typed


def _questions(book: Rulebook, entry: Entry, title_weight: int) -> Iterator[Said]:
    yield from _texts(book, entry, entry.title, title_weight)
    for phrasings in (entry.asks, entry.also):
        yield from ((min(title_weight, ASKED), lang, each) for lang, said in phrasings.items() for each in said)


def _texts(book: Rulebook, entry: Entry, text: Text, weight: int) -> Iterator[Said]:
    for lang, words in text.items():
        yield weight, lang, _RULE_NUMBER.sub(" ", REFERENCE.sub(" ", filled(book, {lang: words}, entry)))


def _out_of_scope() -> Iterator[tuple[str, list[Said]]]:
    import tomllib

    subjects = tomllib.loads(Path(__file__).with_name("out-of-scope.toml").read_text(encoding="utf-8"))
    for subject, phrasings in subjects.items():
        yield OUT_OF_SCOPE + subject, [(ASKED, ANY_LANGUAGE, phrasing) for phrasing in phrasings]


def _document(analyser: Analyser, number: str, said: Iterable[Said]) -> Document:
    phrases = (Phrase(weight, lang, analyser.content_words(text)) for weight, lang, text in said)
    return Document(number, [phrase for phrase in phrases if phrase.words])
