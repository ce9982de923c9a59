import csv

import pytest

import rulings


@pytest.fixture
def folder(event):
    folder = event()
    (folder / "players.csv").write_text("Player,Nickname\nAna Roy,Fox\nAna Blum,\nLéonie Morel,\n", encoding="utf-8")
    for text, player, table, round in [("Late.", "roy ana", 4, 1), ("=Slow.", "Blum", 4, "R2"), ("Dice.", None, 7, 2)]:
        rulings.add_note(folder, text, author="Camille", player=player, table=table, round=round, rules=["9.2"])
    return folder


def test_a_note_on_a_player_shows_their_earlier_ones_and_no_other(folder, judge):
    out = judge("event", "note", "Late again.", "--event", folder, "--player", "fox").out
    assert "Private" in out and "Ana Roy already has 1 note" in out and "round 1 · table 4" in out
    assert "Slow" not in out and "Late again" not in out


def test_a_withdrawn_note_does_not_count_against_the_player(folder, judge):
    assert judge("event", "note", "--event", folder, "--withdraws", "1", "--json").json["player"] == "Ana Roy"
    assert "No earlier note" in judge("event", "note", "Late.", "--event", folder, "--player", "Roy").out


def test_a_name_that_fits_two_players_is_refused_and_a_strangers_is_kept(folder, judge):
    run = judge("event", "note", "Late.", "--event", folder, "--player", "Ana")
    assert run.code == 2 and "Ana Blum, Ana Roy" in run.err
    run = judge("event", "note", "Late.", "--event", folder, "--player", "Léo", "--json")
    assert (run.json["number"], run.json["player"], "not among the registered" in run.err) == (4, "Léo", True)


def test_a_note_on_a_player_is_no_ruling_and_never_reaches_the_site(folder, judge, tmp_path):
    assert judge("show", "9.2", "--event", folder, "--json").json["entries"][0]["bearings"] == ["note-3"]
    judge("site", tmp_path / "site", "--event", folder, "--lang", "en")
    published = b"".join(path.read_bytes() for path in (tmp_path / "site").rglob("*") if path.is_file())
    assert b"Dice." in published and b"Ana Roy" not in published and b"=Slow" not in published


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        (["--player", "ana"], [1, 2]),
        (["--player", "FOX"], [1]),
        (["--round", "ronde 2"], [2, 3]),
        (["--round", "2", "--table", "04"], [2]),
        (["--player", "Morel"], []),
    ],
)
def test_notes_are_filtered_by_player_table_and_round(folder, judge, filters, numbers):
    listed = judge("event", "notes", "--event", folder, *filters, "--json").json["notes"]
    assert [note["number"] for note in listed] == numbers


def test_notes_are_exported_as_text_and_over_no_other_file(folder, judge):
    for _ in range(2):
        assert judge("event", "notes", "--event", folder, "--round", "2", "--csv", folder / "notes.csv").code == 0
    written = (folder / "notes.csv").read_text(encoding="utf-8-sig")
    rows = [(row["Player"], row["Text"], row["Private"]) for row in csv.DictReader(written.splitlines())]
    assert rows == [("Ana Blum", "'=Slow.", "yes"), ("", "Dice.", "no")]
    assert judge("event", "notes", "--event", folder, "--round", "2", "--csv").out == written
    assert judge("event", "notes", "--event", folder, "--csv", folder / "players.csv").code == 2


def test_a_damaged_note_is_never_taken_for_a_clean_record(folder, judge):
    (folder / "notes/0001/note.toml").write_bytes(b"")
    assert "may be on Ana Roy too" in judge("event", "note", "Late.", "--event", folder, "--player", "Roy").err
