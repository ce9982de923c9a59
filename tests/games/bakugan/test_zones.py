import pytest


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


def test_the_step_says_how_the_card_was_lost(rule):
    assert "as damage" in rule("destination card=hero event=damage").said
    assert "destroyed" in rule("destination card=hero event=destroyed").said


def test_a_card_played_illegally_goes_back_to_the_hand(rule):
    assert rule("destination card=action event=illegal put=discard")[:2] == ("illegal", {"zone": "hand"})
    assert rule("destination card=flip event=illegal").verdict == "review"


def test_looking_at_the_play_area_stops_at_face_down_cards(rule):
    assert "3.2.1" in rule("zone zone=play-area action=look whose=opponent").cited


def test_the_batch_keeps_its_order(rule):
    assert rule("zone zone=batch action=reorder").said == "Nobody may rearrange the batch or the Field."
