import pytest


@pytest.mark.parametrize(
    ("typed", "broken"),
    [
        ("motion=roll", []),
        ("motion=slide", []),
        ("motion=spin", []),
        ("motion=bounce", ["5.7.1.3", "7.8.2.2"]),
        ("motion=drop", ["5.7.1.3", "7.8.2.2"]),
        ("from_edge=2 from_core=2", []),
        ("from_edge=2,1", ["5.7.1.2"]),
        ("from_core=1.9", ["7.8.2.1"]),
        ("together=no", ["5.7.1"]),
        ("already_open=yes from_edge=3 from_core=0", ["7.8.2.4", "5.7.1.2", "7.8.2.1"]),
    ],
)
def test_every_fault_of_a_roll_is_listed(rule, typed, broken):
    assert rule(f"roll {typed}").broken == broken


def test_the_distance_is_an_open_point_only_where_the_readings_differ(rule):
    assert "roll-distance" in rule("roll from_edge=3 from_core=2").open_points
    assert "roll-distance" not in rule("roll from_edge=3 from_core=1").open_points
    assert rule("roll from_edge=2 from_core=2").open_points == ()
    assert rule("roll from_edge=3 from_core=2", {"roll-distance": "core-only"}).verdict == "legal"


@pytest.mark.parametrize(
    ("typed", "result"),
    [
        ("opened=yes touched=core", {"open": True}),
        ("opened=yes attached=yes", {"open": True, "core_bonus": True}),
        ("opened=yes shared=yes", {"open": True, "core_bonus": True}),
        ("opened=yes touched=core attached=no", {"open": True, "core_bonus": False}),
        ("opened=no touched=core", {"open": False}),
        ("touched=table", {"open": False}),
        ("touched=core", {}),
        ("opened=yes touched=core off_area=yes", {"open": False}),
        ("opened=yes touched=table off_area=yes", {"open": False}),
        ("opened=no opponent_opened=no", {"open": False, "both_roll": True}),
        ("opened=no opponent_opened=yes", {"open": False, "both_roll": False}),
    ],
)
def test_a_bakugan_is_open_only_if_it_opened_on_a_core(rule, typed, result):
    assert rule(f"roll {typed}")[:3] == ("legal", result, ())


@pytest.mark.parametrize("touched", ["table", "card", "bakugan", "nothing"])
def test_opening_on_anything_else_is_a_miss_or_by_the_other_reading_illegal(rule, touched):
    typed = f"roll opened=yes touched={touched}"
    assert rule(typed)[:3] == ("legal", {"open": False}, ("open-without-core",))
    assert rule(typed, {"open-without-core": "illegal-roll"}).broken == ["7.8.2.3"]


def test_an_opening_on_nobody_knows_what_goes_to_a_judge(rule):
    assert rule("roll opened=yes").doubted == ["5.7.1.4"]


def test_an_illegal_roll_is_undone_and_by_default_made_again(rule):
    typed = "roll motion=drop opened=yes touched=core"
    assert rule(typed)[1:3] == ({"open": False, "new_roll": True}, ("after-illegal-roll",))
    assert rule(typed, {"after-illegal-roll": "miss"}).result == {"open": False}
    assert rule("roll already_open=yes")[1:3] == ({"open": True, "new_roll": False}, ())


def test_a_card_in_the_way_does_not_void_the_roll(rule):
    assert rule("roll clear_path=no opened=yes touched=core")[:2] == ("illegal", {"open": True})
