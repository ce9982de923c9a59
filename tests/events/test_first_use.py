"""What a head judge who does not program types on the first day."""

import getpass

import pytest

from rulings.events.settings import read_event
from rulings.text.errors import JudgeError


@pytest.mark.parametrize("typed", [r'["..\tournoi"]', r'["..\\tournoi"]', r"'..\tournoi'", '[\n  "..\\tournoi",\n]'])
def test_a_windows_path_is_read_as_typed(event, tmp_path, typed):
    (tmp_path / "tournoi").mkdir()
    assert read_event(event(f"amendments = {typed}")).packs[0].resolve() == (tmp_path / "tournoi").resolve()


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ('banned = ["NI-001"]\nbanned = ["NI-002"]', "already given above"),
        ('banned = ["NI-001"; "NI-002"]', "put a comma"),
        ('limited = ["NI-001"]', 'limited = { "NI-001" = 1 }'),
        ('limited = { "NI-001" = "1" }', '“"1"”'),
        ("Bans for Saturday", "start the line with #"),
    ],
)
def test_a_slip_in_notepad_is_answered_with_what_to_write(event, typed, advice):
    with pytest.raises(JudgeError) as refused:
        read_event(event(typed))
    assert advice in refused.value.text("en")


def test_a_note_on_a_number_of_two_games_is_kept_before_the_game_is_chosen(judge, tmp_path):
    judge("event", "init", tmp_path / "cup")
    run = judge("event", "note", "Dice decide.", "--rule", "5.2.1", "--event", tmp_path / "cup")
    assert (run.code, "several games" in run.err) == (0, True)
    assert "Dice decide." in judge("show", "naruto/5.2.1", "--event", tmp_path / "cup").out


def test_a_note_is_never_recorded_without_an_author(judge, event, monkeypatch):
    def nobody():
        raise OSError

    monkeypatch.setattr(getpass, "getuser", nobody)
    monkeypatch.delenv("JUDGE_AUTHOR", raising=False)
    run = judge("event", "note", "Dice decide.", "--event", event())
    assert (run.code, "--author" in run.err) == (2, True)
    assert judge("event", "note", "Dice decide.", "--event", event(), "--author", "Camille").code == 0


@pytest.mark.parametrize(
    "question", ["which cards are banned?", "are any cards banned?", "où est la banlist ?", "is Cycling Warmth banned"]
)
def test_the_bans_of_a_game_with_no_limited_list_answer_the_question(judge, event, question):
    folder = event('banned = ["Cycling Warmth"]', game="bakugan")
    hit = judge("ask", question, "--event", folder, "--json").json["hits"][0]
    assert "Cycling Warmth" in hit["title"] + hit["text"] and hit["standing"] == "local"
