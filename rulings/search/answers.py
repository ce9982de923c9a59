"""The answer to a question, over one game or several."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, zip_longest

from msgspec import Struct
from msgspec.structs import replace

from rulings.rules.announcements import announced_entries, announcements
from rulings.rules.card_entries import card_entries
from rulings.rules.card_status import status_of
from rulings.rules.entries import Entry, Kind, Standing
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.rules.wording import filled, is_local, markdown_of, notices_of, source_of, text_of, title_of
from rulings.search.commands import commands_of
from rulings.search.forms import MOST_CHOICES, Form
from rulings.search.leading import leading_faq
from rulings.search.ranking import CITATION, Ranker, Ranking
from rulings.search.which_game import Claim, by_precedence, is_rival
from rulings.search.words import WORD
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import Block, Span, parse, plain
from rulings.text.spelling import fold

say = Catalog(__file__)

QUESTION_LIMIT = 1000
HITS = 8

_SENTENCE = re.compile(r".{12,}?[.!?](?= [^\W\d])|.+")
_FRENCH_LETTERS = re.compile("[àâçéèêëîïôùûœ\u0300-\u0302]", re.IGNORECASE)
_BOTH_LANGUAGES = ("a", "on", "as", "me", "s", "t", "m", "d", "or", "an")
_CLEAR_LANGUAGE = 25
_SHORTEST_MARKED = 2
_commands_of = lru_cache(maxsize=8)(commands_of)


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


class Case(Struct, frozen=True):
    """One of the choices, by the fact that makes it the answer."""

    id: str
    rule: str
    when: str
    then: str


class Section(Struct, frozen=True):
    id: str
    rule: str
    title: str


class Answer(Struct, frozen=True):
    confident: bool
    """Whether the first hit is the answer."""
    hits: tuple[Hit, ...]
    lang: str
    announced: tuple[str, ...]
    """The changes that would alter this answer, and are published but do not hold yet."""
    notices: tuple[str, ...]
    choices: int = 0
    """2 or 3 where the answer is one of the first so many hits. With 0 and no confidence, they are only the nearest."""
    ruling: str = ""
    """A confident answer in a sentence."""
    deciding_question: str = ""
    """What tells the choices apart, where the pack knows. The `cases` answer it."""
    cases: tuple[Case, ...] = ()
    sections: tuple[Section, ...] = ()
    """In a rulebook without phrasings, the parts to read where no rule is sure."""


class Found(Struct, frozen=True):
    """An entry that was found, with what it takes to show it."""

    entry: Entry
    book: Rulebook
    ranker: Ranker
    ranking: Ranking

    def blocks(self) -> tuple[Block, ...]:
        return parse(markdown_of(self.book, self.entry))

    def bearings(self) -> list[Entry]:
        return self.ranker.bearings(self.entry)

    def bearings_are_local(self) -> bool:
        return any(other.standing == "local" for other in self.bearings())

    def commands(self) -> dict[str, str]:
        return _commands_of(self.book).get(self.entry.number, {})

    def marked(self, span: Span) -> list[Span]:
        """The span, cut so that the words that the question matched are spans of their own."""
        analyser = self.ranker.index.analyser
        words = () if self.ranking.named or self.ranking.cards else self.ranking.question.words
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
            checks=tuple(self.commands()),
            bearings=tuple(other.number for other in self.bearings()),
        )


class Result(Struct, frozen=True):
    """What was found over all the games. `form` holds for the first of `found`."""

    question: str
    lang: str
    found: Sequence[Found]
    form: Form
    rivals: int = 0
    """How many of the first are each another game's answer."""
    warnings: Sequence[str] = ()
    """What the question itself calls for: a number that is none, a card that is barred here."""

    def leads(self) -> Sequence[Found]:
        """The first hits, which make one answer: an event's rulings with what they rule on."""
        if not self.form.sure:
            return []
        count = 1
        for before, each in zip(self.found, self.found[1:], strict=False):
            is_ruled_on = before.entry.kind == "note" and (before.entry.rules or before.entry.cards)
            if not is_ruled_on or each.entry.kind == "gap":
                break
            count += 1
        return self.found[: count + self.form.leads - 1]

    def yes_or_no(self) -> str:
        """The FAQ's question with its answer, since a bare yes would be wrong for a question put the other way."""
        if (
            not self.form.sure
            or (first := self.found[0]).ranking.named
            or first.bearings_are_local()
            or self.form.leads > 1
        ):
            return ""
        faq = leading_faq(first.book, first.ranker.index, first.entry, first.ranking.question)
        return f"{title_of(first.book, faq)} {text_of(first.book, faq)}" if faq else ""

    def cases(self) -> Iterator[Case]:
        for case in self.form.twins.cases if self.form.twins else ():
            book = self.found[0].book
            rule = book.entries[case.rule]
            yield Case(rule.id, rule.number, *(plain(parse(filled(book, t, rule))) for t in (case.when, case.then)))

    def sections(self) -> Iterator[Section]:
        first = self.found[0] if self.found else None
        if first is None or self.form.sure or first.ranking.cards or first.ranker.index.analyser.phrased:
            return
        outline, book = first.ranker.index.stored.outline, first.book
        numbers = (outline.section(entry.number) for entry in first.ranking.form.entries if entry.kind == "rule")
        for number in list(filter(book.holds, dict.fromkeys(numbers)))[:MOST_CHOICES]:
            entry = book.entries[number]
            yield Section(entry.id, number, title_of(book, entry) or first_sentence(text_of(book, entry)))


