"""`judge deck`."""

import io
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Unpack

import click

from judge_cli import options, terminal, usage
from judge_cli.deck_lines import deck_lines, pile_lines
from judge_cli.verdicts import EXIT_STATUS
from rulings.api.deck import Submission, check_pile, totals, write_report
from rulings.api.games import open_rulebooks
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__)

_FILE = click.Path(path_type=Path, readable=False, allow_dash=True)
_JSON_FIELDS = ("source", "player", "game", "sent", "verdict", "counts", "findings", "open_points")
_QUIET_SECONDS = 0.5


@click.command("deck", cls=usage.Command)
@click.argument("paths", metavar="[PATH...]", nargs=-1, type=_FILE)
@click.option("--player", metavar="NAME")
@click.option("--details", is_flag=True)
@click.option("--report", type=_FILE, metavar="FILE")
@options.table_selection
@options.as_json
@click.pass_context
def command(
    ctx: click.Context,
    /,
    paths: tuple[Path, ...],
    player: str | None,
    details: bool,
    report: Path | None,
    as_json: bool,
    cards: tuple[Path, ...],
    **selection: Unpack[options.Selection],
) -> None:
    stdin = _standard_input()
    if not paths and ctx.params["event"] is None:
        here = options.event_here()
        is_piped = sys.stdin and not sys.stdin.isatty()
        if is_piped and (not here or stdin.peek(1)):
            paths = (Path("-"),)
        elif here:
            selection["event"] = here
        else:
            raise JudgeError(say("no-path"))
    pile = check_pile(
        open_rulebooks(**selection),
        paths,
        event=selection["event"],
        cards=cards,
        report=report,
        player=player,
        stdin=stdin,
        progress=_with_progress,
    )
    decks, notices, lang = pile.decks, pile.notices, pile.lang
    lone_failure = len(decks) == 1 and decks[0].verdict == "unreadable"
    try:
        # The report comes first: a reader may close the pipe, or leave the pager open.
        if report and not lone_failure:
            write_report(report, pile)
    finally:
        if as_json:
            entries = [{field: getattr(deck, field) for field in _JSON_FIELDS} for deck in decks]
            terminal.echo_json({"decks": entries, "totals": totals(decks), "notices": notices})
        elif not lone_failure:
            lines = deck_lines(decks[0], lang) if len(decks) == 1 else pile_lines(decks, lang, in_full=details)
            hints = [] if paths or not totals(decks)["review"] else [say("how-to-decide").text(lang)]
            terminal.page("\n".join([*lines, *(terminal.paragraph(each, "quiet") for each in (*notices, *hints))]))
    if lone_failure:
        why = decks[0].findings[-1]
        terminal.warn(JudgeError(say("why", why=why.message), decks[0].source, why.line).text(lang))
    elif report:
        terminal.warn(say("written", file=str(report)).text(lang))
    ctx.exit(next(EXIT_STATUS[verdict] for verdict, count in totals(decks).items() if count))


def _standard_input() -> io.BufferedReader:
    """In a form that can be looked into without being read."""
    stream: Any = sys.stdin.buffer if sys.stdin else io.BytesIO()
    return stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)


def _with_progress(found: Iterator[Submission], count_files: Callable[[], int]) -> Iterator[Submission]:
    """The lists, with a progress bar once a person has been kept waiting."""
    watched, start = sys.stderr.isatty(), time.monotonic()
    done = 0
    for sent in found:
        yield sent
        done += 1
        if watched and time.monotonic() - start > _QUIET_SECONDS:
            break
    else:
        return
    # A zip or a sheet holds an unknown number of lists: the bar then only counts them.
    left = count_files() - done
    label = say("progress").text(terminal.language())
    with click.progressbar(
        found, length=left if left > 0 else None, label=label, file=sys.stderr, show_pos=True, update_min_steps=25
    ) as bar:
        yield from bar
