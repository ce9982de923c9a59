"""The report as one HTML file: a summary, then a sheet a deck."""

import datetime
import io
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

import jinja2
from markupsafe import Markup

from rulings.decks.checked import CardLine, CheckedDeck
from rulings.decks.piles import Pile, by_name, problems_first, size, totals
from rulings.reports.findings import gravest_first, in_words
from rulings.rules.entries import number_order
from rulings.text.language import Catalog
from rulings.text.spelling import fold, printable

say = Catalog(__file__, "report")


class _Row(NamedTuple):
    """All the copies of one card in one section. `flag` is the status of the gravest finding on its lines."""

    copies: int
    number: str
    name: str
    flag: str


def page(pile: Pile) -> bytes:
    decks, lang = pile.decks, pile.lang
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("site_templates", "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value,
    )
    alphabetical = sorted(decks, key=by_name)
    ranks = {id(deck): rank for rank, deck in enumerate(alphabetical, 1)}
    stream = environment.get_template("report.html").generate(
        lang=lang,
        say=lambda key, **values: say(key, **values).text(lang),
        event=pile.event,
        games=pile.games,
        now=f"{datetime.datetime.now():%Y-%m-%d %H:%M}",
        notices=pile.notices,
        totals=totals(decks),
        problems=[deck for deck in problems_first(decks) if deck.verdict != "legal"],
        decks=alphabetical,
        anchor=lambda deck: f"deck-{ranks[id(deck)]}",
        size=size,
        gravest_first=gravest_first,
        in_words=lambda finding: in_words(finding, lang).replace("« ", "«\xa0").replace(" »", "\xa0»"),
        sections=_sections,
        message=partial(_message, lang),
    )
    out = io.BytesIO()
    out.writelines(chunk.encode("utf-8", "replace") for chunk in stream)
    return out.getvalue()


def _sections(deck: CheckedDeck) -> Iterator[tuple[str, int, list[_Row]]]:
    """Each section's title, total and cards, in the order of a sorted deck."""
    flags = {f.line: f.status for f in reversed(gravest_first(deck.findings)) if f.status != "note"}
    for section, total in deck.counts.items():
        same: dict[tuple[str, str], list[CardLine]] = {}
        for line in (line for line in deck.lines if line.section == section):
            number = line.card.number if line.card and line.card.number != line.card.name else ""
            same.setdefault((number, line.name), []).append(line)
        rows = [_row(number, name, lines, flags) for (number, name), lines in same.items()]
        if rows:
            rows.sort(key=lambda row: (not row.number, number_order(row.number), fold(row.name)))
            yield deck.titles[section], total, rows


def _row(number: str, name: str, lines: Sequence[CardLine], flags: Mapping[int | None, str]) -> _Row:
    flagged = {flags.get(line.line) for line in lines}
    flag = next((status for status in ("illegal", "review") if status in flagged), "")
    return _Row(sum(line.count for line in lines), number, name, flag)


def _message(lang: str, deck: CheckedDeck) -> str:
    """What to send to the player."""
    if deck.verdict == "review" and not deck.lines:
        return "\n".join(say(key, player=deck.player).text(lang) for key in ("greeting", "tell-missing"))
    # Notes on neither a line nor a reading are about the registration, and for the judges.
    points = [f for f in gravest_first(deck.findings) if f.status != "note" or f.line or (f.rule and deck.open_points)]
    points = [finding for finding in points if not finding.for_judges]
    if deck.verdict == "review" and all(finding.status == "note" for finding in points):
        return "\n".join(say(key, player=deck.player).text(lang) for key in ("greeting", "tell-pending"))
    lines = [say(key, player=deck.player, size=size(deck)).text(lang) for key in ("greeting", f"tell-{deck.verdict}")]
    lines += [f"- {in_words(finding, lang)}" for finding in points]
    return "\n".join([*lines, say(f"ask-{deck.verdict}").text(lang)])
