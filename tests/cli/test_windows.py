import ctypes
import io
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import click
import pytest

from judge_cli import terminal, windows


class Console(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True

    def fileno(self):
        return 1


@pytest.fixture
def on_windows(monkeypatch):
    """Gives a function that puts the command at a console, which obeys escape codes once asked or is too old to."""

    def at_a_console(obeys):
        kernel = Mock(**{"GetStdHandle.return_value": 7, "SetConsoleMode.return_value": int(obeys)})
        monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        monkeypatch.setattr(sys, "stdout", Console())
        monkeypatch.setattr(sys, "stdin", Console())
        return kernel

    monkeypatch.setattr(windows, "is_here", lambda: True)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("TERM", raising=False)
    windows.shows_colour.cache_clear()
    yield at_a_console
    windows.shows_colour.cache_clear()


def test_a_long_text_is_printed_whole_and_not_paged(on_windows, monkeypatch):
    on_windows(obeys=True)
    monkeypatch.setattr(click, "echo_via_pager", Mock(side_effect=AssertionError))
    terminal.page("enchaînement\n" * 500)
    assert sys.stdout.getvalue().count("enchaînement") == 500


@pytest.mark.parametrize("obeys", [True, False])
def test_colour_goes_only_to_a_console_that_agreed_to_obey_it(on_windows, obeys):
    kernel = on_windows(obeys)
    terminal.echo(terminal.styled("LEGAL", "legal"))
    assert ("\x1b[" in sys.stdout.getvalue()) == obeys
    kernel.GetStdHandle.assert_called_with(-11)
    assert kernel.SetConsoleMode.call_args.args[1] & 4


def test_stars_are_expanded_and_brackets_are_part_of_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ana[1].txt", "ana1.txt", "b"):
        (tmp_path / name).touch()
    assert list(windows.expanded(["deck", "ana[1].txt"])) == ["deck", "ana[1].txt"]
    assert list(windows.expanded(["deck", "ana[1]*"])) == ["deck", "ana[1].txt"]
    assert list(windows.expanded(["deck", "*.txt", "*.csv"])) == ["deck", "ana1.txt", "ana[1].txt", "*.csv"]
    assert list(windows.expanded(["ask", "qui", "commence", "?"])) == ["ask", "qui", "commence", "?"]
