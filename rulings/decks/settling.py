"""Putting the head judge's word in place of what a line says."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.verdicts import Step, doubt, note
from rulings.decks.lines import LineReader
from rulings.decks.matching import Fit
from rulings.decks.readings import NAMING, Line, Reading
from rulings.decks.spellings import shown
from rulings.decks.submissions import Submission
from rulings.decks.swaps import Swap
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

say = Catalog(__file__, "seat")

NO_LINE = 0
"""Stands for all that is said beside the list and on none of its lines, such as the mail around an attachment."""

_NOTHING = Reading("nothing")


class Settled(Struct, frozen=True):
    """The head judge's word on a line. A card or count left out stands as it was read; the rest is dismissed."""

    card: str | None = None
    """Empty where the line's doubtful part is no card."""
    count: int | None = None
    """0 strikes the whole line."""
    swaps: tuple[Swap, ...] = ()
    """The changes that the line asks for. The line itself then stands as it was read."""


def settle(
    lines: Sequence[Line], settled: Mapping[int, Settled], submission: Submission, reader: LineReader, steps: list[Step]
) -> list[Line]:
    elsewhere = {each.line: each.text for each in submission.asides if each.place != "beside"}
    # A cell that could not be read left only a note: its row may be given a card all the same.
    unread = {each.line for each in submission.notes if each.doubt} - {line for line, _, _ in lines}
    lines = list(lines)
    for line in (line for line in sorted(settled) if line in unread and settled[line].card):
        lines.insert(next((at for at, each in enumerate(lines) if each[0] > line), len(lines)), (line, "…", _NOTHING))
    by_line: dict[int, list[int]] = {}
    for position, (line, _, _) in enumerate(lines):
        if line in settled:
            by_line.setdefault(line, []).append(position)
    for line, word in sorted(settled.items()):
        places = by_line.get(line, [])
        readings = [lines[place][2] for place in places]
        raw = lines[places[-1]][1] if places else elsewhere.get(line, "…")
        if line == NO_LINE:
            steps += [] if word.swaps else [note(None, say("settled-beside"))]
        elif word.count == 0:
            readings = _struck(readings)
        elif word.card is None and word.count is None:
            readings = [*map(_as_read, readings)]
            steps += [note(None, say("settled-as-read", text=shown(raw)), line)] if raw and not word.swaps else []
        else:
            readings, step = _reread(readings, word, raw, elsewhere.get(line), reader)
            steps.append(replace(step, line=line))
        for place, reading in zip(places, readings, strict=True):
            lines[place] = line, lines[place][1], reading
    steps += _strikes(settled)
    return lines


def _struck(readings: Sequence[Reading]) -> list[Reading]:
    """The player's name stays, and so does a section that opens before a card, as a table's does."""
    kept = [each.kind in ("blank", "heading", "stray", *NAMING) for each in readings[:-1]]
    kept += [each.kind in ("blank", *NAMING) for each in readings[-1:]]
    return [each if stays else _NOTHING for each, stays in zip(readings, kept, strict=True)]


def _strikes(settled: Mapping[int, Settled]) -> Iterator[Step]:
    """One note for each run of struck lines."""
    struck = sorted(line for line, word in settled.items() if word.count == 0)
    for _, run in groupby(enumerate(struck), key=lambda pair: pair[1] - pair[0]):
        first, *others = (line for _, line in run)
        yield note(None, say("struck-to", last=others[-1]) if others else say("struck"), first)


def _as_read(reading: Reading) -> Reading:
    if reading.struck or reading.kind in ("remark", "prose", "reply", "signature", "comment", "total"):
        return _NOTHING
    return replace(reading, aside="", signed=False)


def _reread(
    readings: Sequence[Reading], word: Settled, raw: str, elsewhere: str | None, reader: LineReader
) -> tuple[list[Reading], Step]:
    places = [place for place, each in enumerate(readings) if each.kind not in ("blank", "heading", "stray")]
    if word.card and not places:
        places = [len(readings) - 1] if readings else []
    cards = [place for place in places if readings[place].match]
    unsure = [place for place in cards if (match := readings[place].match) and len(match.cards) != 1]
    meant = unsure if len(cards) > 1 else cards or places[:1]
    if word.card == "" and (not places or (elsewhere is not None and not unsure)):
        # A form's comment may share its line with a card, which stays.
        return list(readings), note(None, say("settled-nothing", text=shown(elsewhere or "…")))
    if len(meant) != 1 or (word.card is None and not cards):
        return list(readings), doubt(None, say("nothing-to-settle", card=shown(word.card or f"× {word.count}")))
    reread = [_NOTHING if each.kind == "comment" else each for each in readings]
    reread[meant[0]], message = _card(readings[meant[0]], word, shown(raw), reader)
    return reread, note(None, message)


def _card(reading: Reading, word: Settled, text: str, reader: LineReader) -> tuple[Reading, Message]:
    match = reading.match if word.card is None else reader.row("", word.card) if word.card.strip() else None
    if match is None:
        return _NOTHING, say("settled-nothing", text=text)
    if word.card and match.fit not in (Fit.EXACT, Fit.UNLISTED):
        raise JudgeError(reader.matcher.cards.why_not(word.card))
    card = f"{word.count} × {match.label}" if word.count else match.label
    settled = Reading("card", match.label, word.count or reading.copies, reading.section, match)
    return settled, say("settled", text=text, card=card)
