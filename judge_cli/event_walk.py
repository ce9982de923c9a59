"""`judge event settle` with no line: each doubt in turn. Every answer is recorded at once."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from judge_cli import terminal
from judge_cli.deck_lines import deck_lines, heading
from judge_cli.verdicts import finding_lines
from rulings.api.decisions import DoubtfulLine, Registration, Settled
from rulings.api.words import Catalog, JudgeError

say = Catalog(__file__)

_COUNT = re.compile(
    r"(?:^| )(?:[x×] ?([0-9]{1,4})$|([0-9]{1,4}) ?[x×](?: |$))|^([0-9]{1,4}) (?=[^\Wx\d])", re.IGNORECASE
)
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
    def record(doubt: DoubtfulLine, typed: str) -> None:
        registration.settle(name, range(doubt.line, doubt.line + 1), _word(typed, doubt), author)

    lang, before, last = terminal.language(), registration.doubts(name).deck, -1
    # One answer may lift the doubt on other lines.
    while doubt := next((each for each in registration.doubts(name).lines if each.line > last), None):
        last = doubt.line
        if last:
            terminal.echo(terminal.paragraph(doubt.text.strip(), "strong", indent=2, lead=[(f"{last}: ", "quiet")]))
        terminal.echo("\n".join(terminal.paragraph(each.message, indent=4) for each in doubt.findings))
        for rank, card in enumerate(doubt.candidates, 1):
            terminal.echo(terminal.paragraph(card.label, indent=4, lead=[(f"{rank}  ", "number")]))
        _ask("which-card" if last else "nothing-changes", partial(record, doubt))
    if (after := registration.doubts(name).deck) != before:
        terminal.echo("\n".join(deck_lines(after, lang, problems_only=True)))


def _word(typed: str, doubt: DoubtfulLine) -> Settled:
    """`2` is the second card offered, `2 x3` three copies of it, and `3 NI-001` three of another."""
    if typed in _SIGNS:
        return _SIGNS[typed]
    counted = _COUNT.search(typed)
    count = int(next(filter(None, counted.groups()))) if counted else None
    card = _COUNT.sub(" ", typed, count=1).strip()
    if card.isdecimal() and len(card) < 3:
        if not 1 <= int(card) <= len(doubt.candidates):
            raise JudgeError(say("not-offered", typed=card))
        card = doubt.candidates[int(card) - 1].number
    return Settled(card or None, count)


def _ask(question: str, record: Callable[[str], object]) -> None:
    """Until an answer is recorded, or none is given. Stopping raises `EOFError`."""
    lang = terminal.language()
    while sys.stdin and (typed := input(f"  {say(question).text(lang)} ").strip()):
        if typed.lower() == "q":
            raise EOFError
        try:
            record(typed)
        except JudgeError as error:
            terminal.warn(error.text(lang))
        else:
            return
