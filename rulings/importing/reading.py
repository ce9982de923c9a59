"""From a numbered rulebook's text to its rules, headings and terms."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from rulings.importing.chapters import with_chapter_numbers
from rulings.importing.clues import effective_date, language_of
from rulings.importing.draft import Doubt, Draft, Reason, Section, Unused
from rulings.importing.glossary import BACK_MATTER, glossary_span, read_glossary
from rulings.importing.lines import Line, ends_sentence, is_title, read_lines
from rulings.importing.mending import with_run_ins_apart, with_titles_joined, without_change_notes
from rulings.importing.numbering import (
    Key,
    Opening,
    chapter_key,
    find_openings,
    is_contents_line,
    passed_over,
    rule_openings,
)
from rulings.importing.pages import without_footers
from rulings.importing.prose import Prose, is_set_apart

_FEWEST_RULE_WORDS = 4


def read_rulebook(text: str) -> Draft:
    """Every line that is not blank goes to a rule, a heading or a term, or is listed as unused."""
    lines, footers, pages = without_footers(read_lines(text))
    lines, notes = without_change_notes(lines)
    lines, restarts = with_chapter_numbers(lines)
    lines, run_ins = with_run_ins_apart(with_titles_joined(lines))
    prose = Prose(lines)
    openings = find_openings(lines)
    glossary = glossary_span(lines, openings)
    openings = [opening for opening in openings if opening.index not in glossary]
    reader = _Reader(lines, prose, openings)
    reader.read(glossary)
    terms, unused = read_glossary([lines[index] for index in glossary[1:]], prose)
    unused = sorted(footers + notes + reader.unused + unused, key=lambda each: each.line)
    return Draft(
        sections=reader.sections(),
        terms=terms,
        unused=unused,
        doubts=restarts + run_ins + pages + reader.doubts,
        lang=language_of(text),
        effective=effective_date(unused),
    )


class _Reader:
    def __init__(self, lines: Sequence[Line], prose: Prose, openings: Sequence[Opening]) -> None:
        self._lines = lines
        self._prose = prose
        self._chosen = rule_openings(openings, lines)
        self._echoes = _echoes(openings, self._chosen)
        self._passed_over = {lines[each.index] for each in passed_over(openings, self._chosen)}
        self._keys = {opening.key for opening in self._chosen}
        self._read: list[tuple[Key, Section]] = []
        self._texts: set[tuple[str, ...]] = set()
        self._uses: Counter[str] = Counter()
        self._has_loose_paragraphs = False
        self.unused: list[Unused] = []
        self.doubts: list[Doubt] = []

    def read(self, glossary: range) -> None:
        for index in range(self._chosen[0].index if self._chosen else len(self._lines)):
            if index not in glossary:
                is_contents = index in self._echoes or is_contents_line(self._lines[index])
                self._leave("contents" if is_contents else "front", self._lines[index])
        for opening, following in pairwise([*self._chosen, None]):
            assert opening is not None
            end = following.index if following else len(self._lines)
            if opening.index < glossary.start < end:
                self._leave("back", *self._lines[glossary.stop : end])
                end, following = glossary.start, None
            below = self._without_furniture(range(opening.index + 1, end))
            heading = below.pop() if following and self._ends_with_heading(opening, below) else None
            self._add(opening, below, is_last=following is None)
            if following and heading:
                self._add_unnumbered(heading, following)

    def sections(self) -> list[Section]:
        """Each under its parent. A title is a heading, unless it is numbered as the rules beside it are."""
        numbers = {key: section.number for key, section in reversed(self._read)}
        # Some books number a chapter's title 2.0.
        numbers = {key[:-1]: each.number for key, each in self._read if key[-1] == 0 and not each.paragraphs} | numbers
        for key, section in self._read:
            above = [*(key[:length] for length in range(len(key) - 1, 0, -1)), chapter_key(key)]
            found = (numbers[each] for each in above if each in numbers and key[-1] >= 0)
            section.parent = next((number for number in found if number != section.number), None)
        parents = {section.parent for _, section in self._read}
        with_rules = {section.parent for _, section in self._read if not section.title} - {None}
        with_headings = {section.parent for _, section in self._read if section.number in parents} - with_rules
        for _, section in self._read:
            if not section.paragraphs and not section.is_heading:
                section.is_heading = section.parent in with_headings and (
                    section.number in parents or section.title.count(" ") < _FEWEST_RULE_WORDS - 1
                )
                section.paragraphs = [] if section.is_heading else [section.title]
                section.title = section.title if section.is_heading or section.number in parents else ""
        return [section for _, section in self._read]

    def _leave(self, reason: Reason, *lines: Line) -> None:
        self.unused += [Unused(line.at, reason, line.text) for line in lines]

    def _without_furniture(self, indexes: range) -> list[Line]:
        kept = []
        for index in indexes:
            line = self._lines[index]
            if index in self._echoes or is_contents_line(line):
                self._leave("contents", line)
            elif self._prose.is_furniture(line):
                self._leave("aside", line)
            else:
                kept.append(line)
        return kept

    def _ends_with_heading(self, opening: Opening, below: Sequence[Line]) -> bool:
        if not below or not is_title(below[-1].text) or is_set_apart(below[-1]):
            return False
        above = below[-2].text if len(below) > 1 else opening.text
        is_apart = below[-1].after_blank or below[-1].is_whole or ends_sentence(above)
        is_the_text = len(below) == 1 and not opening.text
        is_the_text = is_the_text or below[-1].at == self._lines[opening.index].at
        # The end of a bracket that a line above opened.
        is_the_text = is_the_text or below[-1].text.count(")") > below[-1].text.count("(")
        is_the_text = is_the_text or (len(below) > 2 and all(is_title(each.text) for each in below[-3:]))
        return is_apart and not is_the_text and not above.endswith(":") and not ends_sentence(below[-1].text)

    def _add_unnumbered(self, line: Line, first: Opening) -> None:
        """A title above rule 4.5.1, in a book that has no 4.5, is that of 4.5."""
        key, number = first.key[:-1], first.number.rpartition("-" if "-" in first.number else ".")[0]
        is_new = key not in self._keys and not (self._read and self._read[-1][0][: len(key)] == key)
        if is_new and number and first.number[-1].isdigit() and not self._prose.is_advertisement(line):
            self._keys.add(key)
            self._read.append((key, Section(number=number, line=line.at, title=line.text, is_heading=True)))
        else:
            self._leave("aside", line)

    def _add(self, opening: Opening, below: Sequence[Line], *, is_last: bool) -> None:
        line = self._lines[opening.index]
        is_titled = not line.title and self._prose.is_title(opening.text, line, below[0] if below else None)
        title = opening.text if is_titled else line.title
        body = [] if is_titled or not opening.text else [replace(line, text=opening.text)]
        # A number may stand alone on its line, above its title.
        if not (opening.text or title) and len(below) == 1 and is_title(below[0].text):
            title, below = below[0].text, ()
        self._extend(body, below, opening, is_last=is_last)
        if not title and len(body) > 1 and body[0].at == body[1].at and is_title(body[0].text):
            title = body.pop(0).text
        self.doubts += [Doubt(each.at, "swallowed", opening.number) for each in body if each in self._passed_over]
        subtitles = (each[1] for each in zip(body, body[1:], body[2:], strict=False) if self._prose.is_subtitle(*each))
        self.doubts += [Doubt(each.at, "joined", opening.number) for each in subtitles if not each.after_blank]
        paragraphs = self._prose.paragraphs(body)
        words = (opening.number, title, *paragraphs)
        if not title and not paragraphs:
            self._leave("empty", line)
        elif words in self._texts:
            self._leave("repeated", line, *(each for each in body if each.at != line.at))
        else:
            self._texts.add(words)
            self._uses[opening.number] += 1
            number = opening.number
            if self._uses[number] > 1:
                number = f"{number}-bis{self._uses[number] - 1 if self._uses[number] > 2 else ''}"
                self.doubts.append(Doubt(line.at, "doubled", number))
            self._read.append((opening.key, Section(number=number, line=line.at, title=title, paragraphs=paragraphs)))

    def _extend(self, body: list[Line], below: Sequence[Line], opening: Opening, *, is_last: bool) -> None:
        """Add to a rule's lines those below it that are its own."""
        margin = self._lines[opening.index].indent
        left: Reason | None = None
        for line in below:
            unfinished = bool(body) and (not ends_sentence(body[-1].text) or body[-1].text.endswith(":"))
            is_apart = line.after_blank or line.is_whole
            if left == "back" or ((is_apart or not unfinished) and BACK_MATTER.fullmatch(line.text)):
                left = "back"
            elif (is_apart or not unfinished) and not line.text[0].islower() and self._prose.is_advertisement(line):
                left = "aside"
            elif is_apart:
                continues = is_set_apart(line) or line.indent > margin or line.text[0].islower() or not body
                if continues or (unfinished and not is_title(line.text)):
                    left = None
                elif is_last and (left or is_title(line.text) or not self._has_loose_paragraphs):
                    left = "back"
                else:
                    left = None
                    self._has_loose_paragraphs = True
                    self.doubts.append(Doubt(line.at, "joined", opening.number))
            if left:
                self._leave(left, line)
            else:
                body.append(line)


def _echoes(openings: Sequence[Opening], chosen: Sequence[Opening]) -> set[int]:
    """The lines that only repeat a heading, perhaps with its page: the contents, and running headers."""
    titles = {(opening.number, _title_words(opening)) for opening in chosen if is_title(opening.text)}
    indexes = {opening.index for opening in chosen}
    return {
        each.index for each in openings if each.index not in indexes and (each.number, _title_words(each)) in titles
    }


def _title_words(opening: Opening) -> str:
    return opening.text.lower().rstrip("0123456789 ")
