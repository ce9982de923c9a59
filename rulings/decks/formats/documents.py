"""The list in a document or a PDF: its paragraphs, its columns and its tables of cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby, pairwise

from msgspec.structs import replace

from rulings.decks.formats.card_rows import as_typed, read_card_rows
from rulings.decks.formats.columns import ALIASES, is_player_title, section_named
from rulings.decks.formats.headers import plan_by_header
from rulings.decks.formats.looks import LEADING_COUNT, NUMBER, TRAILING_COUNT, copies_on
from rulings.decks.formats.page_tables import table_rows
from rulings.decks.submissions import Aside, Note, Row, Submission, Typed
from rulings.files.disk import MB
from rulings.files.documents import Block, Cell, Document, Table
from rulings.files.page_lines import STRIKE, Line, Run, in_reading_order, text_of, without_page_number
from rulings.files.tables import TableRow, find_columns
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_PAGE_LIMIT = 30
_DRAWING_LIMIT = MB
_LINE_HEIGHT = 15
_FOOT = 200
"""A full page has text lower than so many points."""
_COLUMN = 10
"""How wide a table's column is taken to be, so that tables and pages are read alike."""
_WIDEST = 40
_LIST_IN_A_CELL = 3
_FEW_LINES = 5
_MOST_ORDERED = 1000
"""No more lines than these stand in columns."""


def read_pdf(content: bytes, blank: Submission) -> list[Submission]:
    from rulings.files.pdfs import read_pages

    pages = read_pages(content, blank.source, most_pages=_PAGE_LIMIT, most_drawn=_DRAWING_LIMIT, strike=STRIKE)
    edges = Counter(text for page in pages for text in {text_of(line) for line in _edges(page.lines)})
    remarks = [text for page in pages for text in page.remarks]
    lines: list[Line] = []
    for page in pages:
        # A running head is read once, and a footer is no part of the list.
        again = [each for each in _edges(page.lines) if lines and edges[text_of(each)] > 1]
        again += [each for each in _edges(page.lines) if each is page.footer and not _labels(each)]
        remarks += (without_page_number(text_of(each)) for each in again)
        body = [line for line in page.lines if line not in again]
        lines += _ordered(body)
        # The room left at the foot of a page is no blank line, unless the page was ended early.
        while lines and not lines[-1]:
            lines.pop()
        if page is not pages[-1] and all(line[0].height > _FOOT for line in body if line):
            lines.append(())
    scans = (rank for rank, page in enumerate(pages, 1) if page.has_picture and len(page.lines) < _LIST_IN_A_CELL)
    notes = tuple(Note(say("scanned-page", page=rank), doubt=True) for rank in scans)
    return read_regions([lines], remarks, replace(blank, notes=notes))


def _edges(lines: Sequence[Line]) -> list[Line]:
    filled = list(filter(None, lines))
    edges = (line for line in (*filled[:1], *filled[-1:]) if not _is_header(line))
    return [line for line in edges if not copies_on(without_page_number(text_of(line)))]


def _labels(line: Line) -> bool:
    return bool(section_named(text_of(line))) or is_player_title(text_of(line).partition(":")[0])


def read_document(document: Document, blank: Submission) -> list[Submission]:
    regions = [_ordered(region) for region in _regions(document.blocks)]
    filled = sum(bool(line) for region in regions for line in region)
    if not filled or (
        document.has_picture
        and not any(copies_on(text_of(line)) for each in regions for line in each)
        and filled < 2 * _FEW_LINES
    ):
        raise JudgeError(say("picture" if document.has_picture else "empty"), blank.source)
    return read_regions(regions, document.remarks, blank)


def read_regions(regions: Iterable[Sequence[Line]], remarks: Iterable[str], blank: Submission) -> list[Submission]:
    """Lines are counted in reading order. No table goes on from one region to the next."""
    parts: list[Typed | Row] = []
    notes, asides = list(blank.notes), [Aside(None, text, "title") for text in remarks if text.strip()]
    others: list[Submission] = []
    player, first = None, 1
    for lines in (piece for region in regions for piece in _cut_at_headers(region)):
        rows = table_rows(lines, first) if lines and _is_header(lines[0]) else []
        if plan := rows and plan_by_header(rows, alone=False):
            read = read_card_rows(rows, plan, replace(blank, notes=()))
            if len(read) > 1:
                others += read
            else:
                parts += read[0].parts
                notes += read[0].notes
                asides += read[0].asides
                player = player or read[0].player
        else:
            parts += _typed(lines, first)
        first += len(lines)
    if others:
        around = (Aside(part.line, part.text) for part in parts)
        return [replace(each, asides=(*each.asides, *shared)) for shared in [(*asides, *around)] for each in others]
    return [replace(blank, parts=tuple(parts), player=player, notes=tuple(notes), asides=tuple(asides))]


def _typed(lines: Sequence[Line], first: int) -> Iterator[Typed]:
    """One text, but for a line of several fields, as in "Joueur : Ana    Date : 7 février"."""
    fields = [(line, _fields(each)) for line, each in enumerate(lines, first)]
    for is_plain, group in groupby(fields, key=lambda each: len(each[1]) == 1):
        run = list(group)
        if is_plain:
            yield Typed(run[0][0], "\n".join(texts[0] for _, texts in run))
        else:
            yield from (Typed(line, text) for line, texts in run for text in texts)


