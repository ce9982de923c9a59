"""The options that commands share."""

import os
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, TypedDict, TypeVar, cast

import click

from judge_cli import completion, terminal
from rulings.api.folders import is_event
from rulings.api.words import LANGUAGES

F = TypeVar("F", bound=Callable[..., Any])


class Selection(TypedDict):
    """The keyword arguments of `open_rulebooks`."""

    game: str | None
    lang: str | None
    as_of: str | None
    event: Path | None
    packs: tuple[Path, ...]


class TableSelection(Selection):
    cards: tuple[Path, ...]


def _remember_language(ctx: click.Context, _option: click.Parameter, lang: str | None) -> str | None:
    ctx.meta[terminal.CHOSEN_LANGUAGE] = lang
    return lang


FOLDER = click.Path(path_type=Path, readable=False)

game = click.option("--game", metavar="NAME", shell_complete=completion.games)
lang = click.option(
    "--lang", type=click.Choice(LANGUAGES, case_sensitive=False), is_eager=True, callback=_remember_language
)
as_of = click.option("--as-of", metavar="DATE|VERSION", shell_complete=completion.versions)
event = click.option("--event", type=FOLDER, metavar="DIR")
packs = click.option("--pack", "packs", type=FOLDER, metavar="DIR", multiple=True)
cards = click.option("--cards", type=FOLDER, metavar="FILE", multiple=True)
as_json = click.option("--json", "as_json", is_flag=True)


def selection(command: F) -> F:
    """Add the options of a `Selection`."""

    @wraps(command)
    def with_default_game(*arguments: Any, **chosen: Any) -> Any:
        if not _names_a_game(chosen):
            chosen["game"] = os.environ.get("JUDGE_GAME", "").strip() or None
        return command(*arguments, **chosen)

    return cast(F, game(lang(as_of(event(packs(with_default_game))))))


def table_selection(command: F) -> F:
    """Add the options of a `TableSelection`. For a judge who stands in an event's folder, that event applies."""
    selecting = selection(cards(command))

    @wraps(selecting)
    def with_default_event(*arguments: Any, **chosen: Any) -> Any:
        if not _names_a_game(chosen):
            chosen["event"] = event_here()
        return selecting(*arguments, **chosen)

    return cast(F, with_default_event)


def event_here() -> Path | None:
    return Path() if is_event(Path()) else None


def _names_a_game(chosen: dict[str, Any]) -> bool:
    return bool(chosen["game"] or chosen["event"] or chosen["packs"])
