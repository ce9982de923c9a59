"""The answer to a question, over one game or several."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rulings.rules.announcements import announced_entries, announcements
from rulings.rules.card_entries import card_entries
from rulings.rules.entries import Entry, Kind, Standing
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.rules.wording import filled, markdown_of, notices_of, source_of, title_of
from rulings.search.ranking import CITATION, Ranker, Ranking
from rulings.search.words import WORD
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import Block, Span, parse, plain
from rulings.text.spelling import fold

say = Catalog(__file__)

QUESTION_LIMIT = 1000
HITS = 8

# What a question's being e times likelier in one game's words adds to that game's scores.
_GAME_EFFECT = 700_000
_RIVAL_SHARE = 0.6
_UNSEEN_SHARE, _GUESSED_SHARE = 1e-4, 0.2
_FRENCH_LETTERS = re.compile("[àâçéèêëîïôùûœ\u0300-\u0302]", re.IGNORECASE)
_BOTH_LANGUAGES = ("a", "on", "as", "me", "s", "t", "m", "d", "or", "an")
_CLEAR_LANGUAGE = 25
_SHORTEST_MARKED = 2


class Hit(Struct, frozen=True):
    id: str
    rule: str
    title: str
    text: str
    kind: Kind
    standing: Standing
    source: str
    caution: str
    checks: tuple[str, ...]
    bearings: tuple[str, ...]
    """The errata, open points, rulings and notes that bear on it."""


class Answer(Struct, frozen=True):
    confident: bool
    """False where no rule seems to answer: the hits are then only the nearest."""
    hits: tuple[Hit, ...]
    lang: str
    announced: tuple[str, ...]
    """The changes that would alter this answer, and are published but do not hold yet."""
    notices: tuple[str, ...]


class Found(Struct, frozen=True):
    """An entry that was found, with what it takes to show it."""

    entry: Entry
    book: Rulebook
    ranker: Ranker
    ranking: Ranking
    score: float
    rival: bool = False
    """Whether this is another game's answer to a question that does not tell its game."""

    def blocks(self) -> tuple[Block, ...]:
        return parse(markdown_of(self.book, self.entry))

    def bearings(self) -> list[Entry]:
        return self.ranker.bearings.get(self.entry.number, [])

    def checks(self) -> list[str]:
        return self.ranker.index.checks.get(self.entry.number, [])

    def marked(self, span: Span) -> list[Span]:
        """The span, cut so that the words that the question matched are spans of their own."""
        analyser = self.ranker.index.analyser
        words = () if self.ranking.named else self.ranking.question.words
        stems = {stem for word in words for stem in (word.stem, *word.synonyms) if len(stem) > _SHORTEST_MARKED}
        pieces, start = [], 0
        for word in WORD.finditer(span.text):
            if any(analyser.stem(each) in stems for each in analyser.content_words(word[0])):
                pieces += [Span(span.text[start : word.start()], span.style), Span(word[0], "match")]
                start = word.end()
        return [*pieces, Span(span.text[start:], span.style)]

    def marked_blocks(self) -> list[Block]:
        return [
            replace(block, spans=tuple(piece for span in block.spans for piece in self.marked(span)))
            for block in self.blocks()
        ]

    def hit(self) -> Hit:
        entry, book = self.entry, self.book
        return Hit(
            id=entry.id,
            rule=entry.number,
            title=title_of(book, entry),
            text=plain(self.blocks()) or title_of(book, entry),
            kind=entry.kind,
            standing=entry.standing,
            source=source_of(book, entry),
            caution=plain(parse(filled(book, entry.caution, entry))),
            checks=tuple(self.checks()),
            bearings=tuple(other.number for other in self.bearings()),
        )


