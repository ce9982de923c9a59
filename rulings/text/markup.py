"""Entries' Markdown: parsed into blocks that any output can lay out, or rendered as HTML."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

REFERENCE = re.compile(r"(?<!\\)\[\[([\w.-]+)\]\]")
Style = Literal["", "strong", "em", "code", "reference", "match"]


class Span(Struct, frozen=True, array_like=True, gc=False):
    text: str
    style: Style = ""


class Block(Struct, frozen=True, array_like=True, gc=False):
    """A paragraph. In a list it is `depth` levels in, and the first of an item has its `marker`."""

    spans: tuple[Span, ...]
    depth: int = 0
    marker: str = ""


# One line that starts with a letter and holds no markup. Most imported rules are, and need no parser.
_PLAIN = re.compile(r"[^\W\d_][^\\`*_\[\]<>&|\n\r\0]*(?<!\s)")


def escape(text: str) -> str:
    """Plain text as Markdown that shows exactly it."""
    escaped = re.sub(r"[\\`*_\[\]<>&{~|]", r"\\\g<0>", text)
    escaped = re.sub(r"(?m)^( *)([#+=-])", r"\1\\\2", escaped)
    return re.sub(r"(?m)^( *[0-9]+)([.)])(?=\s|$)", r"\1\\\2", escaped)


def is_plain(markdown: str) -> bool:
    return not markdown or _PLAIN.fullmatch(markdown) is not None


def parse(markdown: str) -> tuple[Block, ...]:
    if is_plain(markdown):
        return (Block((Span(markdown),)),) if markdown else ()
    return tuple(_blocks(_parser().parse(markdown)))


def plain(blocks: Sequence[Block]) -> str:
    lines = []
    for block in blocks:
        marker = f"{block.marker} " if block.marker else ""
        lines.append("  " * max(block.depth - 1, 0) + marker + "".join(span.text for span in block.spans))
    return "\n".join(lines)


def html(markdown: str, link: Callable[[str], str]) -> str:
    """HTML in which `link` gives the markup of each `[[reference]]`. Raw HTML and unsafe links stay text."""
    rendered: str = _parser().render(markdown, {"link": link})
    return rendered


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # No images: a page loads nothing from elsewhere.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    parser.inline.ruler.before("link", "entry_reference", _reference)
    parser.add_render_rule("entry_reference", lambda _self, tokens, at, _options, env: env["link"](tokens[at].content))
    safe = re.compile(r"(?i)https?://|mailto:|#|[^:]*$")
    parser.validateLink = lambda url: bool(safe.match(url))  # type: ignore[method-assign]
    return parser


def _reference(state: "StateInline", silent: bool) -> bool:
    found = REFERENCE.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        state.push("entry_reference", "", 0).content = found[1]
    state.pos = found.end()
    return True


def _blocks(tokens: Sequence["Token"]) -> Iterator[Block]:
    depth, marker = 0, ""
    style: Style = ""
    row: list[Span] | None = None
    for token in tokens:
        match token.type:
            case "list_item_open":
                depth, marker = depth + 1, f"{token.info}." if token.info else "-"
            case "list_item_close":
                depth -= 1
            case "heading_open" | "thead_open":
                style = "strong"
            case "heading_close" | "thead_close":
                style = ""
            case "tr_open":
                row = []
            case "tr_close":
                yield Block(tuple((row or [])[1:]), depth + 1, "-")
                row = None
            case "inline" if row is not None:
                row += [Span(" | "), *_spans(token, style)]
            case "inline":
                yield Block(tuple(_spans(token, style)), depth, marker)
                marker = ""
            case "fence" | "code_block":
                yield Block((Span(token.content.rstrip("\n"), "code"),), depth, marker)
                marker = ""


def _spans(inline: "Token", base: Style) -> Iterator[Span]:
    styles: list[Style] = [base]
    address = ""
    for token in inline.children or ():
        match token.type:
            case "strong_open":
                styles.append("strong")
            case "em_open":
                styles.append("em")
            case "strong_close" | "em_close":
                styles.pop()
            case "softbreak":
                yield Span(" ")
            case "hardbreak":
                yield Span("\n")
            case "code_inline":
                yield Span(token.content, "code")
            case "entry_reference":
                yield Span(token.content, "reference")
            case "link_open":
                address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            case "link_close":
                yield Span(address)
            case _ if token.content:
                yield Span(token.content, styles[-1])
