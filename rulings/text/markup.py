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

# The brackets come before the look behind, so that a search can leap to them.
REFERENCE = re.compile(r"\[\[(?<!\\\[\[)([\w.-]+)\]\]")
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
# Paragraphs of one line, with only bold, references and escapes in them, are nearly all the others. They too are
# read here, since the parser takes longer to import than a search to run.
_CHARACTER = r"[^\\`*_\[\]<>&|\n\r\0]"
_RUN = rf"(?:{_CHARACTER}++|\\[{{\[\].]|\[\[[\w.-]+\]\])"
_STRONG = rf"(?<!\*)(?:\*\*(?=[^\W_])|(?<![^ ])\*\*(?!\s)){_RUN}++(?:(?<=[^\W_])\*\*|(?<!\s)\*\*(?![^ .,:;]))"
_SIMPLE = re.compile(rf"(?=[^\W\d_]|\*\*|[«“\"]|[0-9]+\\\.)(?:{_RUN}|{_STRONG})++(?<!\s)")
_BOLD = re.compile(r"\*\*(.+?)\*\*")

_TOKEN_STYLES: dict[str, Style] = {
    "strong_open": "strong",
    "em_open": "em",
    "code_inline": "code",
    "entry_reference": "reference",
}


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
    paragraphs = markdown.split("\n\n")
    if all(map(_SIMPLE.fullmatch, paragraphs)):
        return tuple(Block(tuple(_simple_spans(paragraph))) for paragraph in paragraphs)
    return tuple(_blocks(_parser().parse(markdown)))


def _simple_spans(paragraph: str) -> Iterator[Span]:
    for stars, stretch in enumerate(paragraph.split("**")):
        for place, text in enumerate(REFERENCE.split(stretch)):
            if text:
                yield Span(text.replace("\\", ""), "reference" if place % 2 else "strong" if stars % 2 else "")


def plain(blocks: Sequence[Block]) -> str:
    lines = []
    for block in blocks:
        marker = f"{block.marker} " if block.marker else ""
        lines.append("  " * max(block.depth - 1, 0) + marker + "".join(span.text for span in block.spans))
    return "\n".join(lines)


def html(markdown: str, link: Callable[[str], str]) -> str:
    """HTML in which `link` gives the markup of each `[[reference]]`. Raw HTML and unsafe links stay text."""
    paragraphs = markdown.split("\n\n")
    if all(map(_SIMPLE.fullmatch, paragraphs)):
        return "".join(f"<p>{_simple_html(paragraph, link)}</p>\n" for paragraph in paragraphs)
    rendered: str = _parser().render(markdown, {"link": link})
    return rendered


def _simple_html(paragraph: str, link: Callable[[str], str]) -> str:
    pieces = REFERENCE.split(_BOLD.sub(lambda bold: f"<strong>{bold[1]}</strong>", paragraph.replace('"', "&quot;")))
    return "".join(link(piece) if place % 2 else piece.replace("\\", "") for place, piece in enumerate(pieces))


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
    row: list[Span] = []
    for before, token in zip([*tokens[:1], *tokens], tokens, strict=False):
        style: Style = "strong" if before.type in ("heading_open", "th_open") else ""
        match token.type:
            case "list_item_open":
                depth, marker = depth + 1, f"{token.info}." if token.info else "-"
            case "list_item_close":
                depth -= 1
            case "inline" if before.type in ("th_open", "td_open"):
                row += [Span(" | "), *_spans(token, style)]
            case "tr_close":
                yield Block(tuple(row[1:]), depth + 1, "-")
                row = []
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
            case "strong_open" | "em_open":
                styles.append(_TOKEN_STYLES[token.type])
            case "strong_close" | "em_close":
                styles.pop()
            case "softbreak" | "hardbreak":
                yield Span(" " if token.type == "softbreak" else "\n")
            case "link_open":
                address = "" if token.markup == "autolink" else f" ({token.attrs['href']})"
            case "link_close":
                yield Span(address)
            case _ if token.content:
                yield Span(token.content, _TOKEN_STYLES.get(token.type, styles[-1]))
