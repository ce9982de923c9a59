"""Where an event's or a club's own word answers a question. `search-6-forms.js` holds its twin.

Such entries are short and have no phrasings, so they would lose to any rule on their score.
"""

from collections.abc import Mapping, Sequence

from rulings.rules.entries import Entry
from rulings.rules.related_entries import own_answers
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled
from rulings.search.forms import MOST_CHOICES, Form
from rulings.search.index import Index
from rulings.search.questions import Question, plain_question

FITTING = 0.35
"""The share of a question that such an entry must hold to be offered."""
ON_ITS_SUBJECT = 0.6
"""The share of its title that a question must hold for it to go before a rule."""


class OwnAnswers:
    def __init__(self, book: Rulebook, index: Index) -> None:
        self._book, self._index = book, index
        local = (entry for entry in book.entries.values() if entry.standing == "local")
        self.entries = [
            each for each in local if each.number in index.documents and (each.kind != "rule" or not each.asks)
        ]

    def placed(self, form: Form, question: Question, scores: Mapping[str, int]) -> Form:
        """The form, with the local word first where it answers and among the choices where it may."""
        if not self.entries or not form.entries:
            return form
        first = form.entries[0]
        coverage = {each.number: question.coverage(self._index, each.number) for each in (*self.entries, first)}
        found = sorted(self.entries, key=lambda entry: -scores.get(entry.number, 0))
        fitting = [entry for entry in found if coverage[entry.number] > FITTING]
        no_rule = first.kind == "gap" or first in fitting or not (form.sure or form.choices)
        filling = self.filling(first)
        leaders = filling if form.sure else [entry for entry in fitting if entry in filling]
        leaders += [
            entry
            for entry in fitting
            if (no_rule and not form.sure)
            or no_rule + (coverage[entry.number] >= coverage[first.number]) + self._is_asked_for(entry, question) > 1
        ]
        if leaders:
            return Form(entries=[leaders[0], *form.entries], sure=True)
        return self._among_the_choices(form, fitting) if form.choices else form

    def filling(self, entry: Entry) -> list[Entry]:
        """For a gap, what answers it here."""
        return own_answers(self._book, entry) if entry.kind == "gap" and self.entries else []

    def in_place_of(self, entry: Entry) -> Entry:
        return next(iter(self.filling(entry)), entry)

    def subjects(self, entry: Entry) -> list[str]:
        """Its titles, without the headings that they stand under. A note has none."""
        titles = () if entry.kind == "note" else entry.title.items()
        return [filled(self._book, {lang: title}, entry).rpartition("›")[2] for lang, title in titles]

    def _among_the_choices(self, form: Form, fitting: Sequence[Entry]) -> Form:
        offered = [self.in_place_of(entry) for entry in form.entries[: form.choices]]
        if fitting and fitting[0] not in offered:
            offered = [*offered[: MOST_CHOICES - 1], fitting[0]]
        offered = list({entry.number: entry for entry in offered}.values())
        if len(offered) == 1:
            return Form(entries=[*offered, *form.entries], sure=True)
        is_whole = form.twins and {case.rule for case in form.twins.cases} <= {entry.number for entry in offered}
        return Form(entries=[*offered, *form.entries], choices=len(offered), twins=form.twins if is_whole else None)

    def _is_asked_for(self, entry: Entry, question: Question) -> bool:
        asked = question.stems()
        subjects = (plain_question(title, self._index) for title in self.subjects(entry))
        return any(each.share_in(self._index, asked.__contains__) >= ON_ITS_SUBJECT for each in subjects)
