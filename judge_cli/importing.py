"""`judge import`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, get_args

import click

from judge_cli import options, terminal, usage
from rulings.api.importing import FileKind, Imported, ImportedAnswers, ImportedBans, ImportedCards, Unused, import_file
from rulings.api.words import LANGUAGES, Catalog, Message

say = Catalog(__file__)

_MOST_LISTED = 40
_MOST_NAMED = 8
_QUOTED_LENGTH = 48
_BLANK_RUN = 8


@click.command("import", cls=usage.Command)
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--into", required=True, type=options.FOLDER, metavar="DIR")
@click.option("--game", metavar="NAME")
@click.option("--version", metavar="V")
@click.option("--effective", metavar="DATE")
@click.option("--lang", metavar="CODE")
@click.option("--kind", type=click.Choice(get_args(FileKind)))
@click.option("--card", metavar="CARD")
@click.option("--force", is_flag=True)
@options.as_json
@click.pass_context
def command(ctx: click.Context, /, file: Path, into: Path, lang: str | None, as_json: bool, **choices: Any) -> None:
    lang = lang and lang.lower()
    if lang in LANGUAGES:
        ctx.meta[terminal.CHOSEN_LANGUAGE] = lang
    done = import_file(file, into, lang=lang, **choices)
    if as_json:
        terminal.echo_json(done)
        return
    lang = terminal.language()
    if isinstance(done, Imported):
        lines = [*_rulebook(done, lang), *_carried(done, lang)]
    elif isinstance(done, ImportedCards):
        lines = list(_cards(done, lang))
    else:
        lines = list(_bans(done, lang) if isinstance(done, ImportedBans) else _answers(done, lang))
        lines += _unused(done.unused, lang) if done.unused else ()
    if isinstance(done, Imported):
        lines.append(terminal.styled(say("next", folder=f'"{into}"' if " " in str(into) else into).text(lang)))
    terminal.echo("\n".join(lines))


def _rulebook(done: Imported, lang: str) -> Iterator[str]:
    counts = say("read", rules=done.rules, headings=done.headings, terms=done.terms)
    yield terminal.paragraph(counts.text(lang), "strong")
    saved = say("replaced" if done.replaced else "saved", game=done.game, version=done.version, lang=done.lang)
    yield terminal.paragraph(f"{saved.text(lang)} {_dated(done).text(lang)}")
    if done.hides_shipped:
        yield terminal.paragraph(say("shipped-name", game=done.game).text(lang), "warning")
    if len(done.versions) > 1:
        yield terminal.paragraph(say("versions", versions=done.versions).text(lang))
    yield from _unused(done.unused, lang)
    if done.doubts:
        yield terminal.paragraph(say("doubts").text(lang), "warning")
        doubts = sorted(done.doubts, key=lambda doubt: doubt.kind == "joined")
        yield from _listed([say(each.kind, line=each.line, rule=each.rule).text(lang) for each in doubts], lang)


def _carried(done: Imported, lang: str) -> Iterator[str]:
    if done.carried:
        yield terminal.paragraph(say("carried").text(lang))
    lines = []
    for each in sorted(done.carried, key=lambda each: each.fate == "kept"):
        rule = each.was if each.rule in (None, each.was) else say("moved", was=each.was, rule=each.rule)
        lines.append(say(f"carried-{each.fate}", rule=rule, version=done.version).text(lang))
    yield from _listed(lines, lang)


def _cards(done: ImportedCards, lang: str) -> Iterator[str]:
    yield terminal.paragraph(say("read-cards", count=done.cards).text(lang), "strong")
    yield terminal.paragraph(_stored(done).text(lang))
    if done.total != done.cards:
        yield terminal.paragraph(say("all-cards", count=done.total).text(lang))
    roles = [role for role in ("number", "name", "type", "factions", "series", "text") if role in done.columns]
    columns = [say("column", role=say(f"role-{role}"), title=done.columns[role]) for role in roles]
    yield terminal.paragraph(say("columns", columns=columns).text(lang))
    types = _some([f"{name} ({count})" for name, count in done.types.items()])
    yield terminal.paragraph(say("types" if types else "no-types", types=types).text(lang))


def _bans(done: ImportedBans, lang: str) -> Iterator[str]:
    counts = say("read-bans", banned=done.banned, limited=done.limited, groups=done.groups)
    yield terminal.paragraph(counts.text(lang), "strong")
    saved = say("saved-bans", game=done.game, version=done.version)
    yield terminal.paragraph(f"{saved.text(lang)} {_dated(done).text(lang)}")
    yield from _warning("other-lists", done.other_lists, lang)
    yield from _warning("unlisted-bans", done.unknown_cards, lang)


def _answers(done: ImportedAnswers, lang: str) -> Iterator[str]:
    counts = say("read-answers", count=done.answers, on_cards=done.on_cards, dated=done.dated)
    yield terminal.paragraph(counts.text(lang), "strong")
    yield terminal.paragraph(_stored(done).text(lang))
    yield from _warning("unlisted-answers", done.unknown_cards, lang)
    yield from _warning("unread-dates", done.unread_dates, lang)


def _dated(done: Imported | ImportedBans) -> Message:
    return say("dated", day=done.effective) if done.effective else say("undated")


def _stored(done: ImportedCards | ImportedAnswers) -> Message:
    return say("stored-again" if done.replaced else "stored", game=done.game, file=done.file)


def _some(names: Sequence[str]) -> list[str]:
    return [*names[:_MOST_NAMED], *(["…"] if names[_MOST_NAMED:] else [])]


def _warning(key: str, names: Sequence[str], lang: str) -> Iterator[str]:
    if names:
        yield terminal.paragraph(say(key, count=len(names), names=_some(names)).text(lang), "warning")


def _unused(unused: Sequence[Unused], lang: str) -> Iterator[str]:
    yield terminal.paragraph(say("unused" if unused else "all-used", count=len(unused)).text(lang))
    pages = [each.text for each in unused if each.reason == "aside" and each.text.isdigit()]
    if len(pages) > 2:
        unused = [each for each in unused if not (each.reason == "aside" and each.text.isdigit())]
        yield terminal.paragraph(say("pages", count=len(pages), first=pages[0], last=pages[-1]).text(lang), indent=2)
    yield from _listed([_passage(passage, lang) for passage in _passages(unused)], lang)


def _passages(unused: Sequence[Unused]) -> Iterator[list[Unused]]:
    """The lines left out for one reason; in the middle of the rules, only those with no line between them."""
    for reason, lines in groupby(unused, lambda each: "front" if each.reason == "contents" else each.reason):
        passage: list[Unused] = []
        for each in lines:
            if passage and each.line - passage[-1].line > (_BLANK_RUN if reason in ("front", "back", "notes") else 1):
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
