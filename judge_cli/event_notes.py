"""`judge event note` and `judge event notes`."""

from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from judge_cli import completion, event_options, options, terminal
from rulings.events.notes import Note, add_note, clock, overruled, read_notes, still_damaged
from rulings.events.settings import read_event
from rulings.language import Catalog
from rulings.library import open_rulebooks

say = Catalog(__file__, "event")


def _note_number(typed: str) -> int:
    digits = typed.lower().removeprefix("note-")
    if not digits.isdecimal():
        raise ValueError(say("not-a-note", typed=typed).text(terminal.language()))
    return int(digits)


@click.command("note")
@click.argument("words", metavar="TEXT", nargs=-1)
@event_options.event
@click.option("--rule", "rules", metavar="NUMBER", multiple=True, shell_complete=completion.numbers, help="Its rule.")
@click.option("--card", "cards", metavar="CARD", multiple=True, help="Its card, by number or name.")
@event_options.author
@click.option("--private", is_flag=True, help="For the judges alone: never on the site.")
@click.option("--replaces", type=_note_number, metavar="N", help="The note that this one overturns.")
@click.option("--withdraws", type=_note_number, metavar="N", help="The note to withdraw; TEXT, if any, says why.")
@options.game
@options.lang
@options.packs
@options.as_json
def note(
    words: tuple[str, ...],
    event: Path,
    rules: tuple[str, ...],
    cards: tuple[str, ...],
    author: str,
    private: bool,
    replaces: int | None,
    withdraws: int | None,
    game: str | None,
    lang: str | None,
    packs: tuple[Path, ...],
    as_json: bool,
) -> None:
    """Record a ruling made on the floor. ask, show and the site give it while it stands.

    \b
    Examples:
      judge event note "A second chain may be opened." --event saturday --rule 5.2.5
      judge event note "Only by the active player." --event saturday --replaces 1
    """
    books = open_rulebooks(game, lang=lang, event=event, packs=packs)
    number, written = add_note(
        read_event(event).folder,
        books,
        " ".join(words),
        author=author,
        rules=rules,
        cards=cards,
        private=private,
        replaces=replaces,
        withdraws=withdraws,
    )
    if written.rules and not written.game:
        terminal.warn(books[0].say(say("several-games")))
    if as_json:
        terminal.echo_json(_as_json(number, written, None))
    else:
        message = say("recorded", number=number)
        terminal.echo(" ".join([books[0].say(message), *_remarks(written, None, books[0].lang)]))


@click.command("notes")
@event_options.event
@options.lang
@options.as_json
@click.pass_context
def notes(ctx: click.Context, event: Path, lang: str | None, as_json: bool) -> None:
    """List every note, with those that were replaced or withdrawn. Exit status 2 if one is damaged.

    \b
    Example:
      judge event notes --event saturday
    """
    lang = terminal.language()
    record = read_notes(read_event(event).folder)
    gone = overruled(record)
    damaged = {number: error.text(lang) for number, error in record.damaged.items()}
    if as_json:
        terminal.echo_json(
            {
                "notes": [_as_json(number, each, gone.get(number)) for number, each in record.records.items()],
                "damaged": [{"number": number, "message": message} for number, message in damaged.items()],
            }
        )
    elif record.records or damaged:
        shown = ("\n".join(_note_lines(n, each, gone.get(n), lang)) for n, each in record.records.items())
        terminal.page("\n\n".join(shown))
    else:
        terminal.echo(say("no-notes").text(lang))
    for number, why in damaged.items():
        terminal.warn(say("damaged", number=number, why=why).text(lang))
    ctx.exit(2 if still_damaged(record) else 0)


def _as_json(number: int, note: Note, overruled_by: int | None) -> dict[str, object]:
    stands = note.stands(overruled_by)
    return {"number": number, **msgspec.structs.asdict(note), "stands": stands, "overruled_by": overruled_by}


def _note_lines(number: int, note: Note, overruled_by: int | None, lang: str) -> Iterator[str]:
    about = " · ".join([clock(note.time), note.author, *note.rules, *note.cards])
    yield terminal.paragraph(about, "strong", lead=[(f"note-{number}  ", "number")])
    if note.text:
        yield terminal.paragraph(note.text, "quiet" if overruled_by else "", indent=2)
    if remarks := _remarks(note, overruled_by, lang):
        yield terminal.paragraph(" ".join(remarks), "warning", indent=2)


def _remarks(note: Note, overruled_by: int | None, lang: str) -> list[str]:
    facts = {"replaces": note.replaces, "withdraws": note.withdraws, "overruled": overruled_by, "private": note.private}
    return [say(key, number=value).text(lang) for key, value in facts.items() if value]
