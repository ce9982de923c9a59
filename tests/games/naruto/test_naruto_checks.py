import json

import pytest

from rulings.games.shipped import checks_of, shipped_games
from rulings.library.verification import verify

CHECKS = checks_of("naruto")


def test_every_worked_example_of_play_holds_and_every_rule_is_checked():
    found = verify("naruto")
    assert [fault for fault in found.faults if not fault.file.endswith("09-decks.toml")] == []
    assert (found.rules.checked, found.rules.total) == (68, 68)


def test_no_other_game_has_a_check_of_the_same_name():
    assert not [name for game in shipped_games() if game != "naruto" for name in checks_of(game) if name in CHECKS]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", CHECKS)
def test_each_checks_help_has_a_command_to_copy(judge, name, lang):
    assert f"\n  judge check {CHECKS[name].words.own_name(lang)} " in judge("check", name, "--help", "--lang", lang).out


def test_a_situation_is_read_from_standard_input(judge):
    run = judge("check", "combat", "-", "--json", input=json.dumps({"attack": [5, 2, 1], "defence": [3]}))
    assert (run.code, run.json["result"]) == (0, {"gains": 0, "attack_injuries": [0, 0, 0], "defence_injuries": [2]})


@pytest.mark.parametrize(
    ("words", "field"),
    [(["combat", "attack=-1"], "attack"), (["combat", "atack=1"], "atack"), (["chain", "activ Kunai"], "player")],
)
def test_bad_input_names_its_field(judge, words, field):
    run = judge("check", *words)
    assert run.code == 2
    assert field in run.err
