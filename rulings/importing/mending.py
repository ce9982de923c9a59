"""What hides a rulebook's numbering: rules in mid-line, titles that repeat a number, and notes on what changed."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from rulings.importing.draft import Doubt, Unused
from rulings.importing.glossary import CHANGE_NOTES, GLOSSARY
from rulings.importing.lines import Line, is_title
from rulings.importing.numbering import (
    NUMBER,
    Key,
    Opening,
    find_openings,
    follows,
    is_citing,
    is_under,
    number_key,
    starts_with_number,
)

_INSIDE = re.compile(
    rf"(?: |(?<=[^\W\d]{{2}}[.!?]))(?=(?P<number>{NUMBER})(?:(?P<dot>[.)])(?: [^\sa-z]|$)| (?:[^\W\d_a-z]|[\"“«])))"
)
_OF_CHANGES = re.compile(r"(?i)\b(?:change[sd]?|updates?|history|revisions?|modifications|changements|historique)\b")
_ONLY_NOTES = re.compile(r"(?i)summary|notes|log|history|historique|résumé|journal")
_CLOSED = re.compile(r"[.!?:)\]\"”»】]$")


def with_run_ins_apart(lines: list[Line]) -> tuple[list[Line], list[Doubt]]:
    """A number in mid-line opens a rule if it is the next one, and no line starts with it."""
    openings = {each.index: each for each in find_openings(lines) if each.is_sure or not each.is_cited}
    opened = {each.key for each in openings.values()}
    coming = [each for each in reversed(openings.values()) if each.is_sure or len(each.key) > 1]
    mended: list[Line] = []
    doubts: list[Doubt] = []
    last: Key = ()
    for index, line in enumerate(lines):
        opening = openings.get(index)
        last = opening.key if opening and (opening.is_sure or follows(last, opening.key)) else last
        while coming and coming[-1].index <= index:
            coming.pop()
        starts, words = [0], len(line.text) - len(opening.text) if opening else 0
        for found in _INSIDE.finditer(line.text, words) if last else ():
            key, before = number_key(found["number"]), line.text[max(words, found.start() - 200) : found.start()]
            if key not in opened and _runs_in(last, key, coming[-1].key if coming else (), before, bool(found["dot"])):
                starts.append(found.end())
                last, words = key, found.end() + len(found["number"]) + 2
                doubts.append(Doubt(line.at, "run-in", found["number"]))
        mended += _parts(line, starts) if starts[1:] else [line]
    return mended, doubts


def _runs_in(last: Key, key: Key, coming: Key, before: str, has_dot: bool) -> bool:
    """Without the stop before it, or where a number is skipped, it must lie between the rules on either side."""
    if is_citing(before) or not before.strip():
        return False
    is_apart = bool(_CLOSED.search(before)) or (is_under(key, last) and is_title(before))
    is_next, lies_between = follows(last, key), has_dot and last < key < coming
    if len(key) == 1 and coming:
        is_awaited = is_under(coming, key) or (follows(key, coming) and len(last) == len(coming) == 1)
        return is_apart and is_next and lies_between and is_awaited and not re.search(r"(?:^| )1[.)] ", before)
    fills_a_gap = lies_between and follows(key, coming) and not follows(last, coming)
    return (is_apart and is_next and len(key) > 1) or (fills_a_gap and (is_apart or is_next))


def _parts(line: Line, starts: Sequence[int]) -> Iterator[Line]:
    for start, end in pairwise([*starts, None]):
        yield replace(line, text=line.text[start:end].strip(), after_blank=line.after_blank or bool(start))


def with_titles_joined(lines: list[Line]) -> list[Line]:
    """A heading that bears the number of the rule just below it is that rule's title."""
    titles = {
        one.index: one.text
        for one, other in pairwise(find_openings(lines) if any(line.is_marked for line in lines) else ())
        if (one.index + 1, one.number) == (other.index, other.number)
        and lines[one.index].is_marked
        and is_title(one.text)
        and not is_title(other.text)
    }
    kept = ((index, line) for index, line in enumerate(lines) if index not in titles)
    return [replace(line, title=titles[at - 1], after_blank=True) if at - 1 in titles else line for at, line in kept]


def without_change_notes(lines: list[Line]) -> tuple[list[Line], list[Unused]]:
    """Such notes stand under their own title, and bear the numbers of rules that the book has elsewhere."""
    titles = [index for index, line in enumerate(lines) if CHANGE_NOTES.fullmatch(line.text)]
    titles += [index for index, line in enumerate(lines) if _may_head_notes(line)][-10:]
    rules = [each for each in find_openings(lines) if len(each.key) > 1 and not each.is_cited] if titles else []
    notes: set[int] = set()
    for title in titles[:20] + titles[20:][-10:]:
        if title not in notes:
            notes.update(_notes(title, lines, [each for each in rules if each.index not in notes]))
    unused = [Unused(lines[index].at, "notes", lines[index].text) for index in sorted(notes)]
    return [line for index, line in enumerate(lines) if index not in notes], unused


def _may_head_notes(line: Line) -> bool:
    is_short = len(line.text) < 60 and (line.after_blank or line.is_whole) and not starts_with_number(line.text)
    return is_short and is_title(line.text.rstrip(":")) and bool(_OF_CHANGES.search(line.text))


def _notes(title: int, lines: Sequence[Line], rules: Sequence[Opening]) -> range:
    end = next((index for index in range(title, len(lines)) if GLOSSARY.fullmatch(lines[index].text)), len(lines))
    above = {each.key for each in rules if each.index < title and not is_title(each.text)}
    below = [each for each in rules if title < each.index < end]
    if 2 * sum(each.key in above for each in below) > len(below):
        return range(title, end)
    is_plain = CHANGE_NOTES.fullmatch(lines[title].text) and _ONLY_NOTES.search(lines[title].text)
    if is_plain and 0 < len(below) <= len(above) + 1 and not starts_with_number(lines[title].text):
        return range(title, end)
    # Notes that come first end where the numbers fall back.
    fall = next((at for at, (one, other) in enumerate(pairwise(below), 1) if other.key <= one.key), 0)
    later = {each.key for each in below[fall:]}
    if above or not fall or 5 * sum(each.key in later for each in below[:fall]) < 4 * fall or len(later) <= fall:
        return range(0)
    end = below[fall].index
    while end - 1 > below[fall - 1].index and is_title(lines[end - 1].text):
        end -= 1
    return range(title, end)
