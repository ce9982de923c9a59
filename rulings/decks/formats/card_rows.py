"""A table with a card a row: one list, or one for each name in a column of players."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec import Struct
from msgspec.structs import replace

from rulings.decks.formats.columns import (
    ALIASES,
    CARD_NUMBER,
    is_no,
    is_total,
    is_yes,
    read_count,
    read_times,
    section_named,
    when_sent,
)
from rulings.decks.formats.headers import Block, Plan, unused_counts
from rulings.decks.submissions import SIDE_BOARD, Note, Row, Submission, Typed
from rulings.errors import JudgeError
from rulings.language import Catalog
from rulings.spelling import fold
from rulings.tables import TableRow, label

say = Catalog(__file__)

WHOLE_DECK = 30
"""Cards enough to be a deck by themselves, and not the rest of another."""

_CHECKLIST = 100
_PLAYER_TITLES = {label(title) for title in (*ALIASES["player"], "nom", "name")}


class _Run(Struct):
    """Rows that follow one another under one player and one date."""

    player: str
    sent: str
    rows: list[TableRow]


def read_card_rows(rows: Sequence[TableRow], plan: Plan, blank: Submission) -> list[Submission]:
    header = plan.header or TableRow(0, ())
    above = [row for row in rows if row.line < header.line]
    titles = tuple(map(label, header.cells))
    body = [row for row in rows[len(above) :] if label(row.cells[-1]) not in titles or not _repeats(row, titles)]
    doubts: tuple[Note, ...] = ()
    if title := unused_counts(plan, rows):
        doubts = (Note(say("counts-elsewhere", title=title[:80]), header.line, doubt=True),)
    # A sheet that was sorted whole has cards above its header.
    cards_above = [row for row in above if _cards([row], plan)]
    titles_above = [row for row in above if row not in cards_above]
    runs = _runs(cards_above + body, plan) or [_Run("", "", [])]
    # One total, under the last of several players, is that of them all.
    if len(runs) > 1 and body and _is_total(body[-1]) and not any(map(_is_total, body[:-1])):
        runs = _runs(cards_above + body[:-1], plan)
    times = read_times(header.cell(plan.sent), (run.sent for run in runs))
    submissions = []
    for run in runs:
        parts, notes = _read_rows(run.rows, plan)
        named = blank
        if len(runs) > 1:
            named = Submission(f"{blank.source}:{run.rows[0].line}", f"{blank.stem}:{run.rows[0].line}")
        elif parts:
            parts[:0] = [as_typed(row) for row in titles_above if not any(block.title for block in plan.blocks)]
        player = run.player or next(filter(None, map(_stated_player, titles_above if len(runs) == 1 else ())), None)
        sent, unclear = when_sent(run.sent, run.rows[0].line if run.rows else header.line, times)
        problem = None if parts else JudgeError(say("no-card"), named.source)
        time, other = sent or (None, None)
        every_note = (*doubts, *notes, *unclear)
        submissions.append(
            replace(
                named, parts=tuple(parts), player=player, sent=time, sent_or=other, notes=every_note, problem=problem
            )
        )
    return submissions


def _repeats(row: TableRow, titles: tuple[str, ...]) -> bool:
    return tuple(map(label, row.cells)) == titles


def _is_total(row: TableRow) -> bool:
    return any(map(is_total, [cell for cell in row.cells if cell][:2]))


def _stated_player(row: TableRow) -> str | None:
    """The name in a row such as `Joueur ; Ana`."""
    cells = [cell for cell in row.cells if cell]
    return cells[1] if len(cells) > 1 and label(cells[0]) in _PLAYER_TITLES else None


def as_typed(row: TableRow, section: str = "") -> Typed:
    """The row as one would have typed it."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 2 and (is_total(cells[0]) or label(cells[0]) in _PLAYER_TITLES):
        return Typed(row.line, f"{cells[0].rstrip(' :')}: {cells[1]}", section)
    return Typed(row.line, " ".join(cells), section)


def _runs(rows: Sequence[TableRow], plan: Plan) -> list[_Run]:
    runs: list[_Run] = []
    named_above = True
    for row in rows:
        player = " ".join(" ".join(map(row.cell, plan.player)).split())
        if player and (is_total(player) or section_named(player)):
            player = ""
        sent = row.cell(plan.sent) if plan.player or not runs else ""
        last = runs[-1] if runs else None
        other_player = player and last and (not named_above or fold(player) != fold(last.player))
        if last is None or other_player or (sent and last.sent and sent != last.sent):
            runs.append(_Run(player or (last.player if last else ""), sent, []))
        runs[-1].sent = runs[-1].sent or sent
        runs[-1].rows.append(row)
        named_above = bool(player)
    # A player's rows may be scattered, but two whole decks under one name are two lists.
    lists: list[_Run] = []
    latest: dict[str, _Run] = {}
    for run in runs:
        earlier = latest.get(fold(run.player))
        if earlier and (_cards(run.rows, plan) < WHOLE_DECK or _cards(earlier.rows[:200], plan) < WHOLE_DECK):
            earlier.rows.extend(run.rows)
        else:
            latest[fold(run.player)] = run
            lists.append(run)
    return lists


