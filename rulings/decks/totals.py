"""The totals that a list states, against what its lines add up to. `deck-4-listing.js` holds its twin."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from rulings.decks.checked import MAIN
from rulings.decks.readings import GROUP, Reading


class Mark(NamedTuple):
    """A heading or a total. `place` is how many card lines come before it."""

    line: int
    reading: Reading
    place: int

    def is_written_as_a_card(self) -> bool:
        return self.reading.kind == "heading" and self.reading.section == GROUP and self.reading.text[:1].isdigit()


def wrong_totals(
    marks: Sequence[Mark], copies: Sequence[tuple[str, int]], totals: Mapping[str, int]
) -> Iterator[tuple[Mark, int, int]]:
    """Each mark whose total is wrong, with that total and the true one. `copies` has each line's section and count."""
    before = list(accumulate((count for _, count in copies), initial=0))
    places = [0, *(mark.place for mark in marks), len(copies)]
    spans = [before[end] - before[start] for start, end in pairwise(places)]
    for mark, (above, below) in zip(marks, pairwise(spans), strict=True):
        reading = mark.reading
        if reading.kind == "total":
            section = copies[mark.place - 1][0] if mark.place else MAIN
            sums = [each for each in (totals[section], above, below, *totals.values(), before[-1]) if each] or [0]
        else:
            sums = [totals[reading.section] if reading.section else below]
        if reading.count is not None and reading.count not in sums:
            yield mark, reading.count, sums[0]
