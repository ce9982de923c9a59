import re

import pytest

from rulings.editions.changes import changes
from rulings.importing.importer import import_rulebook
from rulings.library.opening import open_rulebook
from rulings.library.verification import verify
from rulings.rules.wording import text_of, title_of

EDITIONS = ["2026-04-17", "2022-02-18", "2022-04-29"]


@pytest.fixture(scope="module")
def magic(shared, tmp_path_factory):
    pack = tmp_path_factory.mktemp("magic")
    for edition in EDITIONS:
        import_rulebook(shared / "magic" / f"rules-{edition}.txt", pack, game="magic", version=edition)
    return pack


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_rule_of_a_long_rulebook_is_lost_doubled_or_altered(shared, magic, edition):
    source = (shared / "magic" / f"rules-{edition}.txt").read_text(encoding="utf-8-sig")
    body = source[source.index("\n100.1. ") : source.rindex("\nGlossary\n")]
    printed = re.findall(r"(?m)^(\d{3}\.\d+[a-z]*)\.? +(.*(?:\n(?!\d).*)*)", body)
    book = open_rulebook(packs=[magic], as_of=edition)
    assert [(rule.number, text_of(book, rule).split()) for rule in book.of_kind("rule")] == [
        (number, words.split()) for number, words in printed
    ]


def test_the_editions_stand_in_the_order_of_their_own_dates_and_pass_verify(magic):
    assert [str(version.effective) for version in open_rulebook(packs=[magic]).versions] == sorted(EDITIONS)
    assert verify(packs=[magic]).faults == ()


def test_real_renumberings_are_told_from_changes(magic):
    book = open_rulebook(packs=[magic])
    spring = {change.rule: (change.kind, change.was) for change in changes(book, *book.versions[:2])}
    assert spring["201.3"] == ("added", None)
    assert spring["201.4"] == ("renumbered", "201.3")
    assert spring["201.6"] == ("changed", "201.5")
    assert spring["903.5b"] == ("changed", "903.5b")
    moved = {change.was: change.rule for change in changes(book, *book.versions[1:]) if change.kind != "removed"}
    assert (moved["505.5"], moved["509.4"], moved["103.2d"]) == ("505.6", "509.2", "103.2e")


def test_a_blog_post_gives_its_rules_without_its_advertisements(shared, tmp_path):
    post = shared / "bakugan" / "rules-part-5-fr.txt"
    import_rulebook(post, tmp_path, game="post", version="1")
    book = open_rulebook(packs=[tmp_path])
    printed = re.findall(r"(?m)^(\d[\d.]+)\. ", post.read_text(encoding="utf-8"))
    assert [rule.number for rule in book.of_kind("rule")] == printed
    assert len(printed) == 34
    everything = " ".join(f"{title_of(book, entry)} {text_of(book, entry)}" for entry in book.entries.values())
    assert not re.search("PROMOTION|Booster|La suite|commentaire", everything)
    assert text_of(book, book.entry("5.7.1")).endswith("vers le champ du BakuCore.")


@pytest.mark.parametrize(
    ("file", "entries", "terms", "day"),
    [
        ("fab-cr-2.10.1.txt", 1225, 0, "None"),
        ("onepiece-cr.md", 490, 0, "2026-01-16"),
        ("onepiece-cr.pdf", 490, 0, "2026-01-16"),
        ("gundam-cr-1.0.md", 509, 0, "2024-11-29"),
        ("lorcana-cr-2025-05-27.md", 397, 80, "2025-05-27"),
        ("riftbound-cr-1.4.txt", 2381, 0, "2026-06-18"),
    ],
)
def test_a_publishers_rulebook_is_imported_whole(shared, tmp_path, file, entries, terms, day):
    done = import_rulebook(shared / "real" / "rules" / file, tmp_path, game="real", version="1")
    assert (done.rules + done.headings, done.terms, str(done.effective)) == (entries, terms, day)
