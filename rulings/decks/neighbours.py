"""What only the lines around a line can tell of it. `deck-4-neighbours.js` is its twin."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from rulings.cards.card_list import CardList
from rulings.cards.names import number_parts
from rulings.decks.matching import Fit, Match
from rulings.decks.readings import GROUP, NAMING, Line, Reading
from rulings.decks.spellings import PATTERNS

RANKED_LINES = 5
"""From how many numbered lines a whole list may be taken for a numbered one."""

RANKED_SECTION = 3
"""The same for one section."""


def without_ranks(raws: list[str]) -> list[str]:
    """In a list whose lines are numbered 1., 2., 3. and so on, those numbers are no counts."""
    if len(raws) < RANKED_LINES:
        return raws
    found = list(map(PATTERNS["rank"].match, raws))
    ranks = [int(each[1]) for each in found if each]
    steps = sum(later == earlier + 1 for earlier, later in pairwise(ranks))
    whole_list = len(ranks) >= RANKED_LINES and 4 * steps >= 3 * len(ranks) and max(ranks) >= RANKED_LINES
    # A short section may be numbered in a list whose counts are written otherwise.
    sections = RANKED_SECTION <= len(ranks) < sum(bool(raw.strip()) for raw in raws) / 2 and _restart_at_one(ranks)
    if not (whole_list or sections):
        return raws
    return [raw[each.end() :] if each else raw for raw, each in zip(raws, found, strict=True)]


def _restart_at_one(ranks: list[int]) -> bool:
    pairs = pairwise([0, *ranks, 1])
    return all(later == earlier + 1 or (later == 1 and earlier >= RANKED_SECTION) for earlier, later in pairs)


def with_names_joined(lines: Sequence[Line]) -> list[Line]:
    """Under a label that stands alone, such as "Joueur :", a line that is no card is the name."""
    joined = list(lines)
    labels = [place for place, (_, _, each) in enumerate(lines[:-1]) if each.kind in NAMING and not each.text]
    any_count = bool(labels) and any(reading.count for _, _, reading in lines)
    for place in labels:
        line, raw, below = lines[place + 1]
        # Without a card list, only the counts of the other lines set a name apart.
        no_card = below.match and (below.match.fit == Fit.UNKNOWN or (below.match.fit == Fit.UNLISTED and any_count))
        if no_card and below.is_bare and not below.section:
            joined[place + 1] = line, raw, Reading(lines[place][2].kind, below.text)
    return joined


def with_prefix_headings(lines: Sequence[Line], cards: CardList) -> list[Line]:
    """Above three Clients, "CL 3" is their heading, and not the card CL-003."""
    headed = list(lines)
    for place, (line, raw, reading) in enumerate(lines):
        found = _prefix_and_total(reading, cards)
        if found is None:
            continue
        prefix, total = found
        above = lines[place - 1][2].match if place else None
        if above and above.cards and _may_bear(above, prefix):
            continue
        run = list(_run_below(lines, place, prefix, cards))
        members = [each for each in run if each.match]
        # Among lines such as "CL 5 x3", it is written as a card is.
        alike = any(_is_spaced(each, cards) for each in members)
        if total in _subtotals(run) and not (alike and len(members) == 1):
            headed[place] = line, raw, Reading("heading", reading.text, total, GROUP)
        elif members and (not alike or total in _subtotals(run)):
            headed[place] = line, raw, replace(reading, may_head=True)
    return headed


def _prefix_and_total(reading: Reading, cards: CardList) -> tuple[str, int] | None:
    found = reading.match and reading.count is None and PATTERNS["prefix_total"].match(reading.text)
    prefix = _type_prefix(found[1], cards) if found and not reading.section else ""
    return (prefix, int(found[2])) if found and prefix else None


def _type_prefix(typed: str, cards: CardList) -> str:
    """The card list's own form of a prefix, if it stands for a type."""
    prefix = cards.prefix_aliases.get(typed.lower(), typed.lower())
    return prefix if prefix in cards.prefix_types else ""


def _is_spaced(reading: Reading, cards: CardList) -> bool:
    return any(_type_prefix(typed, cards) for typed in PATTERNS["spaced_number"].findall(reading.text))


def _may_bear(match: Match, prefix: str) -> bool:
    return not match.cards or any(number_parts(card.number)[0] == prefix for card in match.cards)


def _run_below(lines: Sequence[Line], place: int, prefix: str, cards: CardList) -> Iterator[Reading]:
    """The cards of one prefix that follow a line, and the blank lines among them."""
    for below in range(place + 1, len(lines)):
        reading = lines[below][2]
        belongs = reading.match and _may_bear(reading.match, prefix) and not _prefix_and_total(reading, cards)
        if not belongs and reading.kind not in ("blank", "comment"):
            return
        if reading.kind != "comment":
            yield reading


def _subtotals(run: Sequence[Reading]) -> Iterator[int]:
    """The copies down to each blank line, and in all."""
    copies = 0
    for reading in run:
        if reading.match:
            copies += reading.copies
        else:
            yield copies
    yield copies
