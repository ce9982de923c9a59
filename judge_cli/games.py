"""`judge games`."""

from collections.abc import Iterator
from pathlib import Path

import click

from judge_cli import options, terminal, usage
from rulings.api.games import GameSummary, VersionSummary, games
from rulings.api.words import Catalog

say = Catalog(__file__)

_COUNTED = ("rule", "erratum", "ruling", "open_point", "faq", "gap", "term", "card")


@click.command("games", cls=usage.Command)
@options.lang
@options.event
@options.packs
@options.as_json
def command(lang: str | None, event: Path | None, packs: tuple[Path, ...], as_json: bool) -> None:
    lang = terminal.language()
    found = games(lang=lang, event=event, packs=packs)
    if as_json:
        terminal.echo_json({"games": found})
    else:
        terminal.page("\n\n".join("\n".join(_lines(game, lang)) for game in found))


def _lines(game: GameSummary, lang: str) -> Iterator[str]:
    yield terminal.paragraph([(game.game, "number"), (f"  {game.name} ({', '.join(game.languages)})", "")])
    counts = [say(kind, count=game.counts[kind]).text(lang) for kind in _COUNTED if game.counts.get(kind)]
    if counts:
        yield terminal.paragraph(", ".join(counts), indent=2)
    if game.packs:
        yield terminal.paragraph(say("from", folders=game.packs).text(lang), indent=2)
    widest = max(len(version.name) for version in game.versions)
    for version in game.versions:
        yield terminal.paragraph(_about(version, lang), indent=2, lead=[(version.name.ljust(widest + 2), "strong")])


def _about(version: VersionSummary, lang: str) -> str:
    day = version.effective or (say("after", day=version.after) if version.after else say("undated"))
    state = "current" if version.current else "announced" if version.announced else "past"
    return say(state, about=[day, version.title] if version.title else [day]).text(lang)
