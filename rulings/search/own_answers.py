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
MOST = 0.6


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
        coverage = {each.number: question.coverage(self._index, each.number) for each in self.entries}
        found = sorted(self.entries, key=lambda entry: -scores.get(entry.number, 0))
        fitting = [entry for entry in found if coverage[entry.number] > FITTING]
        filling = self.filling(form.entries[0])
        leaders = filling if form.sure else [entry for entry in fitting if entry in filling]
        leaders += [entry for entry in fitting if self._answers(entry, question, form)]
        if leaders:
            return Form(entries=[leaders[0], *form.entries], sure=True)
        return self._among_the_choices(form, fitting) if form.choices or (fitting and not form.sure) else form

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
        offered = [self.in_place_of(entry) for entry in form.entries[: form.choices or 1]]
        if fitting and fitting[0] not in offered:
            offered = [*offered[: MOST_CHOICES - 1], fitting[0]]
        offered = list({entry.number: entry for entry in offered}.values())
        if len(offered) == 1:
            return Form(entries=[*offered, *form.entries], sure=bool(form.choices))
        is_whole = form.twins and {case.rule for case in form.twins.cases} <= {entry.number for entry in offered}
        return Form(entries=[*offered, *form.entries], choices=len(offered), twins=form.twins if is_whole else None)

    def _answers(self, entry: Entry, question: Question, form: Form) -> bool:
        """It takes two of these: no rule answers, it holds most of the question, the question holds its title."""
        index, first = self._index, form.entries[0]
        no_rule = first.kind == "gap" or first in self.entries or not (form.sure or form.choices)
        holds_most = question.coverage(index, entry.number) >= max(MOST, question.coverage(index, first.number))
        subjects = (plain_question(title, index) for title in self.subjects(entry))
        is_asked_for = any(each.share_in(index, question.stems().__contains__) >= MOST for each in subjects)
        return no_rule + holds_most + is_asked_for > 1
