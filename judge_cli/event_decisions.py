"""`judge event choose` and `judge event settle`."""

from pathlib import Path

import click

from judge_cli import event_options, options, terminal
from judge_cli.deck_lines import deck_lines
from rulings.api.decisions import choose_list, settle_line
from rulings.api.deck import CheckedDeck
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__, "event")


@click.command("choose")
@click.argument("player")
@click.argument("wanted", metavar="[LIST]", required=False)
@event_options.event
@event_options.author
@options.lang
def choose(player: str, wanted: str | None, event: Path, author: str, lang: str | None) -> None:
    """Say which of a player's lists counts, or accept a late one. LIST is its rank or its file.

    The choice lapses if the player's lists change.

    \b
    Example:
      judge event choose "Ana Roy" 2 --event saturday
    """
    _print(choose_list(event, player, wanted, author=author, lang=terminal.language()))


@click.command("settle")
@click.argument("player")
@click.argument("line", type=int)
@click.argument("card", metavar="[CARD]", nargs=-1)
@click.option("--no-card", is_flag=True, help="The line is no card at all.")
@event_options.event
@event_options.author
@options.lang
def settle(
    player: str, line: int, card: tuple[str, ...], no_card: bool, event: Path, author: str, lang: str | None
) -> None:
    """Say which card a doubtful line of a player's list is. The list itself is not touched.

    The decision lapses if the list changes.

    \b
    Example:
      judge event settle "Ana Roy" 12 NI-071 --event saturday
    """
    typed = " ".join(card).strip()
    if bool(typed) == no_card:
        raise JudgeError(say("card-or-none"))
    _print(settle_line(event, player, line, typed, author=author, lang=terminal.language()))


def _print(deck: CheckedDeck) -> None:
    lang = terminal.language()
    terminal.echo("\n".join([say("decided").text(lang), *deck_lines(deck, lang)]))
