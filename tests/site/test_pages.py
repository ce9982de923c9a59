import os
import re
import shutil
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from rulings.library.opening import open_rulebook


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads, self.tags, self.words = [], [], [], set(), []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.add(tag)
        self.ids += [attrs["id"]] if "id" in attrs else []
        if address := attrs.get("href") or attrs.get("src"):
            (self.links if tag == "a" else self.loads).append(address)

    def handle_data(self, data):
        self.words.append(data)

    @property
    def text(self):
        return " ".join("".join(self.words).split())


def faults(out):
    pages = {str(path): Page(path) for path in out.rglob("*.html")}
    anchors = {str(path): set() for path in out.rglob("*") if path.is_file()}
    anchors |= {path: set(page.ids) for path, page in pages.items()}
    found = [(path, "an id twice") for path, page in pages.items() if len(anchors[path]) < len(page.ids)]
    for path, page in pages.items():
        for address in {*page.links, *page.loads}:
            url = urlsplit(address)
            if url.scheme in ("http", "https") and address not in page.loads:
                continue
            target = os.path.normpath(f"{path}/../{unquote(url.path)}") if url.path else path
            if url.scheme or target not in anchors or (url.fragment and unquote(url.fragment) not in anchors[target]):
                found.append((path, address))
    return found


def entry(out, page, number):
    html = (out / page).read_text(encoding="utf-8")
    return re.search(rf'<(article|section)[^>]* id="{re.escape(number)}">.*?</\1>', html, re.S)[0]


def cells(html):
    rows = re.findall(r"<tr>(.*?)</tr>", html)
    return [[re.sub("<.*?>", "", cell) for cell in re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row)] for row in rows]


def test_no_link_is_broken_and_nothing_loads_from_elsewhere(site, event_site):
    assert faults(site) == faults(event_site) == []


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_entry_has_an_anchor_and_every_page_the_stamp(site, game, lang):
    book = open_rulebook(game, lang=lang)
    pages = [Page(path) for path in (site / lang / game).glob("*.html")]
    assert set(book.entries) <= {name for page in pages for name in page.ids}
    assert all(book.fingerprint[:8] in page.text and book.version.name in page.text for page in pages)


@pytest.mark.parametrize(
    "address",
    [
        "naruto/rules-5.html#5.2.5",
        "naruto/rules-10.html#10.1",
        "naruto/errata.html#erratum-1",
        "naruto/open-points.html#next-chain",
        "naruto/cards.html#NI-138",
        "naruto/guides.html#combat",
        "bakugan/rules-1.html#distinct-characters",
        "bakugan/rulings.html#q1",
    ],
)
def test_addresses_are_permanent(site, address):
    page, name = address.split("#")
    assert name in Page(site / "fr" / page).ids


def test_references_go_both_ways_with_source_standing_and_terms(site):
    assert 'href="rules-5.html#5.3.3"' in entry(site, "en/naruto/rules-6.html", "6.1")
    assert 'href="rules-6.html#6.1"' in entry(site, "en/naruto/rules-5.html", "5.3.3")
    injuries = entry(site, "en/naruto/rules-7.html", "7.4")
    assert "Unconfirmed" in injuries and 'href="sources.html#' in injuries
    assert '<a class="term" href="glossary.html#term-ninja">' in (site / "en/naruto/rules-3.html").read_text("utf-8")


def test_a_word_in_its_everyday_sense_is_not_linked_to_the_glossary(site):
    assert "face cachée" in entry(site, "fr/naruto/rules-7.html", "7.2")


def test_an_erratum_shows_the_words_before_and_after(site):
    assert "<del>" in entry(site, "en/naruto/errata.html", "version:erratum-1")
    flow = entry(site, "en/bakugan/errata.html", "erratum-flow")
    assert "another" in "".join(re.findall("<del>(.*?)</del>", flow))
    assert "first" in "".join(re.findall("<ins>(.*?)</ins>", flow))


def test_a_table_and_a_chain_are_drawn(site):
    assert ["Tie", "1 in front", "1 in front"] in cells(entry(site, "en/naruto/guides.html", "combat"))
    resolutions = re.findall(r'class="resolves">\s*<div><b>(.*?)</b>', entry(site, "en/naruto/guides.html", "chain"))
    assert resolutions == ["Technique C is applied", "Technique B is countered", "Technique A is applied"]


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_every_shipped_example_and_guide_is_shown_as_it_was_written(site, game):
    html = "".join(path.read_text(encoding="utf-8") for path in (site / "en" / game).glob("*.html"))
    assert html.count('<div class="example">') == sum(len(e.examples) for e in open_rulebook(game).entries.values())
    assert html.count('<section class="guide"') == {"naruto": 5, "bakugan": 6}[game]
    assert "written for other rules" not in html and "it could be wrong" not in html


