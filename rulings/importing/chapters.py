"""Rulebooks whose rules start again from 1 in each chapter."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from rulings.importing.draft import Doubt
from rulings.importing.lines import Line, is_title
from rulings.importing.numbering import find_openings

_CHAPTER = re.compile(
    r"(?:(?i:article|section|chapter|chapitre|part|partie|titre) (?P<worded>[0-9]{1,3}|[IVX]{1,7})\b\.?"
    r"|(?P<bare>[IVX]{1,7})(?:[.)]|(?= [-–—:])))(?: ?[-–—:])?(?: (?P<title>.+))?"
)
_ROMAN = {"I": 1, "V": 5, "X": 10}


def with_chapter_numbers(lines: list[Line]) -> tuple[list[Line], list[Doubt]]:
    """Rule 3 of chapter II becomes 2.3. Any other book is left as it is."""
    chapters = {index: found for index, line in enumerate(lines) if (found := _chapter(line))}
    if len(chapters) < 2:
        return lines, []
    openings = {each.index: each for each in find_openings(lines) if each.index not in chapters}
    if any(len(each.key) > 1 and each.is_sure for each in openings.values()):
        return lines, []
    numbered, doubts = list(lines), []
    for start, end in pairwise([*chapters, len(lines)]):
        chapter, title = chapters[start]
        numbered[start] = replace(lines[start], text=f"Chapter {chapter} {title}".strip(), after_blank=True)
        count = 0
        for opening in (openings[index] for index in range(start, end) if index in openings):
            # A list that a sentence brings in is part of that sentence.
            starts_a_list = not count and lines[opening.index - 1].text.endswith(":")
            if opening.key == (count + 1,) and not opening.is_cited and not starts_a_list:
                count += 1
                line = lines[opening.index]
                numbered[opening.index] = replace(line, text=f"{chapter}.{count} {opening.text}", after_blank=True)
                if count == 1:
                    doubts.append(Doubt(line.at, "restarted", f"{chapter}.1"))
    return (numbered, doubts[1:2]) if len(doubts) > 1 else (lines, [])


def _chapter(line: Line) -> tuple[int, str] | None:
    found = _CHAPTER.fullmatch(line.text[:200])
    if found is None or (found["title"] and not is_title(found["title"])):
        return None
    number = found["worded"] or found["bare"]
    return int(number) if number.isdigit() else _roman([_ROMAN[letter] for letter in number]), found["title"] or ""


def _roman(values: Sequence[int]) -> int:
    return sum(-value if value < following else value for value, following in pairwise([*values, 0]))
