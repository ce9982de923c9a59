"""`judge event choose` and `judge event settle`."""

import re
from pathlib import Path

import click

from judge_cli import event_options, options, terminal, usage
from judge_cli.deck_lines import deck_lines
from judge_cli.event_walk import walk
from rulings.api.decisions import Settled, open_registration
from rulings.api.deck import CheckedDeck
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__, "event")

_LINES = re.compile(r"([0-9]{1,9})(?: ?(?:[-–]|\.\.) ?([0-9]{1,9}))?")


@click.command("choose", cls=usage.Command)
@click.argument("player")
@click.argument("wanted", metavar="[LIST]", required=False)
@event_options.event
@event_options.author
@options.lang
def choose(player: str, wanted: str | None, event: Path, author: str, lang: str | None) -> None:
    _print(open_registration(event, terminal.language()).choose(player, wanted, author))


@click.command("settle", cls=usage.Command)
@click.argument("player", required=False)
@click.argument("line", required=False)
@click.argument("card", metavar="[CARD]", nargs=-1)
@click.option("--count", type=click.IntRange(min=0), metavar="N")
@click.option("--no-card", is_flag=True)
@click.option("--as-read", is_flag=True)
@click.option("--instead-of", metavar="CARD")
@click.option("--add", is_flag=True)
@click.option("--remove", is_flag=True)
@event_options.event
@event_options.author
@options.lang
def settle(
    player: str | None,
    line: str | None,
    card: tuple[str, ...],
    count: int | None,
    no_card: bool,
    as_read: bool,
    instead_of: str | None,
    add: bool,
    remove: bool,
    event: Path,
    author: str,
    lang: str | None,
) -> None:
    typed = " ".join(card).strip() or None
    ways = (typed is not None or count is not None) + no_card + as_read
    changes = (instead_of is not None) + add + remove
    if line is None and not (ways or changes):
        walk(open_registration(event, terminal.language()), player, author)
        return
    if player is None or line is None:
        raise JudgeError(say("player-and-line"))
    lines = _lines(line)
    if ways != 1:
        raise JudgeError(say("card-or-none"))
    if changes:
        if changes > 1 or not typed or lines[1:] or count == 0 or instead_of == "":
            raise JudgeError(say("one-change"))
        new, old = ("", typed) if remove else (typed, instead_of or "")
        _print(open_registration(event, terminal.language()).swap(player, lines[0], new, old, count, author))
        return
    word = Settled(typed, count)
    if no_card or count == 0:
        word = Settled("") if no_card and len(lines) == 1 else Settled(count=0)
    _print(open_registration(event, terminal.language()).settle(player, lines, word, author))


def _lines(typed: str) -> range:
    found = _LINES.fullmatch(typed.strip())
    if found is None or int(found[2] or found[1]) < int(found[1]):
        raise JudgeError(say("not-lines", typed=typed[:80]))
    return range(int(found[1]), int(found[2] or found[1]) + 1)


def _print(deck: CheckedDeck) -> None:
    lang = terminal.language()
    terminal.echo("\n".join([say("decided").text(lang), *deck_lines(deck, lang)]))
