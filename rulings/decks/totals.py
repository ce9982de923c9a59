"""The totals that a list states, against what its lines add up to. `deck-4-listing.js` holds its twin."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, islice, pairwise
from typing import NamedTuple

from rulings.cards.names import words_of
from rulings.decks.checked import MAIN
from rulings.decks.readings import GROUP, Reading
from rulings.decks.spellings import PATTERNS, WORDS

_FEW = 4


class Copies(NamedTuple):
    """Of one line."""

    section: str
    copies: int
    types: frozenset[str]


class Mark(NamedTuple):
    """A heading or a total. `place` is how many card lines come before it."""

    line: int
    reading: Reading
    place: int

    def is_written_as_a_card(self) -> bool:
        return self.reading.kind == "heading" and self.reading.section == GROUP and self.reading.text[:1].isdigit()

    def may_add_cards(self, found: int) -> bool:
        """Whether its number, which is not the `found` total, may be that of cards that no line gives."""
        reading, stated = self.reading, self.reading.count or 0
        if PATTERNS["rank"].match(reading.text) or not WORDS["exported"].isdisjoint(words_of(reading.text)):
            return False
        if reading.kind == "total" or reading.section == MAIN:
            return stated > found or bool(PATTERNS["stated_count"].search(reading.text))
        return stated <= _FEW and (abs(stated - found) > 1 or not found)


def wrong_totals(
    marks: Sequence[Mark], copies: Sequence[Copies], totals: Mapping[str, int]
) -> Iterator[tuple[Mark, int, int]]:
    """Each mark whose total is wrong, with that total and the true one."""
    before = list(accumulate((each.copies for each in copies), initial=0))
    places = [0, *(mark.place for mark in marks), len(copies)]
    spans = [before[end] - before[start] for start, end in pairwise(places)]
    for mark, (above, below), end in zip(marks, pairwise(spans), places[2:], strict=True):
        reading, lines = mark.reading, end - mark.place
        if reading.kind == "total":
            section = copies[mark.place - 1].section if mark.place else MAIN
            sums = [each for each in (totals[section], above, below, *totals.values(), before[-1]) if each] or [0]
        else:
            sums = [totals[reading.section] if reading.section else below]
            alike = groupby(copies[mark.place : end] if reading.count else (), key=lambda each: each.types)
            sums += [sum(each.copies for each in run) for _, run in islice(alike, reading.section == GROUP)]
            # "Deck (55)" takes in the side board, and some programs count the lines.
            sums += [before[-1]] if reading.section == MAIN else []
            sums += [lines] if not WORDS["exported"].isdisjoint(words_of(reading.text)) else []
        if reading.count is not None and reading.count not in sums:
            yield mark, reading.count, sums[0]
