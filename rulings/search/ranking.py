"""One game's answer to a question. `search-7-ranking.js` is its twin."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.finder import Mention
from rulings.rules.card_entries import limited_first
from rulings.rules.entries import Entry
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.search import doubt, named_cards
from rulings.search.documents import entry_stems
from rulings.search.forms import MOST_CHOICES, Form, contenders_of, form_of
from rulings.search.index import Index
from rulings.search.own_answers import FITTING, OwnAnswers
from rulings.search.questions import Question, plain_question, read_question
from rulings.search.twins import cued_rules
from rulings.text.spelling import fold

CANDIDATES = 20
FEW_WORDS = 2
MOST_NAMESAKES = 30
CITATION = re.compile(
    r"(?<![a-z0-9./])((?:regle|rule|§) *)?([0-9]+(?:\.[0-9a-z]+)*[a-z]?|[a-z]+-[0-9]+[a-z]?)(?![a-z0-9])"
)


class Ranking(Struct, frozen=True, kw_only=True):
    question: Question
    form: Form
    named: bool = False
    """Whether the question is, or cites, the first entry's number or name."""
    plausible: float = 1
    """The chance that any entry answers."""
    cards: int = 0
    """How many of the first entries are cards that the question is about."""
    mentions: Sequence[Mention] = ()
    """Where the question clearly names a card."""
    unknown: Sequence[str] = ()
    """The numbers that it gives as a rule's or a card's, and that are none."""


