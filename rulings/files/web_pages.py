"""The text of a web page, or of a mail in HTML."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from rulings.files.documents import (
    DEPTH_LIMIT,
    MARKUP_LIMIT,
    TAG_LIMIT,
    Document,
    Flow,
    damaged,
    small_number,
    too_deep,
    too_much_markup,
)


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_BLOCKS = _tags(
    "p div li ul ol dl dt dd h1 h2 h3 h4 h5 h6 pre blockquote section article header footer nav aside main address "
    "caption details summary figure figcaption form fieldset legend textarea center hr body"
)
_VOID = _tags("br hr img meta link input col area base wbr source embed")
_UNCLOSED = _tags("p li dt dd td th tr option")
"""The next of its kind closes one of these."""
_OUTSIDE = _tags("title nav footer")
_COMPUTED = _tags("script sdfield")
"""The second is LibreOffice's, for a field such as the page's number."""
_SPACES = re.compile(r"[ \t\r\n\f]+")
_STRUCK_STYLE = re.compile(r"line-through|display: *none", re.IGNORECASE)
_CLASS = re.compile(r"\.([\w-]{1,80})\s*(?:,|$)")
_UNENDED_TAG = re.compile(r"<[a-zA-Z/!?][^<>]*+(?!>)")
_MOST_UNENDED = 200
"""Before Python 3.13.4, each tag that never ends is searched to the end of the text."""


class _Open(NamedTuple):
    tag: str
    is_struck: bool = False
    is_outside: bool = False
    keeps_lines: bool = False
    quotes: int = 0


def read_web_page(text: str, name: str) -> Document:
    if len(text) > MARKUP_LIMIT or text.count("<") > TAG_LIMIT:
        raise too_much_markup(name)
    if len(_UNENDED_TAG.findall(text)) > _MOST_UNENDED or text.count("<!--") > text.count("-->") + _MOST_UNENDED:
        raise damaged(name)
    parser = _Parser(name)
    try:
        parser.feed(text)
        parser.close()
    except (AssertionError, ValueError):  # As for "<![x", or a character's number of 5,000 digits.
        raise damaged(name) from None
    return parser.flow.finish()


class _Parser(HTMLParser):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.flow = Flow(name)
        self.path = [_Open("")]
        self.after_a_digit = False
        self.struck_classes: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {key: value or "" for key, value in attrs}
        if tag in _UNCLOSED:
            self._close(("td", "th") if tag in ("td", "th") else (tag,), within=("table", "ul", "ol", "dl", "div"))
        self._break(tag, attributes)
        if tag in _VOID:
            return
        if len(self.path) > DEPTH_LIMIT:
            raise too_deep(self.flow.name)
        above, style, classes = self.path[-1], attributes.get("style", ""), attributes.get("class", "").split()
        struck = tag in ("s", "strike", "del") or "hidden" in attributes or bool(_STRUCK_STYLE.search(style))
        self.path.append(
            _Open(
                tag,
                above.is_struck or struck or not self.struck_classes.isdisjoint(classes),
                above.is_outside or tag in _OUTSIDE or attributes.get("title") == "footer",
                above.keeps_lines or tag in ("pre", "textarea") or "white-space:pre" in style.replace(" ", ""),
                above.quotes + (tag == "blockquote"),
            )
        )
        self.flow.quotes = self.path[-1].quotes

    def _break(self, tag: str, attributes: dict[str, str]) -> None:
        flow = self.flow
        flow.document.has_picture |= tag == "img"
        if tag in _OUTSIDE:
            flow.remark("", anew=True)
        if tag == "br" or tag in _BLOCKS:
            flow.end_line(even_empty=tag == "br" or "page-break-before: always" in attributes.get("style", ""))
        elif tag == "table":
            flow.open_table()
        elif tag == "tr":
            flow.open_row()
        elif tag in ("td", "th"):
            flow.open_cell(small_number(attributes.get("colspan")), small_number(attributes.get("rowspan")))
        elif tag == "input" and attributes.get("type", "text") in ("text", "number"):
            self.handle_data(f" {attributes.get('value', '')} ")

    def handle_endtag(self, tag: str) -> None:
        self._close((tag,), within=() if tag == "table" else ("table",))

    def _close(self, tags: tuple[str, ...], within: tuple[str, ...]) -> None:
        for depth in range(len(self.path) - 1, 0, -1):
            if self.path[depth].tag in tags:
                if any(each.tag in _BLOCKS for each in self.path[depth:]):
                    self.flow.end_line(even_empty=False)
                if self.path[depth].tag == "table":
                    self.flow.close_table()
                del self.path[depth:]
                self.flow.quotes = self.path[-1].quotes
                return
            if self.path[depth].tag in within:
                return

    def handle_data(self, data: str) -> None:
        inside = self.path[-1]
        if inside.tag == "style":
            for selectors, _, style in (rule.rpartition("{") for rule in data.split("}")):
                self.struck_classes.update(_CLASS.findall(selectors.strip()) if "line-through" in style else ())
        elif inside.tag in _COMPUTED:
            return
        elif inside.is_outside:
            self.flow.remark(f"{data} ")
        elif inside.keeps_lines:
            for rank, line in enumerate(data.split("\n")):
                if rank:
                    self.flow.end_line()
                self.flow.write(line, inside.is_struck)
        else:
            # Only a style sheet may part a count from its card.
            apart = self.after_a_digit and data[:1].isupper()
            self.flow.write(" " * apart + _SPACES.sub(" ", data), inside.is_struck)
            self.after_a_digit = data[-1:].isdigit()
