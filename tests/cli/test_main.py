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
    assert not {b"rulings", b"msgspec", b"whoosh", b"jinja2", b"markdown_it"} & set(loaded)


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
