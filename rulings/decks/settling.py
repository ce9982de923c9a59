"""Putting the head judge's word in place of what a line says."""

from collections.abc import Mapping, Sequence

from rulings.checks.verdicts import Step, doubt, note
from rulings.decks.lines import LineReader
from rulings.decks.matching import Fit
from rulings.decks.readings import Line, Reading
from rulings.decks.spellings import shown
from rulings.decks.submissions import Submission
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__, "seat")


def settle(
    lines: Sequence[Line], settled: Mapping[int, str], submission: Submission, reader: LineReader, steps: list[Step]
) -> list[Line]:
    """`settled` has a card for each line, or nothing where it is no card. What else the line said is dismissed."""
    by_line: dict[int, list[int]] = {}
    for position, (line, _, reading) in enumerate(lines):
        if line in settled and reading.kind not in ("blank", "heading", "stray"):
            by_line.setdefault(line, []).append(position)
    elsewhere = {each.line: each.text for each in submission.asides if each.place != "beside"}
    lines = list(lines)
    for line, typed in sorted(settled.items()):
        places = by_line.get(line, [])
        cards = [place for place in places if lines[place][2].match]
        unsure = [place for place in cards if (match := lines[place][2].match) and len(match.cards) != 1]
        meant = unsure if len(cards) > 1 else cards or places[:1]
        if not typed.strip() and (not places or (line in elsewhere and not unsure)):
            # A form's comment may share its line with a card, which stays.
            steps.append(note(None, say("settled-nothing", text=shown(elsewhere.get(line, "…"))), line))
        elif len(meant) != 1:
            steps.append(doubt(None, say("nothing-to-settle", card=shown(typed)), line))
        else:
            _, raw, reading = lines[meant[0]]
            for place in (place for place in places if lines[place][2].kind == "comment"):
                lines[place] = line, raw, Reading("nothing")
            lines[meant[0]] = line, raw, _settled(line, raw, reading, typed, reader, steps)
    return lines


def _settled(line: int, raw: str, reading: Reading, typed: str, reader: LineReader, steps: list[Step]) -> Reading:
    if not typed.strip():
        steps.append(note(None, say("settled-nothing", text=shown(raw)), line))
        return Reading("nothing")
    match = reader.row("", typed)
    if match.fit not in (Fit.EXACT, Fit.UNLISTED):
        raise JudgeError(reader.matcher.cards.why_not(typed))
    steps.append(note(None, say("settled", text=shown(raw), card=match.label), line))
    return Reading("card", match.label, reading.copies, reading.section, match)
