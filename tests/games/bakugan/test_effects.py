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


def test_declining_one_of_two_like_triggers_does_not_drop_both(rule):
    assert rule("triggers starting=A other=A declined=A", {"optional-trigger": "before-batch"}).doubted == ["6.3.4"]
