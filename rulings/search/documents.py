"""What is searched: a document for each answer, holding every phrase that should find it."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from rulings.rules.contents import Contents, is_title_only
from rulings.rules.entries import PARAMETER, Entry, Twins
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled
from rulings.search.words import BREAK, Analyser
from rulings.text.language import ANY_LANGUAGE, Text
from rulings.text.markup import REFERENCE

# How much a word counts, in tenths, by where it stands.
TITLE, ASKED, TEXT, HEADING, ASIDE = 20, 10, 8, 5, 2

OUT_OF_SCOPE = "?"
"""What the number of a document that stands for no answer starts with."""

_RULE_NUMBER = re.compile(r"[0-9](?<!\w[0-9])[0-9]*(\.[0-9]+)+[a-z]?\b")


class Passage(Struct, frozen=True, gc=False):
    """All of a document's phrases that have one weight and one language."""

    weight: int
    lang: str
    words: list[str]


class Document(Struct, frozen=True, gc=False):
    number: str
    passages: list[Passage]

    @property
    def length(self) -> int:
        return sum(each.weight * (len(each.words) - each.words.count(BREAK)) for each in self.passages)


Said = tuple[int, str, str]
"""A weight, a language and a text."""

_LENDERS = ("faq", "term", "open_point", "ruling", "erratum")


def documents_of(book: Rulebook, analyser: Analyser, numbers: Collection[str]) -> Iterator[Document]:
    """The documents of these entries.

    A FAQ entry or a term that only repeats a rule has none: it lends the rule its words, so that one answer is one hit.
    """
    lenders: dict[str, list[Entry]] = {}
    for entry in book.of_kind(*_LENDERS) if numbers else ():
        if rule := _borrower(book, entry):
            lenders.setdefault(rule.number, []).append(entry)
    entries = [entry for number, entry in book.entries.items() if number in numbers and entry.kind != "heading"]
    # A note on one player is a record, and no ruling.
    entries = [entry for entry in entries if not entry.player]
    contents = Contents(book) if any(entry.kind == "rule" for entry in entries) else None
    for entry in entries:
        if (rule := _borrower(book, entry)) and _repeats(entry, rule):
            continue
        said = [*_own_words(book, entry)]
        for lender in lenders.get(entry.number, ()):
            said += _lent_words(book, lender, entry)
        ancestors = contents.ancestors(entry) if contents else []
        # Without phrasings, a keyword's heading is often all that ties a deep sub-rule to it.
        for above in list(filter(is_title_only, ancestors[-2:] if analyser.phrased else ancestors))[-2:]:
            said += _texts(book, above, above.title, HEADING)
        yield _document(analyser, entry.number, said)


def changed_documents(old: Rulebook, new: Rulebook) -> set[str]:
    """The entries whose documents may differ between two states of one game."""

    def versions(numbers: Iterable[str]) -> list[Entry]:
        return [book.entries[number] for number in numbers for book in (old, new) if book.holds(number)]

    changed = {number for number in old.entries | new.entries if old.entries.get(number) is not new.entries.get(number)}
    if stated := {entry.number for entry in versions(changed) if entry.params}:
        changed |= {entry.number for entry in new.entries.values() if stated.intersection(_quoted_rules(entry))}
    if headings := [entry for entry in versions(changed) if entry.kind in ("heading", "rule") and is_title_only(entry)]:
        for contents in map(Contents, (old, new)):
            changed |= {entry.number for heading in headings for entry in contents.walk(heading)}
    lenders = {entry.number for entry in new.of_kind(*_LENDERS) if entry.rules and entry.rules[0] in changed}
    borrowers = {entry.rules[0] for entry in versions(changed) if entry.kind in _LENDERS and entry.rules}
    listing = {book.deck.limited for book in (old, new) if book.deck and book.deck.limited}
    return changed | lenders | borrowers | (listing if old.limits != new.limits or old.deck != new.deck else set())


def titles_of(book: Rulebook, analyser: Analyser, numbers: Collection[str]) -> dict[str, list[str]]:
    """The entries that each title's words stand for: a rule and not what repeats it, and a heading only if alone."""
    found: dict[str, dict[str, bool]] = {}
    for entry in book.entries.values():
        rule = _borrower(book, entry)
        meant = rule if rule and _repeats(entry, rule) else entry
        if meant.number in numbers and entry.kind != "note":
            for name in entry.names():
                key = " ".join(analyser.content_words(filled(book, {ANY_LANGUAGE: name}, entry)))
                found.setdefault(key, {})[meant.number] = meant.kind != "heading"
    found.pop("", None)
    return {key: [n for n, is_own in meant.items() if is_own] or list(meant) for key, meant in found.items()}