class Ranker:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.index = Index(book)
        self._bearings = cache(partial(bearings, book))
        self._cues = list(map(self.index.cues, book.twins))
        self.own = OwnAnswers(book, self.index)

    def bearings(self, entry: Entry) -> list[Entry]:
        return self._bearings(on_cards=entry.kind == "card").get(entry.number, [])

    def rank(self, text: str, lang: str) -> Ranking:
        text = text.strip()
        if entry := self._numbered(text):
            # The entries nearest to one that is asked for by number are those that its title finds.
            nearest = self.by_words(read_question(title_of(self.book.in_language(lang), entry), self.index))
            return self._finished(_led_by([entry], nearest, named=True))
        mentions = named_cards.mentions_in(text, self.book, self.index)
        question = self.question(text, mentions)
        ranking = self.by_words(question)
        if titled := self._titled(text):
            ranking = _led_by(titled, ranking, named=False)
        cited, unknown = self._cited(text, question)
        if cited:
            ranking = _led_by(cited[:1], _led_by(cited, ranking, named=True), named=True)
        ranking = self._with_cards(ranking, text, mentions, is_settled=bool(titled or cited))
        unknown += ["-".join(each.words).upper() for each in mentions if not each.cards]
        is_terse = sum(word.stem.isalpha() for word in question.words) <= FEW_WORDS
        if unknown and is_terse and not (ranking.named or ranking.cards):
            around = self._around(unknown[0])
            ranking = replace(ranking, form=Form(entries=around), plausible=len(around) / (len(around) + 1))
        return self._finished(replace(ranking, unknown=unknown))

    def question(self, text: str, mentions: Sequence[Mention]) -> Question:
        meant = named_cards.in_other_words(mentions, self.book, self.index)
        clear = filter(named_cards.is_distinct, () if self.index.analyser.phrased else mentions)
        texts = " ".join(mention.cards[0].text or "" for mention in clear if mention.cards)
        return read_question(text, self.index, meant, texts)

    def candidates(self, question: Question) -> tuple[list[Entry], list[doubt.Signs], dict[str, int]]:
        """The best scored entries, their signs, and the scores."""
        scores = self.index.scores(question.boosts)
        if not self.index.analyser.phrased:
            scores |= self.index.stored.outline.pooled(scores)
        numbers = sorted(filter(self.book.holds, scores), key=lambda number: -scores[number])
        entries = [self.book.entries[number] for number in numbers[:CANDIDATES]]
        return (
            entries,
            doubt.signs_of(
                entries, scores, question, self.index, self.book, cued_rules(self.book, question, self._cues)
            )
            if entries
            else [],
            scores,
        )

    def by_words(self, question: Question) -> Ranking:
        entries, signs, scores = self.candidates(question)
        if not entries or all(word.stem.isdigit() for word in question.words):
            return Ranking(question=question, form=Form(entries=entries), plausible=0)
        weighing = doubt.doubt_of(self.index)
        *chances, of_none = doubt.chances(signs, weighing.weights)
        contenders = contenders_of(self.book, zip(entries, chances, strict=True))
        form = form_of(self.book, contenders, question, weighing, cued_rules(self.book, question, self._cues))
        form = self.own.placed(form, question, scores)
        return Ranking(question=question, form=form, plausible=1 if form.sure else 1 - of_none)

    def fits(self, text: str, later: Rulebook, entry: Entry) -> bool:
        """Whether an entry of a later version, which the index does not hold, is about the question."""
        stems = entry_stems(later, self.index.analyser, entry)
        return plain_question(text, self.index).share_in(self.index, stems.__contains__) > FITTING

    def _numbered(self, text: str) -> Entry | None:
        number = re.sub(r"^(?:regle|rule|§) *", "", fold(text).removeprefix(f"{self.book.game}/")).rstrip(" .?")
        return self.book.entries.get(number) or self.book.entries.get(text)

    def _titled(self, text: str) -> list[Entry]:
        """The entries whose title, or other name, is the whole question. A gap gives way to what fills it."""
        return [self.own.in_place_of(self.book.entries[number]) for number in self.index.titled(text)]

    def _cited(self, text: str, question: Question) -> tuple[list[Entry], list[str]]:
        """The entries whose numbers stand in the question, and the rules' numbers in it that are no entry's.

        In a sentence, 1.5 is more likely a length than a rule, and 40 a count.
        """
        is_terse = sum(word.stem.isalpha() for word in question.words) <= FEW_WORDS
        least_dots = 1 if is_terse else 2
        numbers = [
            number
            for called, number in CITATION.findall(fold(text).replace(f"{self.book.game}/", ""))
            if called or number.count(".") >= least_dots or "-" in number
        ]
        unknown = [number for number in numbers if number[0].isdigit() and not self.book.holds(number)]
        return [self.book.entries[number] for number in numbers if self.book.holds(number)], unknown

    def _around(self, number: str) -> list[Entry]:
        """The rules that stand where this number would."""
        opening = number.rpartition(".")[0] + "."
        return [rule for rule in self.book.of_kind("rule") if rule.number.rpartition(".")[0] + "." == opening != "."]

    def _with_cards(self, ranking: Ranking, text: str, mentions: Sequence[Mention], is_settled: bool) -> Ranking:
        """A card that is asked about leads. One that is named in passing follows the rules that may answer."""
        mentions = [each for each in mentions if each.cards]
        clear = [each for each in mentions if named_cards.is_distinct(each)]
        ranking = replace(ranking, mentions=clear)
        form = ranking.form
        interest = named_cards.interest_in(mentions, text, self.book, self.index)
        if is_settled:
            interest = "asked" if interest == "asked" and not (ranking.named or mentions[0].ordinary) else "passing"
        if interest == "passing" or (interest != "asked" and form.sure) or (interest == "perhaps" and form.choices):
            named = [each for each in mentions if each.fit != "part" and (each in clear or not each.rest)]
            return _followed_by(ranking, self._cards(each.cards[0] for each in named))
        asked = self._cards(mentions[0].cards)[:MOST_NAMESAKES]
        entries = [*asked, *form.entries]
        if interest != "asked":
            offered = [asked[0], *form.entries[: form.choices]][:MOST_CHOICES]
            form = Form(entries=[*offered, *entries], choices=len(offered) if form.choices else 0)
            return replace(ranking, form=form, plausible=1)
        is_one = len(mentions[0].names) == 1
        choices = len(asked) if not is_one and len(asked) <= MOST_CHOICES else 0
        # A card may be called "Triche", and the question be about cheating.
        also = form.entries[:1] if mentions[0].ordinary and form.sure else []
        # A card's entry says that it is not limited, but not how many copies that allows.
        copies = self.book.deck and self.book.deck.copies
        if copies and named_cards.asks_of_copies(text, self.index) and asked[0].number not in self.book.limits:
            also = [entry for entry in form.entries if entry.number == copies.rule]
        form = Form(entries=entries, sure=is_one, choices=choices, also=also)
        return replace(ranking, form=form, plausible=1, cards=len(asked))

    def _cards(self, cards: Iterable[Card]) -> list[Entry]:
        """Their entries are written when they are shown, in the answer's language."""
        book = self.book
        rule = (book.deck.limited,) if book.deck and book.deck.limited else ()
        return [
            Entry(game=book.game, number=card.number, kind="card", rules=rule if card.number in book.limits else ())
            for card in limited_first(book, cards)
        ]

    def _finished(self, ranking: Ranking) -> Ranking:
        """An event's notes go before what they rule on, unless that is one of several to choose from."""
        form = ranking.form
        kept = form.entries[: form.choices or (ranking.cards if ranking.cards > 1 else 0)]
        entries = [*kept, *(each for entry in form.entries for each in self._with_notes(entry))]
        return replace(ranking, form=replace(form, entries=list({each.number: each for each in entries}.values())))

    def _with_notes(self, entry: Entry) -> Iterator[Entry]:
        followed = entry.kind in ("card", "note") or (entry.kind == "faq" and entry.standing == "local")
        rules = [self.book.entries[number] for number in entry.rules if followed and self.book.holds(number)]
        for each in (entry, *rules):
            yield from (other for other in reversed(self.bearings(each)) if other.kind == "note")
            yield each


def _led_by(entries: Sequence[Entry], ranking: Ranking, *, named: bool) -> Ranking:
    """Of several, those that the question's words find best come first."""
    found = [entry.number for entry in ranking.form.entries]
    first = sorted(entries, key=lambda entry: found.index(entry.number) if entry.number in found else len(found))
    choices = 0 if len(first) == 1 else min(len(first), MOST_CHOICES)
    form = Form(entries=[*first, *ranking.form.entries], sure=not choices, choices=choices)
    return replace(ranking, form=form, named=named, plausible=1)


def _followed_by(ranking: Ranking, cards: Sequence[Entry]) -> Ranking:
    entries = ranking.form.entries
    return replace(
        ranking, form=replace(ranking.form, entries=[*entries[:MOST_CHOICES], *cards, *entries[MOST_CHOICES:]])
    )
