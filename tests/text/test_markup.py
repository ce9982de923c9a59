import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulings.text import markup
from rulings.text.markup import Span, escape, html, parse, plain


def link(number):
    return f"<a>{number}</a>"


def test_emphasis_references_and_lists_become_spans_and_blocks():
    first, second, third = parse("**No** limit, see [[5.2.6]].\n\n1. one\n2. two")
    assert first.spans == (Span("No", "strong"), Span(" limit, see "), Span("5.2.6", "reference"), Span("."))
    assert [(block.depth, block.marker) for block in (second, third)] == [(1, "1."), (1, "2.")]


@pytest.mark.parametrize(
    "markdown",
    ["<script>x</script>", "[x](javascript:alert(1))", "[x](JaVaScRiPt&colon;x)", "![x](data:image/png;base64,AA)"],
)
def test_raw_html_and_unsafe_links_stay_text(markdown):
    assert "<" not in html(markdown, link).removeprefix("<p>").removesuffix("</p>\n")


def test_a_picture_is_never_loaded():
    assert "<img" not in html("![x](https://example.org/x.png)", link)


@given(st.text("ab 1.)#*_`[]<>&{}\\|~=+-!:", max_size=30))
def test_escaped_text_is_shown_as_it_was_typed(text):
    typed = " ".join(text.split())
    assert plain(parse(escape(typed))) == typed


def test_a_text_that_is_read_without_the_parser_is_read_as_the_parser_would():
    chance = random.Random(3)
    pieces = ["**", "**", "**", "mot", "é", "3", " ", " ", "\u00a0", ".", "«", "(", "!", "[[5.2]]", "\n\n", "*", "#"]
    pieces += ["\\[", "\\]", "\\{", "\\.", "\\", "[", '"', "“"]
    for _ in range(6000):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 8)))
        assert parse(text) == tuple(markup._blocks(markup._parser().parse(text))), text
        assert html(text, link) == markup._parser().render(text, {"link": link}), text
