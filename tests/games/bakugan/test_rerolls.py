import pytest


@pytest.mark.parametrize(
    ("typed", "broken"),
    [
        ("when=after-roll own=open opponent=open", []),
        ("when=after-roll own=open opponent=missed must=yes", []),
        ("when=after-roll own=missed opponent=open", []),
        ("when=after-roll own=missed opponent=missed", ["1.18.1.3"]),
        ("when=after-roll own=open opponent=open selected=no", ["1.18.1.2"]),
        ("when=before-roll", ["1.18.1.1"]),
        ("when=after-victor", ["1.18.1.6"]),
        ("when=after-victor must=yes", ["1.18.1.6", "1.18.1.6.2"]),
    ],
)
def test_a_reroll_needs_an_open_bakugan_and_no_victor_yet(rule, typed, broken):
    ruling = rule(f"reroll {typed}")
    assert (ruling.broken, ruling.result["reroll"]) == (broken, not broken)


@pytest.mark.parametrize("outcome", ["open", "missed"])
@pytest.mark.parametrize("opponent", ["open", "missed"])
def test_both_roll_after_a_reroll_only_if_both_are_closed(rule, opponent, outcome):
    ruling = rule(f"reroll when=after-roll own=open opponent={opponent} outcome={outcome}")
    assert ruling.result == {"reroll": True, "both_roll": "open" not in (opponent, outcome)}


@pytest.mark.parametrize("when", ["before-roll", "after-victor"])
def test_a_reroll_card_may_be_played_for_its_other_effects(rule, when):
    assert rule(f"reroll when={when} other_effects=yes")[:2] == ("legal", {"reroll": False})
    assert rule(f"reroll when={when} other_effects=yes must=yes").doubted == ["1.18.1.6.2"]


def test_only_a_missed_reroll_leaves_the_opponent_alone_in_the_brawl(rule):
    rulings = (rule(f"reroll when=after-roll own=open opponent=open outcome={end}") for end in ("missed", "open"))
    assert ["5.7.2" in ruling.cited for ruling in rulings] == [True, False]
