"""`judge import`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import click

from judge_cli import options, terminal, usage
from rulings.api.importing import Imported, Unused, import_rulebook
from rulings.api.words import LANGUAGES, Catalog

say = Catalog(__file__)

_MOST_LISTED = 40
_QUOTED_LENGTH = 48


@click.command("import", cls=usage.Command)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--into", required=True, type=options.FOLDER, metavar="DIR")
@click.option("--game", required=True, metavar="NAME")
@click.option("--version", required=True, metavar="V")
@click.option("--effective", metavar="DATE")
@click.option("--lang", metavar="CODE")
@click.option("--force", is_flag=True)
@options.as_json
@click.pass_context
def command(
    ctx: click.Context,
    file: Path,
    into: Path,
    game: str,
    version: str,
    effective: str | None,
    lang: str | None,
    force: bool,
    as_json: bool,
) -> None:
    lang = lang and lang.lower()
    if lang in LANGUAGES:
        ctx.meta[terminal.CHOSEN_LANGUAGE] = lang
    done = import_rulebook(file, into, game=game, version=version, lang=lang, effective=effective, force=force)
    if as_json:
        terminal.echo_json(done)
    else:
        terminal.echo("\n".join(_lines(done, into, terminal.language())))


def _lines(done: Imported, into: Path, lang: str) -> Iterator[str]:
    counts = say("read", rules=done.rules, headings=done.headings, terms=done.terms)
    yield terminal.paragraph(counts.text(lang), "strong")
    dated = say("dated", day=done.effective) if done.effective else say("undated")
    saved = say("replaced" if done.replaced else "saved", game=done.game, version=done.version, lang=done.lang)
    yield terminal.paragraph(f"{saved.text(lang)} {dated.text(lang)}")
    if done.hides_shipped:
        yield terminal.paragraph(say("shipped-name", game=done.game).text(lang), "warning")
    if len(done.versions) > 1:
        yield terminal.paragraph(say("versions", versions=done.versions).text(lang))
    yield terminal.paragraph(say("unused" if done.unused else "all-used", count=len(done.unused)).text(lang))
    yield from _listed([_passage(passage, lang) for passage in _passages(done.unused)], lang)
    if done.doubts:
        yield terminal.paragraph(say("doubts").text(lang), "warning")
        doubts = sorted(done.doubts, key=lambda doubt: doubt.kind)
        yield from _listed([say(each.kind, line=each.line, rule=each.rule).text(lang) for each in doubts], lang)
    folder = f'"{into}"' if " " in str(into) else into
    yield terminal.styled(say("next", folder=folder).text(lang))


def _passages(unused: Sequence[Unused]) -> Iterator[list[Unused]]:
    """The lines left out for one reason; in the middle of the rules, only those with no line between them."""
    for reason, lines in groupby(unused, lambda each: each.reason):
        passage: list[Unused] = []
        for each in lines:
            if passage and each.line - passage[-1].line > (2 if reason in ("front", "back", "contents") else 1):
                yield passage
                passage = []
            passage.append(each)
        yield passage


def _passage(lines: Sequence[Unused], lang: str) -> str:
    first, last = lines[0], lines[-1]
    span = str(first.line) if first.line == last.line else f"{first.line}-{last.line}"
    words = first.text if len(first.text) <= _QUOTED_LENGTH else first.text[:_QUOTED_LENGTH].rstrip() + "…"
    return say("passage", span=span, count=len(lines), reason=say(first.reason), words=words).text(lang)


def _listed(items: Sequence[str], lang: str) -> Iterator[str]:
    yield from (terminal.paragraph(item, indent=2) for item in items[:_MOST_LISTED])
    if len(items) > _MOST_LISTED:
        yield terminal.paragraph(say("more", count=len(items) - _MOST_LISTED).text(lang), indent=2)