def test_the_tables_follow_an_amendment_and_an_events_reading(reworded_site, event_site):
    assert ["7 or more", "2"] in cells(entry(reworded_site, "en/naruto/guides.html", "combat"))
    ending = cells(entry(event_site, "en/naruto/guides.html", "game-end"))
    assert ["10 Gains, empty deck", *["Inactive"] * 4] in ending


def test_a_table_whose_rule_is_reworded_keeps_its_address_and_says_why_it_is_gone(reworded_site):
    guide = entry(reworded_site, "en/naruto/guides.html", "game-end")
    assert cells(guide) == [] and "an amendment has reworded rule 8.1" in guide
    assert "an amendment has reworded rule 8.1" in Page(reworded_site / "en/naruto/sheet.html").text
    assert "guides.html#game-end" not in entry(reworded_site, "en/naruto/rules-8.html", "8.1")


def test_an_events_rules_policy_and_notes_are_published(event_site):
    text = Page(event_site / "en/naruto/event.html").text
    for words in ("Either player may open it.", "ten minutes", "exactly 50 cards", "Not enforced", "TE-001"):
        assert words in text
    assert "Either player may open it." in entry(event_site, "fr/naruto/rules-5.html", "5.2.5")
    assert all("Note 1" in Page(path).text for path in event_site.rglob("*.html"))


def test_an_announced_change_is_shown_but_not_applied(event_site):
    rule = entry(event_site, "en/naruto/rules-7.html", "7.2")
    assert "Changes on 2009-03-15" in rule and "5 or more" in rule
    assert "NI-001" in Page(event_site / "en/naruto/limited.html").text.partition("Changes on 2009-03-15")[2]


def test_a_private_note_changes_no_byte(judge, built, files, event, event_site, tmp_path):
    assert not any(b"xyzzy" in content for content in files(event_site).values())
    copy = shutil.copytree(event.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("site")) / event.name
    assert judge("event", "note", "Another secret.", "--private", "--event", copy).code == 0
    assert files(built(tmp_path / "out", "--event", copy)) == files(event_site)


def test_an_earlier_version_links_to_nothing_that_came_later(built, tmp_path):
    out = built(tmp_path / "out", "--game", "naruto", "--as-of", "original", "--lang", "fr")
    assert faults(out) == []
    assert "erratum-1" not in Page(out / "fr/naruto/errata.html").ids
    assert not (out / "en").exists()


def test_a_packs_text_stays_text(built, pack, tmp_path):
    folder = pack("""
[[source]]
id = "odd"
title = "<img src=x>"
url = "javascript:alert(1)"

[[rule]]
number = "1.2"
title = "</title><img src=x>"
text = "<img src=x> [a](javascript:alert(1)) ![b](https://example.org/b.png) <javascript:alert(1)>"
source = "odd"

[[term]]
id = "term-img"
title = "img"
text = "# A heading </script>"
""")
    out = built(tmp_path / "out", "--pack", folder)
    assert faults(out) == []
    assert not any("img" in Page(path).tags for path in out.rglob("*.html"))
    assert "<img src=x> [a](javascript:alert(1))" in Page(out / "en/skirmish/rules-1.html").text


def test_rules_of_any_numbering_have_a_page(built, pack, tmp_path):
    numbers = {"702.19e": "rules-702", "12": "rules", "été": "rules", "A.1": "rules-a", "con.1": "rules-con"}
    folder = pack("".join(f'[[rule]]\nnumber = "{number}"\ntext = "Words."\n' for number in numbers))
    out = built(tmp_path / "out", "--pack", folder)
    assert faults(out) == []
    assert all(number in Page(out / f"en/skirmish/{page}.html").ids for number, page in numbers.items())


def test_another_language_has_the_interface_in_english(built, pack, tmp_path):
    manifest = pack() / "pack.toml"
    manifest.write_text(manifest.read_text(encoding="utf-8").replace('["en"]', '["de"]'), encoding="utf-8")
    assert "Fingerprint" in Page(built(tmp_path / "out", "--pack", manifest.parent) / "de/skirmish/index.html").text


def test_a_large_rulebook_and_its_editions_are_split_into_pages(judge, built, shared, tmp_path):
    for edition in ("2022-04-29", "2026-04-17"):
        options = "--into", tmp_path / "magic", "--game", "magic", "--version", f"edition-{edition}"
        assert judge("import", shared / "magic" / f"rules-{edition}.txt", *options).code == 0
    out = built(tmp_path / "out", "--pack", tmp_path / "magic")
    assert faults(out) == []
    assert "702.19e" in Page(out / "en/magic/rules-702.html").ids
    assert max(path.stat().st_size for path in out.rglob("*.html")) < 400_000
