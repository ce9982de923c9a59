import os
import re
import shutil
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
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


def words(html):
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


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
    return [
        [re.sub(' <a class="number cite".*|<.*?>', "", cell) for cell in re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row)]
        for row in rows
    ]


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


@pytest.mark.parametrize(
    ("game", "guide", "row", "rule"),
    [
        ("naruto", "combat", "Tie", "7.3.3"),
        ("naruto", "combat", "1 to 4", "7.3.1"),
        ("naruto", "targets", "All teams", "6.4"),
        ("bakugan", "damage", "At 3 and 2, and only a team-mate has DoubleStrike", "5.12.2.3"),
    ],
)
def test_a_row_of_a_table_gives_the_rule_to_cite(site, game, guide, row, rule):
    assert f"{row} {rule}" in map(words, re.findall("<th .*?</th>", entry(site, f"en/{game}/guides.html", guide)))


def test_the_first_page_has_the_limited_list_and_the_errata(site):
    page = Page(site / "fr/naruto/index.html")
    assert "NI-138 Shikamaru Nara 1 exemplaire" in words(
        (site / "fr/naruto/index.html").read_text("utf-8").replace("</th>", " ")
    )
    assert {"limited.html", "errata.html", "errata.html#erratum-1"} <= set(page.links)


def test_an_events_bans_come_before_its_notes(event_site):
    ids = Page(event_site / "en/naruto/event.html").ids
    assert ids.index("ui:limits") < ids.index("note-1")


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_no_page_shows_an_entrys_internal_name(site, game):
    names = {number for number in open_rulebook(game).entries if re.fullmatch("[a-z]+(-[a-z]+)+", number)}
    shown = set()
    for path in (site / "fr" / game).glob("*.html"):
        html = re.sub("(?s)<(script|code).*?</(script|code)>", "", path.read_text(encoding="utf-8"))
        shown |= {(path.name, name) for name in re.findall("[a-z]+(?:-[a-z]+)+", words(html)) if name in names}
    assert shown == set()


def test_no_french_mark_can_start_a_line(site, event_site):
    for path in [*site.glob("fr/*/*.html"), *event_site.glob("fr/*/*.html")]:
        body = path.read_text(encoding="utf-8").partition("<body")[2]
        text = re.sub('<span class="nb">.*?</span>|<option.*?</option>|<[^>]*>', "_", body)
        assert re.findall(".{20}(?: [?!:;»]|« )", text) == [], path


CLUB = """
format = 1
extends = "naruto"

[[source]]
id = "club"
title = "Lyon club"

[[version]]
name = "lyon"
effective = 2009-01-15
source = "club"
limited = { "NI-001" = 1 }

[[ruling]]
id = "discard"
title = "May I read a discard pile?"
text = "Yes, at any time."
rules = ["5.2.5"]

[[erratum]]
id = "inari"
title = "Inari"
text = "It costs 2."
cards = ["CL-001"]
"""


@pytest.fixture(scope="module")
def club(judge, built, tmp_path_factory):
    root = tmp_path_factory.mktemp("club")
    settings = 'format = 1\ngame = "naruto"\nname = "Winter Open"\namendments = ["club"]\nbanned = ["TE-001"]\n'
    faq = "## Are proxies allowed?\n\nNever. See [[9.2]] and [[NI-138]].\n"
    (root / "club").mkdir()
    for name, text in {"club/pack.toml": CLUB, "judge.toml": settings, "faq.md": faq}.items():
        (root / name).write_text(text, encoding="utf-8")
    assert judge("event", "note", "Toss a coin.", "--event", root, "--rule", "gap-who-starts").code == 0
    return built(root / "site", "--event", root)


def test_a_clubs_word_is_never_passed_off_as_the_makers(club):
    assert faults(club) == []
    rulings = Page(club / "fr/naruto/rulings.html").text
    assert "officielles" not in rulings and "Décisions locales : Lyon club" in rulings
    assert "Local Lyon club · 2009-01-15" in words(entry(club, "en/naruto/errata.html", "inari"))
    limits = {
        row[0].split()[0]: " ".join(row)
        for row in cells(Path(club, "en/naruto/limited.html").read_text("utf-8").replace("\n", " "))
    }
    assert "Winter Open" in limits["TE-001"] and "Banned Local" in limits["TE-001"]
    assert "Lyon club · 2009-01-15" in limits["NI-001"] and "Local" not in limits["NI-138"]


def test_a_local_faq_comes_first_and_shows_on_its_rules_and_cards(club):
    faq = Page(club / "en/naruto/faq.html").text
    assert "Local: Winter Open Are proxies allowed? Local" in faq
    assert "Are proxies allowed? LocalNever." in words(entry(club, "en/naruto/rules-9.html", "9.2"))
    assert "Are proxies allowed?" in Page(club / "en/naruto/cards.html").text.partition("NI-138 Shikamaru")[2][:900]


def test_a_gap_says_who_decides_there_and_on_its_rules_until_a_note_takes_its_place(site, club):
    gap, link = ("en/naruto/gaps.html", "gap-who-starts"), 'href="gaps.html#gap-who-starts"'
    assert "The head judge decides." in entry(site, *gap) and "rules-4.html#4.2" in entry(site, *gap)
    assert link in entry(site, "en/naruto/rules-4.html", "4.2")
    answered = words(entry(club, *gap))
    assert answered.index("Toss a coin.") < answered.index("They do not say") and "judge decides" not in answered
    assert "Toss a coin." in entry(club, "en/naruto/rules-4.html", "4.2")
