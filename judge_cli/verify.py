"""`judge verify`."""

from pathlib import Path

import click

from judge_cli import options, terminal
from rulings.api.verify import verify
from rulings.api.words import Catalog

say = Catalog(__file__)


@click.command("verify")
@options.game
@options.lang
@options.event
@options.packs
@options.as_json
@click.pass_context
def command(
    ctx: click.Context, game: str | None, lang: str | None, event: Path | None, packs: tuple[Path, ...], as_json: bool
) -> None:
    """Run every worked example, and list each fault of a pack with its file and line. Exit status 1 on a fault.

    \b
    Examples:
      judge verify
      judge verify --pack club-rules
    """
    lang = terminal.language()
    found = verify(game, event=event, packs=packs, lang=lang)
    if as_json:
        terminal.echo_json(found)
    else:
        for fault in found.faults:
            terminal.echo(terminal.styled(f"{fault.file}:{fault.line}: {fault.message}"))
        for name, rules in found.games.items():
            counts = say("coverage", game=name, checked=rules.checked, total=rules.total, examples=rules.examples)
            terminal.echo(counts.text(lang))
        count = len(found.faults)
        terminal.echo(terminal.styled(say("faults", count=count).text(lang), "illegal" if count else "legal"))
    ctx.exit(1 if found.faults else 0)