def _cards(rows: Sequence[TableRow], plan: Plan) -> int:
    total = 0
    for block in plan.blocks:
        for row in rows:
            if block.count is None:
                total += bool(CARD_NUMBER.fullmatch(row.cell(block.number))) or len(rows) > 1
            elif row.cell(block.name) or CARD_NUMBER.fullmatch(row.cell(block.number)):
                count = read_count(row.cell(block.count)) or 0
                total += count if count < 100 and not _stated_player(row) else 0
    return total


def _read_rows(rows: Sequence[TableRow], plan: Plan) -> tuple[list[Typed | Row], list[Note]]:
    parts: list[Typed | Row] = []
    notes: list[Note] = []
    for block in plan.blocks:
        # The game's whole card list, with a count beside the cards that are played.
        uncounted = {row.line for row in rows if block.count is not None and _is_uncounted(row, block)}
        checklist = len(uncounted) > _CHECKLIST
        if checklist:
            notes.append(Note(say("checklist", count=len(uncounted))))
        if block is not plan.blocks[0] and not block.title and any(any(row.cells[block.span]) for row in rows):
            notes.append(Note(say("untitled-block", column=block.span.start + 1), doubt=True))
        gaps = set() if checklist or plan.player or len(plan.blocks) > 1 else _after_empty_rows(rows, block)
        for row in rows:
            if row.line in gaps:
                parts.append(Typed(row.line - 1, ""))
            if not (checklist and row.line in uncounted):
                for read in _read_row(row, block, plan):
                    (notes.append(read) if isinstance(read, Note) else parts.append(read))
    return parts, notes


def _after_empty_rows(rows: Sequence[TableRow], block: Block) -> set[int]:
    """The rows that may open the side board, in a table that has no column for it and is not double-spaced."""
    if (block.section, block.side_count, block.side_flag) != (None, None, None):
        return set()
    gaps = {row.line for above, row in pairwise(rows) if row.line > above.line + 1}
    if not gaps or 2 * len(gaps) >= len(rows):
        return set()
    before = accumulate((read_count(row.cell(block.count)) or 1 for row in rows), initial=0)
    return {row.line for row, cards in zip(rows, before, strict=False) if row.line in gaps and cards >= WHOLE_DECK}


def _is_uncounted(row: TableRow, block: Block) -> bool:
    if row.cell(block.count) or row.cell(block.side_count):
        return False
    return bool(row.cell(block.number) or row.cell(block.name)) and not section_named("".join(row.cells[block.span]))


def _read_row(row: TableRow, block: Block, plan: Plan) -> Iterator[Typed | Row | Note]:
    cells = row.cells
    if plan.player or plan.sent is not None:
        cells = tuple(
            ""
            if column == plan.sent or (column in plan.player and not (section_named(cell) or is_total(cell)))
            else cell
            for column, cell in enumerate(cells)
        )
    filled = [cell for cell in cells[block.span] if cell]
    if not filled:
        return
    number, name, stated = row.cell(block.number), row.cell(block.name), row.cell(block.count)
    if not name and not any(map(str.isdigit, number)) and len(filled) > 1:
        number, name = "", number
    flag = row.cell(block.side_flag)
    section = SIDE_BOARD if flag and is_yes(flag) else row.cell(block.section) or block.title
    raw = " ".join(filled)
    if any(map(is_total, filled[:2])) and not CARD_NUMBER.fullmatch(number):
        # Of a row of several sums, the one under the counts.
        words = next(filter(is_total, filled))
        yield as_typed(TableRow(row.line, (words, stated if stated != words else "")), block.title)
        return
    if len(filled) == 1 and read_count(stated) is not None:
        yield Note(say("count-alone", count=stated), row.line)
        return
    heading = section_named(name or number) and not (name and number)
    names_player = label(next(filter(None, cells))) in _PLAYER_TITLES and _stated_player(TableRow(row.line, cells))
    if heading or not (number or name) or (len(filled) == 1 and not name) or names_player:
        yield as_typed(TableRow(row.line, (name or number,) if heading else tuple(filled)), block.title)
        if stated and not heading and len(filled) > 1 and not _stated_player(row):
            yield Note(say("odd-row", row=raw[:80]), row.line, doubt=True)
        return
    aside = row.cell(block.side_count)
    card = " ".join(filter(None, (number, name)))
    if not stated and not aside:
        # One copy, a heading, or a card with its count typed in: the reader of typed lines can tell.
        if number and name and block.count is None and not any(map(str.isdigit, name)):
            yield Row(row.line, 1, number, name, section, row.cell(block.kind), raw)
        else:
            yield Typed(row.line, card, section)
        if block.count is not None and len(filled) > 1:
            yield Note(say("no-count", card=card[:80]), row.line, doubt=True)
    for cell, place in ((stated, section), (aside, SIDE_BOARD)):
        count = read_count(cell)
        if count and "\n" not in card:
            yield Row(row.line, count, number, name, place, row.cell(block.kind), raw)
        elif count and len(card) < 100 and not any(map(str.isdigit, name)):
            yield Row(row.line, count, number, " ".join(name.split()), place, row.cell(block.kind), raw)
        elif count != 0 and cell not in ("", "-"):
            yield Typed(row.line, card, place)
            yield Note(say("odd-row", row=raw[:80]), row.line, doubt=True)
    # A 1 under "Side" beside a count of 2 may be a yes, or one copy more.
    if flag and (not (is_yes(flag) or is_no(flag)) or (flag == "1" and read_count(stated) not in (1, None))):
        yield Note(say("odd-side", cell=flag[:80]), row.line, doubt=True)
