"""A `--templates` folder that was written for version 1.0."""

import hashlib

import pytest

from rulings.site.overlay import overlaid

PAGE = '{%% extends "base.html" %%}{%% from "%s.html" import %s with context %%}{%% block main %%}%s{%% endblock %%}'
PAGES = {
    "chapter": PAGE
    % (
        "outline",
        "outline",
        "{{ heading.entry.number }}={{ heading.title }} {{ outline(heading.entry, 1) }}",
    ),
    "faq": PAGE % ("entry", "article", "{% for name, _, found in topics %}{{ article(found[0]) }}{% endfor %}"),
    "deck": PAGE % ("entry", "brief", '{{ brief(book.entry("9.1")) }}'),
    "limited": PAGE % ("limits", "limits", "{{ limits(book.limits.values()) }}"),
    "guides": PAGE % ("figures", "draw", "{% for g in site.guides %}{{ draw(g.figures[0]) }}{% endfor %}"),
}
ENTRY = """
{% macro bearings(entries) %}{% for entry in entries %}[on {{ entry.kind }}]{% endfor %}{% endmacro %}
{% macro brief(entry) %}[brief {{ entry.number }}]{{ site.prose.html(book.markdown(entry)) }}{% endmacro %}
{% macro body(a) %}{{ bearings(a.bearings) }}{% for n in a.rules %}[cites {{ book.entries[n].number }}]{% endfor %}
{% for worked in a.examples %}{{ site.prose.html(worked.says) }}{% endfor %}{% endmacro %}
{% macro article(a) %}[{{ a.entry.kind }} {{ a.entry.number }}]{{ body(a) }}{% endmacro %}
"""


@pytest.fixture
def drawn_with(built, tmp_path):
    def draw(templates):
        (tmp_path / "mine").mkdir()
        for name, text in templates.items():
            (tmp_path / "mine" / f"{name}.html").write_text(text, encoding="utf-8")
        out = built(tmp_path / "out", "--game", "naruto", "--lang", "en", "--templates", tmp_path / "mine")
        return {page.stem: page.read_text(encoding="utf-8") for page in out.glob("en/naruto/*.html")}

    return draw


def test_its_pages_call_todays_macros_with_its_own_records(drawn_with):
    pages = drawn_with(PAGES)
    assert "5=" in pages["rules-5"] and 'href="rules-5.html#5.2"' in pages["rules-5"]
    assert 'class="entry faq"' in pages["faq"] and 'href="rules-9.html#9.1"' in pages["deck"]
    assert "Shikamaru Nara" in pages["limited"] and 'class="glance"' in pages["guides"]


def test_todays_pages_call_its_macros(drawn_with):
    pages = drawn_with({"entry": ENTRY})
    assert "[rule 5.2.5]" in pages["rules-5"] and "[cites 5.2.5]" in pages["faq"] and "[erratum " in pages["errata"]
    assert "[brief 9.1]<p>" in pages["deck"] and "[on open_point]" in pages["guides"]


def test_an_untouched_copy_gives_way_to_todays_file_whatever_its_line_ends(tmp_path):
    digest = hashlib.sha256(b"old\n").hexdigest()[:16]
    texts = {"digests": f"{digest} same.js\n{digest} edited.js\n", "same.js": "old\r\n", "edited.js": "mine\n"}
    for name, text in texts.items():
        (tmp_path / name).write_bytes(text.encode())
    own = {"released/digests.txt": tmp_path / "digests", "same.js": "today", "edited.js": "today"}
    files = overlaid(own, {name: tmp_path / name for name in ("same.js", "edited.js")})
    assert (files["same.js"], files["edited.js"]) == ("today", tmp_path / "edited.js")


def test_a_deck_page_with_only_the_list_and_its_verdict_checks_it(drawn_with, phone, tmp_path):
    drawn_with(
        {
            "deck": '{% extends "default/deck.html" %}{% block main %}<textarea></textarea>'
            '<div class="verdict"></div><div class="findings"></div>'
            "<script>Object.defineProperty(window, 'JudgePrintedList', { set() {} })</script>{% endblock %}"
        }
    )
    phone.goto((tmp_path / "out/en/naruto/deck.html").as_uri())
    phone.fill("textarea", "2 NI-138")
    assert phone.get_attribute("[data-verdict]", "data-verdict") == "illegal"
