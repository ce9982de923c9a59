"""The lists in a workbook, with what its cells do not show: errors, comments, merges and struck rows."""

from collections.abc import Iterator, Sequence
from zipfile import ZipFile

from msgspec.structs import replace

from rulings.decks.formats.columns import read_count
from rulings.decks.formats.layouts import is_remarks, read_workbook_sheets
from rulings.decks.submissions import Aside, Note, Submission
from rulings.files.tables import Sheet, TableRow
from rulings.files.workbook_marks import Marks, read_marks
from rulings.files.workbooks import read_workbook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_MERGED_COLUMNS = 20
"""Merges that overlap could otherwise take any time to fill."""

_CARD_LIST = 100
"""A hidden sheet of more rows is the game's card list, which a template looks names up in."""


def read_workbook_lists(content: bytes, archive: ZipFile, blank: Submission) -> list[Submission]:
    """One or more a sheet, or one in all if the sheets are its deck and its side board."""
    sheets = read_workbook(content, blank.source)
    shown = [sheet for sheet in sheets if not sheet.hidden]
    if not shown:
        raise JudgeError(say("empty"), blank.source)
    marks = read_marks(archive, blank.source)
    read = [sheet for sheet in shown if not is_remarks(sheet)] or shown
    filled = [_with_merges_filled(sheet, marks.get(sheet.name, Marks())) for sheet in read]
    lists = read_workbook_sheets(filled, blank)
    if filled != read:
        former = {each.source: each.parts for each in read_workbook_sheets(read, blank)}
        lists = [replace(each, formerly=former.get(each.source, ())) for each in lists]
    for sheet in read:
        _share(list(_findings(sheet, marks.get(sheet.name, Marks()))), sheet, lists)
    left = [sheet for sheet in sheets if sheet not in read]
    notes = tuple(Note(say("hidden-sheet" if sheet.hidden else "remarks", sheet=sheet.name)) for sheet in left)
    rows = (row for sheet in left if len(sheet.rows) <= _CARD_LIST for row in sheet.rows)
    asides = tuple(Aside(None, " ".join(row.cells), "prose" if len(lists) == 1 else "hearsay") for row in rows)
    return [replace(lists[0], notes=lists[0].notes + notes, asides=lists[0].asides + asides), *lists[1:]]


def _with_merges_filled(sheet: Sheet, marks: Marks) -> Sheet:
    """A word that is merged down over several rows, as a section or a player is, holds for each. A count does not."""
    rows = {row.line: row for row in sheet.rows}
    left = _MERGED_COLUMNS * (sheet.rows[-1].line + 1)
    for top, bottom, column in marks.merges:
        text = rows[top].cell(column) if top in rows else ""
        left -= bottom - top
        if not text or "\n" in text or read_count(text) is not None or left < 0:
            continue
        for line in filter(rows.__contains__, range(top + 1, bottom + 1)):
            cells = [*rows[line].cells, *[""] * (column + 1 - len(rows[line].cells))]
            rows[line] = TableRow(line, (*cells[:column], text, *cells[column + 1 :]))
    return sheet._replace(rows=list(rows.values()))


def _findings(sheet: Sheet, marks: Marks) -> Iterator[Note | Aside]:
    rows = {row.line: row for row in sheet.rows}
    told: set[int] = set()
    for line, text in marks.lost:
        # A total is worked out again.
        is_sum = text.lstrip("=of:").upper().startswith(("SUM(", "SOMME(", "SUMIF", "SUBTOTAL("))
        if line not in told and not is_sum:
            told.add(line)
            yield Note(say("no-value", cell=text[:80]), line, doubt=True)
    yield from (
        Note(say("struck-row"), line, doubt=True, withdraws=True) for line in sorted(marks.struck) if line in rows
    )
    yield from (Aside(line, text, "beside") for line, text in marks.comments)


def _share(findings: Sequence[Note | Aside], sheet: Sheet, lists: list[Submission]) -> None:
    """Give each to the list that has its row, or else to the list above it."""
    own = [place for place, each in enumerate(lists) if f" [{sheet.name}]" in each.source] or range(len(lists))
    owners: dict[int, int] = {}
    for place in own if findings else ():
        row = lists[place].source.rpartition(":")[2]
        is_a_form = row.isdecimal() and all(part.line < int(row) for part in lists[place].parts[:1])
        owners |= dict.fromkeys([int(row)] if is_a_form else (part.line for part in lists[place].parts), place)
    shares: dict[int, list[Note | Aside]] = {}
    owner, waiting = own[0], sorted(owners, reverse=True)
    for each in sorted(findings, key=lambda each: each.line or 0):
        while waiting and waiting[-1] <= (each.line or 0):
            owner = owners[waiting.pop()]
        shares.setdefault(owner, []).append(each)
    for place, share in shares.items():
        notes = tuple(each for each in share if isinstance(each, Note))
        asides = tuple(each for each in share if isinstance(each, Aside))
        lists[place] = replace(lists[place], notes=lists[place].notes + notes, asides=lists[place].asides + asides)
