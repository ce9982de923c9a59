import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

OPPONENT = {"starting": "other", "other": "starting"}


def batch(plays):
    return "batch " + " ".join(f'"{play.strip()}"' for play in plays.split(","))


@pytest.mark.parametrize(
    ("plays", "resolved", "waiting", "priority"),
    [
        ("s A", "", "A", "starting"),
        ("s A, s B", "", "AB", "starting"),
        ("s A, s pass", "", "A", "other"),
        ("s A, s pass, o pass", "A", "", "starting"),
        ("s A, s B, s pass, o pass", "B", "A", "starting"),
        ("s A, s B, s pass, o pass, s pass", "B", "A", "other"),
        ("s A, s pass, o B, o pass", "", "AB", "starting"),
        ("s A, s pass, o B, o C, o pass, s pass", "C", "AB", "starting"),
        ("s A, s pass, o B, o pass, s pass, s C, s pass, o pass, s pass, o pass", "BCA", "", "starting"),
        ("s pass, o A", "", "A", "other"),
        ("s pass, o pass", "", "", "starting"),
        ("s pass, o pass, s A, s pass", "", "A", "other"),
        ("s A, s A, s pass, o pass", "A", "A", "starting"),
    ],
)
def test_one_card_resolves_for_each_double_pass_and_nothing_is_implied(rule, plays, resolved, waiting, priority):
    ruling = rule(batch(plays))
    assert (ruling.verdict, ruling.open_points) == ("legal", ())
    assert ruling.result == {"resolved": list(resolved), "waiting": list(waiting), "priority": priority}


@pytest.mark.parametrize(
    ("plays", "broken"),
    [
        ("o A", ["1.14.3", "6.2.1"]),
        ("o pass", ["1.14.3"]),
        ("s A, o B", ["1.14.4", "6.2.1"]),
        ("s A, o pass", ["1.14.4"]),
        ("s pass, s A", ["1.14.3", "6.2.1"]),
        ("s pass, o A, o pass, s pass, o B", ["1.14.2.1", "6.2.1"]),
        ("s pass, o pass, o A", ["1.14.3", "6.2.1"]),
        ("s A negates=B, s B", ["1.13.1"]),
        ("s A negates=A", ["1.13.1"]),
    ],
)
def test_a_play_out_of_turn_or_with_nothing_to_select_is_illegal(rule, plays, broken):
    assert rule(batch(plays)).broken == broken


def test_after_a_breach_the_batch_stays_as_it_was(rule):
    ruling = rule(batch("s A, o B, o pass, s pass"))
    assert ruling.result == {"resolved": [], "waiting": ["A"], "priority": "starting"}
    assert "Play 2" in ruling.said
    assert "2 later plays were not judged" in ruling.said


def test_the_step_ends_only_on_an_empty_batch(rule):
    assert "1.14.6" in rule(batch("s pass, o pass")).cited
    assert "1.14.6" not in rule(batch("s A, s pass, o pass")).cited


def test_a_negate_that_is_negated_leaves_its_target_waiting(rule):
    ruling = rule(batch("s A, s pass, o B negates=A, o pass, s C negates=b, s pass, o pass"))
    assert ruling.result == {"resolved": ["C"], "waiting": ["A"], "priority": "starting", "negated": ["B"]}


def test_a_negate_selects_the_latest_copy_that_still_waits(rule):
    assert rule(batch("s A, s B, s A, s N negates=A, s pass, o pass")).result["waiting"] == ["A", "B"]
    assert rule(batch("s A, s B, s A, s pass, o pass, s N negates=A, s pass, o pass")).result["waiting"] == ["B"]


@pytest.mark.parametrize(("reading", "waiting"), [("when-played", ["T"]), ("on-resolution", [])])
def test_whether_a_negated_cards_trigger_survives_is_an_open_point(rule, reading, waiting):
    ruling = rule(batch("s H trigger=T, s pass, o N negates=H, o pass, s pass"), {"when-you-play": reading})
    assert (ruling.result["waiting"], ruling.open_points) == (waiting, ("when-you-play",))


def test_by_the_other_reading_a_trigger_waits_for_its_card(rule):
    ruling = rule(batch("s H trigger=T, s pass, o pass"), {"when-you-play": "on-resolution"})
    assert (ruling.result["resolved"], ruling.result["waiting"]) == (["H"], ["T"])


