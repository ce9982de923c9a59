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
    ("typed", "retract"),
    [("won=yes open=1", None), ("won=yes open=2", None), ("won=yes open=3", "team"), ("won=no open=3", "brawler")],
)
def test_the_loser_retracts_one_and_an_attacking_team_all(rule, typed, retract):
    assert rule(f"retract {typed}").result == {"retract": retract}


def test_the_steps_say_how_the_brawl_was_won(rule):
    assert "With 600 against 500" in rule("victor starting=600 other=500").said
    assert "only Bakugan" in rule("victor starting=600").said
    assert "over after 1 card each" in rule(f"{TIE} starting_flips=3,1 other_flips=2,1").said


def test_a_loser_with_no_open_bakugan_retracts_nothing(rule):
    assert rule("retract won=no open=0").result == {"retract": None}
