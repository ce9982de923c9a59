"""What a question says of near twins: rules that one fact tells apart. `search-6-forms.js` holds its twin."""

import re
from collections.abc import Sequence

from rulings.rules.entries import Twins
from rulings.rules.rulebook import Rulebook
from rulings.search.questions import Question

WIDEST_GAP = 9

_FIGURE = re.compile("[0-9]")


def cued_rules(book: Rulebook, question: Question, cues: Sequence[Sequence[list[str]]]) -> dict[str, int]:
    """1 for a near twin whose own fact the question states, and -1, whatever else, if it states only a twin's.

    Two figures also state their difference: "9 against 5" holds the cue "by 4". `cues` has each case's.
    """
    stems, figures = [word.stem for word in question.words], figures_in(question)
    if len(figures) == 2:
        stems += ["by", str(min(abs(figures[0] - figures[1]), WIDEST_GAP))]
    said = f" {' '.join(stems)} "
    cued: dict[str, int] = {}
    for twins, cases in zip(book.twins, cues, strict=True):
        stated = [any(f" {cue} " in said for cue in own) for own in cases]
        for case, own in zip(twins.cases, stated, strict=True):
            before = cued.get(case.rule, 0)
            cued[case.rule] = -1 if before < 0 or (any(stated) and not own) else max(before, int(own))
    return cued


def figures_in(question: Question) -> list[int]:
    return [int(word.stem) for word in question.words if word.stem.isascii() and word.stem.isdigit()]


def sets_figures_against(question: Question) -> bool:
    """`8 against 8`, `9 to 5`: two figures, with one word between them at most."""
    places = [at for at, word in enumerate(question.words) if word.stem.isascii() and word.stem.isdigit()]
    return len(places) == 2 and places[1] - places[0] <= 2


def is_by_numbers(twins: Twins) -> bool:
    """Whether figures tell the cases apart, which words cannot weigh and a check can."""
    return bool(twins.check) and any(_FIGURE.search(when) for case in twins.cases for when in case.when.values())


def decided_by_figures(book: Rulebook, question: Question) -> list[Twins]:
    return list(filter(is_by_numbers, book.twins)) if len(figures_in(question)) > 1 else []
