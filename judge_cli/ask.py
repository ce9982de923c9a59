"""`judge ask`."""

from collections.abc import Iterator, Sequence
from typing import Unpack

import click

from judge_cli import options, terminal
from judge_cli.entries import command_line, remarks, source_line, tags
from rulings.contents import Contents, is_title_only
from rulings.language import Catalog
from rulings.library import open_rulebooks
from rulings.markup import Span, plain
from rulings.search.answers import Found, Search, read_together, require_short

say = Catalog(__file__)

_OTHER_HITS = 4
_CHECKS_SHOWN = 2
_RULES_UNDER_A_HEADING = 6


@click.command("ask", context_settings={"ignore_unknown_options": True})
@click.argument("words", nargs=-1, required=True)
@options.selection
@options.as_json
@click.pass_context
def command(
    ctx: click.Context, /, words: tuple[str, ...], as_json: bool, **selection: Unpack[options.Selection]
) -> None:
    """Find the ruling that answers a question, typed as the player said it, in French or English.

    A rule's number or a card goes straight to its entry.

    \b
    Examples:
      judge ask "combien d'enchaînements par combat ?"
      judge ask --game bakugan can I respond to a BakuCore
      judge ask NI-138
    """
    # "-300 B-Power" is a question, but "--gmae" is a slip.
    if slip := next((word for word in words if word[:2] == "--" and word[2:3].isalpha() and " " not in word), None):
        raise click.NoSuchOption(slip, possibilities=[name for p in ctx.command.params[1:] for name in p.opts], ctx=ctx)
    question = " ".join(words)
    require_short(question)
    books = open_rulebooks(**selection)
    with terminal.explaining_a_wait(say("indexing")):
        search = Search(books)
    lang = selection["lang"] or search.language_of(question)
    found = search.find(question, lang)
    answer = search.answer(question, found, lang)
    if as_json:
        terminal.echo_json(answer)
    else:
        lines = [*_answer(found, lang, several_games=len(books) > 1)]
        lines += [terminal.paragraph(change, "warning") for change in answer.announced]
        terminal.page("\n".join([*lines, *(terminal.paragraph(notice, "quiet") for notice in answer.notices)]))


def _answer(found: Sequence[Found], lang: str, *, several_games: bool) -> Iterator[str]:
    if not found or not found[0].ranking.confident:
        yield terminal.paragraph(say("doubt" if found else "nothing").text(lang), "warning")
        others = found[: _OTHER_HITS + 1]
    else:
        shown = read_together(found)
        for each in shown:
            if each.rival:
                yield terminal.paragraph(say("rival", game=each.book.name, name=each.book.game).text(lang), "warning")
            yield from _ruling(each, already=[other.entry.number for other in shown])
            yield ""
        others = found[len(shown) :][:_OTHER_HITS]
        if others:
            yield terminal.styled(say("also").text(lang), "quiet")
    labels = [each.entry.id if several_games else each.entry.number for each in others]
    column = max(map(len, labels), default=0) + 2
    for label, each in zip(labels, others, strict=True):
        summary = [*_summary(each, column), *tags(each.book, each.entry)]
        yield terminal.paragraph(summary, indent=2, lead=[(label.ljust(column), "number")])


def _ruling(found: Found, already: Sequence[str]) -> Iterator[str]:
    book, entry, parse = found.book, found.entry, found.ranker.index.parse
    heading = [(book.title(entry), "strong"), *tags(book, entry), (f" ({book.name})", "quiet")]
    yield terminal.paragraph(heading, lead=[(entry.number + "  ", "number")])
    if not is_title_only(entry):
        yield terminal.blocks(found.marked_blocks(), indent=2)
    else:
        for child in Contents(book).children(entry)[:_RULES_UNDER_A_HEADING]:
            text = book.title(child) or plain(parse(book.markdown(child)))
            yield terminal.paragraph([(text, ""), *tags(book, child)], indent=2, lead=[(child.number + "  ", "number")])
    yield from remarks(book, entry, [other for other in found.bearings() if other.number not in already], parse)
    yield from (command_line(book, command) for command in list(found.commands().values())[:_CHECKS_SHOWN])
    if entry.sources:
        yield source_line(book, entry)


def _summary(found: Found, used: int) -> list[terminal.Piece]:
    """The title, or for an entry that has none to tell it by, the start of its text."""
    summary = found.book.title(found.entry)
    if not summary or found.entry.kind == "note":
        import textwrap

        summary = textwrap.shorten(plain(found.blocks()), max(terminal.width() - used - 2, 20), placeholder="…")
    return [(piece.text, piece.style) for piece in found.marked(Span(summary))]
