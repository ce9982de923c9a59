"""What a printed page leaves in a rulebook's text: its number and its footer, on their own line or after a rule's."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from rulings.importing.draft import Doubt, Unused
from rulings.importing.lines import Line, ends_sentence
from rulings.importing.numbering import starts_with_number

_ADDRESS = r"[\w.-]{2,60}\.[a-z]{2,12}(?:/\S{0,60})?"
_IMPRINT = re.compile(rf"(?:^| )(?P<cut>(?:{_ADDRESS} (?:[-–—|·] )?)?© ?[A-Z0-9].{{0,60}})$")
_SITE_AND_PAGE = re.compile(rf"{_ADDRESS} (?:[-–—|·] )?[0-9]{{1,4}}|[0-9]{{1,4}} (?:[-–—|·] )?{_ADDRESS}")
_LAST_ADDRESS = re.compile(rf"(?:^|[.!?)”] )(?P<cut>{_ADDRESS})$")
_LAST_NUMBER = re.compile(r"(?:^| )(?P<cut>[1-9][0-9]{0,3})$")
_FIRST_NUMBER = re.compile(r"([1-9][0-9]{0,3}) (?:[-–—|·] )?(?=\D)")
_SMALL_PRINT = re.compile(r"(?i)©|^\(c\) ?[12][0-9]{3} |^copyright [12][0-9]{3}")
_UPDATED = re.compile(r"(?i)(?:last updated|dernière mise à jour) ?:")
_WORDED_PAGE = re.compile(r"(?i)(?:.{0,70}[-–—|·] )?page [0-9]{1,4}(?: ?(?:/|of|sur) ?[0-9]{1,4})?|- [0-9]{1,4} -")
_FULL_STOP = re.compile(r"(?:[^\W\d]{4}|[)\]”»])[.!?][)”»\"]? $")
_LONGEST_FOOTER = 90
_SHORTEST_PAGE = 8
"""In lines. Numbers that rise faster count something else."""


class _Page(Struct, frozen=True, gc=False):
    index: int
    number: int
    is_sure: bool
    is_loose: bool = False
    """Whether it stands between two sentences, as no number of a rule does."""


def without_footers(lines: list[Line]) -> tuple[list[Line], list[Unused], list[Doubt]]:
    """A page's number that stands alone is left for `Prose`, which knows its other forms."""
    cuts = {index: start for index, line in enumerate(lines) if (start := _imprint(line)) is not None}
    cuts |= dict.fromkeys([*_running(lines), *_small_print(lines)], 0)
    for index in [index - 1 for index, start in cuts.items() if index and not start]:
        if index not in cuts and (found := _LAST_ADDRESS.search(lines[index].text[-140:])):
            cuts[index] = len(lines[index].text) - len(found["cut"])
    cuts = dict(_run_into_rules(lines, cuts)) | cuts
    pages = list(_pages(lines, cuts))
    stranded = list(_stranded(pages))
    taken = sorted([*stranded, *(each for each in pages if each.is_sure)], key=lambda page: page.index)
    for page in (*stranded, *(each for each in pages if each.is_loose)):
        cuts[page.index] = len(lines[page.index].text) - len(str(page.number))
    unused = [Unused(lines[index].at, "aside", lines[index].text[start:]) for index, start in cuts.items()]
    kept = (
        replace(line, text=line.text[: cuts[index]].rstrip()) if index in cuts else line
        for index, line in enumerate(lines)
    )
    return [line for line in kept if line.text], unused, list(_buried(lines, taken))


def _imprint(line: Line) -> int | None:
    """Where the publisher's name starts, if it ends the line and no sentence."""
    if len(line.text) <= _LONGEST_FOOTER and not line.is_whole and _SITE_AND_PAGE.fullmatch(line.text):
        return 0
    found = _IMPRINT.search(line.text[-200:]) if "©" in line.text and not line.is_whole else None
    if not found or ends_sentence(line.text):
        return None
    start = len(line.text) - len(found["cut"])
    is_footer = not start or ends_sentence(line.text[:start]) or found["cut"][0] != "©"
    return start if is_footer else None


def _small_print(lines: Sequence[Line]) -> Iterator[int]:
    """The short lines that hold a copyright, a date of update, or an address that comes back."""
    addresses = Counter(line.text for line in lines if line.after_blank and re.fullmatch(_ADDRESS, line.text[:140]))
    first = next((index for index, line in enumerate(lines) if starts_with_number(line.text)), len(lines))
    for index, line in enumerate(lines):
        text = line.text
        if len(text) <= _LONGEST_FOOTER and not line.is_whole and not starts_with_number(text):
            is_prose = 2 * sum(word.islower() for word in text.split()) > text.count(" ") + 1
            is_small_print = (_SMALL_PRINT.search(text) and not is_prose) or _UPDATED.match(text) or addresses[text] > 1
            if is_small_print and index > first:
                yield index


