import pytest

from rulings.games.naruto.target_wording import Wording, read_wording


@pytest.mark.parametrize(
    ("line", "wording"),
    [
        ("Tous les Ninjas", Wording("ninja", "all")),
        ("TOUTES LES EQUIPES", Wording("team", "all")),
        ("une équipe", Wording("team", 1)),
        ("Cible : un Ninja", Wording("ninja", 1)),
        ("Les ninja de l’équipe", Wording("ninja", "all", scope="one")),
        ("Le Ninja adverse", Wording("ninja", 1, "opposing")),
        ("Toute l'équipe", Wording("team", 1)),
        ("chaque équipe", Wording("team", "all")),
        ("tous les ninjas de toutes les équipes", Wording("ninja", "all")),
        ("deux Ninjas", Wording("ninja", 2)),
        ("trois Ninjas", Wording("ninja", 3)),
        ("2 équipes", Wording("team", 2)),
        ("Un de vos Ninjas", Wording("ninja", 1, "own")),
        ("Vos Ninjas", Wording("ninja", "all", "own")),
        ("Target: every Ninja in every team", Wording("ninja", "all", scope="each")),
        ("all the Ninjas of the team", Wording("ninja", "all", scope="one")),
        ("an opposing team", Wording("team", 1, "opposing")),
        ("Un Ninja de chaque équipe", Wording("ninja", 1, scope="each")),
        ("one Ninja in each enemy team", Wording("ninja", 1, "opposing", "each")),
        ("2 Ninjas d'une même équipe", Wording("ninja", 2, scope="one")),
        ("Un Ninja de l'équipe adverse", Wording("ninja", 1, "opposing", "one")),
        ("1 of your opponent's Ninjas", Wording("ninja", 1, "opposing")),
        ("Un Ninja dans votre camp", Wording("ninja", 1, "own")),
        ("Tous les Ninjas ennemis qui combattent contre l'utilisateur", Wording("ninja", "all", "opposing", "facing")),
        ("every Ninja in the user's team", Wording("ninja", "all", scope="users")),
        ("L'équipe de l'utilisateur", Wording("team", 1, scope="users")),
        ("Utilisateur", Wording("user", 1)),
        ("Une Technique adverse", Wording("technique", 1, "opposing")),
        ("2 Battle Rewards", Wording("gain", 2)),
        ("Un Ninja par équipe", Wording("ninja", 1, scope="each")),
        ("Un Ninja de chacune de vos équipes", Wording("ninja", 1, "own", "each")),
        ("2 Ninjas in one of your teams", Wording("ninja", 2, "own", "one")),
        ("L'un des Ninjas", Wording("ninja", 1)),
        ("Une Technique de l'enchaînement", Wording("technique", 1)),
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


@pytest.mark.parametrize(
    "line",
    [
        *("Un Ninja ou une équipe", "Tous les Ninjas sauf l'utilisateur", "un Ninja blessé", "Un autre Ninja"),
        *("Un Ninja de toutes les équipes", "2 Ninjas de deux équipes", "Un Ninja combattant", "a battling Ninja"),
        *("Un de vos Ninjas adverses", "Une Technique d'un Ninja", "Un Ninja de l'utilisateur", "Un Ninja une équipe"),
        *("Une équipe de chaque équipe", "Un Ninja de chaque équipe d'une équipe", "L'utilisateur adverse"),
        *("2+ Ninjas", "≤ 2 Ninjas", "<3 Ninjas", "Un Ninja 🔥", "Un Ninja de l'enchaînement", "Tous les utilisateurs"),
    ],
)
def test_words_that_change_the_target_are_not_passed_over(line):
    assert read_wording(line).unread


@pytest.mark.parametrize("line", ["Un Client", "Une carte", "?"])
def test_another_noun_is_not_guessed_at(line):
    assert read_wording(line).noun is None
