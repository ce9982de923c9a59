"""`judge verify`."""

from pathlib import Path

import click
from msgspec.structs import asdict

from judge_cli import options, terminal, usage
from rulings.api.verify import verify
from rulings.api.words import Catalog

say = Catalog(__file__)


@click.command("verify", cls=usage.Command)
@options.game
@options.lang
@options.event
@options.packs
@options.as_json
@click.pass_context
def command(
    ctx: click.Context, game: str | None, lang: str | None, event: Path | None, packs: tuple[Path, ...], as_json: bool
) -> None:
    lang = terminal.language()
    found = verify(game, event=event, packs=packs, lang=lang)
    if as_json:
        terminal.echo_json(found)
    else:
        for fault in found.faults:
            terminal.echo(terminal.styled(f"{fault.file}:{fault.line}: {fault.message}"))
        for name, rules in found.games.items():
            counts = say("coverage", game=name, **asdict(rules))
            terminal.echo(counts.text(lang))
        count = len(found.faults)
        terminal.echo(terminal.styled(say("faults", count=count).text(lang), "illegal" if count else "legal"))
    ctx.exit(1 if found.faults else 0)
