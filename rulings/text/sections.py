"""A Markdown file as people type it, cut at its headings."""

import re
from typing import NamedTuple

_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t\xa0]|(?=[^\W\d]))(.*)")
_UNDERLINE = re.compile(r" {0,3}(={3,}|-{3,})\s*")
_FENCE = re.compile(r" {0,3}(```|~~~)")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_REMOVED = "\0"


class Section(NamedTuple):
    """What stands before the first heading is a section of level 0."""

    line: int
    level: int
    title: str
    body: list[tuple[int, str]]
    """Each line after its number, without comments."""
    comments: list[int]
    """The lines of the body that held one."""

    @property
    def text(self) -> str:
        return "\n".join(words for _, words in self.body).strip("\n")


def sections_of(markdown: str, deepest: int = 6, *, underlined: bool = True) -> list[Section]:
    """Headings below the level `deepest` stay in the body. Unless `underlined`, a line of dashes is a blank one."""
    sections = [Section(1, 0, "", [], [])]
    fenced = False
    for number, marked in enumerate(_comments_marked(markdown).split("\n"), 1):
        line, body = marked.replace(_REMOVED, ""), sections[-1].body
        fenced ^= bool(_FENCE.match(line))
        heading = None if fenced else _HEADING.match(line)
        is_a_rule = not fenced and _UNDERLINE.fullmatch(line)
        if heading and len(heading[1]) <= deepest:
            sections.append(Section(number, len(heading[1]), heading[2].strip("#*_ \t\xa0"), [], []))
        elif is_a_rule and not underlined:
            body.append((number, ""))
        elif is_a_rule and _ends_with_a_lone_line(body):
            sections.append(Section(number - 1, 1 if "=" in line else 2, body.pop()[1].strip("*_ \t"), [], []))
        else:
            body.append((number, line if line.strip() else ""))
            sections[-1].comments.extend([number] * (line != marked))
    return sections


def _ends_with_a_lone_line(body: list[tuple[int, str]]) -> bool:
    return [bool(words) for _, words in body[-2:]] in ([True], [False, True])


def _comments_marked(markdown: str) -> str:
    """Lines keep their numbers. A comment that is never closed stays text."""
    closed, end, rest = markdown.rpartition("-->")
    return _COMMENT.sub(lambda comment: _REMOVED + "\n" * comment[0].count("\n"), closed + end) + rest
