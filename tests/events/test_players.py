import pytest

from rulings.events.players import read_players
from rulings.text.errors import JudgeError


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Coupe d'hiver\n\nJOUEUR\nHélène Roy\n", "Hélène Roy"),
        ("Player\nRoy, Hélène\n", "Roy, Hélène"),
        ("Nom;Prénom;Pseudo\nRoy;Hélène;hel\n", "Hélène Roy"),
        ("First Name,Last Name\nHélène,Roy\n", "Hélène Roy"),
        ("Player,Name\n1,Hélène Roy\n", "Hélène Roy"),
        ("Prénom\nHélène\n", "Hélène"),
        ("Pseudo;Club\nhel;Lyon\n", "hel"),
    ],
)
def test_a_name_is_found_under_the_usual_headers(tmp_path, typed, name):
    (tmp_path / "players.csv").write_bytes(typed.encode("cp1252"))
    assert [player.name for player in read_players(tmp_path)] == [name]


def test_a_table_without_a_header_is_refused_rather_than_losing_its_first_player(tmp_path):
    (tmp_path / "players.csv").write_text("Ana\nBob\n", encoding="utf-8")
    with pytest.raises(JudgeError, match="no header"):
        read_players(tmp_path)


@pytest.mark.parametrize("header", ["Your name;Club", "Nom et prénom du joueur;Club", "player_name;paid"])
def test_a_header_in_a_forms_own_words_is_understood(tmp_path, header):
    (tmp_path / "players.csv").write_text(f"{header}\nHélène Roy;x\n", encoding="utf-8")
    assert [player.name for player in read_players(tmp_path)] == ["Hélène Roy"]


@pytest.mark.parametrize("row", ["Total", "TOTAL : 2", "Nombre de joueurs", "2 joueurs", "Total players"])
def test_the_row_that_adds_up_the_players_is_none_of_them(tmp_path, row):
    (tmp_path / "players.csv").write_text(f"Player\nAna\nTotal Recall\n{row}\n", encoding="utf-8")
    assert [player.name for player in read_players(tmp_path)] == ["Ana", "Total Recall"]
