import pytest


@pytest.mark.parametrize(
    ("typed", "readings", "starter", "open_points"),
    [
        ("toss=red", {}, "Blue", ("first-starting-player",)),
        ("toss=Red", {"first-starting-player": "toss-winner"}, "Red", ("first-starting-player",)),
        ("toss=Red last_brawl=Red", {}, "Red", ()),
        ("last_brawl=Blue this_brawl=Red", {}, "Blue", ()),
    ],
)
def test_the_starting_player_is_the_last_victor_or_comes_from_the_toss(rule, typed, readings, starter, open_points):
    ruling = rule(f"starting-player players=Red,Blue {typed} started={starter}", readings)
    assert (ruling.verdict, ruling.result["starting_player"], ruling.open_points) == ("legal", starter, open_points)


def test_the_loser_of_the_last_brawl_does_not_start(rule):
    assert rule("starting-player players=Red,Blue last_brawl=Red started=Blue").broken == ["1.14.1"]


@pytest.mark.parametrize(("deck", "due"), [(0, 0), (1, 1), (30, 1)])
def test_one_card_is_drawn_if_there_is_one(rule, deck, due):
    assert [n for n in range(deck + 1) if rule(f"draw drawn={n} deck={deck}").verdict == "legal"] == [due]
    assert ("1.17.2" in rule(f"draw drawn={due} deck={deck}").cited) == (deck == 0)


@pytest.mark.parametrize(
    ("decisions", "broken", "energized"),
    [
        ('"s A" "o B"', [], {"starting": "A", "other": "B"}),
        ('"s pass" "o B"', [], {"other": "B"}),
        ('"o B" "s pass"', ["5.4.1"], {"other": "B"}),
        ('"s A" "s B"', ["5.4.2"], {"starting": "A"}),
        ('"s pass" "o pass" "o B"', ["5.4.2"], {}),
        ('"s A from=deck"', ["5.4.1"], {}),
    ],
)
def test_each_player_energizes_once_from_hand_the_starting_player_first(rule, decisions, broken, energized):
    ruling = rule(f"energize {decisions}")
    assert (ruling.broken, ruling.result["energized"]) == (broken, energized)


@pytest.mark.parametrize("word", ["none", "nothing", "no", "rien", "passed"])
def test_a_refusal_to_energize_is_not_taken_for_a_card(rule, word):
    assert rule(f'energize "s A" "o {word}"').result["energized"] == {"starting": "A"}


def test_the_deck_is_only_assumed_where_a_draw_is_missing(rule):
    assert ["assumed" in rule(f"draw drawn={drawn}").said for drawn in (0, 1)] == [True, False]
