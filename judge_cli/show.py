"""`judge show`."""

from collections.abc import Iterator, Sequence
from typing import Unpack

import click

from judge_cli import completion, options, terminal
from judge_cli.entries import command_line, labelled, remarks, source_line, tags
from judge_cli.verdicts import verdict_word
from rulings.announcements import announcements
from rulings.contents import Contents, is_title_only
from rulings.descriptions import Reader, select, show
from rulings.entries import Entry
from rulings.examples import command_for, command_of
from rulings.language import Catalog, pick
from rulings.library import open_rulebooks
from rulings.markup import parse
from rulings.rulebook import Rulebook

say = Catalog(__file__)

_RULES_IN_CONTENTS = 100


@click.command("show")
@click.argument("names", metavar="[ID, NUMBER or CARD]...", nargs=-1, shell_complete=completion.numbers)
@options.selection
@options.as_json
def command(names: tuple[str, ...], as_json: bool, **selection: Unpack[options.Selection]) -> None:
    """Print a rule, a chapter, an erratum, a term or a card. With no argument, the table of contents.

    A number that several games have is shown for each; write naruto/5.2.5 or add --game to choose.

    \b
    Examples:
      judge show 5.2.5
      judge show naruto/7
      judge show erratum-1 NI-138
    """
    books = open_rulebooks(**selection)
    if as_json:
        terminal.echo_json({"entries": show(books, *names), "notices": [n for book in books for n in book.notices()]})
        return
    if names:
        selected = select(books, names)
        books = list(dict.fromkeys(reader.book for reader, _ in selected))
        lines = [line for reader, entries in selected for line in _with_those_under(reader, entries)]
    else:
        lines = [line for book in books for line in _contents(book)]
    lines += [terminal.paragraph(notice, "quiet") for book in books for notice in book.notices()]
    terminal.page("\n".join(lines).rstrip())


def _contents(book: Rulebook) -> Iterator[str]:
    yield terminal.styled(f"{book.name} ({book.game})", "strong")
    contents = Contents(book)
    with_rules = len(book.of_kind("rule")) <= _RULES_IN_CONTENTS
    for entry in contents.walk():
        depth = len(contents.ancestors(entry))
        if with_rules or (entry.kind == "heading" and depth < 2) or depth == 0:
            yield _line(book, entry, 2 + 2 * depth)
    for kind in ("erratum", "open_point", "policy", "note"):
        if entries := book.of_kind(kind):
            yield terminal.paragraph(book.say(say(kind)), "strong", indent=2)
            yield from (_line(book, entry, 4) for entry in entries)
    yield ""


def _line(book: Rulebook, entry: Entry, indent: int) -> str:
    title = (book.title(entry), "strong" if entry.kind == "heading" else "")
    return terminal.paragraph([title, *tags(book, entry)], indent=indent, lead=[(entry.number + "  ", "number")])


def _with_those_under(reader: Reader, entries: Sequence[Entry]) -> Iterator[str]:
    book, first = reader.book, entries[0]
    place = [book.name, *(f"{above.number} {book.title(above)}".strip() for above in reader.contents.ancestors(first))]
    yield terminal.paragraph(" › ".join(place), "quiet")
    for entry in entries:
        yield _line(book, entry, 0)
        if not is_title_only(entry):
            yield terminal.blocks(parse(book.markdown(entry)), indent=2)
        yield from remarks(book, entry, reader.bearings.get(entry.number, ()), parse)
        yield from (terminal.paragraph(change, "warning", indent=2) for change in announcements(book, entry))
        if entry is first and entry.kind != "heading":
            yield from _details(reader, entry)
        yield ""


def _details(reader: Reader, entry: Entry) -> Iterator[str]:
    book = reader.book
    for example in entry.examples:
        verdict = [(" → ", ""), verdict_word(example.verdict, book.lang)] if example.verdict else []
        yield labelled(book, say("example"), [(pick(example.says, book.lang), ""), *verdict])
        if command := command_of(example):
            yield "    " + terminal.styled(command, "code")
    typed = {example.check for example in entry.examples if command_of(example)}
    for check in (check for check in reader.checks.get(entry.number, ()) if check not in typed):
        yield command_line(book, command_for(book, entry, check))
    if entry.unchecked:
        yield labelled(book, say("unchecked"), pick(entry.unchecked, book.lang))
    if also := entry.also.get(book.lang):
        yield labelled(book, say("also"), ", ".join(also))
    if entry.cards:
        yield labelled(book, say("cards"), ", ".join(entry.cards))
    if related := [number for number in dict.fromkeys([*entry.rules, *entry.see]) if book.holds(number)]:
        yield labelled(book, say("see"), ", ".join(related))
    if entry.sources:
        yield source_line(book, entry)
