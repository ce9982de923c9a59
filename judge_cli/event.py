"""`judge event`."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from judge_cli import completion, options, terminal
from rulings.errors import JudgeError
from rulings.events.notes import Note, add_note, clock, overruled, read_notes
from rulings.events.settings import read_event
from rulings.language import Catalog
from rulings.library import open_rulebooks

if TYPE_CHECKING:
    from rulings.decks.checked import CheckedDeck
    from rulings.events.registration import Registration

say = Catalog(__file__)

_event = click.option("--event", type=options.FOLDER, metavar="DIR", required=True, help="The event's folder.")
_author = click.option(
    "--author", metavar="NAME", envvar="JUDGE_AUTHOR", help="Who decides. Default: $JUDGE_AUTHOR, or your login name."
)


def _note_number(typed: str) -> int:
    digits = typed.lower().removeprefix("note-")
    if not digits.isdecimal():
        raise ValueError(say("not-a-note", typed=typed).text(terminal.language()))
    return int(digits)


@click.group("event")
def command() -> None:
    """Set up a tournament and record its rulings.

    \b
    Examples:
      judge event init saturday --game naruto
      judge deck --event saturday
      judge event note "A second chain may be opened." --event saturday --rule 5.2.5
    """


@command.command("init")
@click.argument("folder", metavar="DIR", type=options.FOLDER)
@options.game
@options.lang
@options.packs
def init(folder: Path, game: str | None, lang: str | None, packs: tuple[Path, ...]) -> None:
    """Start an event's folder, with a commented judge.toml. Nothing is overwritten.

    \b
    Example:
      judge event init saturday --game naruto --pack list-2009
    """
    from rulings.events.template import start_event

    books = open_rulebooks(game, lang=lang, packs=packs)
    path = start_event(folder, books, packs)
    message = say("started" if len(books) == 1 else "started-without-game", file=str(path), folder=str(folder))
    terminal.echo(terminal.paragraph(books[0].say(message)))


@command.command("note")
@click.argument("words", metavar="TEXT", nargs=-1)
@_event
@click.option("--rule", "rules", metavar="NUMBER", multiple=True, shell_complete=completion.numbers, help="Its rule.")
@click.option("--card", "cards", metavar="CARD", multiple=True, help="Its card, by number or name.")
@_author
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
    author: str | None,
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
        author=author or _login(),
        rules=rules,
        cards=cards,
        private=private,
        replaces=replaces,
        withdraws=withdraws,
    )
    if as_json:
        terminal.echo_json(_as_json(number, written, None))
    else:
        message = say("recorded", number=number)
        terminal.echo(" ".join([books[0].say(message), *_remarks(written, None, books[0].lang)]))


@command.command("notes")
@_event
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
    ctx.exit(2 if damaged.keys() - gone.keys() else 0)


@command.command("choose")
@click.argument("player")
@click.argument("wanted", metavar="[LIST]", required=False)
@_event
@_author
@options.lang
def choose(player: str, wanted: str | None, event: Path, author: str | None, lang: str | None) -> None:
    """Say which of a player's lists counts, or accept a late one. LIST is its rank or its file.

    The choice lapses if the player's lists change.

    \b
    Example:
      judge event choose "Ana Roy" 2 --event saturday
    """
    _decide(event, lang, lambda registration: registration.choose(player, wanted, author or _login()))


@command.command("settle")
@click.argument("player")
@click.argument("line", type=int)
@click.argument("card", metavar="[CARD]", nargs=-1)
@click.option("--no-card", is_flag=True, help="The line is no card at all.")
@_event
@_author
@options.lang
def settle(
    player: str, line: int, card: tuple[str, ...], no_card: bool, event: Path, author: str | None, lang: str | None
) -> None:
    """Say which card a doubtful line of a player's list is. The list itself is not touched.

    The decision lapses if the list changes.

    \b
    Example:
      judge event settle "Ana Roy" 12 NI-071 --event saturday
    """
    typed = " ".join(card).strip()
    if bool(typed) == no_card:
        raise JudgeError(say("card-or-none"))
    _decide(event, lang, lambda registration: registration.settle(player, line, typed, author or _login()))


def _decide(folder: Path, lang: str | None, decide: Callable[["Registration"], "CheckedDeck"]) -> None:
    """Record a decision, and show the player's deck as it then stands."""
    from judge_cli.deck import submissions
    from judge_cli.deck_lines import deck_lines
    from rulings.decks.desk import Desk
    from rulings.events.registration import Registration, lists_folder

    event, desk = read_event(folder), Desk(open_rulebooks(lang=lang, event=folder))
    deck = decide(Registration(event, desk, submissions([lists_folder(event)])))
    terminal.echo("\n".join([desk.books[0].say(say("decided")), *deck_lines(deck, desk)]))


def _login() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return "?"


def _as_json(number: int, note: Note, overruled_by: int | None) -> dict[str, object]:
    stands = not (overruled_by or note.withdraws)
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
