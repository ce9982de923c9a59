import pytest
from click.testing import CliRunner

from judge_cli.check import AtTheKeyboard
from rulings.checks.prompts import run_asking
from rulings.games.shipped import checks_of
from rulings.library.opening import open_rulebook


@pytest.mark.parametrize(
    ("check", "given", "answers", "field", "value"),
    [
        ("combat", {}, "5 2 1\n3\n", "defence_injuries", [2]),
        ("target", {}, "A=Naruto,Sakura\n\nninja\nall\n\nNaruto\n\n\n", "targets", ["Sakura"]),
        ("target", {"teams": {"A": ["Naruto", "Sakura"]}}, "ninja\n1\nSakura\n", "targets", ["Sakura"]),
    ],
)
def test_missing_fields_are_asked_for(check, given, answers, field, value):
    with CliRunner().isolation(input=answers):
        verdict = run_asking(open_rulebook("naruto"), checks_of("naruto")[check], given, AtTheKeyboard())
    assert verdict.result[field] == value
