import pytest


@pytest.fixture
def event(judge, tmp_path):
    (tmp_path / "judge.toml").write_text('format = 1\ngame = "naruto"\nname = "Club"\n', encoding="utf-8")
    for rule, text in (("7.2", "Gains are taken one at a time."), ("8.4", "Discard face up.")):
        assert judge("event", "note", text, "--rule", rule, "--event", tmp_path).code == 0
    return tmp_path


def test_the_events_note_on_a_rule_that_is_applied_is_quoted_and_named_in_the_headline(judge, event):
    out = judge("check", "combat", "attack=5", "--event", event, "--lang", "en").out
    assert out.splitlines()[0] == "LEGAL, but read note-1 below"
    assert "Gains are taken one at a time." in " ".join(out.split())
    assert "Discard face up" not in out


def test_a_note_on_a_rule_that_the_situation_does_not_reach_is_left_out(judge, event):
    found = judge("check", "combat", "attack=5", "defence=3", "--event", event, "--json").json
    assert [each for each in found["findings"] if each["standing"] == "local"] == []
