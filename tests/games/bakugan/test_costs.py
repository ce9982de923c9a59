import pytest


@pytest.mark.parametrize(
    ("typed", "verdict", "cost"),
    [
        ("cost cost=3 energy=3", "legal", 3),
        ("cost cost=3 energy=2", "illegal", 3),
        ("cost cost=3 energy=1 unspent=2", "legal", 3),
        ("cost cost=3 changes=-5,1 energy=0", "legal", 0),
        ("cost cost=3 free=yes changes=2 energy=1", "illegal", 2),
        ("flip cost=0 frost=1 energy=0", "illegal", 1),
        ("flip cost=4 frost=1 free=yes energy=1", "legal", 1),
        ("flip cost=2 frost=1 late_frost=5 energy=3", "legal", 3),
        ("flip cost=2 from=tie-break", "illegal", 2),
        ("flip cost=2 from=hand allowed=yes", "legal", 2),
        ("flip cost=2 from=hand allowed=yes frost=1", "review", 3),
        ("flip cost=2 allowed=yes frost=1", "legal", 3),
    ],
)
def test_a_cost_takes_every_change_and_must_be_paid(rule, typed, verdict, cost):
    ruling = rule(typed)
    assert (ruling.verdict, ruling.result["cost"]) == (verdict, cost)


def test_the_steps_name_only_what_changed_the_cost(rule):
    assert rule("flip cost=0").cited == ["3.6.1", "2.3.1.1"]
    assert rule("cost cost=0 changes=-1").cited == ["1.15.2.1", "2.3.1.1"]


@pytest.mark.parametrize(("energy", "verdict"), [(1, "illegal"), (2, "review"), (4, "review")])
def test_a_doubtful_frost_strike_does_not_make_a_flip_illegal(rule, energy, verdict):
    assert rule(f"flip cost=2 from=hand allowed=yes frost=2 energy={energy}").verdict == verdict


@pytest.mark.parametrize(("unspent", "is_assumed"), [(2, True), (3, False)])
def test_energy_is_assumed_only_where_what_is_unspent_falls_short(rule, unspent, is_assumed):
    assert ("the player has 3 Energy" in rule(f"cost cost=3 unspent={unspent}").said) == is_assumed
