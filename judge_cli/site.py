"""`judge site`."""

from pathlib import Path
from typing import Unpack

import click

from judge_cli import options, terminal, usage
from rulings.api.games import open_rulebooks
from rulings.api.site import IfItCanBeHad, build_site, inputs_of, preview
from rulings.api.words import Catalog

say = Catalog(__file__)

_FILE = click.Path(path_type=Path, readable=False)


@click.command("site", cls=usage.Command)
@click.argument("out", type=options.FOLDER)
@options.selection
@click.option("--cards", type=_FILE, metavar="FILE", multiple=True)
@click.option("--serve", is_flag=True)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N")
@click.option("--templates", type=options.FOLDER, metavar="DIR")
@click.option("--base-url", metavar="URL")
@click.option("--engine", type=options.FOLDER, metavar="DIR")
@click.option("--no-engine", is_flag=True, envvar="JUDGE_NO_ENGINE")
@options.as_json
def command(
    out: Path,
    cards: tuple[Path, ...],
    serve: bool,
    port: int | None,
    templates: Path | None,
    base_url: str | None,
    engine: Path | None,
    no_engine: bool,
    as_json: bool,
    **selection: Unpack[options.Selection],
) -> None:
    lang = terminal.language()
    source = engine or (False if no_engine else IfItCanBeHad(lambda message: terminal.warn(message.text(lang))))

    def build() -> list[Path]:
        nonlocal source
        books = open_rulebooks(**selection)
        built = build_site(books, out, templates, base_url, lang=selection["lang"], cards=cards, engine=source)
        # A preview does not ask the registry again at each change.
        source = source if built.engine else False
        if as_json:
            terminal.echo_json(built)
        else:
            start = out / "index.html"
            done = say("built", pages=built.pages, games=built.games, languages=built.languages, start=start)
            terminal.echo(terminal.styled(done.text(lang)))
        return inputs_of(books, selection["event"], [templates, *cards]) if serve else []

    def announce(address: str) -> None:
        (terminal.warn if as_json else terminal.echo)(say("serving", address=address).text(lang))

    inputs = build()
    if serve:
        preview(out, port, announce, inputs, build, lambda error: terminal.warn(error.text(lang)))
