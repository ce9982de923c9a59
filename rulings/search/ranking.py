"""Ranking one game's entries for a question, and doubting the result. `search-4-ranking.js` is its twin."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial

from msgspec import Struct

from rulings.rules.card_entries import card_entries
from rulings.rules.entries import Entry
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.search.documents import OUT_OF_SCOPE, entry_stems
from rulings.search.index import Index, card_names_of, name_key
from rulings.search.questions import WORD, Question, Word, read_question
from rulings.search.weights import SCALE
from rulings.text.spelling import fold

# Percentages of a document's score. What only comments on a rule must fit clearly better than the rule.
RULE_SHARE, COMMENT_SHARE = 100, 85
COMMENTS = ("erratum", "open_point", "ruling", "faq", "term")

# Fitted on model-labelled questions. `docs/figures.md` gives the result on others.
OUT_OF_SCOPE_EFFECT, LEAST_CONFIDENCE, LEAST_CONFIDENCE_UNPHRASED = 2.1, 1.3, 0.9

LOCAL_COVERAGE = 0.35

CANDIDATES = 20
FEW_WORDS = 2
CITATION = re.compile(r"(?<![a-z0-9.])(?:[0-9]+(?:\.[0-9]+)+[a-z]?|[a-z]+-[0-9]+[a-z]?|[a-z]{1,3}[0-9]{3})(?![a-z0-9])")


class Ranking(Struct, frozen=True):
    question: Question
    confident: bool
    named: bool
    """Whether the question is, or cites, the first entry's number or name."""
    entries: list[tuple[Entry, int]]
    """Best first, each with a score that is never above the one before it."""


class Ranker:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.index = Index(book)
        self.bearings = bearings(book)

    def rank(self, text: str, lang: str) -> Ranking:
        named = self._named(text.strip())
        if named:
            # The entries nearest to one that is asked for by number are those that its title finds.
            text = title_of(self.book.in_language(lang), named[0])
        question = read_question(text, self.index)
        scores = self.index.scores(question.boosts)
        found = sorted(
            (
                (entry, score * (COMMENT_SHARE if entry.kind in COMMENTS else RULE_SHARE))
                for number, score in scores.items()
                if (entry := self.book.entries.get(number))
            ),
            key=lambda pair: -pair[1],
        )[:CANDIDATES]
        confident = bool(found) and self._confident(question, found[0][0], scores)
        best = found[0][1] if found else 0
        # A club's own entries are short, and often about just what no rulebook covers.
        local = (entry for entry, _ in found if entry.standing == "local")
        fitting = (entry for entry in local if self._coverage(question.words, self._holder(entry)) > LOCAL_COVERAGE)
        if not confident and (own := next(fitting, None)):
            found.insert(0, (own, best))
            confident = True
        for entry in () if named else self._cited(text, question):
            if entry.kind == "card" and confident and found[0][0].number not in entry.rules:
                found.insert(1, (entry, best))
            else:
                named.append(entry)
        ordered = self._in_order([*((entry, best) for entry in named), *found], named)
        return Ranking(question, confident or bool(named), bool(named), ordered)

    def fits(self, text: str, later: Rulebook, entry: Entry) -> bool:
        """Whether an entry of a later version, which the index does not hold, is about the question."""
        analyser = self.index.analyser
        stems = entry_stems(later, analyser, entry)
        words = [Word(analyser.stem(word), False, []) for word in analyser.content_words(text)]
        return bool(words) and self._coverage(words, stems.__contains__) > LOCAL_COVERAGE

    def _named(self, text: str) -> list[Entry]:
        """The entry whose id or number is the whole question, or the cards whose name is."""
        number = re.sub(r"^(?:regle|rule|§) *", "", fold(text).removeprefix(f"{self.book.game}/")).rstrip(" .?")
        if entry := self.book.entries.get(number) or self.book.entries.get(text):
            return [entry]
        key, prefixes = name_key(text), self.book.cards.prefix_aliases
        in_this_edition = re.sub("^[a-z]+(?=[0-9])", lambda prefix: prefixes.get(prefix[0], prefix[0]), key)
        name = self._card_names.get(key) or self._card_names.get(in_this_edition)
        return card_entries(self.book, name) if name else []

    def _cited(self, text: str, question: Question) -> Iterator[Entry]:
        """The entries whose numbers stand in the question. In a sentence, 1.5 is more likely a length than a rule."""
        terse = sum(not word.stem.isdigit() for word in question.words) <= FEW_WORDS
        for number in CITATION.findall(fold(text)):
            if terse or number.count(".") != 1 or re.search(rf"(?:regle|rule) {re.escape(number)}", fold(text)):
                yield from self._named(number)

    def _confident(self, question: Question, best: Entry, scores: dict[str, int]) -> bool:
        """Whether the best entry scores well, holds the question's rarest words, and beats every other subject.

        A number that is no rule's is never answered. A glossary term always is, however common it is in the rules.
        """
        if all(word.stem.isdigit() for word in question.words):
            return False
        if " ".join(word.stem for word in question.words) in self.index.stored.terms:
            return True
        strength = math.log(scores[best.number] / (WORD * SCALE * self.index.collection.rarity(1)) + 0.1)
        elsewhere = max((score for number, score in scores.items() if number[0] == OUT_OF_SCOPE), default=0)
        coverage = self._coverage(question.words, self._holder(best))
        confidence = strength + coverage - OUT_OF_SCOPE_EFFECT * elsewhere / scores[best.number]
        return confidence > (LEAST_CONFIDENCE if self.index.analyser.phrased else LEAST_CONFIDENCE_UNPHRASED)

    def _coverage(self, typed: list[Word], holds: Callable[[str], bool]) -> float:
        """The share of the question's words that an entry holds, a rare word counting for more."""
        rarity = self.index.collection.rarity
        words = {word.stem: word for word in typed}.values()
        worth = [rarity(len(self.index.postings(word.stem))) for word in words]
        covered = sum(
            value / (2 if word.guessed else 1)
            for word, value in zip(words, worth, strict=True)
            if any(map(holds, [word.stem, *word.synonyms]))
        )
        return covered / sum(worth)

    def _holder(self, entry: Entry) -> Callable[[str], bool]:
        """A test of whether the entry holds a term."""
        return partial(self.index.holds, entry.number)

    @cached_property
    def _card_names(self) -> dict[str, str]:
        return card_names_of(self.book)

    def _in_order(self, found: list[tuple[Entry, int]], named: list[Entry]) -> list[tuple[Entry, int]]:
        """An event's rulings go before what they rule on, and a rule before the erratum or open point about it."""
        ordered: dict[str, tuple[Entry, int]] = {}

        def place(entries: Iterable[Entry], score: int) -> None:
            for entry in entries:
                notes = [other for other in self.bearings.get(entry.number, ()) if other.kind == "note"]
                for each in (*reversed(notes), entry):
                    ordered.setdefault(each.number, (each, score))

        for entry, score in found:
            if entry.kind in ("erratum", "open_point") and not entry.cards and entry not in named:
                place([other for other, _ in found if other.number in entry.rules][:1], score)
            place([entry], score)
            if entry.kind in ("card", "note"):
                place((self.book.entries[number] for number in entry.rules if self.book.holds(number)), score)
        return list(ordered.values())
