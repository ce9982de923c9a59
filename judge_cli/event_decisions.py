"""`judge event choose` and `judge event settle`."""

from pathlib import Path

import click

from judge_cli import event_options, options, terminal, usage
from judge_cli.deck_lines import deck_lines
from rulings.api.decisions import choose_list, settle_line
from rulings.api.deck import CheckedDeck
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__, "event")


@click.command("choose", cls=usage.Command)
@click.argument("player")
@click.argument("wanted", metavar="[LIST]", required=False)
@event_options.event
@event_options.author
@options.lang
def choose(player: str, wanted: str | None, event: Path, author: str, lang: str | None) -> None:
    _print(choose_list(event, player, wanted, author=author, lang=terminal.language()))


@click.command("settle", cls=usage.Command)
@click.argument("player")
@click.argument("line", type=int)
@click.argument("card", metavar="[CARD]", nargs=-1)
@click.option("--no-card", is_flag=True)
@event_options.event
@event_options.author
@options.lang
def settle(
    player: str, line: int, card: tuple[str, ...], no_card: bool, event: Path, author: str, lang: str | None
) -> None:
    typed = " ".join(card).strip()
    if bool(typed) == no_card:
        raise JudgeError(say("card-or-none"))
    _print(settle_line(event, player, line, typed, author=author, lang=terminal.language()))


def _print(deck: CheckedDeck) -> None:
    lang = terminal.language()
    terminal.echo("\n".join([say("decided").text(lang), *deck_lines(deck, lang)]))
