"""Checked decks, as the terminal shows them."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from judge_cli import terminal
from judge_cli.verdicts import finding_lines, verdict_word
from rulings.api.deck import MAIN, CheckedDeck, gravest_first, in_words, problems_first, size, totals
from rulings.api.findings import Finding
from rulings.api.words import Catalog

say = Catalog(__file__)

_FEW_DECKS = 10
_TWO_SCREENS = 54
"""Two screens of 30 lines, less the notices that follow."""
_GLUE = "\N{FIGURE SPACE}"

Shown = Callable[[CheckedDeck], Sequence[Finding]]


def deck_lines(deck: CheckedDeck, lang: str) -> Iterator[str]:
    """One deck: its verdict, its totals and its findings."""
    yield heading(deck, lang)
    if deck.lines:
        counts = (
            say("count", section=deck.titles[section], count=count).text(lang)
            for section, count in deck.counts.items()
            if count or section == MAIN
        )
        yield terminal.paragraph(" · ".join([deck.game_name, *counts]), indent=2)
    yield from _findings(deck, deck.findings, lang)


def pile_lines(decks: Sequence[CheckedDeck], lang: str, *, in_full: bool) -> list[str]:
    """Problems first. Of many decks, only as much as fits two screens, unless `in_full`; but no finding is ever cut."""
    ordered = problems_first(decks)
    if in_full or len(decks) <= _FEW_DECKS:
        return [*_listing(ordered, lang)]
    fullest_first: list[Shown] = [
        lambda deck: gravest_first(deck.findings),
        _problems,
        lambda deck: _problems(deck)[:1],
        lambda deck: _problems(deck)[: deck.verdict != "review"],
        lambda deck: (),
    ]
    for shown in fullest_first:
        fewest = sum(len(findings) for findings in {tuple(shown(deck)) for deck in decks})
        if fewest <= _TWO_SCREENS:
            lines = [*_summary(ordered, shown, lang), "", _totals(decks, lang)]
            if "\n".join(lines).count("\n") < _TWO_SCREENS:
                break
    if hidden := sum(len(deck.findings) - len(shown(deck)) for deck in decks):
        lines.append(terminal.paragraph(say("hidden", count=hidden).text(lang), "quiet"))
    return lines


def _listing(decks: Sequence[CheckedDeck], lang: str) -> Iterator[str]:
    """One line a player, the totals, then every finding."""
    verdicts = _verdict_column(decks, lang)
    column = min(max(len(deck.player) for deck in decks), terminal.width() // 2)
    for deck in decks:
        line = f"{_one_line(deck.player):{column}}  {size(deck):5}  {_gist(deck, lang)}"
        yield terminal.styled(*verdicts[deck.verdict]) + terminal.styled(line.rstrip())
    yield from ("", _totals(decks, lang))
    for deck in (deck for deck in decks if deck.findings):
        yield from ("", heading(deck, lang), *_findings(deck, deck.findings, lang))


def _summary(decks: Sequence[CheckedDeck], shown: Shown, lang: str) -> Iterator[str]:
    """Players of whom the same is said share a paragraph. The rules at stake stand for problems not shown."""
    verdicts = _verdict_column(decks, lang)
    alike: dict[tuple[str, tuple[str, ...]], list[CheckedDeck]] = {}
    for deck in decks:
        said = [in_words(finding, lang) for finding in shown(deck)]
        if not said and (rules := _rules(deck)):
            said = [f"[{say('rules', rules=sorted(rules), count=len(rules)).text(lang)}]"]
        elif said and (more := len(_problems(deck)) - sum(finding.status != "note" for finding in shown(deck))):
            said[-1] += f" (+{more})"
        alike.setdefault((deck.verdict, tuple(said)), []).append(deck)
    for (verdict, words), same in alike.items():
        # No line breaks inside a name, so that it can be searched for.
        names = ", ".join(_one_line(deck.player).replace(" ", _GLUE) for deck in same)
        opening = [(names, "strong"), (f"  {words[0]}" if words else "", "")]
        yield terminal.paragraph(opening, lead=[verdicts[verdict]]).replace(_GLUE, " ")
        yield from (terminal.paragraph(each, indent=len(verdicts[verdict][0]) + 2) for each in words[1:])


def _rules(deck: CheckedDeck) -> list[str]:
    return [*dict.fromkeys(finding.rule for finding in _problems(deck) if finding.rule)]


def _verdict_column(decks: Sequence[CheckedDeck], lang: str) -> dict[str, terminal.Piece]:
    words = {verdict: verdict_word(verdict, lang)[0] for verdict, count in totals(decks).items() if count}
    widest = max(map(len, words.values()))
    return {verdict: (word.ljust(widest + 2), verdict) for verdict, word in words.items()}


def _totals(decks: Sequence[CheckedDeck], lang: str) -> str:
    parts = [say(verdict, count=count) for verdict, count in totals(decks).items() if count]
    return terminal.paragraph(say("totals", count=len(decks), parts=parts).text(lang), "strong")


def _problems(deck: CheckedDeck) -> list[Finding]:
    return [finding for finding in gravest_first(deck.findings) if finding.status != "note"]


def heading(deck: CheckedDeck, lang: str) -> str:
    pieces = [verdict_word(deck.verdict, lang), (_one_line(deck.player), "strong"), (_one_line(deck.source), "quiet")]
    return "  ".join(terminal.styled(*piece) for piece in pieces)


def _findings(deck: CheckedDeck, findings: Sequence[Finding], lang: str) -> list[str]:
    # Under UNREADABLE, a second label would only confuse.
    unlabelled = deck.verdict == "unreadable"
    return finding_lines([replace(f, status="note") if unlabelled else f for f in gravest_first(findings)], lang)


def _gist(deck: CheckedDeck, lang: str) -> str:
    if deck.verdict == "legal" or not deck.findings:
        return say("notes", count=len(deck.findings)).text(lang) if deck.findings else ""
    rules = _rules(deck)
    lines = sorted({finding.line for finding in _problems(deck) if finding.line})
    places = [say("rules", rules=rules, count=len(rules))] if rules else []
    places += [say("lines", lines=[*lines[:5], *["…"] * bool(lines[5:])], count=len(lines))] if lines else []
    return " · ".join(place.text(lang) for place in places)


def _one_line(text: str) -> str:
    return " ".join(text.split())
