import re

import pytest

LIMITED = ["NI-138", "NI-163", "TE-006", "TE-076", "TA-005", "TA-051", "TA-144", "TA-150"]


def entries(judge, *arguments):
    return judge("show", "--json", *arguments).json["entries"]


def test_a_rule_has_the_fixed_fields(judge):
    (entry,) = entries(judge, "naruto/4.3")
    assert (entry["id"], entry["rule"], entry["standing"]) == ("naruto/4.3", "4.3", "official")
    assert "3" in entry["text"]
    assert entry["title"] and entry["source"] and entry["checks"]


def test_every_rule_of_the_sources_is_an_entry(judge, shared):
    numbers = (shared / "naruto" / "rule-numbers.md").read_text(encoding="utf-8")
    rulebook = (shared / "bakugan" / "rulebook-en.tsv").read_text(encoding="utf-8")
    expected = {f"naruto/{number}" for number in re.findall(r"(?m)^\| ([0-9.]+) ", numbers)}
    expected |= {f"bakugan/{number}" for number in re.findall(r"(?m)^([0-9.]+)\t", rulebook)}
    assert len(expected) > 400
    assert expected <= {entry["id"] for entry in entries(judge)}


def test_a_chapter_comes_with_its_rules_in_order(judge):
    assert [entry["rule"] for entry in entries(judge, "naruto/8")] == ["8", "8.1", "8.2", "8.3", "8.4"]


def test_a_number_that_both_games_have_is_shown_for_each(judge):
    assert {entry["id"] for entry in entries(judge, "4.4.1")} == {"naruto/4.4.1", "bakugan/4.4.1"}


def test_the_limited_list_names_its_cards(judge):
    (entry,) = entries(judge, "naruto/9.1")
    assert sorted(re.findall(r"[A-Z]{2}-[0-9]{3}(?= .*: 1 copy)", entry["text"])) == sorted(LIMITED)


@pytest.mark.parametrize("typed", [["TE-006"], ["te", "6"], ["methode", "du", "hakke"]])
def test_a_card_is_found_by_number_or_name_with_or_without_quotes(judge, typed):
    assert [entry["id"] for entry in entries(judge, *typed)] == ["naruto/TE-006"]


def test_several_entries_can_be_asked_for(judge):
    assert [entry["rule"] for entry in entries(judge, "erratum-1", "NI-138")] == ["erratum-1", "NI-138"]


def test_text_is_rendered_and_wrapped_to_the_terminal(judge, monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    lines = judge("show", "naruto/5", "--lang", "fr").out.splitlines()
    assert max(map(len, lines)) <= 50
    assert not re.search(r"\*\*|\[\[|\{", "\n".join(lines))


def test_the_contents_list_each_games_chapters(judge):
    shown = judge("show").out
    assert "Naruto JCC" in shown and "Bakugan Battle Planet" in shown and "erratum-1" in shown


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["naruto/5.2.55"], "5.2.5"),
        (["Shikamaru Nara le rusé"], "Shikamaru Nara"),
        (["5.2.5", "--game", "narutoo"], "“naruto”"),
        (["naruto/6.3", "--as-of", "original"], "erratum-2"),
        (["5.2.5", "--as-of", "eratum-1"], "erratum-1"),
        (["5.2.5", "--as-of", "2007-05-08"], "2007-05-09"),
        (["5.2.5", "--as-of", "07/02/2009"], "2009-02-07"),
    ],
)
def test_what_is_unknown_gets_one_line_with_a_way_on(judge, arguments, hint):
    run = judge("show", *arguments)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert hint in run.err


@pytest.mark.parametrize(
    ("day", "standing", "undated"), [("2007-05-11", "inferred", False), ("12 mai 2007", "official", True)]
)
def test_the_undated_errata_hold_from_the_day_after_the_post_and_say_so(judge, day, standing, undated):
    shown = judge("show", "naruto/5.2.5", "--as-of", day, "--game", "naruto", "--json").json
    assert shown["entries"][0]["standing"] == standing
    assert any("unknown" in notice for notice in shown["notices"]) == undated


def test_an_announced_amendment_is_not_credited_with_the_errata_that_came_before_it(judge, tmp_path):
    amendment = 'format = 1\nextends = "naruto"\n[[version]]\nname = "later"\neffective = 2009-01-15\n'
    (tmp_path / "pack.toml").write_text(
        amendment + '[[rule]]\nnumber = "4.3"\nparams.max_teams = 4\n', encoding="utf-8"
    )
    chains, teams = entries(judge, "5.2.5", "4.3", "--pack", tmp_path, "--as-of", "2007-05-10")
    assert (len(chains["announced"]), len(teams["announced"])) == (0, 1)
