"""The `judge` group. It imports a command only to run it, and turns every error into one line."""

import atexit
import gc
import os
import sys
from importlib import import_module
from typing import Any

import click

COMMANDS = {
    "ask": "Find the ruling that answers a question.",
    "show": "Print a rule, a chapter, an erratum, a card or the contents.",
    "check": "Decide a situation at the table, step by step.",
    "deck": "Check deck lists.",
    "changes": "Show what changed between versions of the rules.",
    "event": "Set up a tournament and record its rulings.",
    "site": "Build the rulings site.",
    "import": "Turn a numbered rulebook into a pack.",
    "verify": "Run a pack's worked examples and list its faults.",
    "games": "List the games and their versions.",
}

_BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class Judge(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = "importing" if cmd_name == "import" else cmd_name
        command: click.Command = import_module(f"judge_cli.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing and not args[0].startswith("-"):
            from rulings.api.words import Catalog, JudgeError, unknown

            raise JudgeError(unknown(Catalog(__file__)("unknown-command"), args[0], COMMANDS))
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        from judge_cli import terminal
        from rulings.api.words import JudgeError, file_error

        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            _discard_output()
            ctx.exit(_PIPE_CLOSED)
        except (KeyboardInterrupt, click.Abort):
            # click would exit with 1, which means "illegal".
            ctx.exit(_INTERRUPTED)
        except JudgeError as error:
            terminal.warn(error.text(terminal.language()))
        except OSError as error:
            terminal.warn(file_error(error).text(terminal.language()))
            _discard_output()
        raise click.exceptions.Exit(_BAD_INPUT)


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
@click.option(
    "--version", is_flag=True, expose_value=False, is_eager=True, callback=_print_version, help="Show the version."
)
def judge() -> None:
    """Rulings, rule checks and deck checks for trading card games, offline. Unofficial.

    \b
    Examples:
      judge ask "combien d'enchaînements par combat ?"
      judge check combat attack=5,2,1 defence=3
      judge deck lists/ --report report.html
    """


def main() -> None:
    # A command is short and makes few cycles. Looking for them as it imports, and again at exit, costs a tenth of it.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # A scheduler may start the command with a stream closed, and Python then leaves it as None.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    judge(prog_name="judge")
