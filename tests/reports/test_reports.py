import csv
import io
import re

import pytest


@pytest.fixture
def lists(tmp_path, naruto_list):
    folder = tmp_path / "lists"
    folder.mkdir()
    (folder / "zoé.txt").write_text(naruto_list("1 NI-138", "1 NI-001", "1 ni 138"), encoding="utf-8")
    (folder / "b.txt").write_text(naruto_list("Player: =1+1;@x"), encoding="utf-8")
    (folder / "c.txt").write_text(naruto_list("Player: <b>Max</b>", "1 <img src=x>"), encoding="utf-8")
    return folder


@pytest.mark.parametrize(("lang", "separator", "verdict"), [("en", ",", "illegal"), ("fr", ";", "illégal")])
def test_the_csv_opens_in_excel_with_problems_first_and_no_formula(judge, lists, tmp_path, lang, separator, verdict):
    judge("deck", lists, "--report", tmp_path / "r.CSV", "--lang", lang)
    content = (tmp_path / "r.CSV").read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    _, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert rows[0][:5] == ["zoé", verdict, "40", "0", "[9.1]"]
    assert rows[2][0] == "'=1+1;'@x"


def test_the_page_is_self_contained_and_names_stay_text(judge, lists, tmp_path):
    judge("deck", lists, "--report", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Max&lt;/b&gt;" in page
    assert not re.search(r"<(b|img|script|link)\b|url\(|@import", page)
    assert {f"#{anchor}" for anchor in re.findall(r' id="([^"]*)"', page)} == set(re.findall(r'href="([^"]*)"', page))


def test_a_sheet_adds_up_and_sorts_the_cards_and_has_a_message(judge, lists, tmp_path):
    judge("deck", lists / "zoé.txt", "--report", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    rows = re.findall(r'type="checkbox"><strong>(\d+)</strong><code>([^<]*)', page)
    assert rows[:3] == [("1", "NI-001"), ("2", "NI-138"), ("3", "TA-010")]
    assert sum(int(copies) for copies, _ in rows) == 40
    assert re.search(r"Hello zoé,\n.*not legal.*\n- .*NI-138.*\[rule 9\.1\]", page)


def test_only_the_organiser_is_told_to_give_a_card_list(judge, tmp_path):
    (tmp_path / "pack.toml").write_text(
        'format = 1\ngame = "toy"\nrule = [{ number = "1", text = "{copies} copies.", params.copies = 2 }]\n'
        'deck.copies = { rule = "1", at_most = "copies" }',
        encoding="utf-8",
    )
    typed = "".join(f"2 Sample {letter}\n" for letter in "abcdefghijklmnopqrst")
    run = judge("deck", "--pack", tmp_path, "--report", tmp_path / "r.html", input=typed)
    messages = re.findall(r"Hello [^<]*", (tmp_path / "r.html").read_text(encoding="utf-8"))
    assert "no card list" in run.out
    assert len(messages) == 1
    assert not any("card list" in message for message in messages)
    assert any("A judge has still to check it" in message for message in messages)


@pytest.mark.parametrize("name", ["site/r.html", "site/new/folder/r.csv", "lists/../site/r.html", "r.pdf", "r"])
def test_a_sites_folder_and_a_bad_extension_are_refused_before_the_work(judge, lists, tmp_path, name):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/.judge-site").touch()
    run = judge("deck", lists, "--report", tmp_path / name)
    assert (run.code, run.out, (tmp_path / name).exists()) == (2, "", False)


@pytest.mark.parametrize("given", ["", "ana.csv"])
def test_a_report_never_overwrites_a_list(judge, lists, given):
    (lists / "ana.csv").write_text("Count,Card\n3,NI-001\n", encoding="utf-8")
    assert judge("deck", lists / given, "--report", lists / "ana.csv").code == 2
    assert (lists / "ana.csv").read_text(encoding="utf-8") == "Count,Card\n3,NI-001\n"


def test_earlier_reports_among_the_lists_are_replaced_and_not_read(judge, lists):
    for name in ("r.csv", "r.html", "r.csv", "r.html"):
        run = judge("deck", lists, "--report", lists / name, "--json")
        assert (run.code, len(run.json["decks"])) == (1, 3)


def test_only_a_report_is_ever_replaced_and_it_keeps_its_permissions(judge, lists, tmp_path):
    other, report = tmp_path / "promos.csv", tmp_path / "r.csv"
    other.write_text("Number,Name\n", encoding="utf-8")
    assert (judge("deck", lists, "--report", other).code, other.read_text(encoding="utf-8")) == (2, "Number,Name\n")
    judge("deck", lists, "--report", report)
    report.chmod(0o600)
    mode = report.stat().st_mode
    assert (judge("deck", lists, "--report", report).code, report.stat().st_mode) == (1, mode)


def test_one_players_report_holds_nothing_of_the_others(judge, lists, tmp_path):
    assert judge("deck", lists, "--player", "ZO", "--report", tmp_path / "r.html").code == 1
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert (page.count("<article"), "zoé" in page, "Max" in page, "All players" in page) == (1, True, False, False)
    assert "no list from" in judge("deck", lists, "--player", "Paul").err
