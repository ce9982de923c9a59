import pytest

from rulings.games.naruto.target_wording import Wording, read_wording


@pytest.mark.parametrize(
    ("line", "wording"),
    [
        ("Tous les Ninjas", Wording("ninja", "all")),
        ("TOUTES LES EQUIPES", Wording("team", "all")),
        ("une équipe", Wording("team", 1)),
        ("Cible : un Ninja", Wording("ninja", 1)),
        ("Les ninja de l’équipe", Wording("ninja", "all", some_teams=True)),
        ("Le Ninja adverse", Wording("ninja", 1, some_teams=True)),
        ("Toute l'équipe", Wording("team", 1)),
        ("chaque équipe", Wording("team", "all")),
        ("tous les ninjas de toutes les équipes", Wording("ninja", "all")),
        ("deux Ninjas", Wording("ninja", 2)),
        ("trois Ninjas", Wording("ninja", 3)),
        ("2 équipes", Wording("team", 2)),
        ("Un de vos Ninjas", Wording("ninja", 1, some_teams=True)),
        ("Vos Ninjas", Wording("ninja", "all", some_teams=True)),
        ("Target: every Ninja in every team", Wording("ninja", "all")),
        ("all the Ninjas of the team", Wording("ninja", "all", some_teams=True)),
        ("an opposing team", Wording("team", 1, some_teams=True)),
        ("a team", Wording("team", 1)),
        ("one Ninja", Wording("ninja", 1)),
        ("two teams", Wording("team", 2)),
        ("three Ninjas", Wording("ninja", 3)),
    ],
)
def test_the_first_noun_and_its_number_are_read(line, wording):
    assert read_wording(line) == wording


@pytest.mark.parametrize(
    "line", ["X Ninjas", "Ninjas", "des Ninjas", "jusqu'à 2 Ninjas", "up to two teams", "1 ou 2 Ninjas", "1, 2 Ninjas"]
)
def test_a_number_that_is_not_fixed_is_left_open(line):
    assert read_wording(line).number is None


@pytest.mark.parametrize("line", ["Un Ninja ou une équipe", "Tous les Ninjas sauf l'utilisateur", "un Ninja blessé"])
def test_words_that_change_the_target_are_not_passed_over(line):
    assert read_wording(line).unread


@pytest.mark.parametrize("line", ["Utilisateur", "Une Technique", "Une Technique d'un Ninja", "1 Gain", "?"])
def test_another_noun_is_not_guessed_at(line):
    assert read_wording(line).noun is None
