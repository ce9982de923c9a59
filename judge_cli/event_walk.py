"""`judge event settle` with no line: each doubt in turn. Every answer is recorded at once."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from judge_cli import terminal
from judge_cli.deck_lines import deck_lines, heading
from judge_cli.verdicts import finding_lines
from rulings.api.decisions import DoubtfulLine, Registration, Settled
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__)

_COUNT = re.compile(
    r"(?:^| )(?:[x×] ?([0-9]{1,4})$|([0-9]{1,4}) ?[x×](?: |$))|^([0-9]{1,4}) (?=[^\Wx\d])", re.IGNORECASE
)
_CHANGE = re.compile(r"([^>]*?) ?-?> ?([^>]*)|()\+ ?(.+)")
_SIGNS = {"-": Settled(""), "=": Settled()}


def walk(registration: Registration, player: str | None, author: str) -> None:
    names, lang = registration.players(player), terminal.language()
    waiting = [name for name in names if (doubts := registration.doubts(name)).lists or doubts.lines]
    if waiting:
        terminal.echo(terminal.paragraph(say("keys").text(lang), "quiet"))
    with suppress(EOFError):
        for rank, name in enumerate(waiting, 1):
            terminal.echo(f"\n{rank}/{len(waiting)}  {heading(registration.doubts(name).deck, lang)}")
            _choose(registration, name, author)
            _settle(registration, name, author)
    left = sum(bool(doubts.lists) + len(doubts.lines) for doubts in map(registration.doubts, waiting))
    terminal.echo("\n" * bool(waiting) + say("left" if left else "none-left", count=left).text(lang))


def _choose(registration: Registration, name: str, author: str) -> None:
    doubts = registration.doubts(name)
    if doubts.lists:
        about_the_lists = [finding for finding in doubts.deck.findings if not (finding.line or finding.rule)]
        ranked = (terminal.paragraph(each, indent=4) for each in doubts.lists)
        terminal.echo("\n".join([*finding_lines(about_the_lists, terminal.language()), *ranked]))
        _ask("which-list", lambda typed: registration.choose(name, typed, author))


def _settle(registration: Registration, name: str, author: str) -> None:
    lang, before, last = terminal.language(), registration.doubts(name).deck, -1
    # One answer may lift the doubt on other lines.
    while doubt := next((each for each in registration.doubts(name).lines if each.line > last), None):
        last = doubt.line
        terminal.echo("\n".join(_question(doubt, lang)))
        _ask("which-card" if last else "nothing-changes", partial(_record, registration, name, author, doubt))
    if (after := registration.doubts(name).deck) != before:
        news = tuple(each for each in after.findings if each.status != "note" or each not in before.findings)
        terminal.echo("\n".join(deck_lines(replace(after, findings=news), lang)))


def _question(doubt: DoubtfulLine, lang: str) -> Iterator[str]:
    if doubt.line:
        yield terminal.paragraph(doubt.text.strip() or "…", "strong", indent=2, lead=[(f"{doubt.line}: ", "quiet")])
    yield from (terminal.paragraph(each.message, indent=4) for each in doubt.findings)
    swaps = (say("swap", count=each.count, old=each.instead_of, new=each.card).text(lang) for each in doubt.swaps)
    for rank, offer in enumerate([*(card.label for card in doubt.candidates), *swaps], 1):
        yield terminal.paragraph(offer, indent=4, lead=[(f"{rank}  ", "number")])


def _record(registration: Registration, name: str, author: str, doubt: DoubtfulLine, typed: str) -> None:
    """`2` is the second offer, `2 x3` three copies of it, `3 NI-001` three of another card, `1>2` a swap, `+2` more."""
    counted = _COUNT.search(typed)
    count = int(next(filter(None, counted.groups()))) if counted else None
    words = _COUNT.sub(" ", typed, count=1).strip()
    swaps = {str(rank): swap for rank, swap in enumerate(doubt.swaps, len(doubt.candidates) + 1)}
    if swap := swaps.get(words):
        old, new = swap.instead_of, swap.card
    elif change := _CHANGE.fullmatch(words):
        old, new = (_card(each, doubt) for each in change.groups() if each is not None)
    else:
        word = _SIGNS[typed] if typed in _SIGNS else Settled(_card(words, doubt) or None, count)
        registration.settle(name, range(doubt.line, doubt.line + 1), word, author)
        return
    if count == 0 or not (old or new):
        raise JudgeError(say("no-change"))
    registration.swap(name, doubt.line, new, old, count, author)


def _card(typed: str, doubt: DoubtfulLine) -> str:
    """A card as it was typed, or the one offered at that rank."""
    if not (typed.isdecimal() and len(typed) < 3):
        return typed
    if not 1 <= int(typed) <= len(doubt.candidates):
        raise JudgeError(say("not-offered", typed=typed))
    return doubt.candidates[int(typed) - 1].number


def _ask(question: str, record: Callable[[str], object]) -> None:
    """Until an answer is recorded, or none is given. Stopping raises `EOFError`."""
    lang = terminal.language()
    while sys.stdin and (typed := input(f"  {say(question).text(lang)} ").strip()):
        if typed.lower() == "q":
            raise EOFError
        if typed == "?":
            terminal.echo(terminal.paragraph(say("keys").text(lang), "quiet"))
            continue
        try:
            record(typed)
        except JudgeError as error:
            terminal.warn(error.text(lang))
        else:
            return
