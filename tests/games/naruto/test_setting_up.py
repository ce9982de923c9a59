import pytest


@pytest.mark.parametrize(("mulligans", "cards"), [(0, 6), (1, 5), (2, 4)])
def test_each_mulligan_draws_one_card_fewer(decide, mulligans, cards):
    ruling = decide("mulligan", {"mulligans": mulligans, "cards": cards})
    assert (ruling.verdict, ruling.result) == ("legal", {"cards": cards})


@pytest.mark.parametrize("typed", ["mulligans=3", "mulligans=0 cards=7"])
def test_a_third_mulligan_or_a_wrong_hand_is_for_the_judge(decide, typed):
    assert decide("mulligan", typed).faults == [("review", "10.1")]


def test_the_marker_counts_the_players_finished_turns(decide):
    assert decide("turn-marker", "finished=0").result == {"marker": 0}
    assert decide("turn-marker", "finished=2 marker=2").verdict == "legal"
    assert decide("turn-marker", "finished=2 marker=3").faults == [("review", "10.2")]