def _fields(line: Line) -> list[str]:
    cells = [run.text for run in line]
    if len(cells) > 1 and all(":" in cell.rstrip(": ") for cell in cells):
        return cells
    if len(cells) > 2 and len(cells) % 2 == 0 and any(map(is_player_title, cells[::2])):
        return [f"{label.rstrip(' :')}: {value}" for label, value in zip(cells[::2], cells[1::2], strict=True)]
    if len(cells) == 2 and not copies_on(text_of(line)) and find_columns(cells[:1], _LABELS):
        return [f"{cells[0].rstrip(' :')}: {cells[1]}"]
    return [as_typed(TableRow(0, tuple(cells))).text]


_LABELS = {"label": (*ALIASES["first name"], *ALIASES["last name"], *ALIASES["sent"], "club", "tournoi", "event")}


def _regions(blocks: Iterable[Block]) -> Iterator[list[Line]]:
    for is_text, group in groupby(blocks, key=lambda block: isinstance(block, str)):
        if is_text:
            yield [paragraph_line(str(paragraph)) for paragraph in group]
        else:
            for table in group:
                yield from _table_regions(table) if isinstance(table, list) else ()


def paragraph_line(paragraph: str) -> Line:
    cells = [cell.strip() for cell in paragraph.split("\t") if cell.strip()]
    if len(cells) > _WIDEST:
        cells = [" ".join(cells)]
    return tuple(_run(cell, column, 1) for column, cell in enumerate(cells, paragraph.startswith("\t")))


def _run(text: str, column: int, span: int) -> Run:
    return Run(text, column * _COLUMN, (column + span) * _COLUMN - 2)


def _table_regions(table: Table) -> Iterator[list[Line]]:
    if not any(_holds_a_list(cell) for row in table for cell in row):
        yield list(_table_lines(table))
        return
    # The table only lays the page out. Headings in one row go with the lists in the row below.
    widths = {len(row) for row in table}
    cells = zip(*table, strict=True) if len(table) == 2 and len(widths) == 1 else table
    for cell in (cell for group in cells for cell in group):
        yield from _regions(cell.blocks)


def _holds_a_list(cell: Cell) -> bool:
    texts = [block for block in cell.blocks if isinstance(block, str)]
    filled = list(filter(str.strip, texts))
    return len(texts) < len(cell.blocks) or len(filled) > _LIST_IN_A_CELL or sum(map(bool, map(copies_on, filled))) > 1


def _table_lines(table: Table) -> Iterator[Line]:
    """A cell that is merged downwards is repeated if it is a word, such as a section's name, and never a count."""
    above: dict[int, tuple[str, int]] = {}
    for rank, row in enumerate(table):
        runs, column = [], 0
        covered = {at: text for at, (text, until) in above.items() if until > rank}
        for cell in row:
            text = " ".join(" ".join(map(str, cell.blocks)).split())
            # OpenDocument has an empty cell where HTML has none.
            while column in covered and text:
                column += 1
            if cell.continues and column in above and not text:
                covered[column] = above[column][0]
            elif column not in covered:
                above[column] = text, rank + cell.height
            runs += [_run(text, column, cell.span)] if text else []
            column += cell.span
        runs += [_run(text, at, 1) for at, text in covered.items() if runs and text.replace(" ", "").isalpha()]
        runs.sort(key=lambda run: run.left)
        yield tuple(runs) if len(runs) <= _WIDEST else paragraph_line(text_of(tuple(runs)))


def _ordered(lines: list[Line]) -> list[Line]:
    """What follows the last card, such as a footer, belongs to no column."""
    if len(lines) > _MOST_ORDERED or not any(len(line) > 1 for line in lines):
        return lines
    are_columns = partial(_are_two_lists, is_headed=any(map(_is_header, lines)))
    end = max(place for place, line in enumerate(lines, 1) if len(line) > 1 or copies_on(text_of(line)))
    while end < len(lines) and lines[end]:
        end += 1
    return [*in_reading_order(lines[:end], are_columns), *lines[end:]]


def _are_two_lists(left: list[Line], right: list[Line], is_headed: bool) -> bool:
    """Whether each side is a list by itself, and not some of the columns of one table."""
    if is_headed:
        return all(any(map(_is_header, side)) for side in (left, right))
    shapes = [_shape(list(map(text_of, side))) for side in (left, right)]
    return shapes[0] == shapes[1] != ""


def _shape(texts: Sequence[str]) -> str:
    shapes = {"leading": LEADING_COUNT.match, "trailing": TRAILING_COUNT.search, "numbered": NUMBER.search}
    for shape, fits in shapes.items():
        if 3 * sum(fits(text[:200]) is not None for text in texts) >= len(texts):
            return shape
    return (
        "names"
        if len(texts) >= _FEW_LINES and 2 * len({text for text in texts if not text.isdigit()}) > len(texts)
        else ""
    )


def _is_header(line: Line) -> bool:
    columns = find_columns([run.text for run in line], ALIASES) if len(line) > 1 else {}
    return len(columns.keys() & {"count", "number", "card", "name"}) > 1


def _cut_at_headers(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Tables, each from its header to its last line of several cells, and the text around them."""
    starts = [place for place, line in enumerate(lines) if _is_header(line)]
    yield lines[: starts[0]] if starts else lines
    for start, limit in pairwise([*starts, len(lines)]):
        end = max(place for place in range(start, limit) if len(lines[place]) > 1) + 1
        # The last row's name may be wrapped.
        while end < limit and lines[end] and 0 < lines[end - 1][0].height - lines[end][0].height < _LINE_HEIGHT:
            end += 1
        yield lines[start:end]
        yield lines[end:limit]
