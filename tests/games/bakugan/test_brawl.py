"""The Victor, its damage, and the end of the game."""

import pytest

TIE = "victor starting=500 other=500"


@pytest.mark.parametrize(
    ("typed", "victor"),
    [
        ("starting=501 other=500", "starting"),
        ("starting=500+200 other=900-100", "other"),
        ("starting=900-500 other=600 shadow=starting", "starting"),
        ("starting=900-500 other=600 shadow=other", "other"),
        ("starting=500-100+1 other=500 shadow=starting", "starting"),
        ("other=100-300", "other"),
        ("starting=100-300 other=0", None),
        ("starting=1 other=0", "starting"),
    ],
)
def test_the_higher_b_power_wins_and_none_is_below_zero(rule, typed, victor):
    ruling = rule(f"victor {typed}")
    assert (ruling.verdict, ruling.result["victor"]) == ("legal", victor)


@pytest.mark.parametrize(
    ("typed", "verdict", "result"),
    [
        ("starting_flips=1 other_flips=0", "legal", {"victor": "starting"}),
        ("starting_flips=2,2,1 other_flips=2,2,6", "legal", {"victor": "other"}),
        ("starting_flips=2 other_flips=2", "legal", {"victor": None}),
        ("starting_flips=2", "legal", {"victor": None}),
        ("starting_flips=3,1 other_flips=2", "illegal", {"victor": "starting"}),
        ("starting_flips=3 other_flips=2 starting_deck=1 other_deck=1", "legal", {"victor": "starting"}),
        ("starting_flips=2 other_flips=2 starting_deck=1 other_deck=1", "legal", {"victor": None, "game": "drawn"}),
        ("starting_deck=1 other_deck=0", "legal", {"victor": None, "game_winner": "starting"}),
        ("starting_deck=0 other_flips=4", "legal", {"victor": None, "game_winner": "other"}),
        ("starting_deck=0", "review", {"victor": None}),
    ],
)
def test_a_tie_goes_to_the_costlier_card_while_the_decks_last(rule, typed, verdict, result):
    assert rule(f"{TIE} {typed}")[:2] == (verdict, result | {"totals": {"starting": 500, "other": 500}})


@pytest.mark.parametrize("flips", ["starting_flips=1", "other_flips=1"])
def test_there_is_no_tie_break_without_a_tie(rule, flips):
    assert rule(f"victor starting=600 other=500 {flips}").broken == ["5.9.2"]


def test_no_rule_breaks_a_tie_in_damage_rating(rule):
    assert rule("victor by=damage starting=5 other=5").verdict == "review"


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


@pytest.mark.parametrize(
    ("typed", "retract"),
    [("won=yes open=1", None), ("won=yes open=2", None), ("won=yes open=3", "team"), ("won=no open=3", "brawler")],
)
def test_the_loser_retracts_one_and_an_attacking_team_all(rule, typed, retract):
    assert rule(f"retract {typed}").result == {"retract": retract}


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("deck=0 damage=0", "goes-on"),
        ("deck=0 damage=1", "lost"),
        ("deck=3 damage=3", "goes-on"),
        ("deck=0 event=draw", "goes-on"),
        ("deck=0 event=tie-break opponent_deck=1", "lost"),
        ("deck=1 event=tie-break opponent_deck=0", "won"),
        ("deck=1 event=tie-break opponent_deck=1", "goes-on"),
        ("deck=0 event=tie-break opponent_deck=0", "drawn"),
    ],
)
def test_an_empty_deck_loses_to_damage_or_a_tie_break_but_not_to_a_draw(rule, typed, game):
    assert rule(f"game-over {typed}").result == {"game": game}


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
