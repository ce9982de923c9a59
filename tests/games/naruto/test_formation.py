import pytest

from rulings.text.errors import JudgeError


@pytest.mark.parametrize(
    ("typed", "teams", "faults"),
    [
        ("teams.A=1 teams.B=3 teams.C=Gaara teams.D=2", 4, []),
        ("teams.A=0", 1, ["3.1"]),
        ("teams.A=Naruto,Sakura,Sasuke,Kakashi", 1, ["3.1"]),
        ("teams.A=Naruto teams.B=naruto", 2, ["3.2"]),
        ("camp=Naruto,Sakura teams.A=Naruto", 1, ["3.2"]),
        ("camp=Naruto teams.A=Naruto,Sakura", 1, ["3.1"]),
        ("teams.A=Naruto,Tazuna", 1, ["3.1"]),
        ("teams.A=NI-011 teams.B=NI-023", 2, ["3.2"]),
        ("camp=Naruto,Sasuke teams.A=Naruto called=Sasuke", 2, []),
        ("camp=Naruto équipes.A=Naruto,Sasuke appelé=Sasuke", 1, []),
    ],
)
def test_every_ninja_is_in_one_team_of_one_to_three(decide, typed, teams, faults):
    ruling = decide("formation", typed)
    assert (ruling.result, ruling.faults) == ({"teams": teams}, [("illegal", rule) for rule in faults])


@pytest.mark.parametrize(
    ("typed", "opposed", "unopposed"),
    [
        ("attackers=0 turn=0 player=first", 0, 0),
        ("attackers=1 turn=0 player=second", 0, 1),
        ("attackers=1 turn=1 player=first", 0, 1),
        ("attackers=3 defenders=3", 3, 0),
        ("attaquants=3 défenseurs=1", 1, 2),
        ("attackers=3 defenders=2 blocks.Gaara=1 blocks.Neji=3", 2, 1),
    ],
)
def test_a_lawful_declaration_counts_opposed_and_unopposed_teams(decide, typed, opposed, unopposed):
    ruling = decide("attack", typed)
    assert (ruling.faults, ruling.result) == ([], {"opposed": opposed, "unopposed": unopposed})
    assert ("4.5" in ruling.cited) == (unopposed > 0)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("attackers=1 turn=0 player=first", ("illegal", "4.2")),
        ("attackers=1 turn=0", ("review", "4.2")),
        ("attackers=4", ("illegal", "4.3")),
        ("attackers=2 defenders=3", ("illegal", "4.4.1")),
        ("attackers=2 blocks.Gaara=1 blocks.Neji=1", ("illegal", "4.4.2")),
        ("attackers=2 blocks.Gaara=1,2", ("illegal", "4.4.2")),
        ("attackers=2 blocks.Gaara=3", ("illegal", "4.4.2")),
    ],
)
def test_each_faulty_declaration_cites_its_rule(decide, typed, fault):
    assert decide("attack", typed).faults == [fault]


def test_a_pairing_names_both_teams(decide):
    assert "Team Gaara fights attacking team 2." in decide("attack", "attackers=2 blocks.Gaara=2").text


@pytest.mark.parametrize(
    ("check", "typed", "field"),
    [
        ("attack", "attackers=2 defenders=2 blocks.Gaara=1", "defenders"),
        ("attack", "attackers=2 blocks.Gaara=0", "blocks.Gaara"),
        ("formation", "teams.A=2 camp=Naruto,Sakura", "camp"),
    ],
)
def test_fields_that_contradict_each_other_are_refused(decide, check, typed, field):
    with pytest.raises(JudgeError, match=field):
        decide(check, typed)
