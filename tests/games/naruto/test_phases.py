import pytest


def test_a_whole_turn_in_order_cites_a_rule_for_each_phase(decide):
    ruling = decide("phases", "joué=pioche,effets,préparation,formation,attaque,défense,techniques,combat,retour,fin")
    assert ruling.verdict == "legal"
    assert ruling.cited == ["1.1", "1.2", "2.1", "3.4", "4.1", "4.1", "4.1", "4.1", "4.1", "8.3"]


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("played=preparation", "1.1"),
        ("played=preparation,attack", "1.1"),
        ("played=draw,draw", "1.1"),
        ("played=draw from_bottom=yes", "1.1"),
        ("played=preparation,draw", "1.1"),
        ("played=effects,draw", "1.2"),
        ("played=draw,preparation,effects", "1.2"),
        ("played=draw,formation,preparation", "2.6"),
        ("played=draw,attack,preparation", "2.1"),
        ("played=attack,formation", "3.4"),
        ("played=attack,combat,techniques", "4.1"),
    ],
)
def test_a_phase_out_of_place_breaks_its_own_rule(decide, typed, rule):
    assert decide("phases", typed).faults == [("illegal", rule)]


@pytest.mark.parametrize("played", ["attack", "techniques,techniques,combat", "draw,preparation,preparation"])
def test_a_phase_may_go_on_and_a_combat_is_judged_without_the_draw(decide, played):
    assert decide("phases", f"played={played}").verdict == "legal"


@pytest.mark.parametrize(("played", "rule"), [("preparation", "1.1"), ("draw,formation,preparation", "2.1")])
def test_what_only_the_faq_settled_is_for_the_judge_before_it(decide, played, rule):
    assert decide("phases", f"played={played}", "erratum-2").faults == [("review", rule)]


@pytest.mark.parametrize("played", ["formation,attack", "end"])
def test_a_list_that_starts_after_the_preparation_is_not_faulted_for_the_draw(decide, played):
    assert decide("phases", f"played={played}").verdict == "legal"
