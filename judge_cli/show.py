"""`judge show`."""

from collections.abc import Iterator
from typing import Unpack

import click

from judge_cli import completion, entries, options, terminal, usage
from judge_cli.entries import command_line, labelled, remarks, source_line, tags
from judge_cli.verdicts import verdict_word
from rulings.api.games import open_rulebooks
from rulings.api.show import Details, Namesakes, Outline, Passage, describe, read
from rulings.api.views import Brief, EntryView
from rulings.api.words import Catalog

say = Catalog(__file__)


@click.command("show", cls=usage.Command)
@click.argument("names", metavar="[ID|NUMBER|CARD]...", nargs=-1, shell_complete=completion.numbers)
@options.table_selection
@options.as_json
def command(names: tuple[str, ...], as_json: bool, **selection: Unpack[options.TableSelection]) -> None:
    books = open_rulebooks(**selection)
    if as_json:
        terminal.echo_json(describe(books, *names))
        return
    shown = read(books, *names)
    lines = [line for outline in shown.outlines for line in _contents(outline)]
    lines += [line for namesakes in shown.namesakes for line in _namesakes(namesakes)]
    lines += [line for passage in shown.passages for line in _passage(passage)]
    lines += [terminal.paragraph(notice, "quiet") for notice in shown.notices]
    terminal.page("\n".join(lines).rstrip())


def _contents(outline: Outline) -> Iterator[str]:
    yield terminal.styled(f"{outline.name} ({outline.game})", "strong")
    yield from (_line(entry, 2 + 2 * depth, outline.lang) for depth, entry in outline.rules)
    for kind, others in outline.others.items():
        yield terminal.paragraph(say(kind).text(outline.lang), "strong", indent=2)
        yield from (_line(entry, 4, outline.lang) for entry in others)
    if outline.cards:
        yield terminal.paragraph(say("card-list", count=outline.cards).text(outline.lang), "strong", indent=2)
    yield ""


def _namesakes(found: Namesakes) -> Iterator[str]:
    yield terminal.paragraph(found.game_name, "quiet")
    yield terminal.paragraph(say("namesakes", count=len(found.cards), number=found.cards[0].number).text(found.lang))
    yield from entries.lines(found.cards, 2, found.lang)
    yield ""


def _line(entry: Brief, indent: int, lang: str) -> str:
    title = (entry.title, "strong" if entry.kind == "heading" else "")
    return terminal.paragraph([title, *tags(entry, lang)], indent=indent, lead=[(entry.number + "  ", "number")])


def _passage(passage: Passage) -> Iterator[str]:
    yield terminal.paragraph(" › ".join(passage.place), "quiet")
    for position, (entry, announced) in enumerate(passage.entries):
        yield _line(entry.brief, 0, entry.lang)
        if entry.blocks:
            yield terminal.blocks(entry.blocks, indent=2)
        yield from remarks(entry)
        yield from (terminal.paragraph(change, "warning", indent=2) for change in announced)
        if passage.details and not position:
            yield from _details(entry, passage.details)
        yield ""


def _details(entry: EntryView, details: Details) -> Iterator[str]:
    lang = entry.lang
    for says, outcome, command in details.examples:
        verdict = [(" → ", ""), verdict_word(outcome, lang)] if outcome else []
        yield labelled(lang, say("example"), [(says, ""), *verdict])
        if command:
            yield "    " + terminal.styled(command, "code")
    yield from (command_line(lang, command) for command in details.commands)
    if details.unchecked:
        yield labelled(lang, say("unchecked"), details.unchecked)
    for label, names in (("also", details.also), ("cards", details.cards), ("see", details.see)):
        if names:
            yield labelled(lang, say(label), ", ".join(names))
    if entry.source:
        yield source_line(entry)
