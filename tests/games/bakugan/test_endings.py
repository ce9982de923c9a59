import pytest


@pytest.mark.parametrize(
    ("typed", "verdict", "to_discard"),
    [
        ("hand=0", "legal", 0),
        ("hand=7", "legal", 0),
        ("hand=8", "legal", 1),
        ("hand=8 discarded=0", "illegal", 1),
        ("hand=10 discarded=2", "illegal", 1),
        ("hand=10 discarded=3", "legal", 0),
        ("hand=8 discarded=8", "illegal", 0),
        ("hand=12 end_of_turn=no", "legal", 0),
    ],
)
def test_seven_cards_are_kept_as_the_turn_ends(rule, typed, verdict, to_discard):
    assert rule(f"hand-size {typed}")[:2] == (verdict, {"to_discard": to_discard})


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
