"""The order of a turn, up to the roll."""

from itertools import product

import pytest

STEPS = ["draw", "energize", "selection", "roll", "power", "victor", "damage", "retracting", "play", "charge", "reset"]


def test_each_step_has_one_successor_and_only_the_roll_repeats(rule):
    allowed = {(a, b) for a, b in product(STEPS, STEPS) if rule(f"step step={a} next={b}").verdict == "legal"}
    assert allowed == {*zip(STEPS, [*STEPS[1:], "draw"], strict=True), ("roll", "roll")}


@pytest.mark.parametrize(
    ("step", "following", "broken"),
    [
        ("draw", "selection", "5.2.1"),
        ("energize", "roll", "5.5.1"),
        ("energize", "power", "5.1.1"),
        ("victor", "retracting", "5.8.1"),
        ("play", "reset", "5.14.1"),
    ],
)
def test_a_skipped_step_is_cited_by_its_phase(rule, step, following, broken):
    assert rule(f"step step={step} next={following}").broken == [broken]


@pytest.mark.parametrize("action", ["card", "ability"])
@pytest.mark.parametrize(
    ("steps", "verdict"),
    [
        ("after-selection power victor after-flip after-damage play", "legal"),
        ("draw energize damage charge reset between-phases between-turns", "illegal"),
        ("selection roll retracting", "review"),
    ],
)
def test_cards_are_played_only_where_a_rule_allows_it(rule, action, steps, verdict):
    assert {rule(f"step step={step} action={action}").verdict for step in steps.split()} == {verdict}


@pytest.mark.parametrize(
    ("action", "own"),
    [("draw", "draw"), ("energize", "energize"), ("select", "selection"), ("roll", "roll"), ("charge", "charge")],
)
def test_a_turns_own_action_has_one_step(rule, action, own):
    assert [step for step in STEPS if rule(f"step step={step} action={action}").verdict == "legal"] == [own]


@pytest.mark.parametrize("step", [*STEPS, "between-turns"])
def test_asking_about_a_step_or_forfeiting_in_it_breaks_nothing(rule, step):
    assert rule(f"step step={step}").verdict == rule(f"step step={step} action=forfeit").verdict == "legal"


@pytest.mark.parametrize(
    ("typed", "broken"),
    [
        ("step=retracting next=play passed=starting", ["5.1.3"]),
        ("step=retracting next=play passed=starting,other waiting=1", ["5.1.3"]),
        ("step=retracting next=play passed=other,starting", []),
        ("step=power next=victor passed=other,other", ["1.14.6"]),
        ("step=power waiting=2", []),
        ("step=power opponent=victor", []),
        ("step=power opponent=roll", ["5.1.2"]),
    ],
)
def test_both_players_move_on_together_with_an_empty_batch(rule, typed, broken):
    assert rule(f"step {typed}").broken == broken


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
    assert [n for n in range(3) if rule(f"draw drawn={n} deck={deck}").verdict == "legal"] == [due]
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


@pytest.mark.parametrize(
    ("typed", "broken", "retract"),
    [
        ("closed=A open=B,C chosen=a", [], []),
        ("closed=A open=B,C chosen=B", ["5.6.1"], []),
        ("closed=A,B,C first=other", ["5.6.1"], []),
        ("closed=A open=B,C retracted=B", ["5.6.1.2"], []),
        ("open=A,B,C retracted=C,B,A chosen=B", [], ["A", "B", "C"]),
        ("open=A,B,C retracted=A,B chosen=B", ["5.6.1.2"], ["A", "B", "C"]),
    ],
)
def test_a_closed_bakugan_is_chosen_and_a_fully_open_team_retracts(rule, typed, broken, retract):
    ruling = rule(f"selection {typed}")
    assert (ruling.broken, ruling.result["retract"]) == (broken, retract)


@pytest.mark.parametrize(
    ("typed", "verdict", "to_discard"),
    [
        ("hand=0", "legal", 0),
        ("hand=7", "legal", 0),
        ("hand=8", "illegal", 1),
        ("hand=10 discarded=2", "illegal", 1),
        ("hand=10 discarded=3", "legal", 0),
        ("hand=8 discarded=8", "illegal", 0),
        ("hand=12 end_of_turn=no", "legal", 0),
    ],
)
def test_seven_cards_are_kept_as_the_turn_ends(rule, typed, verdict, to_discard):
    assert rule(f"hand-size {typed}")[:2] == (verdict, {"to_discard": to_discard})
