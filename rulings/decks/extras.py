"""The blocks that are no part of the deck: cards to try some day, and a companion that the side board lists again."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulings.checks.verdicts import Step, note
from rulings.decks.checked import SIDE
from rulings.decks.matching import Match
from rulings.decks.readings import COMPANION, GROUP, MAYBE, Line, Reading
from rulings.text.language import Catalog

say = Catalog(__file__)

_UNSURE = "?unsure"


def without_extras(lines: Sequence[Line], steps: list[Step]) -> Sequence[Line]:
    if not any(reading.section in (MAYBE, COMPANION) for _, _, reading in lines):
        return lines
    placed = list(zip(_sections(lines), lines, strict=True))
    side = {kin for section, (_, _, each) in placed if section == SIDE and each.match for kin in _names(each.match)}
    maybes = [(line, each.copies) for section, (line, _, each) in placed if section == MAYBE and each.match]
    if maybes:
        steps.append(note(None, say("maybe", count=sum(count for _, count in maybes)), maybes[0][0]))
    kept: list[Line] = []
    for section, (line, raw, reading) in placed:
        if section == _UNSURE and reading.match:
            kept.append((line, raw, Reading("remark", reading.text)))
        elif section == COMPANION and reading.match and side.isdisjoint(_names(reading.match)):
            kept.append((line, raw, replace(reading, section=SIDE)))
        elif section not in (MAYBE, COMPANION, _UNSURE) or reading.kind not in ("card", "heading", "total", "blank"):
            kept.append((line, raw, reading))
    return kept


def _names(match: Match) -> tuple[str, ...]:
    return match.kin or (match.name,)


def _sections(lines: Sequence[Line]) -> Iterator[str]:
    """The section of each line. Past a gap or a type's heading, the cards to try may have ended, or not."""
    section, cards, gap, sorted_by_type = GROUP, 0, False, False
    for _, _, reading in lines:
        if reading.kind == "heading" and reading.section:
            section, cards, gap, sorted_by_type = reading.section, 0, False, False
        elif reading.kind == "heading" and not cards:
            sorted_by_type = True
        elif section == COMPANION and cards:
            section = GROUP
        elif (reading.kind == "heading" or (reading.match and gap)) and section == MAYBE and not sorted_by_type:
            section = _UNSURE
        cards += reading.match is not None
        gap = bool(cards) and reading.kind == "blank"
        yield reading.section if reading.match and reading.section else section
