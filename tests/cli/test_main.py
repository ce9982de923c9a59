import subprocess
import sys

import click
import pytest
from click.shell_completion import ShellComplete, get_completion_class

import rulings
from judge_cli.main import COMMANDS
from judge_cli.main import judge as group


def every_command():
    for name in COMMANDS:
        command = group.get_command(click.Context(group), name)
        yield from ([name], *([name, inner] for inner in getattr(command, "commands", ())))


@pytest.mark.parametrize("command", [[], *every_command()], ids=" ".join)
def test_each_help_has_an_example(judge, command):
    run = judge(*command, "--help")
    assert run.code == 0
    assert f"  judge {' '.join(command)}" in run.out.partition("Example")[2]


def test_the_version_is_the_librarys(judge):
    assert judge("--version").out == f"judge {rulings.__version__}\n"


def test_a_misspelt_command_gets_the_nearest(judge):
    run = judge("dekc")
    assert (run.code, "“deck”" in run.err) == (2, True)


def test_help_loads_no_pack_and_no_library():
    program = (
        "import sys\nfrom judge_cli.main import judge\njudge(['--help'], standalone_mode=False)\nprint(*sys.modules)"
    )
    loaded = (
        subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.splitlines()[-1].split()
    )
    assert not {b"rulings.packs", b"msgspec", b"whoosh", b"jinja2", b"markdown_it"} & set(loaded)


@pytest.mark.parametrize(
    ("before", "typed", "offered"),
    [
        (["show", "--game", "naruto"], "5.2.", "5.2.5"),
        (["check"], "com", "combat"),
        (["ask", "--game"], "ba", "bakugan"),
        (["show", "--as-of"], "err", "erratum-1"),
    ],
)
def test_rule_numbers_checks_games_and_versions_are_completed(before, typed, offered):
    offers = [
        item.value for item in ShellComplete(group, {}, "judge", "_JUDGE_COMPLETE").get_completions(before, typed)
    ]
    assert offered in offers
    assert all(offer.startswith(typed) for offer in offers)


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_each_shell_has_its_script(shell):
    assert "_JUDGE_COMPLETE" in get_completion_class(shell)(group, {}, "judge", "_JUDGE_COMPLETE").source()


@pytest.mark.parametrize(
    ("words", "english", "french"),
    [
        (["show", "--gme", "x"], "Did you mean --game", "Vouliez-vous dire --game"),
        (["show", "--game"], "--game needs a value", "--game attend une valeur"),
        (["ask"], "is missing", "il manque"),
        (["site", "out", "--port", "high"], "from 0 to 65535", "de 0 à 65535"),
        (["event", "settle", "Ana", "twelve", "--event", "."], "whole number", "nombre entier"),
    ],
)
def test_a_faulty_command_line_is_explained_in_the_users_language(judge, monkeypatch, words, english, french):
    run = judge(*words)
    assert (run.code, english in run.err, f"judge {words[0]}" in run.err) == (2, True, True)
    monkeypatch.setenv("LANGUAGE", "de:fr")
    assert french in judge(*words).err


@pytest.mark.parametrize("words", [["--\x1b[2J"], ["show", "--\x1b[2J"], ["games", "\x1b[2J"], ["\x1b]0;x\x07"]])
def test_escape_codes_in_a_faulty_command_line_do_not_reach_the_terminal(words):
    from click.testing import CliRunner

    result = CliRunner().invoke(group, words, color=True)
    assert (result.exit_code, "\x1b" in result.output) == (2, False)


def test_a_crash_exits_with_no_verdicts_status_and_no_traceback():
    program = "import judge_cli.games as g, judge_cli.main as m\ng.games = lambda **_: 1 / 0\nm.main()"
    run = subprocess.run([sys.executable, "-c", program, "games"], capture_output=True, encoding="utf-8")
    assert run.returncode == 70
    assert "ZeroDivisionError" in run.stderr
    assert len(run.stderr.splitlines()) == 1


@pytest.mark.parametrize("command", [[], *every_command()], ids=" ".join)
def test_each_help_is_in_french_too(judge, monkeypatch, command):
    english = judge(*command, "--help").out
    monkeypatch.setenv("LANGUAGE", "fr")
    french = judge(*command, "--help").out
    assert f"  judge {' '.join(command)}" in french.partition("Exemples")[2]
    sentences = [line.split("  ")[-1] for line in english.splitlines() if line.endswith(".") and line.count(" ") > 4]
    assert [sentence for sentence in sentences if " " in sentence and sentence in french] == []


def test_the_flag_sets_the_language_of_the_help_wherever_it_stands(judge):
    assert "Utilisation" in judge("ask", "--help", "--lang=FR").out
