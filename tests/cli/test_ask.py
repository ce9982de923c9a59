import queue
from types import SimpleNamespace

import click
import pytest

from judge_cli import ask, terminal

PACK = """
format = 1
game = "tiny"
no_checks = "None."
[[source]]
id = "booklet"
[defaults]
source = "booklet"
[[rule]]
number = "1.1"
title = "Dice"
text = "Each player rolls {dice} dice."
[[rule]]
number = "1.2"
title = "Winning"
text = "The first player to reach the castle wins."
"""


@pytest.fixture
def event(tmp_path):
    (tmp_path / "judge.toml").write_text('format = 1\ngame = "naruto"\nname = "Spring cup"\n', encoding="utf-8")
    return tmp_path


def test_the_answer_leads_with_the_number_then_gives_its_erratum_check_and_source(judge):
    run = judge("ask", "how many chains in one combat?")
    assert run.code == 0
    assert run.out.startswith("5.2.5 ")
    for expected in ("erratum-1", "judge check chain ", "Source: "):
        assert expected in run.out
    assert "**" not in run.out


def test_the_json_has_the_fixed_fields(judge):
    answer = judge("ask", "--json", "combien", "d'enchaînements", "par", "combat").json
    assert answer["confident"] is True
    assert {"id", "rule", "title", "text"} <= answer["hits"][0].keys()
    assert (answer["hits"][0]["id"], answer["hits"][0]["rule"]) == ("naruto/5.2.5", "5.2.5")


def test_doubt_is_said_before_the_nearest_rules(judge):
    run = judge("ask", "what is the best ninja deck to buy")
    assert run.code == 0
    assert run.out.startswith("No rule seems to answer")
    assert "naruto/" in run.out


def test_a_rule_that_is_not_official_says_so(judge):
    assert "[unconfirmed]" in judge("ask", "--game", "naruto", "mulligan", "--lang", "en").out.splitlines()[0]


def test_an_open_point_is_shown_with_its_rule(judge):
    assert "Open point next-chain" in judge("ask", "5.2.6").out


def test_matched_words_are_marked_at_a_terminal(judge, monkeypatch):
    monkeypatch.setattr("judge_cli.terminal._colour", lambda _: True)
    assert click.style("mulligan", underline=True, bold=True) in judge("ask", "naruto", "muligan", "--lang", "en").out


def test_a_word_may_start_with_a_dash_but_a_misspelt_option_is_refused(judge):
    assert judge("ask", "-300", "B-Power", "below", "zero").code == 0
    run = judge("ask", "--gmae", "naruto", "deck")
    assert (run.code, "--game" in run.err) == (2, True)


def test_the_index_follows_a_change_to_the_pack(judge, tmp_path):
    for word in ("castle", "harbour"):
        (tmp_path / "pack.toml").write_text(PACK.replace("{dice}", "2").replace("castle", word), encoding="utf-8")
        answer = judge("ask", "--pack", tmp_path, "--json", f"what happens at the {word}").json
        assert (answer["confident"], answer["hits"][0]["id"]) == (True, "tiny/1.2")


def test_a_broken_pack_is_one_line(judge, tmp_path):
    (tmp_path / "pack.toml").write_text(PACK, encoding="utf-8")
    run = judge("ask", "--pack", tmp_path, "dice")
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert "pack.toml, line 12" in run.err


def test_an_events_ruling_comes_before_the_rule_that_it_is_about(judge, event):
    judge("event", "note", "Three at most in the final.", "--event", event, "--rule", "5.2.5")
    answer = judge("ask", "--event", event, "--json", "how many chains in one combat").json
    assert [(hit["rule"], hit["standing"]) for hit in answer["hits"][:2]] == [
        ("note-1", "local"),
        ("5.2.5", "official"),
    ]
    shown = judge("ask", "--event", event, "how many chains in one combat").out
    assert shown.index("Three at most") < shown.index("5.2.5") < shown.index("Event: Spring cup")


def test_an_events_policy_answers_what_the_rules_do_not(judge, event):
    policy = "# Lateness\nA player who is ten minutes late loses the game.\n\n# Rounds\nA round lasts 40 minutes.\n"
    (event / "policy.md").write_text(policy, encoding="utf-8")
    for question, words in (("penalty for a late player", "ten minutes"), ("how long is a round", "40 minutes")):
        answer = judge("ask", "--event", event, "--json", question).json
        assert (answer["confident"], words in answer["hits"][0]["text"]) == (True, True)


def test_an_announced_change_is_mentioned_with_the_rule(judge, tmp_path):
    amendment = 'format = 1\nextends = "naruto"\n[[version]]\nname = "next"\neffective = 2999-01-01\n'
    (tmp_path / "pack.toml").write_text(
        amendment + '[[rule]]\nnumber = "4.3"\nparams.max_teams = 4\n', encoding="utf-8"
    )
    assert "Announced, in force from 2999-01-01" in judge("ask", "--pack", tmp_path, "how many teams can attack").out


def test_a_question_that_fits_both_games_gets_the_ruling_of_each(judge):
    # An empty deck loses a Naruto game (8.2), but not by itself a Bakugan one (1.17.2).
    answer = judge("ask", "--json", "jai pu de carte je perd ?").json
    assert not answer["confident"]
    assert {"naruto/8.2", "bakugan/1.17.2"} <= {hit["id"] for hit in answer["hits"][: answer["choices"]]}
    assert "--game" in judge("ask", "jai pu de carte je perd ?").out
    assert judge("ask", "5.3.1").out.count("If the game is ") == 2


def test_a_new_rule_that_is_only_announced_is_mentioned_where_it_would_answer(judge, tmp_path):
    amendment = 'format = 1\nextends = "naruto"\n[[version]]\nname = "next"\neffective = 2999-01-01\n'
    rule = '[[rule]]\nnumber = "9.6"\ntitle = "Sleeves"\ntext = "Every card is in an opaque sleeve."\n'
    (tmp_path / "pack.toml").write_text(amendment + rule, encoding="utf-8")
    answer = judge("ask", "--pack", tmp_path, "--json", "must my sleeves be opaque").json
    assert "9.6" not in [hit["rule"] for hit in answer["hits"]]
    assert ["opaque sleeve" in change for change in answer["announced"]] == [True]
    assert judge("ask", "--pack", tmp_path, "--json", "how many teams can attack").json["announced"] == []


def test_a_long_wait_is_explained_to_a_person_who_is_watching(monkeypatch):
    said = queue.Queue()
    monkeypatch.setattr(terminal, "_PATIENCE_SECONDS", 0)
    monkeypatch.setattr(terminal, "warn", said.put)
    monkeypatch.setattr("sys.stderr", SimpleNamespace(isatty=lambda: True))
    with terminal.explaining_a_wait(ask.say("indexing")):
        assert "building the search index" in said.get(timeout=60)


def test_a_link_to_a_gap_is_shown_by_its_title(judge, event):
    (event / "faq.md").write_text("## May I use dice as counters?\n\nYes. [[gap-public-zones]]\n", encoding="utf-8")
    said = " ".join(judge("ask", "may I use dice as counters", "--event", event).out.split())
    assert "Yes. Which piles and counts are public? (gap-public-zones)" in said


def test_a_card_that_is_not_limited_comes_with_the_rule_on_copies(judge):
    said = judge("ask", "how many copies of superfuel", "--game", "bakugan").out
    assert said.startswith("br-45")
    assert "1.2.1" in said