class Search:
    """Opens the games' indexes once, for any number of questions."""

    def __init__(self, books: Rulebooks) -> None:
        self._rankers = [Ranker(book) for book in listed(books)]

    def ask(self, question: str, *, lang: str | None = None) -> Answer:
        """The entries that best answer, in `lang` or else in the question's language."""
        return self.answer(self.find(question, lang))

    def answer(self, result: Result) -> Answer:
        form, hits = result.form, tuple(each.hit() for each in result.found)
        resting = result.found[: form.choices] or result.leads()
        announced = [change for each in resting for change in announcements(each.book, each.entry)]
        notices = [*result.warnings]
        for ranker in self._rankers:
            book = ranker.book.in_language(result.lang)
            notices += notices_of(book, [each.entry.number for each in resting if each.ranker is ranker])
            announced += (
                said for later, entry, said in announced_entries(book) if ranker.fits(result.question, later, entry)
            )
        first = result.found[0] if hits else None
        return Answer(
            confident=form.sure,
            hits=hits,
            lang=result.lang,
            announced=tuple(dict.fromkeys(announced)),
            notices=tuple(dict.fromkeys(notices)),
            choices=form.choices,
            ruling=result.yes_or_no() or first_sentence(hits[form.leads - 1].text) if form.sure else "",
            deciding_question=filled(first.book, form.twins.question, first.entry) if first and form.twins else "",
            cases=tuple(result.cases()),
            sections=tuple(result.sections()),
        )

    def find(self, question: str, lang: str | None = None) -> Result:
        """The best game's entries, beside those of any other game that the question fits as well; then the others."""
        require_short(question)
        lang = lang or self.language_of(question)
        every = [Claim(ranker, ranker.rank(question, lang)) for ranker in self._rankers]
        claims = by_precedence(every)
        if not claims:
            return Result(question, lang, [], Form(entries=[]), warnings=_warnings(every, every[0], lang))
        best, *others = claims
        rivals = [best, *(other for other in others if is_rival(other, best))]
        form = best.ranking.form
        if rivals[1:]:
            offered = sum(claim.ranking.form.choices or 1 for claim in rivals)
            form = Form(entries=[], choices=min(offered, MOST_CHOICES))
        places = [*_in_turn(rivals, offered_only=True), *_in_turn(rivals), *_in_turn(others)]
        hits = list(dict.fromkeys(places))[: max(HITS, best.ranking.cards)]
        found = [_found(ranker, next(c.ranking for c in claims if c.ranker is ranker), at, lang) for ranker, at in hits]
        return Result(question, lang, found, form, len(rivals) if rivals[1:] else 0, _warnings(every, best, lang))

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


def require_short(question: str) -> None:
    if len(question) > QUESTION_LIMIT:
        raise JudgeError(say("too-long", limit=QUESTION_LIMIT))


def _in_turn(claims: Sequence[Claim], offered_only: bool = False) -> Iterator[tuple[Ranker, int]]:
    """Each game's first entry, then each one's second, and so on."""

    def places(claim: Claim) -> list[tuple[Ranker, int]]:
        form = claim.ranking.form
        return [(claim.ranker, at) for at in range((form.choices or 1) if offered_only else len(form.entries))]

    return filter(None, chain.from_iterable(zip_longest(*map(places, claims))))


def _found(ranker: Ranker, ranking: Ranking, place: int, lang: str) -> Found:
    book, entry = ranker.book.in_language(lang), ranking.form.entries[place]
    return Found(card_entries(book, entry.number)[0] if entry.kind == "card" else entry, book, ranker, ranking)


def _warnings(claims: Sequence[Claim], best: Claim, lang: str) -> list[str]:
    ranking, book = best.ranking, best.ranker.book.in_language(lang)
    rules = [n for n in ranking.unknown if n[0].isdigit() and all(n in each.ranking.unknown for each in claims)]
    cards = [] if ranking.cards else [n for each in claims for n in each.ranking.unknown if not n[0].isdigit()]
    warnings = [say("no-such-rule", number=number) for number in rules]
    warnings += [say("no-such-card", number=number) for number in cards]
    # The publisher's own limits would be noise on every question that names a Shikamaru.
    named = (card for mention in ranking.mentions[bool(ranking.cards) :] for card in mention.cards)
    for card in named:
        if (limit := book.limits.get(card.number)) and is_local(book, limit):
            warnings.append(say("limited-card", card=card.label, status=plain(parse(status_of(book, card).markdown))))
    return [book.say(warning) for warning in warnings]


def first_sentence(text: str) -> str:
    return found[0] if (found := _SENTENCE.match(text)) else text