def test_json_from_standard_input_gives_the_three_fields(judge):
    run = judge("check", "batch", "-", "--json", input=json.dumps({"plays": []}))
    assert (run.code, run.json["result"]) == (0, {"resolved": [], "waiting": [], "priority": "starting"})


@pytest.mark.parametrize("play", [{}, {"pass": False}, {"card": "A", "pass": True}, {"pass": True, "trigger": "T"}])
def test_a_play_is_a_card_or_a_pass(judge, play):
    run = judge("check", "batch", "-", input=json.dumps({"plays": [{"player": "starting", **play}]}))
    assert (run.code, "Play 1" in run.err) == (2, True)


def played_in_turn(rule, wishes):
    """Each wish is to play or to pass, and is granted to whoever the check says has priority."""
    plays, states = [], [rule("batch plays=").result]
    for n, wants_to_play in enumerate(wishes):
        plays.append(f"{states[-1]['priority']} {f'C{n}' if wants_to_play else 'pass'}")
        ruling = rule(batch(",".join(plays)))
        assert ruling.verdict == "legal"
        states.append(ruling.result)
    return plays, states


WISHES = st.lists(st.sampled_from([True, False, False]), max_size=14)


@given(WISHES)
def test_every_move_changes_the_batch_and_priority_as_the_rules_say(rule, wishes):
    _, states = played_in_turn(rule, wishes)
    passes = 0
    for n, (played, before, after) in enumerate(zip(wishes, states, states[1:], strict=False)):
        passes = 0 if played else passes + 1
        if played:
            assert after == before | {"waiting": [*before["waiting"], f"C{n}"]}
        elif passes % 2:
            assert after == before | {"priority": OPPONENT[before["priority"]]}
        else:
            resolved = before["resolved"] + before["waiting"][-1:]
            assert after == {"resolved": resolved, "waiting": before["waiting"][:-1], "priority": "starting"}


@given(WISHES, st.sampled_from(["X", "pass"]))
def test_the_player_without_priority_can_never_act(rule, wishes, move):
    plays, states = played_in_turn(rule, wishes)
    ruling = rule(batch(",".join([*plays, f"{OPPONENT[states[-1]['priority']]} {move}"])))
    assert (ruling.verdict, ruling.result) == ("illegal", states[-1])


def test_a_lost_selection_is_mentioned_only_when_there_is_one(rule):
    assert "1.13.1.1" not in rule(batch("s A, s pass, o pass")).cited
    assert "1.13.1.1" in rule(batch("s A, s B negates=A, s C negates=A, s pass, o pass, s pass, o pass")).cited


def test_a_negation_says_which_of_two_like_cards_it_takes(rule):
    ruling = rule(batch("s A, s B, s A, s N negates=A, s pass, o pass"))
    assert (ruling.result["waiting"], "most recent. For another" in ruling.said) == (["A", "B"], True)
    assert "For another" not in rule(batch("s A, s A, s passed, o passed, s N negates=A")).said


@pytest.mark.parametrize(
    "plays",
    ["s A, s A, s A, s pass, o pass, s N negates=A", "s A, s A, s A, s M negates=A, s pass, o pass, s N negates=A"],
)
def test_two_copies_that_still_wait_after_a_third_left_are_pointed_out(rule, plays):
    assert "so N is assumed to select the most recent" in rule(batch(plays)).said


@pytest.mark.parametrize(
    ("plays", "words"),
    [
        ('"other Flip from=hand"', "hand"),
        ('"starting A" "other Flip"', "never in answer"),
        ('"other Flip"', "Turned over as damage"),
        ('"starting Flip from=hand allowed=yes"', "prevails"),
        ('"other A"', "Take back A"),
        ('"starting A selection=lost" "starting pass" "other pass"', "selected"),
    ],
)
def test_each_ruling_gives_its_own_reason(rule, plays, words):
    assert words in rule(f"batch {plays}").said


@pytest.mark.parametrize(
    ("plays", "verdict"),
    [
        ('"starting uncharge" "starting pass"', "illegal"),
        ('"starting uncharge" "starting A" "starting pass"', "legal"),
        ('"starting A" "starting pass" "other uncharge" "other B"', "legal"),
    ],
)
def test_energy_is_uncharged_only_to_play_a_card(rule, plays, verdict):
    assert rule(f"batch {plays}").verdict == verdict
