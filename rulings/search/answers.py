"""The answer to a question, over one game or several."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest

from rulings.rules.announcements import announced_entries, announcements
from rulings.rules.card_entries import card_entries
from rulings.rules.card_status import status_of
from rulings.rules.rulebook import Rulebooks, listed
from rulings.rules.wording import filled, is_local, notices_of
from rulings.search.forms import MOST_CHOICES, Form
from rulings.search.ranking import CITATION, Ranker, Ranking
from rulings.search.records import Answer
from rulings.search.results import Found, Result, first_sentence
from rulings.search.which_game import Claim, by_precedence, is_rival
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import parse, plain
from rulings.text.spelling import fold

say = Catalog(__file__)

QUESTION_LIMIT = 1000
HITS = 8

_FRENCH_LETTERS = re.compile("[àâçéèêëîïôùûœ\u0300-\u0302]", re.IGNORECASE)
_BOTH_LANGUAGES = ("a", "on", "as", "me", "s", "t", "m", "d", "or", "an")
_CLEAR_LANGUAGE = 25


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
