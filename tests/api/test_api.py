import datetime
import doctest
import inspect
import re
from pathlib import Path

import pytest

import rulings

PAGE = Path(__file__).parents[2] / "docs" / "interfaces.md"


def test_the_manuals_python_examples_hold(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 10) == (0, True)


@pytest.mark.parametrize("name", rulings.__all__)
def test_each_public_name_exists_and_is_in_the_manual(name):
    assert getattr(rulings, name).__name__ == name
    assert re.search(rf"`{name}\b", PAGE.read_text(encoding="utf-8"))


def test_bad_input_raises_the_one_error_in_either_language():
    with pytest.raises(rulings.JudgeError) as raised:
        rulings.open_rulebook("narutoo")
    assert "unknown game" in str(raised.value)
    assert "jeu inconnu" in raised.value.text("fr")


def test_an_events_lists_are_not_checked_by_rules_that_lack_its_bans(tmp_path):
    rulings.start_event(tmp_path, "naruto")
    with pytest.raises(rulings.JudgeError, match="without the event"):
        rulings.check_decks(rulings.open_rulebook("naruto"), event=tmp_path)


def test_a_moment_stands_for_its_day():
    assert rulings.open_rulebook("naruto", as_of=datetime.datetime(2007, 5, 10, 14)).version.name == "original"


def rows_of_the_manual(first_cell):
    rows = re.findall(rf"(?m)^\| `{first_cell}` \| (.*) \|$", PAGE.read_text(encoding="utf-8"))
    assert rows
    return rows


def test_each_record_has_the_attributes_that_the_manual_promises():
    for name, attributes in rows_of_the_manual(r"([A-Z]\w+)"):
        assert set(re.findall(r"\w+", attributes)) <= set(getattr(rulings, name).__struct_fields__)


def test_each_function_has_the_parameters_that_the_manual_gives():
    for name, written, _ in rows_of_the_manual(r"(\w+)\(([^…)]+)\)"):
        marks = {inspect.Parameter.KEYWORD_ONLY: "{}=", inspect.Parameter.VAR_POSITIONAL: "*{}"}
        parameters = inspect.signature(getattr(rulings, name)).parameters.values()
        assert written == ", ".join(marks.get(each.kind, "{}").format(each.name) for each in parameters)


def keys_in(value):
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    return {key for item in value for key in keys_in(item)} if isinstance(value, list) else set()


@pytest.mark.parametrize("typed", ["ask chain", "show 9.2", "check combat attack=5", "deck -", "changes --game naruto"])
def test_each_command_gives_the_json_fields_that_the_manual_promises(judge, typed):
    shape = rows_of_the_manual(typed.split()[0])[0].split("`")[1]
    assert set(re.findall(r"\w+", shape)) <= keys_in(judge(*typed.split(), "--json", input="3 NI-001").json)
