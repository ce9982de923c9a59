"""Release 1.0.0 wrote `interface.json` and the pack, notes and decisions in `stored/`. Neither is ever edited."""

import json
import shutil
from pathlib import Path

import pytest

from tests.released.surface import PARTS, STORED, offered

RELEASED = json.loads(Path(__file__).with_name("interface.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(STORED, tmp_path / "stored")


def entries(judge, *arguments):
    return {entry["rule"]: entry for entry in judge("show", "--json", "--lang", "en", *arguments).json["entries"]}


@pytest.mark.parametrize("part", PARTS)
def test_all_that_was_released_is_still_offered(part):
    assert len(RELEASED[part]) > 50
    assert sorted(set(RELEASED[part]) - set(offered(part))) == []


def test_an_imported_pack_opens_with_both_its_editions(judge, stored):
    now, before = (entries(judge, "--pack", stored / "skirmish", "--as-of", version) for version in "21")
    titles = {entry["title"] for entry in now.values() if entry["kind"] == "term"}
    assert {"1", "1.1", "1.2", "2", "2.1", "2.1a"} <= now.keys() and titles == {"Tired", "Unit"}
    assert "five cards" in now["1.2"]["text"] and "four cards" in before["1.2"]["text"]
    assert judge("verify", "--pack", stored / "skirmish").code == 0


def test_an_amendment_opens_with_its_numbers_limits_and_answers(judge, stored):
    amended = entries(judge, "--pack", stored / "amendment")
    limits = amended["9.1"]["text"]
    assert "50" in amended["9.2"]["text"]
    assert ("NI-001" in limits, "NI-002" in limits, "NI-163" in limits) == (True, True, False)
    assert amended["club-iruka"]["text"] == "Iruka's effect is used once a turn."
    assert amended["club-dice"]["text"] == "Yes, if both players can read them."


def test_an_event_opens_with_its_choices_and_policy(judge, stored):
    at_event = entries(judge, "--event", stored / "event")
    assert "TE-003" in at_event["9.1"]["text"]
    assert (at_event["clients"]["reading"], at_event["9.5"]["standing"]) == ("one-a-turn", "local")
    assert at_event["policy-1"]["text"] == "Ten minutes late loses the game."
    assert [number for number, entry in at_event.items() if entry["kind"] == "note"] == ["note-2", "note-3"]


def test_an_events_notes_all_open(judge, stored):
    listed = judge("event", "notes", "--event", stored / "event", "--json").json
    assert listed["damaged"] == []
    assert [(each["text"], each["author"], each["private"], each["stands"]) for each in listed["notes"]] == [
        ("A second chain may be opened.", "Judge", False, False),
        ("Only by the active player.", "Judge", False, True),
        ("Table 4 was warned.", "Judge", True, True),
        ("Sasuke may be proxied.", "Judge", False, False),
        ("A mistake.", "Judge", False, False),
    ]


def test_an_events_decisions_still_apply(judge, stored):
    decks = {deck["player"]: deck for deck in judge("deck", "--event", stored / "event", "--json").json["decks"]}
    assert [each["status"] for each in decks["Ana"]["findings"] if "NI-071" in each["message"]] == ["note"]
    assert Path(decks["Bo"]["source"]).name == "bo (2).txt"
    assert not [each for deck in decks.values() for each in deck["findings"] if each["status"] == "review"]
