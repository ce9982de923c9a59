"""Effects, zones and the Field: chapter 4."""

import pytest


@pytest.mark.parametrize("effect", ["card", "ability", "trigger"])
def test_cards_and_abilities_can_be_answered(rule, effect):
    ruling = rule(f"bypass effect={effect} response=yes")
    assert (ruling.verdict, ruling.result) == ("legal", {"uses_batch": True})


@pytest.mark.parametrize("effect", ["uncharge", "core", "core-ability", "forfeit", "continuous"])
def test_what_bypasses_the_batch_cannot_be_answered(rule, effect):
    assert rule(f"bypass effect={effect}")[:2] == ("legal", {"uses_batch": False})
    assert rule(f"bypass effect={effect} response=yes").broken == ["4.4.4"]


def test_the_other_players_triggers_resolve_first(rule):
    assert rule("triggers starting=A,B other=C,D").result["resolution"] == ["D", "C", "B", "A"]
    assert "6.3.3" not in rule("triggers starting=A,B").cited


@pytest.mark.parametrize(("reading", "waiting"), [("on-resolution", ["A", "B"]), ("before-batch", ["B"])])
def test_a_declined_trigger_enters_by_one_reading_only(rule, reading, waiting):
    assert rule("triggers starting=A,B declined=a", {"optional-trigger": reading}).result["waiting"] == waiting


@pytest.mark.parametrize(
    ("cards", "events", "zone"),
    [
        ("action flip", "played used discarded negated damage ability-negated", "discard"),
        ("hero evo", "discarded sacrificed destroyed negated damage", "discard"),
        ("hero evo", "played used ability-negated", "play-area"),
        ("action flip hero evo", "energized", "play-area"),
        ("character energy", "used ability-negated", "play-area"),
        ("energy", "destroyed sacrificed", "discard"),
    ],
)
def test_each_card_goes_to_its_zone_and_no_other(rule, cards, events, zone):
    for typed in (f"destination card={card} event={event}" for card in cards.split() for event in events.split()):
        assert rule(f"{typed} put={zone}")[:2] == ("legal", {"zone": zone})
        assert rule(f"{typed} put=hand").verdict == "illegal"


@pytest.mark.parametrize("move", ["card=character event=destroyed", "card=energy event=negated"])
def test_a_move_that_no_rule_provides_for_goes_to_a_judge(rule, move):
    assert rule(f"destination {move}").verdict == "review"


def test_only_a_taken_card_that_leaves_play_returns_to_its_owner(rule):
    assert "7.10.2" in rule("destination card=hero event=destroyed taken=yes").cited
    assert "7.10.2" not in rule("destination card=hero event=used taken=yes").cited
    assert "7.10.2" not in rule("destination card=hero event=destroyed").cited


@pytest.mark.parametrize(
    ("zone", "own", "opposing"),
    [
        # Look, count, reorder, hide: yes, no, or ? where the rulebook is silent.
        ("deck", "nyny", "nyn?"),
        ("hand", "yyyy", "nynn"),
        ("discard", "yyyn", "yyyn"),
        ("play-area", "yyyn", "yynn"),
        ("energy", "nyyn", "nynn"),
        ("batch", "??n?", "??n?"),
        ("field", "??n?", "??n?"),
    ],
)
def test_what_may_be_done_with_each_zone(rule, zone, own, opposing):
    letters = {"legal": "y", "illegal": "n", "review": "?"}
    for whose, expected in (("own", own), ("opponent", opposing)):
        rulings = (rule(f"zone zone={zone} action={a} whose={whose}") for a in ("look", "count", "reorder", "hide"))
        assert "".join(letters[ruling.verdict] for ruling in rulings) == expected


WHOLE_FIELD = '"s 0" "o 1"' + ' "s 1" "o 2"' * 5


@pytest.mark.parametrize(
    ("placed", "broken"),
    [
        (WHOLE_FIELD, []),
        (WHOLE_FIELD + ' "s 1"', ["1.4.3"]),
        ('"o 0" "s 1"', ["1.4.3"]),
        ('"s 0" centred=no', ["1.4.3"]),
        ('"s 0" "o 0"', ["4.7.3"]),
        ('"s 0" "o 1" "o 2"', ["4.7.1"]),
        ('on_field=9 "o 6" "o 1"', []),
        ('on_field=1 "o 0"', ["4.7.3"]),
        ('on_field=9 "o 1" "o 1 together=yes"', ["4.7.3"]),
    ],
)
def test_cores_are_laid_in_turn_at_setup_and_always_edge_to_edge(rule, placed, broken):
    assert rule(f"cores {placed}").broken == broken


def test_each_player_has_six_cores_to_lay(rule):
    assert rule('cores "s 0"').result == {"to_place": {"starting": 5, "other": 6}}
    assert rule(f'cores {WHOLE_FIELD} "s 1"').result == {"to_place": {"starting": 0, "other": 0}}


def test_no_rule_places_a_core_on_a_field_emptied_by_play(rule):
    assert rule('cores on_field=0 "o 0"').verdict == "review"