def _run_into_rules(lines: Sequence[Line], cuts: dict[int, int]) -> Iterator[tuple[int, int]]:
    """Where a footer that stands alone on another page ends a line, after a sentence."""
    alone = (line.text for at, line in enumerate(lines) if cuts.get(at) == 0 or _WORDED_PAGE.fullmatch(line.text))
    shapes = Counter(re.sub("[0-9]+", "[0-9]+", re.escape(text)) for text in alone).most_common(10)
    footer = re.compile(rf"[.!?)”»] (?P<cut>{'|'.join(shape for shape, _ in shapes)})$")
    for index, line in enumerate(lines if shapes else ()):
        if not line.is_whole and (found := footer.search(line.text[-200:])):
            yield index, len(line.text) - len(found["cut"])


def _running(lines: Sequence[Line]) -> Iterator[int]:
    """The lines that are the same on each page, but for its number."""
    alike: dict[str, list[tuple[int, int]]] = {}
    for index, line in enumerate(lines):
        if len(line.text) > _LONGEST_FOOTER or line.is_whole:
            continue
        if (last := _LAST_NUMBER.search(line.text)) and not starts_with_number(line.text):
            alike.setdefault(line.text[: last.start()], []).append((index, int(last["cut"])))
        elif first := _FIRST_NUMBER.match(line.text):
            alike.setdefault(line.text[first.end() :], []).append((index, int(first[1])))
    for words, places in alike.items():
        steps = [(b - a >= _SHORTEST_PAGE, m - n) for (a, n), (b, m) in pairwise(places)]
        is_the_title = words.lower().strip(" -–—|·").startswith(lines[0].text.lower()) and len(lines[0].text) > 2
        is_regular = " " in words and len(steps) > 1 and all(is_far for is_far, _ in steps)
        if (is_regular or (is_the_title and steps)) and all(0 < step <= 3 for _, step in steps):
            yield from (index for index, _ in places)


def _pages(lines: Sequence[Line], cuts: dict[int, int]) -> Iterator[_Page]:
    """The numbers that may be a page's. One that ends a rule's line is not sure."""
    for index, line in enumerate(lines):
        if not line.text[-1].isdigit() or not (found := _LAST_NUMBER.search(line.text[-6:])):
            continue
        words, following = line.text[: -len(found["cut"])], lines[index + 1 : index + 2]
        if not words or index in cuts or words.lower() == "page ":
            yield _Page(index, int(found["cut"]), True)
        elif not line.is_whole and not words.endswith(("... ", "… ")) and all(each.after_blank for each in following):
            after_a_stop = words.rstrip()[-1:] != ":" and ends_sentence(words)
            if _FULL_STOP.search(words[-8:]) and not any(each.text[0].islower() for each in following):
                yield _Page(index, int(found["cut"]), True, is_loose=True)
            elif after_a_stop or any(not starts_with_number(each.text) for each in following):
                yield _Page(index, int(found["cut"]), False)


def _stranded(pages: Sequence[_Page]) -> Iterator[_Page]:
    """The unsure numbers that fill a gap in the run of pages."""
    printed = {page.number for page in pages if page.is_sure}
    runs: dict[int, tuple[int, _Page]] = {}
    before: dict[_Page, _Page | None] = {}
    for page in (page for page in pages if page.is_sure or page.number not in printed):
        length, last = runs.get(page.number - 1, (0, None))
        if last and not (last.is_sure or page.is_sure or page.index - last.index >= _SHORTEST_PAGE):
            length, last = 0, None
        if length + 1 > runs.get(page.number, (0, None))[0]:
            runs[page.number], before[page] = (length + 1, page), last
    for number, (_, end) in runs.items():
        if number + 1 in runs and before[runs[number + 1][1]] == end:
            continue
        run = [end]
        while earlier := before[run[-1]]:
            run.append(earlier)
        unsure = [page for page in run if not page.is_sure]
        # Where every other page has its number apart, one more at an end is likelier a rule's own.
        is_chance = len(run) > 3 and len(unsure) == 1 and unsure[0] in (run[0], run[-1])
        if (len(run) > 3 or len(unsure) < len(run)) and not is_chance:
            yield from unsure


def _buried(lines: Sequence[Line], pages: Sequence[_Page]) -> Iterator[Doubt]:
    """A missing page's number, in the middle of a line. It is left there, for it may be the rule's own."""
    for before, after in pairwise(pages):
        if after.number == before.number + 2:
            number = str(before.number + 1)
            holders = [line for line in lines[before.index + 1 : after.index] if f" {number} " in line.text]
            yield from [Doubt(holders[0].at, "page", number)] if len(holders) == 1 else ()
