"""`judge event`, and `judge event init`."""

from pathlib import Path

import click

from judge_cli import options, terminal, usage
from judge_cli.event_decisions import choose, settle
from judge_cli.event_notes import faq, note, notes
from rulings.api.events import set_up
from rulings.api.words import Catalog

say = Catalog(__file__)


@click.group("event", cls=usage.Group, commands=[note, notes, faq, choose, settle])
def command() -> None:
    """The group only gathers its commands."""


@command.command("init")
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.game
@options.lang
@options.packs
def init(folder: Path, game: str | None, lang: str | None, packs: tuple[Path, ...]) -> None:
    started = set_up(folder, game, packs, lang)
    key = "started" if started.has_game else "started-without-game"
    terminal.echo(
        terminal.paragraph(say(key, file=str(started.settings), folder=str(folder)).text(terminal.language()))
    )
