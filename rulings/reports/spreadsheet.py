"""The report as CSV, one row a player."""

import csv
import io
import re
from collections.abc import Sequence

from rulings.decks.checked import MAIN, SIDE, CheckedDeck
from rulings.decks.piles import problems_first
from rulings.reports.findings import gravest_first, in_words
from rulings.text.language import Catalog
from rulings.text.spelling import printable

say = Catalog(__file__, "report")

# After a separator too: a spreadsheet set for another country splits the row elsewhere.
_FORMULA = re.compile(r'(?:^|(?<=[;,]))(?="{0,9}[=+\-@＝＋－＠])')
_LONGEST_CELL = 32_000


def spreadsheet(decks: Sequence[CheckedDeck], lang: str, notices: Sequence[str]) -> bytes:
    # Excel expects the separator of its language, and takes UTF-8 only after a byte-order mark.
    separator = say("csv-separator").text(lang)
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    writer.writerow(say("csv-header").text(lang).split(separator))
    for deck in problems_first(decks):
        problems = [finding for finding in gravest_first(deck.findings) if finding.status != "note"]
        texts = [
            " ".join(dict.fromkeys(f"[{finding.rule}]" for finding in problems if finding.rule)),
            " | ".join(in_words(finding, lang) for finding in problems),
            " | ".join(in_words(finding, lang) for finding in deck.findings if finding.status == "note"),
            " ".join(deck.open_points),
            deck.source,
            " ".join(notices),
        ]
        counts = [deck.counts.get(MAIN, 0), deck.counts.get(SIDE, 0)]
        writer.writerow([_cell(deck.player), say(deck.verdict).text(lang), *counts, *map(_cell, texts)])
    return out.getvalue().encode("utf-8-sig")


def _cell(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return _FORMULA.sub("'", printable(" ".join(text[:_LONGEST_CELL].split())))