class Search:
    """Opens the games' indexes once, for any number of questions."""

    def __init__(self, books: Rulebooks) -> None:
        self._rankers = [Ranker(book) for book in listed(books)]

    def ask(self, question: str, *, lang: str | None = None) -> Answer:
        """The entries that best answer, in `lang` or else in the question's language."""
        lang = lang or self.language_of(question)
        return self.answer(question, self.find(question, lang), lang)

    def answer(self, question: str, found: Sequence[Found], lang: str) -> Answer:
        confident = bool(found) and found[0].ranking.confident
        rulings = [each for each in found if each.entry.kind != "note"][:1] + [each for each in found if each.rival]
        announced = [change for each in rulings if confident for change in announcements(each.book, each.entry)]
        notices = []
        for ranker in self._rankers:
            book = ranker.book.in_language(lang)
            notices += notices_of(book)
            for later, entry, announcement in announced_entries(book):
                if ranker.fits(question, later, entry):
                    announced.append(announcement)
        hits = tuple(each.hit() for each in found)
        return Answer(confident, hits, lang, tuple(dict.fromkeys(announced)), tuple(dict.fromkeys(notices)))

    def find(self, question: str, lang: str) -> list[Found]:
        """The best entry; then that of any other game that the question fits about as well; then the others."""
        require_short(question)
        rankings = [(ranker, ranker.rank(question, lang)) for ranker in self._rankers]
        likelihoods = [_log_likelihood(ranker, ranking) for ranker, ranking in rankings]
        leaders: list[Found] = []
        others: list[Found] = []
        for (ranker, ranking), likelihood in zip(rankings, likelihoods, strict=True):
            book = ranker.book.in_language(lang)
            handicap = _GAME_EFFECT * (max(likelihoods) - likelihood)
            # A word is rarer among more rules, which would favour the larger game.
            unit = ranker.index.collection.rarity(1)
            for place, (entry, score) in enumerate(ranking.entries[:HITS]):
                # A card's entry is written when it is looked up, in its rulebook's language.
                worded = card_entries(book, entry.number)[0] if entry.kind == "card" else entry
                found = Found(worded, book, ranker, ranking, score / unit - handicap)
                (others if place else leaders).append(found)
        leaders.sort(key=_precedence)
        rivals = [replace(each, rival=True) for each in leaders[1:] if _rivals(each, leaders[0])]
        rest = [each for each in leaders[1:] if not _rivals(each, leaders[0])] + others
        return [*leaders[:1], *rivals, *sorted(rest, key=lambda each: (not each.ranking.named, -each.score))][:HITS]

    def language_of(self, question: str) -> str:
        """French or English, by the question's words; where they do not tell, the rulebook's language."""
        require_short(question)
        frenchness = 50 * bool(_FRENCH_LETTERS.search(question)) * len(self._rankers)
        for index in (ranker.index for ranker in self._rankers):
            for word in index.analyser.words(CITATION.sub(" ", fold(question))):
                common = {"fr": 100, "en": -100}.get(index.analyser.stop.get(word, ""), 0)
                frenchness += 0 if word in _BOTH_LANGUAGES else common or index.stored.frenchness.get(word, 0)
        if abs(frenchness) < _CLEAR_LANGUAGE * len(self._rankers):
            return self._rankers[0].book.lang
        return "fr" if frenchness > 0 else "en"


def read_together(found: Sequence[Found]) -> Sequence[Found]:
    """The first hits, which make one answer: an event's rulings with what they rule on, and any other game's answer."""
    for count, (before, each) in enumerate(pairwise(found), 1):
        is_ruled_on = before.entry.kind == "note" and bool(before.entry.rules or before.entry.cards)
        if not (each.rival or is_ruled_on):
            return found[:count]
    return found


def require_short(question: str) -> None:
    if len(question) > QUESTION_LIMIT:
        raise JudgeError(say("too-long", limit=QUESTION_LIMIT))


def _precedence(found: Found) -> tuple[bool, float]:
    """An entry that is named comes first, and of two that share a number, the rule before the heading."""
    return (False, found.entry.kind == "heading") if found.ranking.named else (True, -found.score)


def _rivals(other: Found, best: Found) -> bool:
    # A card's name in one game may be a term of the other, as Sacrifice is.
    if other.ranking.named or (best.ranking.named and best.entry.kind != "card"):
        return other.ranking.named
    return best.ranking.confident and other.ranking.confident and other.score >= _RIVAL_SHARE * best.score


def _log_likelihood(ranker: Ranker, ranking: Ranking) -> float:
    shares = ranker.index.stored.stem_shares
    return sum(
        math.log(1 + shares.get(word.stem, 0) * (_GUESSED_SHARE if word.guessed else 1) / _UNSEEN_SHARE)
        for word in ranking.question.words
    )
