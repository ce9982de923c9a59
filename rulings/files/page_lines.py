"""Text as it stands on a page or in a table: lines of runs, and the order in which columns are read."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

STRIKE = "~~"
"""On either side of text that is struck out."""

_PAGE_NUMBER = re.compile(r"^[-– ]{0,9}[0-9]{1,2}[-– ]{0,9}$|(?:^|\s)[0-9]{1,2} ?/ ?[0-9]{1,2}$| [-–|] [0-9]{1,2}$")
_MOST_GUTTERS = 60
_MOST_COLUMNS = 6


class Run(NamedTuple):
    """Words that stand together on a line, between two distances from the page's left edge."""

    text: str
    left: float
    right: float
    height: float = 0
    """Above the page's foot, where there is a page."""


Line = tuple[Run, ...]
"""Empty where the page leaves room for a line."""

AreColumns = Callable[[list[Line], list[Line]], bool]


def text_of(line: Line) -> str:
    return " ".join(run.text for run in line)


def is_page_field(instruction: str) -> bool:
    """Whether a field of Word's shows the page's number, or how many there are."""
    return instruction.split()[:1] in (["PAGE"], ["NUMPAGES"])


def without_page_number(footer: str) -> str:
    return _PAGE_NUMBER.sub("", footer.strip())


def in_reading_order(lines: Sequence[Line], are_columns: AreColumns, most: int = _MOST_COLUMNS) -> list[Line]:
    """The lines, with what stands left of a gutter before what stands right of it, if those `are_columns`."""
    for gutter in _gutters(lines) if most > 1 else ():
        lefts = [tuple(run for run in line if run.right <= gutter) for line in lines]
        rights = [tuple(run for run in line if run.left >= gutter) for line in lines]
        # A title above the columns belongs to neither.
        top = next((place for place in range(len(lines)) if lefts[place] and rights[place]), len(lines))
        across = [at for at, line in enumerate(lines) if at < top or len(lefts[at]) + len(rights[at]) < len(line)]
        within = sorted(set(range(len(lines))).difference(across))
        left, right = ([side[at] for at in within if side[at]] for side in (lefts, rights))
        if not (left and right and are_columns(left, right)):
            continue
        ordered: list[Line] = []
        start = 0
        for end in [*across, len(lines)]:
            left, right = (
                [side[at] for at in range(start, end) if side[at] or not lines[at]] for side in (lefts, rights)
            )
            if any(right):
                left += [(), *in_reading_order(right, are_columns, most - 1)]
            ordered += [*left, *lines[end : end + 1]]
            start = end + 1
        return ordered
    return list(lines)


def _gutters(lines: Sequence[Line]) -> list[float]:
    """The places, from left to right, just before which a run follows another, and which few runs cross."""
    runs = [run for line in lines for run in line]
    starts = sorted({int(run.left) - 1 for line in lines for run in line[1:]})[:_MOST_GUTTERS]
    filled = sum(map(bool, lines))
    return [x for x in starts if 4 * sum(run.left < x < run.right for run in runs) <= filled]
