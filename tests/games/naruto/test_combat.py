from itertools import product

import pytest

FORCES = range(16)


def team(force):
    return [force - 2 * (force // 3), force // 3, force // 3]


@pytest.mark.parametrize("force", FORCES)
def test_an_unopposed_team_wins_one_gain_up_to_four_and_two_from_five(decide, force):
    ruling = decide("combat", {"attack": team(force)})
    assert ruling.verdict == "legal"
    assert ruling.result == {"gains": 1 if force <= 4 else 2, "attack_injuries": [0, 0, 0], "defence_injuries": []}


def test_every_pair_of_forces_follows_the_table_of_the_post(decide):
    unhurt, beaten, routed = [0, 0, 0], [1, 0, 0], [2, 1, 1]
    table = {0: ("7.3.3", beaten, beaten)}
    table |= dict.fromkeys((1, 2, 3, 4), ("7.3.1", unhurt, beaten))
    table |= dict.fromkeys(range(5, 16), ("7.3.2", unhurt, routed))
    table |= {-gap: (rule, theirs, ours) for gap, (rule, ours, theirs) in table.items()}
    for attack, defence in product(FORCES, FORCES):
        rule, ours, theirs = table[attack - defence]
        ruling = decide("combat", {"attack": team(attack), "defence": team(defence)})
        assert ruling.result == {"gains": 0, "attack_injuries": ours, "defence_injuries": theirs}
        assert (ruling.verdict, ruling.cited[-1]) == ("legal", rule)
        if attack != defence:
            assert f"for the {'attacking' if attack < defence else 'defending'} team" in ruling.text


def test_the_posts_example_adds_combat_and_renfort(decide):
    text = decide("combat", "attack=5,3 defence=2").text
    assert "attacking team: 5 + 3 = 8." in text
    assert "defending team: 2." in text


@pytest.mark.parametrize("typed", ["attack=1,1,1,1", "attack=1 defence=1,1,1,1", "attack= defence=3"])
def test_a_team_of_the_wrong_size_is_illegal_and_no_error(decide, typed):
    assert decide("combat", typed).faults == [("illegal", "3.1")]


def test_a_team_of_nobody_wins_nothing(decide):
    assert decide("combat", {"attack": []}).result["gains"] == 0


def test_an_empty_defence_is_no_defence(decide):
    ruling = decide("combat", {"attack": [5], "defence": []})
    assert (ruling.verdict, ruling.result["gains"]) == ("legal", 2)


@pytest.mark.parametrize(
    ("typed", "state"),
    [
        ("injuries=0", "healthy"),
        ("injuries=0 injured=yes", "injured"),
        ("injuries=1", "injured"),
        ("injuries=2", "discarded"),
        ("blessures=1 blessé=oui", "discarded"),
    ],
)
def test_a_second_injury_sends_a_ninja_to_the_poubelle(decide, typed, state):
    ruling = decide("injury", typed)
    assert ruling.result == {"state": state}
    assert "Unconfirmed" in ruling.text
