"""`judge event note`, `notes` and `faq`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click
import msgspec

from judge_cli import completion, event_options, options, terminal, usage
from rulings.api import events
from rulings.api.events import Draft, Recorded, clock
from rulings.api.games import open_rulebooks
from rulings.api.words import Catalog

say = Catalog(__file__, "event")

_WARNINGS = 10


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
@event_options.player
@event_options.table
@event_options.round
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
    game: str | None,
    lang: str | None,
    packs: tuple[Path, ...],
    as_json: bool,
    **draft: Any,
) -> None:
    books = open_rulebooks(game, lang=lang, event=event, packs=packs)
    receipt = events.record_note(books, event, Draft(" ".join(words), **draft))
    recorded, made, lang = receipt.recorded, receipt.recorded.note, terminal.language()
    warnings = {
        "several-games": made.rules and not made.game,
        "perhaps-registered" if receipt.perhaps else "not-registered": receipt.is_stranger,
        "exposed": receipt.exposed,
        "was-damaged": receipt.overrules_damaged,
        "history-damaged": made.player and set(books[0].house.damaged_notes) - {made.replaces, made.withdraws},
    }
    for key in (key for key, applies in warnings.items() if applies):
        names = {"player": made.player, "nearest": receipt.perhaps, "players": receipt.exposed}
        terminal.warn(say(key, number=made.replaces, own=recorded.number, **names).text(lang))
    _warn_of_doubts(receipt.doubted, lang)
    if as_json:
        terminal.echo_json({**_as_json(recorded), "earlier": [_as_json(each) for each in receipt.earlier]})
        return
    terminal.echo(" ".join([say("recorded", number=recorded.number).text(lang), *_remarks(recorded, lang)]))
    if made.player:
        count = len(receipt.earlier)
        said = say(
            "earlier" if count else "first",
            player=receipt.perhaps if count and receipt.perhaps else made.player,
            count=count,
        ).text(lang)
        terminal.echo(terminal.paragraph(said, "warning" if count else ""))
        for each in receipt.earlier:
            terminal.echo("\n".join(_note_lines(each, lang)))


@click.command("notes", cls=usage.Command)
@event_options.event
@event_options.player
@event_options.table
@event_options.round
@click.option("--csv", "sheet", type=options.FOLDER, metavar="[FILE]", is_flag=False, flag_value="-")
@options.lang
@options.as_json
@click.pass_context
def notes(
    ctx: click.Context, /, event: Path, sheet: Path | None, lang: str | None, as_json: bool, **about: str | None
) -> None:
    lang = terminal.language()
    record = events.list_notes(event, **about)
    damaged = {number: error.text(lang) for number, error in record.damaged.items()}
    if sheet and sheet != Path("-"):
        events.write_notes(sheet, record.notes, lang)
        terminal.warn(say("notes-written", count=len(record.notes), file=str(sheet)).text(lang))
    if as_json:
        faults = [{"number": number, "message": message} for number, message in damaged.items()]
        terminal.echo_json({"notes": [_as_json(each) for each in record.notes], "damaged": faults})
    elif sheet == Path("-"):
        terminal.echo("\n".join(events.notes_sheet(record.notes, lang).splitlines()))
    elif not sheet:
        shown = ("\n".join([*_note_lines(each, lang), *_remark_lines(each, lang)]) for each in record.notes)
        nothing = "none-fits" if any(about.values()) or damaged else "no-notes"
        terminal.page("\n\n".join(shown) or say(nothing).text(lang))
    for number in record.unmended[:_WARNINGS]:
        terminal.warn(say("damaged", number=number, why=damaged[number]).text(lang))
    if more := record.unmended[_WARNINGS:]:
        terminal.warn(say("more-damaged", count=len(more), last=more[-1]).text(lang))
    _warn_of_doubts(record.doubted, lang)
    ctx.exit(2 if record.unmended else 0)


@click.command("faq", cls=usage.Command)
@click.argument("destination", metavar="[DIR|FILE]", type=options.FOLDER, required=False)
@event_options.event
@options.lang
def faq(destination: Path | None, event: Path, lang: str | None) -> None:
    books, lang = open_rulebooks(lang=lang, event=event), terminal.language()
    if damaged := (*books[0].house.damaged_notes, *books[0].house.doubted_notes):
        terminal.warn(say("left-out", count=len(damaged)).text(lang))
    if destination:
        kept = events.keep_in_faq(books, event, destination)
        said = say("kept" if kept.added else "nothing-new", count=len(kept.added), file=str(kept.file))
        terminal.echo(terminal.styled(said.text(lang)))
        for number, line in kept.overruled.items():
            terminal.warn(say("kept-overruled", file=str(kept.file), line=line, number=number).text(lang))
    elif written := events.faq_of(books, event):
        terminal.echo(terminal.styled(written.rstrip()))
    else:
        terminal.warn(say("none-public").text(lang))


def _warn_of_doubts(doubted: dict[int, int], lang: str) -> None:
    for number, lost in [*doubted.items()][:_WARNINGS]:
        terminal.warn(say("doubted", number=number, lost=lost).text(lang))


def _as_json(recorded: Recorded) -> dict[str, object]:
    number, note, overruled_by = recorded
    return {"number": number, **msgspec.structs.asdict(note), "stands": recorded.stands, "overruled_by": overruled_by}


def _note_lines(recorded: Recorded, lang: str) -> Iterator[str]:
    number, note, overruled_by = recorded
    where = [say(key, name=name).text(lang) for key, name in (("round", note.round), ("table", note.table)) if name]
    about = " · ".join(filter(None, [clock(note.time), note.author, note.player, *where, *note.rules, *note.cards]))
    yield terminal.paragraph(about, "strong", lead=[(f"note-{number}  ", "number")])
    if note.text:
        yield terminal.paragraph(note.text, "quiet" if overruled_by else "", indent=2)


def _remark_lines(recorded: Recorded, lang: str) -> Iterator[str]:
    if remarks := _remarks(recorded, lang):
        yield terminal.paragraph(" ".join(remarks), "warning", indent=2)


def _remarks(recorded: Recorded, lang: str) -> list[str]:
    _, note, overruled_by = recorded
    facts = {"replaces": note.replaces, "withdraws": note.withdraws, "overruled": overruled_by, "private": note.private}
    return [say(key, number=value).text(lang) for key, value in facts.items() if value]
