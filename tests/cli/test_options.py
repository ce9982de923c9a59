import pytest

import rulings


@pytest.fixture
def in_an_event(tmp_path, monkeypatch):
    (tmp_path / "judge.toml").write_text('format = 1\ngame = "naruto"\nname = "Coupe"\n', encoding="utf-8")
    monkeypatch.chdir(tmp_path)


def games_shown(judge, *arguments):
    return {entry["id"].partition("/")[0] for entry in judge("show", "--json", *arguments).json["entries"]}


def test_the_variable_sets_the_default_game_and_the_flag_wins(judge, monkeypatch):
    monkeypatch.setenv("JUDGE_GAME", "bakugan")
    assert games_shown(judge, "1.1") == {"bakugan"}
    assert games_shown(judge, "1.1", "--game", "naruto") == {"naruto"}


def test_an_event_applies_to_whoever_stands_in_its_folder(judge, in_an_event, monkeypatch):
    monkeypatch.setenv("JUDGE_GAME", "bakugan")
    assert judge("event", "note", "Les dés décident qui commence.", "--author", "A").code == 0
    assert "Les dés décident" in judge("ask", "les dés décident qui commence ?").out
    assert games_shown(judge, "1.1") == {"naruto"}
    assert games_shown(judge, "1.1", "--game", "bakugan") == {"bakugan"}


def test_outside_an_event_its_commands_ask_for_the_folder(judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = judge("event", "notes")
    assert run.code == 2
    assert "--event" in run.err


def test_a_card_list_joins_the_game_that_it_fits(judge, tmp_path):
    promos = tmp_path / "promos.csv"
    promos.write_text("number,name,type\nNI-999,Ninja de promotion,Ninja\n", encoding="utf-8")
    assert games_shown(judge, "NI-999", "--cards", promos) == {"naruto"}
    assert rulings.show(rulings.open_rulebook("naruto", cards=[promos]), "NI-999")[0].id == "naruto/NI-999"
