import pytest


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("user=resting", "5.1.1"),
        ("user=resting starts=no", "5.1.1"),
        ("user=opposed condition=no", "5.1.2"),
        ("user=opposed target=none", "5.1.3"),
        ("user=opposed target=late", "5.1.3"),
        ("user=opposed price=fire,2 paid=fire,water", "5.1.4"),
        ("user=opposed price=fire,2 paid=fire,water,wind,wind", "5.1.4"),
        ("user=opposed price=fire,fire,1 paid=fire,water,wind", "5.1.4"),
        ("user=opposed price=0 paid=fire", "5.1.4"),
        ("user=opposed price=2 chakra=fire", "5.1.4"),
        ("user=opposed price=fire chakra=water,wind", "5.1.4"),
        ("user=opposed price=1 paid=fire chakra=water", "5.1.4"),
        ("user=unopposed", "5.2.1"),
    ],
)
def test_each_breach_cites_its_rule(decide, typed, rule):
    assert decide("technique", typed).faults == [("illegal", rule)]


@pytest.mark.parametrize(
    "typed",
    [
        "utilisateur=combattant condition=oui cible=choisie prix=feu+2 payé=eau+feu+feu",
        "user=opposed price=fire,1 chakra=water,wind,fire",
        "user=opposed price=1 paid=fire chakra=water,fire",
        "user=opposed price=0",
        "user=unopposed starts=no",
    ],
)
def test_a_lawful_use_is_legal_under_both_readings(decide, typed):
    ruling = decide("technique", typed)
    assert (ruling.verdict, ruling.open_points) == ("legal", [])


def test_an_unopposed_team_starts_a_chain_only_before_the_erratum_or_by_the_other_reading(decide):
    assert decide("technique", "user=unopposed").open_points == ["unopposed-techniques"]
    assert decide("technique", "user=unopposed", reading=("unopposed-techniques", "allowed")).verdict == "legal"
    before = decide("technique", "user=unopposed", "original")
    assert (before.verdict, before.open_points, before.cited[:2]) == ("legal", [], ["4.5", "5.1.1"])


def test_a_price_with_no_payment_is_for_the_judge(decide):
    assert decide("technique", "user=opposed price=1").faults == [("review", "5.1.4")]


def test_the_verdict_says_what_it_did_not_check(decide):
    text = decide("technique", "user=opposed price=1 chakra=fire").text
    assert "any Condition is met" in text and "any target is chosen" in text
    assert "The Chakra pile covers the price" in text
