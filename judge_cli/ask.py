"""`judge ask`."""

from collections.abc import Iterator
from typing import Unpack

import click

from judge_cli import options, terminal, usage
from judge_cli.entries import command_line, remarks, source_line, tags
from rulings.api.ask import Lead, Mention, Reply, reply
from rulings.api.games import open_rulebooks
from rulings.api.words import Catalog

say = Catalog(__file__)

_OTHER_HITS = 4
_CHECKS_SHOWN = 2


@click.command("ask", cls=usage.Command, context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, required=True)
@options.table_selection
@options.as_json
@click.pass_context
def command(
    ctx: click.Context, /, words: tuple[str, ...], as_json: bool, **selection: Unpack[options.TableSelection]
) -> None:
    # "-300 B-Power" is a question, but "--gmae" is a slip.
    if slip := next((word for word in words if word[:2] == "--" and word[2:3].isalpha() and " " not in word), None):
        raise click.NoSuchOption(slip, possibilities=[name for p in ctx.command.params[1:] for name in p.opts], ctx=ctx)
    books = open_rulebooks(**selection)
    with terminal.explaining_a_wait(say("indexing")):
        found = reply(books, " ".join(words), lang=selection["lang"])
    if as_json:
        terminal.echo_json(found.answer)
    else:
        terminal.page("\n".join(_lines(found)))


def _lines(found: Reply) -> Iterator[str]:
    answer, lang = found.answer, found.answer.lang
    for lead in found.leads:
        yield from _ruling(lead)
        yield ""
    if not found.leads:
        yield terminal.paragraph(say("doubt" if answer.hits else "nothing").text(lang), "warning")
    elif found.others:
        yield terminal.styled(say("also").text(lang), "quiet")
    others = found.others[: _OTHER_HITS + (not found.leads)]
    labels = [each.brief.id if found.several_games else each.brief.number for each in others]
    column = max(map(len, labels), default=0) + 2
    yield from (_mention(each, label.ljust(column), lang) for label, each in zip(labels, others, strict=True))
    yield from (terminal.paragraph(change, "warning") for change in answer.announced)
    yield from (terminal.paragraph(notice, "quiet") for notice in answer.notices)


def _ruling(lead: Lead) -> Iterator[str]:
    entry, lang = lead.entry, lead.entry.lang
    if lead.rival:
        yield terminal.paragraph(say("rival", game=entry.game_name, name=entry.game).text(lang), "warning")
    heading = [(entry.brief.title, "strong"), *tags(entry.brief, lang), (f" ({entry.game_name})", "quiet")]
    yield terminal.paragraph(heading, lead=[(entry.brief.number + "  ", "number")])
    if entry.blocks:
        yield terminal.blocks(entry.blocks, indent=2)
    yield from (_mention(child, child.brief.number + "  ", lang) for child in lead.under)
    yield from remarks(entry)
    yield from (command_line(lang, command) for command in lead.commands[:_CHECKS_SHOWN])
    if entry.source:
        yield source_line(entry)


def _mention(mention: Mention, label: str, lang: str) -> str:
    pieces: list[terminal.Piece] = [(span.text, span.style) for span in mention.summary]
    if mention.is_text:
        pieces = terminal.shortened(pieces, max(terminal.width() - len(label) - 2, 20))
    return terminal.paragraph([*pieces, *tags(mention.brief, lang)], indent=2, lead=[(label, "number")])
