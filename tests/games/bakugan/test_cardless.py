import pytest


@pytest.mark.parametrize(
    ("typed", "victor", "collected", "winner"),
    [
        ("other.power=500", "starting", 1, None),
        ("other.power=501 other.collected=1", "other", 2, None),
        ("other.power=501 other.collected=1 other.held=2", "other", 3, "other"),
        ("other.power=501 other.collected=2 other.held=0", "other", 3, "other"),
        ("other.power=900 other.open=no", "starting", 1, None),
        ("other.power=400+200 other.open=no starting.open=no starting.held=2 rolls=3", "starting", 1, None),
    ],
)
def test_the_basic_game_is_won_with_three_cores(rule, typed, victor, collected, winner):
    result = rule(f"cardless starting.power=500 {typed}").result
    assert result == {"victor": victor, "collected": collected, "game_winner": winner}


def test_the_basic_game_rolls_a_third_time(rule):
    typed = "cardless starting.power=1 other.power=2 starting.open=no other.open=no rolls=2"
    assert rule(typed).result == {"victor": None}


def test_the_steps_tell_a_tie_from_a_win_and_a_held_core_from_a_taken_one(rule):
    assert "level at 500" in rule("cardless starting.power=500 other.power=500").said
    assert "500 against 400" in rule("cardless starting.power=500 other.power=400").said
    assert "9.6.3.1" in rule("cardless starting.power=1 other.power=2 starting.open=no other.open=no rolls=3").cited


def test_two_misses_cannot_be_ruled_on_without_the_number_of_rolls(rule):
    assert rule("cardless starting.power=1 other.power=2 starting.open=no other.open=no").doubted == ["9.3.5"]
