import pytest


@pytest.mark.parametrize(
    ("typed", "damage", "team_attack"),
    [
        ("rating=5 double=yes", 10, False),
        ("rating=5+1 double=yes late=4", 12, False),
        ("rating=5-2 shadow=yes", 5, False),
        ("rating=1-2", 0, False),
        ("rating=2 team=6", 2, False),
        ("rating=2-9 team=6,2", 8, True),
        ("rating=2 team=-1,0", 2, True),
        ("rating=2 team=1,1 team_cores=-4,2", 5, True),
        ("rating=2 team=6,2 team_strikes=yes", 10, True),
        ("rating=2 team=6,2 double=yes", 20, True),
    ],
)
def test_damage_adds_the_team_then_doubles(rule, typed, damage, team_attack):
    assert rule(f"damage {typed}").result == {"damage": damage, "team_attack": team_attack, "turned": damage}


@pytest.mark.parametrize(
    ("typed", "turned", "left", "loses"),
    [
        ("deck=6", 5, 1, False),
        ("deck=5", 5, 0, False),
        ("deck=4", 4, 0, True),
        ("deck=4 stop=4", 4, 0, False),
        ("deck=4 stop=1", 1, 3, False),
    ],
)
def test_only_damage_on_an_empty_deck_loses(rule, typed, turned, left, loses):
    ruling = rule(f"damage rating=5 {typed}")
    assert [ruling.result[field] for field in ("turned", "deck_left", "defender_loses")] == [turned, left, loses]
    assert ("1.5.1" in ruling.cited) == (left == 0)


def test_the_steps_name_only_what_changed_the_damage(rule):
    assert rule("damage rating=0 team=0,1").cited == ["5.12.1", "5.12.2", "5.11.1"]
    assert "negative rating (-1)" in rule("damage rating=1 team=-1,1").said
