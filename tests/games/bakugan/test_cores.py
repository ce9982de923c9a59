import pytest

WHOLE_FIELD = '"s 0" "o 1"' + ' "s 1" "o 2"' * 5


@pytest.mark.parametrize(
    ("placed", "broken"),
    [
        (WHOLE_FIELD, []),
        (WHOLE_FIELD + ' "s 1"', ["1.4.3"]),
        ('"o 0" "s 1"', ["1.4.3"]),
        ('"s 0" centred=no', ["1.4.3"]),
        ('"s 0" "o 0"', ["4.7.3"]),
        ('"s 0" "o 1" "o 2"', ["4.7.1"]),
        ('on_field=9 "o 6" "o 1"', []),
        ('on_field=1 "o 0"', ["4.7.3"]),
        ('on_field=9 "o 1" "o 1 together=yes"', ["4.7.3"]),
    ],
)
def test_cores_are_laid_in_turn_at_setup_and_always_edge_to_edge(rule, placed, broken):
    assert rule(f"cores {placed}").broken == broken


def test_each_player_has_six_cores_to_lay(rule):
    assert rule('cores "s 0"').result == {"to_place": {"starting": 5, "other": 6}}
    assert rule(f'cores {WHOLE_FIELD} "s 1"').result == {"to_place": {"starting": 0, "other": 0}}


def test_no_rule_places_a_core_on_a_field_emptied_by_play(rule):
    assert rule('cores on_field=0 "o 0"').verdict == "review"


def test_the_player_who_laid_a_seventh_core_is_named(rule):
    assert "the starting player laid 7" in rule(f'cores {WHOLE_FIELD} "s 1"').said
