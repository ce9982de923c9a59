"""The `judge` group. It imports a command only to run it, and turns every error into one line."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from judge_cli import usage, windows
from rulings.api.language import Catalog

say = Catalog(__file__)

COMMANDS = ("ask", "show", "check", "deck", "changes", "event", "site", "import", "verify", "games")

_BAD_INPUT = 2
_CRASHED = 70
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class Judge(usage.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "importing" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"judge_cli.{module}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        usage.note_language(ctx, args)
        with _faults_in_one_line(ctx):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _faults_in_one_line(ctx):
            return super().invoke(ctx)


@contextmanager
def _faults_in_one_line(ctx: click.Context) -> Iterator[None]:
    """Click would print a user's escape codes raw, and exit with 1, which means "illegal"."""
    try:
        yield
    except (click.exceptions.Exit, click.exceptions.NoArgsIsHelpError):
        raise
    except BrokenPipeError:
        _discard_output()
        ctx.exit(_PIPE_CLOSED)
    except (KeyboardInterrupt, EOFError, click.Abort):
        ctx.exit(_INTERRUPTED)
    except Exception as error:
        from judge_cli import terminal
        from rulings.api.words import JudgeError, file_error

        if isinstance(error, click.UsageError):
            terminal.warn(usage.fault(error, usage.language(ctx)).text(usage.language(ctx)))
        elif isinstance(error, JudgeError):
            terminal.warn(error.text(terminal.language()))
        elif isinstance(error, OSError):
            terminal.warn(file_error(error).text(terminal.language()))
            _discard_output()
        else:
            raise
        ctx.exit(_BAD_INPUT)


def _report_crash(error: Exception) -> None:
    import traceback

    from judge_cli import terminal

    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    terminal.warn(say("crash", error=repr(error)[:300], place=place).text(terminal.language()))


def _discard_output() -> None:
    """Keep Python from failing again, on its way out, on output that could not be written."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())


def _print_version(ctx: click.Context, _option: click.Parameter, asked: bool) -> None:
    if asked and not ctx.resilient_parsing:
        from rulings import __version__

        click.echo(f"judge {__version__}")
        ctx.exit()


@click.group(cls=Judge, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.option("--version", is_flag=True, expose_value=False, is_eager=True, callback=_print_version)
def judge() -> None:
    """The group only gathers its commands."""


def main() -> None:
    # A command is short and makes few cycles. Looking for them as it imports, and again at exit, costs a tenth of it.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # A scheduler may start the command with a stream closed, and Python then leaves it as None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    words = sys.argv[1:]
    try:
        judge(list(windows.expanded(words)) if windows.is_here() else words, prog_name="judge")
    except Exception as error:
        try:
            _report_crash(error)
        finally:
            sys.exit(_CRASHED)
