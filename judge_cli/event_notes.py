"""`judge event note` and `judge event notes`."""

from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from judge_cli import completion, event_options, options, terminal, usage
from rulings.api.events import Draft, Recorded, clock, list_notes, record_note
from rulings.api.games import open_rulebooks
from rulings.api.words import Catalog

say = Catalog(__file__, "event")


def _note_number(typed: str) -> int:
    digits = typed.lower().removeprefix("note-")
    if not digits.isdecimal():
        raise ValueError(say("not-a-note", typed=typed).text(terminal.language()))
    return int(digits)


@click.command("note", cls=usage.Command)
@click.argument("words", metavar="TEXT", nargs=-1)
@event_options.event
@click.option("--rule", "rules", metavar="NUMBER", multiple=True, shell_complete=completion.numbers)
@click.option("--card", "cards", metavar="CARD", multiple=True)
@event_options.author
@click.option("--private", is_flag=True)
@click.option("--replaces", type=_note_number, metavar="N")
@click.option("--withdraws", type=_note_number, metavar="N")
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
    draft = Draft(" ".join(words), author, rules, cards, private, replaces, withdraws)
    recorded = record_note(open_rulebooks(game, lang=lang, event=event, packs=packs), event, draft)
    lang = terminal.language()
    if recorded.note.rules and not recorded.note.game:
        terminal.warn(say("several-games").text(lang))
    if as_json:
        terminal.echo_json(_as_json(recorded))
    else:
        terminal.echo(" ".join([say("recorded", number=recorded.number).text(lang), *_remarks(recorded, lang)]))


@click.command("notes", cls=usage.Command)
@event_options.event
@options.lang
@options.as_json
@click.pass_context
def notes(ctx: click.Context, event: Path, lang: str | None, as_json: bool) -> None:
    lang = terminal.language()
    record = list_notes(event)
    damaged = {number: error.text(lang) for number, error in record.damaged.items()}
    if as_json:
        terminal.echo_json(
            {
                "notes": [_as_json(each) for each in record.notes],
                "damaged": [{"number": number, "message": message} for number, message in damaged.items()],
            }
        )
    elif record.notes or damaged:
        shown = ("\n".join(_note_lines(each, lang)) for each in record.notes)
        terminal.page("\n\n".join(shown))
    else:
        terminal.echo(say("no-notes").text(lang))
    for number, why in damaged.items():
        terminal.warn(say("damaged", number=number, why=why).text(lang))
    ctx.exit(0 if record.is_whole else 2)


def _as_json(recorded: Recorded) -> dict[str, object]:
    number, note, overruled_by = recorded.number, recorded.note, recorded.overruled_by
    stands = note.stands(overruled_by)
    return {"number": number, **msgspec.structs.asdict(note), "stands": stands, "overruled_by": overruled_by}


def _note_lines(recorded: Recorded, lang: str) -> Iterator[str]:
    number, note, overruled_by = recorded.number, recorded.note, recorded.overruled_by
    about = " · ".join([clock(note.time), note.author, *note.rules, *note.cards])
    yield terminal.paragraph(about, "strong", lead=[(f"note-{number}  ", "number")])
    if note.text:
        yield terminal.paragraph(note.text, "quiet" if overruled_by else "", indent=2)
    if remarks := _remarks(recorded, lang):
        yield terminal.paragraph(" ".join(remarks), "warning", indent=2)


def _remarks(recorded: Recorded, lang: str) -> list[str]:
    note, overruled_by = recorded.note, recorded.overruled_by
    facts = {"replaces": note.replaces, "withdraws": note.withdraws, "overruled": overruled_by, "private": note.private}
    return [say(key, number=value).text(lang) for key, value in facts.items() if value]
