"""`judge check`."""

import sys
from collections.abc import Iterator
from typing import Unpack

import click
import msgspec

from judge_cli import completion, options, terminal
from judge_cli.verdicts import EXIT_STATUS, finding_lines, verdict_word
from rulings.checks import Check, checks_in, open_check
from rulings.library import open_rulebooks
from rulings.notation import read_arguments
from rulings.results import result_in_words
from rulings.rulebook import Rulebook
from rulings.verdicts import Verdict


@click.command("check", add_help_option=False)
@click.argument("name", metavar="[CHECK]", required=False, shell_complete=completion.checks)
@click.argument("words", metavar="[FILE or name=value...]", nargs=-1, type=click.Path(readable=False))
@options.selection
@options.as_json
@click.option("-h", "--help", "wants_help", is_flag=True, help="Show this message, or a check's fields and example.")
@click.pass_context
def command(
    ctx: click.Context,
    /,
    name: str | None,
    words: tuple[str, ...],
    as_json: bool,
    wants_help: bool,
    **selection: Unpack[options.Selection],
) -> None:
    """Decide a situation at the table, and show each step with its rule.

    Without CHECK, list the checks. FILE is JSON, TOML or one play a line; - is standard input. At a terminal, missing
    fields are asked for. Exit status: 0 legal, 1 illegal, 3 review, 2 bad input.

    \b
    Examples:
      judge check combat attack=5,2,1 defence=3
      judge check chain --help
    """
    from judge_cli import check_help

    if name is None and wants_help:
        terminal.echo(ctx.get_help())
    elif name is None:
        check_help.list_checks([book for book in open_rulebooks(**selection) if checks_in(book)], as_json)
    else:
        book, check = open_check(name, **selection)
        if wants_help:
            terminal.page(check_help.describe_check(book, check))
            return
        verdict = _decide(book, check, words)
        if as_json:
            terminal.echo_json(msgspec.structs.asdict(verdict) | {"notices": book.notices()})
        else:
            terminal.page("\n".join(_verdict_lines(book, verdict)))
        ctx.exit(EXIT_STATUS[verdict.verdict])


def _decide(book: Rulebook, check: Check, words: tuple[str, ...]) -> Verdict:
    given = read_arguments(check, words, sys.stdin.buffer)
    if sys.stdin.isatty() and words[:1] != ("-",):
        from judge_cli.check_prompts import run_asking

        return run_asking(book, check, given)
    return check.run(book, given)


def _verdict_lines(book: Rulebook, verdict: Verdict) -> Iterator[str]:
    yield terminal.styled(*verdict_word(verdict.verdict, book.lang))
    for label, values in result_in_words(book, verdict.result):
        if len(values) == 1:
            yield terminal.paragraph(values[0], "strong", indent=2, lead=[(label + " ", "")])
        else:
            yield terminal.paragraph(label, indent=2)
            for rank, value in enumerate(values, 1):
                yield terminal.paragraph(value, "strong", indent=4, lead=[(f"{rank}. ", "")])
    yield ""
    yield from finding_lines(verdict.findings, book.lang)
    yield from (terminal.paragraph(notice, "quiet") for notice in book.notices())
