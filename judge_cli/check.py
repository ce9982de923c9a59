"""`judge check`."""

import sys
from collections.abc import Iterator
from typing import Unpack

import click
import msgspec

from judge_cli import check_help, completion, options, terminal, usage
from judge_cli.verdicts import EXIT_STATUS, finding_lines, verdict_word
from rulings.api.check import Decided, decide, explain, list_checks, open_for_check
from rulings.api.games import open_rulebooks


@click.command("check", cls=usage.Command, add_help_option=False)
@click.argument("name", metavar="[CHECK]", required=False, shell_complete=completion.checks)
@click.argument("words", metavar="[FILE | FIELD=VALUE...]", nargs=-1, type=click.Path(readable=False))
@options.table_selection
@options.as_json
@click.option("-h", "--help", "wants_help", is_flag=True)
@click.pass_context
def command(
    ctx: click.Context,
    /,
    name: str | None,
    words: tuple[str, ...],
    as_json: bool,
    wants_help: bool,
    **selection: Unpack[options.TableSelection],
) -> None:
    if name is None and wants_help:
        terminal.echo(ctx.get_help())
    elif name is None:
        check_help.print_checks(list_checks(open_rulebooks(**selection)), as_json)
    elif wants_help:
        check_help.print_help(explain(open_for_check(name, **selection), name))
    else:
        person = AtTheKeyboard() if sys.stdin.isatty() and words[:1] != ("-",) else None
        decided = decide(open_for_check(name, **selection), name, words, sys.stdin.buffer, person)
        if as_json:
            terminal.echo_json(msgspec.structs.asdict(decided.verdict) | {"notices": decided.notices})
        else:
            terminal.page("\n".join(_verdict_lines(decided)))
        ctx.exit(EXIT_STATUS[decided.verdict.verdict])


class AtTheKeyboard:
    def tell(self, text: str) -> None:
        terminal.warn(text)

    def answer(self, question: str, required: bool) -> str:
        typed: str = click.prompt(question, default=None if required else "", show_default=False, err=True)
        return typed.strip()


def _verdict_lines(decided: Decided) -> Iterator[str]:
    word, proviso = verdict_word(decided.verdict.verdict, decided.lang), decided.verdict.proviso
    yield terminal.styled(*word) + (terminal.styled(f", {proviso}", "strong") if proviso else "")
    for label, values in decided.result:
        if len(values) == 1:
            yield terminal.paragraph(values[0], "strong", indent=2, lead=[(label + " ", "")])
        else:
            yield terminal.paragraph(label, indent=2)
            for rank, value in enumerate(values, 1):
                yield terminal.paragraph(value, "strong", indent=4, lead=[(f"{rank}. ", "")])
    yield ""
    yield from finding_lines(decided.verdict.findings, decided.lang)
    yield from (terminal.paragraph(notice, "quiet") for notice in decided.notices)
