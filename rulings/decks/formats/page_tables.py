"""Making rows and cells of a table whose words only have places on a page."""

from collections.abc import Sequence
from itertools import pairwise

from rulings.files.page_lines import STRIKE, Line, Run, text_of
from rulings.files.tables import TableRow

_CLOSER = 0.93
"""The lines of one cell stand closer together than rows do."""


def table_rows(lines: Sequence[Line], first: int) -> list[TableRow]:
    """The first line is the header. A line that is struck out, or is one run of words, is a single cell."""
    titles, lines = lines[0], _unwrapped(lines)
    columns = _columns(titles, [run for line in lines[1:] if len(line) > 1 for run in line])
    rows = [TableRow(first, tuple(title.text for title in titles))]
    for number, line in enumerate(lines[1:], first + 1):
        cells: dict[int, list[str]] = {}
        for run in line:
            cells.setdefault(0 if STRIKE in text_of(line) or len(line) == 1 else columns[run], []).append(run.text)
        if cells:
            rows.append(TableRow(number, tuple(" ".join(cells.get(at, ())) for at in range(max(cells) + 1))))
    return rows


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """The lines, with each piece of a wrapped cell moved to its row, in the order in which the pieces are read."""
    rows = [place for place, line in enumerate(lines) if len(line) > 1]
    steps = [lines[above][0].height - lines[below][0].height for above, below in pairwise(rows)]
    reach = _CLOSER * min((step for step in steps if step > 0), default=0)
    joined = list(lines)
    for above, below in pairwise([*rows, len(lines)]):
        for place in (place for place in range(above + 1, below) if lines[place]):
            (piece,) = lines[place]
            away, row = min((abs(lines[at][0].height - piece.height), at) for at in (above, below) if at < len(lines))
            if _goes_on(lines[above], piece) and place == above + 1 and away >= reach:
                away, row = -1, above
            if away < reach:
                joined[place], joined[row] = (), tuple(sorted((*joined[row], piece), key=lambda run: -run.height))
    return joined


def _goes_on(row: Line, piece: Run) -> bool:
    """Where cells have no padding, only a small letter under a cell tells the rest of it from a new row."""
    return piece.height > 0 and piece.text[:1].islower() and any(abs(run.left - piece.left) < 1 for run in row[1:])


def _columns(titles: Line, runs: Sequence[Run]) -> dict[Run, int]:
    """The column of each run. Runs that overlap from row to row make a band, which goes under one title."""
    bands: list[list[Run]] = []
    edge = float("-inf")
    for run in sorted(runs, key=lambda run: run.left):
        if run.left >= edge:
            bands.append([])
        bands[-1].append(run)
        edge = max(edge, run.right)
    spans = [Run("", band[0].left, max(run.right for run in band)) for band in bands]
    free = [at for at, title in enumerate(titles) if all(_apart(title, span) > 0 for span in spans)]
    columns: dict[Run, int] = {}
    for rank, (band, span) in enumerate(zip(bands, spans, strict=True)):
        if any(_apart(title, span) <= 0 for title in titles):
            columns |= {run: _nearest(titles, run, span) for run in band}
            continue
        # A title may be centred over short words, or stand left of figures.
        before, after = (
            spans[rank - 1].right if rank else 0,
            min((each.left for each in spans[rank + 1 :]), default=10**9),
        )
        near = [at for at in free if before <= titles[at].left < after]
        column = min(near, key=lambda at: _apart(titles[at], span), default=len(titles) + rank)
        free = [at for at in free if at != column]
        columns |= dict.fromkeys(band, column)
    return columns


def _nearest(titles: Line, run: Run, band: Run) -> int:
    return min(range(len(titles)), key=lambda at: (_apart(titles[at], band) > 0, _apart(titles[at], run)))


def _apart(one: Run, other: Run) -> float:
    return max(one.left - other.right, other.left - one.right)
