"""`judge event choose` and `judge event settle`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from judge_cli import event_options, options, terminal
from rulings.errors import JudgeError
from rulings.events.settings import read_event
from rulings.language import Catalog
from rulings.library import open_rulebooks

if TYPE_CHECKING:
    from rulings.decks.checked import CheckedDeck
    from rulings.events.registration import Registration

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
    _decide(event, lang, lambda registration: registration.choose(player, wanted, author))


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
    _decide(event, lang, lambda registration: registration.settle(player, line, typed, author))


def _decide(folder: Path, lang: str | None, decide: Callable[["Registration"], "CheckedDeck"]) -> None:
    """Record a decision, and show the player's deck as it then stands."""
    from judge_cli.deck_lines import deck_lines
    from rulings.decks.desk import Desk
    from rulings.decks.intake import lists_in
    from rulings.events.registration import Registration, lists_folder

    event, desk = read_event(folder), Desk(open_rulebooks(lang=lang, event=folder))
    deck = decide(Registration(event, desk, lists_in([lists_folder(event)])))
    terminal.echo("\n".join([desk.books[0].say(say("decided")), *deck_lines(deck, desk)]))
