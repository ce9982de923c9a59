"""The reports as CSV: one row a player, or one row a note."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from rulings.decks.checked import MAIN, SIDE, CheckedDeck
from rulings.decks.piles import problems_first
from rulings.events.notebook import Recorded
from rulings.events.notes import clock
from rulings.reports.findings import gravest_first, in_words
from rulings.text.language import Catalog
from rulings.text.spelling import printable

say = Catalog(__file__, "report")

# After a separator too: a spreadsheet set for another country splits the row elsewhere.
_FORMULA = re.compile(r'(?:^|(?<=[;,]))(?="{0,9}[=+\-@＝＋－＠])')
_LONGEST_CELL = 32_000


def spreadsheet(decks: Sequence[CheckedDeck], lang: str, notices: Sequence[str]) -> str:
    return _table("csv-header", (_deck_row(deck, lang, notices) for deck in problems_first(decks)), lang)


def notes_sheet(notes: Iterable[Recorded], lang: str) -> str:
    return _table("notes-header", (_note_row(each, lang) for each in notes), lang)


def _table(header: str, rows: Iterable[Sequence[object]], lang: str) -> str:
    # Excel expects the separator of its language.
    separator = say("csv-separator").text(lang)
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    writer.writerow(say(header).text(lang).split(separator))
    writer.writerows([_cell(value) if isinstance(value, str) else value for value in row] for row in rows)
    return out.getvalue()


def _deck_row(deck: CheckedDeck, lang: str, notices: Sequence[str]) -> list[object]:
    problems = [finding for finding in gravest_first(deck.findings) if finding.status != "note"]
    return [
        deck.player,
        say(deck.verdict).text(lang),
        deck.counts.get(MAIN, 0),
        deck.counts.get(SIDE, 0),
        " ".join(dict.fromkeys(f"[{finding.rule}]" for finding in problems if finding.rule)),
        " | ".join(in_words(finding, lang) for finding in problems),
        " | ".join(in_words(finding, lang) for finding in deck.findings if finding.status == "note"),
        " ".join(deck.open_points),
        deck.source,
        " ".join(notices),
    ]


def _note_row(recorded: Recorded, lang: str) -> list[object]:
    note = recorded.note
    private, stands = (say("yes" if each else "no").text(lang) for each in (note.private, recorded.stands))
    # In brackets, lest a spreadsheet take 9.2 for a number or a date.
    about = [" ".join(f"[{rule}]" for rule in note.rules), ", ".join(note.cards)]
    fate = [private, stands, note.replaces, note.withdraws, recorded.overruled_by]
    return [
        recorded.number,
        clock(note.time),
        note.author,
        note.player,
        note.round,
        note.table,
        note.text,
        *about,
        *fate,
    ]


def _cell(text: str) -> str:
    """Text that no spreadsheet takes for a formula."""
    return _FORMULA.sub("'", printable(" ".join(text[:_LONGEST_CELL].split())))
