"""`judge ask`."""

from collections.abc import Iterator, Sequence
from typing import Unpack

import click

from judge_cli import options, terminal, usage
from judge_cli.entries import command_line, lines, remarks, source_line, tags
from rulings.api.ask import Lead, Mention, Reply, reply
from rulings.api.games import open_rulebooks
from rulings.api.words import Catalog

say = Catalog(__file__)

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
    yield from (terminal.paragraph(warning, "warning") for warning in found.warnings)
    for place, lead in enumerate(found.leads):
        yield from [""] if place else []
        yield from _ruling(lead)
    if found.cards:
        key = "free-cards" if found.are_free else "cards"
        yield terminal.paragraph(say(key, count=len(found.cards), number=found.cards[0].number).text(lang))
        yield from lines(found.cards, 2, lang)
    elif found.choices:
        yield from _choice(found)
    elif not found.leads:
        yield from _doubt(found)
    elif found.others:
        yield "\n" + terminal.styled(say("also").text(lang), "quiet")
    yield from _mentions(found.others, found)
    yield from _sections(found)
    yield from (terminal.paragraph(change, "warning") for change in answer.announced)
    yield from (terminal.paragraph(notice, "quiet") for notice in answer.notices if notice not in found.warnings)


def _doubt(found: Reply) -> Iterator[str]:
    answer = found.answer
    if answer.hits or not found.warnings:
        key = "nothing" if not answer.hits else "nearest" if answer.sections or found.warnings else "doubt"
        yield terminal.paragraph(say(key).text(answer.lang), "warning")


def _choice(found: Reply) -> Iterator[str]:
    answer, lang = found.answer, found.answer.lang
    yield terminal.paragraph(answer.deciding_question or say("choice", count=answer.choices).text(lang), "strong")
    by_id = {each.brief.id: each for each in found.choices}
    column = max(len(_label(each, found)) for each in found.choices) + 2
    for case in answer.cases:
        each = by_id.pop(case.id)
        pieces = [(say("when", when=case.when).text(lang), "strong"), (f" {case.then}.", ""), *tags(each.brief, lang)]
        yield terminal.paragraph(pieces, indent=2, lead=[(_label(each, found).ljust(column), "number")])
    yield from (command_line(lang, command) for command in found.commands)
    if answer.cases and by_id:
        yield terminal.paragraph(say("or-else").text(lang), "strong")
    for each in by_id.values():
        yield _mention(each, _label(each, found).ljust(column), lang)
        if each.gist:
            yield terminal.paragraph(each.gist, indent=2 + column)
    yield terminal.paragraph(say("which-game" if found.which_game else "way-out").text(lang), "warning")


def _sections(found: Reply) -> Iterator[str]:
    sections = found.answer.sections
    if sections:
        yield terminal.paragraph(say("sections", count=len(sections)).text(found.answer.lang), "strong")
    for section in sections:
        label = (section.id if found.several_games else section.rule) + "  "
        title = terminal.shortened([(section.title, "")], max(terminal.width() - len(label) - 2, 20))
        yield terminal.paragraph(title, indent=2, lead=[(label, "number")])


def _mentions(mentions: Sequence[Mention], found: Reply) -> Iterator[str]:
    column = max((len(_label(each, found)) for each in mentions), default=0) + 2
    return (_mention(each, _label(each, found).ljust(column), found.answer.lang) for each in mentions)


def _label(mention: Mention, found: Reply) -> str:
    return mention.brief.id if found.several_games else mention.brief.number


def _ruling(lead: Lead) -> Iterator[str]:
    entry, lang = lead.entry, lead.entry.lang
    if lead.rival:
        yield terminal.paragraph(say("rival", game=entry.game_name, name=entry.game).text(lang), "warning")
    heading = [(entry.brief.title, "strong"), *tags(entry.brief, lang), (f" ({entry.game_name})", "quiet")]
    yield terminal.paragraph(heading, lead=[(entry.brief.number + "  ", "number")])
    if lead.yes_or_no:
        yield terminal.paragraph(lead.yes_or_no, "strong", indent=2)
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
