"""The options that commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypedDict, TypeVar

import click

from judge_cli import completion, terminal
from rulings.api.words import LANGUAGES

F = TypeVar("F", bound=Callable[..., Any])


class Selection(TypedDict):
    """The keyword arguments of `open_rulebooks`."""

    game: str | None
    lang: str | None
    as_of: str | None
    event: Path | None
    packs: tuple[Path, ...]


def _remember_language(ctx: click.Context, _option: click.Parameter, lang: str | None) -> str | None:
    ctx.meta[terminal.CHOSEN_LANGUAGE] = lang
    return lang


FOLDER = click.Path(path_type=Path, readable=False)

game = click.option("--game", metavar="NAME", shell_complete=completion.games, help="The game; see judge games.")
lang = click.option(
    "--lang",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    is_eager=True,
    callback=_remember_language,
    help="The language of the answer.",
)
as_of = click.option(
    "--as-of",
    metavar="DATE|VERSION",
    shell_complete=completion.versions,
    help="Go by the rules of that day or version.",
)
event = click.option("--event", type=FOLDER, metavar="DIR", help="Apply this event's date, amendments and choices.")
packs = click.option(
    "--pack", "packs", type=FOLDER, metavar="DIR", multiple=True, help="Load another game or an amendment. Repeatable."
)
cards = click.option("--cards", type=FOLDER, metavar="FILE", multiple=True, help="Add these cards to the game's.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def selection(command: F) -> F:
    """Add the options of a `Selection`."""
    return game(lang(as_of(event(packs(command)))))