def cues_of(twins: Twins, analyser: Analyser) -> list[list[str]]:
    """The stems of each case's cues."""
    said = ([cue for cues in case.cues.values() for cue in cues] for case in twins.cases)
    return [[" ".join(stems) for stems in map(analyser.stems, cues) if stems] for cues in said]


def entry_stems(book: Rulebook, analyser: Analyser, entry: Entry) -> set[str]:
    return {stem for _, _, text in _own_words(book, entry) for stem in analyser.stems(text)}


def out_of_scope(analyser: Analyser) -> Iterator[Document]:
    import tomllib

    subjects = tomllib.loads(Path(__file__).with_name("out-of-scope.toml").read_text(encoding="utf-8"))
    for subject, phrasings in subjects.items():
        yield _document(analyser, OUT_OF_SCOPE + subject, [(ASKED, ANY_LANGUAGE, each) for each in phrasings])


def _quoted_rules(entry: Entry) -> list[str]:
    """The rules whose parameters stand in the entry's texts."""
    return [
        found[0]
        for found in PARAMETER.findall(" ".join(w for text in entry.texts() for w in text.values() if "{" in w))
    ]


def _borrower(book: Rulebook, entry: Entry) -> Entry | None:
    rule = book.entries.get(entry.rules[0]) if entry.kind in _LENDERS and entry.rules else None
    return rule if rule and rule.kind == "rule" else None


def _lent_words(book: Rulebook, entry: Entry, rule: Entry) -> Iterator[Said]:
    if not _repeats(entry, rule):
        yield from _questions(book, entry, HEADING)
        return
    yield from _questions(book, entry, TITLE if entry.kind == "term" else ASKED)
    if entry.kind == "term":
        yield from _texts(book, entry, entry.text, TEXT)


def _event_words(book: Rulebook, entry: Entry) -> Iterator[Said]:
    # A note's title is its author and time.
    if entry.kind != "note":
        yield from _texts(book, entry, entry.title, TITLE)
    yield from _texts(book, entry, entry.text, TITLE if entry.kind == "note" else ASKED)
    yield from ((TITLE, ANY_LANGUAGE, card.name) for typed in entry.cards if (card := book.cards.one(typed)))


def _repeats(entry: Entry, rule: Entry) -> bool:
    return entry.kind in ("faq", "term") and entry.standing == rule.standing != "local"


def _own_words(book: Rulebook, entry: Entry) -> Iterator[Said]:
    if entry.kind in ("note", "policy"):
        yield from _event_words(book, entry)
        return
    yield from _questions(book, entry, TITLE)
    # An amendment's own words must hold their ground against rules that have many phrasings.
    weight = TITLE if entry.since and entry.standing == "local" else TEXT
    for text in (entry.text, entry.was, entry.now):
        yield from _texts(book, entry, text, weight)
    for text in (entry.caution, *entry.readings.values()):
        yield from _texts(book, entry, text, ASIDE)
    for typed in entry.cards:
        card = book.cards.one(typed)
        yield ASKED, ANY_LANGUAGE, card.label if card else typed
    if book.deck and entry.number == book.deck.limited:
        cards = filter(None, map(book.cards.one, book.limits))
        yield from ((ASKED, ANY_LANGUAGE, name) for card in cards for name in (card.name, *card.also))


def _questions(book: Rulebook, entry: Entry, title_weight: int) -> Iterator[Said]:
    yield from _texts(book, entry, entry.title, title_weight)
    for phrasings in (entry.asks, entry.also):
        yield from ((min(title_weight, ASKED), lang, each) for lang, said in phrasings.items() for each in said)


def _texts(book: Rulebook, entry: Entry, text: Text, weight: int) -> Iterator[Said]:
    for lang, words in text.items():
        yield weight, lang, _RULE_NUMBER.sub(" ", REFERENCE.sub(" ", filled(book, {lang: words}, entry)))


def _document(analyser: Analyser, number: str, said: Iterable[Said]) -> Document:
    phrases: dict[tuple[int, str], list[str]] = {}
    for weight, lang, text in said:
        phrases.setdefault((weight, lang), []).append(text)
    return Document(number, [Passage(*alike, analyser.passage(texts)) for alike, texts in phrases.items()])
