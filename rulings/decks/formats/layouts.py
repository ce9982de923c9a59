"""Telling how a table is laid out: a form, cards under a header, bare columns, or typed lines in cells."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from rulings.cards.names import name_key
from rulings.decks.formats.card_rows import as_typed, read_card_rows
from rulings.decks.formats.columns import CARD_NUMBER, read_count, section_named
from rulings.decks.formats.forms import read_form
from rulings.decks.formats.headers import Plan, has_columns, plan_by_cells, plan_by_header
from rulings.decks.formats.players import WHOLE_DECK
from rulings.decks.spellings import WORDS
from rulings.decks.submissions import Submission, Typed
from rulings.files.tables import Sheet, TableRow
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_REMARK_ROWS = 10
_CARD_LIKE = re.compile(r"x?[0-9]{1,2}x?(?:\s|$)|[A-Za-z]{1,3}[- ]?[0-9]")


def read_layout(sheet: Sheet, blank: Submission, separator: str = "") -> list[Submission]:
    """The lists in a sheet. For text that was split at a `separator`, nothing if it is a typed list after all."""
    rows = [row for row in sheet.rows if not row.is_rule()]
    plan = plan_by_header(rows, alone=False)
    columns = plan is None and has_columns(rows)
    if columns:
        plan = plan_by_header([row for row in rows if sum(map(bool, row.cells)) > 1], alone=True)
    if lists := read_form(sheet._replace(rows=rows), blank, headed=plan is not None):
        return lists
    if plan is None and columns:
        # Lackey's text is a count, a tab and a name, under headings: a typed list.
        if separator == "\t" and all(len(row.cells) <= 2 and not read_count(row.cell(1)) for row in rows):
            return []
        if separator == ",":
            rows = _with_names_rejoined(rows)
        plan = plan_by_cells(rows)
        if plan is None or _holds_several_decks(rows, plan):
            return [replace(blank, problem=JudgeError(say("no-header"), blank.source))]
    if plan is not None:
        return read_card_rows(_with_whole_names(rows, plan) if separator == "," else rows, plan, blank)
    return _read_typed(sheet, rows, blank, separator)


def _read_typed(sheet: Sheet, rows: list[TableRow], blank: Submission, separator: str) -> list[Submission]:
    """A sheet whose cells are typed lines. `rows` are those that are no mere rule."""
    if len(rows) > 1 and {section_named(cell) for cell in rows[0].cells if cell} == {"main", "side"}:
        return _read_typed_columns(rows, blank)
    wide = sum(sum(map(bool, row.cells)) > 1 for row in rows)
    if not sheet.name and (not rows or 4 * wide > len(rows)):
        return []
    if not rows:
        return [replace(blank, problem=JudgeError(say("no-card"), blank.source))]
    if 2 * wide > len(rows):
        return _read_typed_columns(rows, blank)
    rows = sheet.rows
    if not sheet.name:
        rows = [row._replace(cells=(separator.join(row.cells).strip(separator),)) for row in rows]
    return [replace(blank, parts=(_joined(rows),))]


def _with_whole_names(rows: list[TableRow], plan: Plan) -> list[TableRow]:
    """In a CSV typed by hand, a name in the last column may have commas and no quotes."""
    block = plan.blocks[-1]
    last = len(plan.header.cells) - 1 if plan.header else -1
    if block.name != last or any((column or 0) > last for column in (block.count, block.section, block.kind)):
        return rows
    long = {row.line for row in rows if len(row.cells) > last + 1 and row.cells[last]}
    return [TableRow(line, (*cells[:last], ", ".join(cells[last:])) if line in long else cells) for line, cells in rows]


def _with_names_rejoined(rows: list[TableRow]) -> list[TableRow]:
    """Without a header, a row that is wider than most has a comma in a name: its words belong together."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]

    def rejoined(row: TableRow) -> TableRow:
        words = [
            at for at, cell in enumerate(row.cells) if read_count(cell) is None and not CARD_NUMBER.fullmatch(cell)
        ]
        if not all(row.cells) or len(words) != len(row.cells) - width + 1 or words[-1] - words[0] >= len(words):
            return row
        start, end = words[0], words[-1] + 1
        return TableRow(row.line, (*row.cells[:start], ", ".join(row.cells[start:end]), *row.cells[end:]))

    return [rejoined(row) if len(row.cells) > width else row for row in rows]


def _holds_several_decks(rows: Sequence[TableRow], plan: Plan) -> bool:
    """Whether the column that was taken for types may be one of players."""
    block = plan.blocks[0]
    cards: Counter[str] = Counter()
    for row in rows:
        cards[row.cell(block.kind)] += read_count(row.cell(block.count)) or 1
    return sum(count >= WHOLE_DECK for count in cards.values()) > 1


def _read_typed_columns(rows: Sequence[TableRow], blank: Submission) -> list[Submission]:
    """Typed lines in columns that are headed "Deck" and "Side board". Any other columns may be anything."""
    titles = rows[0].cells
    headed = [column for column, title in enumerate(titles) if section_named(title)]
    if len(headed) > 2 or any(cell and column not in headed for row in rows for column, cell in enumerate(row.cells)):
        return [replace(blank, problem=JudgeError(say("no-header"), blank.source))]
    parts = (Typed(row.line, row.cell(at), titles[at]) for at in headed for row in rows[1:] if row.cell(at))
    return [replace(blank, parts=tuple(parts))]


def _joined(rows: Sequence[TableRow]) -> Typed:
    """One text, with the empty rows back in place: a blank line may start the side board."""
    pieces = []
    line = rows[0].line - 1
    for row in rows:
        text = as_typed(row).text
        pieces.append("\n" * max(row.line - line, 1) + text)
        line = max(row.line, line + 1) + text.count("\n")
    return Typed(rows[0].line, "".join(pieces)[1:])


def is_remarks(sheet: Sheet) -> bool:
    """Whether the sheet is a few words beside the lists, such as instructions."""
    if len(sheet.rows) > _REMARK_ROWS or section_named(sheet.name):
        return False
    return not any(
        _CARD_LIKE.match(cell) or cell.count("\n") > _REMARK_ROWS for row in sheet.rows for cell in row.cells
    )


def read_workbook_sheets(sheets: Sequence[Sheet], blank: Submission) -> list[Submission]:
    if len(sheets) == 1:
        return read_layout(sheets[0], blank)
    read = [read_layout(sheet, Submission(f"{blank.source} [{sheet.name}]", sheet.name)) for sheet in sheets]
    lists = [each for found in read for each in found]
    aside = [section_named(sheet.name) == "side" or name_key(sheet.name) in WORDS["maybe"] for sheet in sheets]
    if aside.count(False) != 1 or len(lists) != len(sheets) or any(each.problem for each in lists):
        return lists
    deck = lists[aside.index(False)]
    parts, notes, asides = deck.parts, deck.notes, deck.asides
    for side in (each for each in lists if each is not deck):
        parts += tuple(replace(part, section=side.stem) for part in side.parts)
        notes += side.notes
        asides += side.asides
    return [replace(deck, source=blank.source, stem=blank.stem, parts=parts, notes=notes, asides=asides)]
