"""The XML inside a document or a workbook, as a small tree."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from rulings.files.documents import DEPTH_LIMIT, damaged, too_deep
from rulings.files.zips import read_member


class Element(NamedTuple):
    """Names are without their prefix. `content` has the texts and the elements inside, in order."""

    tag: str
    attributes: dict[str, str]
    content: list["Element | str"]

    def find(self, *path: str) -> "Element | None":
        child = next((each for each in self.content if not isinstance(each, str) and each.tag == path[0]), None)
        return child.find(*path[1:]) if child and path[1:] else child

    def every(self, tag: str) -> Iterator["Element"]:
        for child in self.content:
            if not isinstance(child, str):
                yield from [child] if child.tag == tag else child.every(tag)

    def value(self, *path: str) -> str | None:
        found = self.find(*path)
        return found and found.attributes.get("val", "")

    def text(self) -> str:
        return "".join(each if isinstance(each, str) else each.text() for each in self.content)


_Visits = Mapping[str, Callable[[Element], None]]


def read_part(
    archive: ZipFile, part: str, name: str, only_with: re.Pattern[bytes] | None = None, visits: _Visits | None = None
) -> Element:
    """Empty if the zip lacks the part, or if `only_with` is not found in it.

    An element whose tag is among `visits` is handed over as it ends, and left out of the tree, which so stays small.
    """
    try:
        content = read_member(archive, archive.getinfo(part), name)
    except KeyError:
        return Element("", {}, [])
    return (
        _parse(content, name, visits or {}) if only_with is None or only_with.search(content) else Element("", {}, [])
    )


def is_struck_style(style: Element) -> bool:
    """Of an OpenDocument style. Hidden text is no surer than text that is struck out."""
    properties = style.find("text-properties")
    looks = properties.attributes if properties else {}
    return looks.get("text-line-through-style", "none") != "none" or looks.get("display") == "none"


def _parse(content: bytes, name: str, visits: _Visits) -> Element:
    path = [Element("", {}, [])]

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(path) > DEPTH_LIMIT:
            raise too_deep(name)
        element = Element(tag.rpartition(":")[2], {key.rpartition(":")[2]: attributes[key] for key in attributes}, [])
        path[-1].content.append(element)
        path.append(element)

    def end(_tag: str) -> None:
        element = path.pop()
        if visit := visits.get(element.tag):
            path[-1].content.pop()
            visit(element)

    def entity(*_declaration: object) -> None:
        raise damaged(name)

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = lambda text: path[-1].content.append(text)
    parser.EntityDeclHandler = entity
    try:
        parser.Parse(content, True)
    except (expat.ExpatError, LookupError, ValueError):
        raise damaged(name) from None
    return path[0]
