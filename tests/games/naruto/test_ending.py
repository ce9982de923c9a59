import pytest


@pytest.mark.parametrize(
    ("active", "inactive", "winner", "at_once"),
    [
        ((9, 1), (9, 1), None, None),
        ((10, 1), (9, 1), "active", "active"),
        ((9, 1), (10, 1), "inactive", "inactive"),
        ((10, 1), (10, 1), "active", "active"),
        ((10, 1), (11, 1), "active", "active"),
        ((9, 0), (0, 1), "inactive", "inactive"),
        ((0, 1), (9, 0), "active", "active"),
        ((9, 0), (0, 0), "inactive", "inactive"),
        ((10, 1), (0, 0), "active", "active"),
        ((0, 0), (10, 0), "inactive", "inactive"),
        ((10, 0), (0, 1), "active", "inactive"),
        ((10, 0), (0, 0), "active", "inactive"),
        ((0, 1), (10, 0), "inactive", "active"),
    ],
)
def test_gains_are_judged_before_decks_and_the_open_point_named_only_if_it_changes_the_winner(
    decide, active, inactive, winner, at_once
):
    game = {player: {"gains": g, "deck": d} for player, (g, d) in (("active", active), ("inactive", inactive))}
    ruling = decide("game-end", game)
    assert (ruling.verdict, ruling.result) == ("legal", {"winner": winner})
    assert ruling.open_points == ([] if winner == at_once else ["empty-deck"])
    assert decide("game-end", game, reading=("empty-deck", "at-once")).result == {"winner": at_once}


@pytest.mark.parametrize(
    ("typed", "discard", "verdict", "says"),
    [
        ("hand=2", 0, "legal", "within the limit"),
        ("hand=6", 0, "legal", "within the limit"),
        ("hand=7", 1, "legal", "puts 1 in the Poubelle"),
        ("hand=9 discarded=3", 3, "legal", "keeps 6"),
        ("hand=9 discarded=2", 3, "illegal", "discarded 2"),
        ("hand=7 discarded=2", 1, "illegal", "discarded 2"),
        ("main=9 joueur=inactif", 0, "legal", "Only the active player"),
    ],
)
def test_only_the_active_player_discards_down_to_six(decide, typed, discard, verdict, says):
    ruling = decide("hand-limit", typed)
    assert (ruling.verdict, ruling.result) == (verdict, {"discard": discard})
    assert says in ruling.text
