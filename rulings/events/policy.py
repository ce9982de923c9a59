"""An event's `policy.md`, as one entry a section."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from rulings.events.folder import POLICY, find_file
from rulings.files.disk import MB, read_text
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import ANY_LANGUAGE, LANGUAGES, Catalog
from rulings.text.markup import REFERENCE
from rulings.text.spelling import unknown

say = Catalog(__file__)

_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]|(?=[^\W\d]))(.*)")
_UNDERLINE = re.compile(r" {0,3}(={3,}|-{3,})\s*")
_FENCE = re.compile(r" {0,3}(```|~~~)")


class _Section(NamedTuple):
    line: int
    level: int
    title: str
    body: list[str]


def read_policy(folder: Path, book: Rulebook, numbers: Collection[str]) -> Iterator[Entry]:
    """`numbers` are those that a `[[reference]]` may name."""
    path = find_file(folder, POLICY)
    if path is None:
        return
    lines = read_text(path, MB).split("\n")
    sections = list(_with_text(_sections(lines)))
    own = [f"policy-{position}" for position in range(1, len(sections) + 1)]
    known = {*numbers, *own}
    for line, words in enumerate(lines, 1):
        for number in REFERENCE.findall(words):
            if number not in known:
                raise JudgeError(unknown(say("unknown-rule"), number, sorted(known)), path, line)
    untitled = {lang: say("untitled").text(lang) for lang in LANGUAGES}
    for number, (line, title, text) in zip(own, sections, strict=True):
        yield Entry(
            game=book.game,
            number=number,
            kind="policy",
            title={ANY_LANGUAGE: title.replace("{", "\\{")} if title else untitled,
            text={ANY_LANGUAGE: REFERENCE.sub(lambda to: to[0] if book.holds(to[1]) or to[1] in own else to[1], text)},
            sources=(EVENT_SOURCE,),
            standing="local",
            file=str(path),
            line=line,
        )


def _sections(lines: list[str]) -> list[_Section]:
    sections = [_Section(1, 0, "", [])]
    fenced = False
    for number, line in enumerate(lines, 1):
        body = sections[-1].body
        fenced ^= bool(_FENCE.match(line))
        if not fenced and (heading := _HEADING.match(line)):
            sections.append(_Section(number, len(heading[1]), heading[2].strip("#*_ \t\xa0"), []))
        elif not fenced and _UNDERLINE.fullmatch(line) and body and body[-1].strip() and not "".join(body[-2:-1]):
            sections.append(_Section(number - 1, 1 if "=" in line else 2, body.pop().strip("*_ \t"), []))
        else:
            body.append(line if line.strip() else "")
    return sections


def _with_text(sections: list[_Section]) -> Iterator[tuple[int, str, str]]:
    """A heading that only groups others goes into their titles, unless it is the title of the whole file."""
    groups: list[_Section] = []
    for position, section in enumerate(sections):
        groups = [group for group in groups if group.level < section.level]
        text = "\n".join(section.body).strip("\n")
        has_parts = position + 1 < len(sections) and sections[position + 1].level > section.level
        if text or (section.title and not has_parts):
            yield section.line, " › ".join(part.title for part in (*groups, section)), text or section.title
        elif section.title and (position > 1 or any(other.level <= section.level for other in sections[2:])):
            groups.append(section)
