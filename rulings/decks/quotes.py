"""A list and what its mail quotes: which of the two is read."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rulings.checks.verdicts import Step, note
from rulings.decks.readings import Line, Reading
from rulings.decks.spellings import PATTERNS
from rulings.text.language import Catalog

say = Catalog(__file__)

_NAME_WORDS = 4

USUAL_DECK = 30
"""For a game that gives its deck no size."""


def without_quotes(lines: Sequence[Line], full_deck: int | None, steps: list[Step]) -> Sequence[Line]:
    """The newest list that is whole. An older one is left out with a note, and any other card is set aside."""
    if not any(raw[:1] == ">" or (each.is_unknown and _attributes(raw)) for _, raw, each in lines):
        return lines
    full, depths = full_deck or USUAL_DECK, list(_depths(lines))
    copies: Counter[int] = Counter()
    for depth, (_, _, reading) in zip(depths, lines, strict=True):
        if reading.match and not (reading.is_unknown and reading.count is None):
            copies[depth] += min(reading.copies, full // 4 + 1) if reading.is_unknown else reading.copies
    whole = [depth for depth, count in copies.items() if 10 * count >= 9 * full]
    chosen = min(whole) if whole else max(copies, key=copies.__getitem__, default=0)
    old = min(
        (depth for depth, count in copies.items() if whole and depth > chosen and 2 * count >= full), default=None
    )
    if old is None and not (whole and chosen) and not any(_attributes(raw) for _, raw, _ in lines):
        # The marks are bullets.
        return lines
    kept: list[Line] = []
    for depth, (line, raw, reading) in zip(depths, lines, strict=True):
        if old is not None and depth > chosen:
            continue
        if _attributes(raw) or (depth != chosen and reading.kind not in ("blank", "nothing", "player")):
            is_answered = bool(whole) and depth > chosen and (not reading.count or _is_a_sentence(reading))
            reading = Reading("quoted" if is_answered else "reply" if depth < chosen else "prose", raw.lstrip("> "))
        kept.append((line, raw, reading))
    if old is not None:
        steps.append(note(None, say("old-list"), lines[depths.index(old)][0]))
    return kept


def _is_a_sentence(reading: Reading) -> bool:
    return reading.is_unknown and len(reading.text.split()) > _NAME_WORDS


def _attributes(raw: str) -> bool:
    return PATTERNS["attribution"].search(raw.lstrip("> *")[:300]) is not None


def _depths(lines: Sequence[Line]) -> Iterator[int]:
    """How many times each line is quoted. Some programs mark no line, and quote all that follows a header."""
    unmarked, pending = 0, None
    for _, raw, _ in lines:
        marks = raw[: len(raw) - len(raw.lstrip("> "))].count(">")
        if pending is not None and raw.strip("> "):
            unmarked += marks <= pending and not _attributes(raw)
            pending = None
        if not marks and PATTERNS["renewal"].match(raw):
            unmarked = 0
        yield unmarked + marks
        if _attributes(raw):
            pending = marks
