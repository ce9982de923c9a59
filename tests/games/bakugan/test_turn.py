from itertools import product

import pytest

STEPS = ["draw", "energize", "selection", "roll", "power", "victor", "damage", "retracting", "play", "charge", "reset"]


def test_each_step_has_one_successor(rule):
    allowed = {(a, b) for a, b in product(STEPS, STEPS) if rule(f"step step={a} next={b}").verdict == "legal"}
    assert allowed == {*zip(STEPS, [*STEPS[1:], "draw"], strict=True)}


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


def test_a_move_is_cited_by_its_phase_or_by_the_order_of_phases(rule):
    assert rule("step step=power next=victor").cited == ["5.8.1", "5.8.1"]
    assert rule("step step=roll next=power").cited == ["5.5.1", "5.1.1"]
    assert rule("step step=draw action=forfeit").cited == ["4.4.4.4", "5.2.1"]


@pytest.mark.parametrize(
    ("typed", "verdict", "due"),
    [
        ("step=roll next=roll opened=no", "legal", "roll"),
        ("step=roll opened=no next=power", "illegal", "roll"),
        ("step=roll next=roll opened=yes", "illegal", "power"),
        ("step=roll next=roll", "review", "power"),
        ("step=power next=roll opened=no", "legal", "roll"),
        ("step=power next=roll", "review", "victor"),
        ("step=after-flip next=damage", "legal", "damage"),
        ("step=after-flip next=damage waiting=1", "illegal", "damage"),
        ("step=after-damage next=damage", "illegal", "retracting"),
    ],
)
def test_play_goes_back_only_after_two_misses_or_a_flip(rule, typed, verdict, due):
    ruling = rule(f"step {typed}")
    assert (ruling.verdict, ruling.result["next_step"]) == (verdict, f"{due}-step")


def test_a_flip_card_belongs_to_the_damage_step(rule):
    assert [step for step in STEPS if rule(f"step step={step} action=flip").verdict == "legal"] == ["damage"]


def test_leaving_the_damage_step_says_that_all_damage_is_taken_to_be_dealt(rule):
    assert "all the damage was dealt" in rule("step step=damage next=retracting").said
