"""Checked decks, as the terminal shows them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge_cli import terminal
from judge_cli.verdicts import finding_lines, verdict_word
from rulings.api.deck import MAIN, WORST_FIRST, CheckedDeck, gravest_first, problems_first, size, totals
from rulings.api.words import Catalog

say = Catalog(__file__)

_NAME_COLUMN = 32


def deck_lines(deck: CheckedDeck, lang: str) -> Iterator[str]:
    """One deck: its verdict, its totals and every finding."""
    yield _heading(deck, lang)
    if deck.lines:
        counts = (
            say("count", section=deck.titles[section], count=count).text(lang)
            for section, count in deck.counts.items()
            if count or section == MAIN
        )
        yield terminal.paragraph(" · ".join([deck.game_name, *counts]), indent=2)
    yield from _findings(deck, lang)


def pile_lines(decks: Sequence[CheckedDeck], lang: str) -> Iterator[str]:
    """One line a player, problems first; the totals; then the findings."""
    ordered, counted = problems_first(decks), totals(decks)
    words = {verdict: verdict_word(verdict, lang)[0] for verdict in WORST_FIRST if counted[verdict]}
    widest = max(map(len, words.values()))
    verdicts = {verdict: terminal.styled(word.ljust(widest), verdict) for verdict, word in words.items()}
    column = min(max(len(deck.player) for deck in decks), _NAME_COLUMN)
    room = max(terminal.width() - widest - column - 11, 20)
    for deck in ordered:
        gist = _gist(deck, lang)
        gist = gist if len(gist) <= room else gist[: room - 1] + "…"
        line = f"{_one_line(deck.player):{column}}  {size(deck):5}  {gist}"
        yield f"{verdicts[deck.verdict]}  {terminal.styled(line.rstrip())}"
    parts = [say(verdict, count=count) for verdict, count in counted.items() if count]
    yield ""
    yield terminal.paragraph(say("totals", count=len(decks), parts=parts).text(lang), "strong")
    for deck in (deck for deck in ordered if deck.findings):
        yield ""
        yield _heading(deck, lang)
        yield from _findings(deck, lang)


def _heading(deck: CheckedDeck, lang: str) -> str:
    pieces = [verdict_word(deck.verdict, lang), (_one_line(deck.player), "strong"), (_one_line(deck.source), "quiet")]
    return "  ".join(terminal.styled(*piece) for piece in pieces)


def _findings(deck: CheckedDeck, lang: str) -> list[str]:
    # Under UNREADABLE, a second label would only confuse.
    unlabelled = deck.verdict == "unreadable"
    return finding_lines([replace(f, status="note") if unlabelled else f for f in gravest_first(deck.findings)], lang)


def _gist(deck: CheckedDeck, lang: str) -> str:
    if deck.verdict == "legal" or not deck.findings:
        return say("notes", count=len(deck.findings)).text(lang) if deck.findings else ""
    first = gravest_first(deck.findings)[0]
    return _one_line(f"{first.rule or ''} {first.message}")


def _one_line(text: str) -> str:
    return " ".join(text.split())
