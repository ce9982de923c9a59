"""A table with a card a row: one list, or one for each name in a column of players."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from msgspec.structs import replace

from rulings.decks.formats.columns import (
    CARD_NUMBER,
    is_no,
    is_player_title,
    is_total,
    is_yes,
    read_count,
    read_times,
    section_named,
    when_sent,
)
from rulings.decks.formats.headers import Block, Plan, unused_counts
from rulings.decks.formats.players import WHOLE_DECK, Run, cards_in, lists_of, stated_player
from rulings.decks.submissions import SIDE_BOARD, Aside, Note, Place, Row, Submission, Typed
from rulings.files.tables import TableRow, label
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_REMARKS = re.compile(r"\b(?:comment|remar|note|obs|modif|chang)")
_DETAILS = re.compile(r"\b(?:cout|cost|pri[xc]|serie|set|extension|edition|rar[ei]|chakra|tour|type)")
_CARD_TEXT = re.compile(r"\b(?:effe[ct]|text|abilit|capacit|evol|cores?\b|bakucore)")
_CHECKLIST = 100
_MANY_LISTS = 2000
_FEW_ROWS = 5
"""So many lists with fewer rows each are no decks, and would take long to refuse one by one."""


def read_card_rows(rows: Sequence[TableRow], plan: Plan, blank: Submission) -> list[Submission]:
    header = plan.header or TableRow(0, ())
    above = [row for row in rows if row.line < header.line]
    titles = tuple(map(label, header.cells))
    body = [row for row in rows[len(above) :] if label(row.cells[-1]) not in titles or not _repeats(row, titles)]
    doubts: tuple[Note, ...] = ()
    if title := unused_counts(plan, rows):
        doubts = (Note(say("counts-elsewhere", title=title[:80]), header.line, doubt=True),)
    # A sheet that was sorted whole has cards above its header.
    cards_above = [row for row in above if cards_in([row], plan)]
    titles_above = [row for row in above if row not in cards_above]
    runs = lists_of(cards_above + body, plan) or [Run("", "", [])]
    # One total, under the last of several players, is that of them all.
    if len(runs) > 1 and body and _is_total(body[-1]) and not any(map(_is_total, body[:-1])):
        runs = lists_of(cards_above + body[:-1], plan)
    if len(runs) > _MANY_LISTS and len(body) < _FEW_ROWS * len(runs):
        return [replace(blank, problem=JudgeError(say("no-decks", count=len(runs)), blank.source))]
    times = read_times(header.cell(plan.sent), (run.sent for run in runs))
    spare = _spare_columns(body, plan)
    # A set may bear a card's name.
    seen = Counter(row.cell(column) for column in spare for row in body[:_CHECKLIST] if spare[column] == "detail")
    usual = {cell for cell, count in seen.items() if count > 2}
    submissions: list[Submission] = []
    for run in runs:
        read = list(_read_rows(run.rows, plan))
        parts = [each for each in read if not isinstance(each, Note)]
        notes = [each for each in read if isinstance(each, Note)]
        asides = [each for row in run.rows for each in _other_cells(row, plan, spare, usual)]
        named = blank
        if len(runs) > 1:
            named = Submission(f"{blank.source}:{run.rows[0].line}", f"{blank.stem}:{run.rows[0].line}")
        if len(runs) == 1 and parts and not any(block.title for block in plan.blocks):
            parts[:0] = map(as_typed, titles_above)
        elif not submissions:
            asides += [Aside(row.line, as_typed(row).text, "title") for row in titles_above]
        asides += [Aside(header.line, title, "title") for title in header.cells if title and not submissions]
        player = run.player or next(filter(None, map(stated_player, titles_above if len(runs) == 1 else ())), None)
        sent, unclear = when_sent(run.sent, run.rows[0].line if run.rows else header.line, times)
        asides += [Aside(note.line, run.sent, "field") for note in unclear]
        problem = None if parts else JudgeError(say("no-card"), named.source)
        time, other = sent or (None, None)
        every_note = (*doubts, *notes, *unclear)
        submissions.append(
            replace(
                named,
                parts=tuple(parts),
                player=player,
                sent=time,
                sent_or=other,
                notes=every_note,
                problem=problem,
                sent_as=run.sent,
                asides=tuple(asides),
            )
        )
    return submissions


def _spare_columns(body: Sequence[TableRow], plan: Plan) -> dict[int, Place]:
    """The columns that give no count, card or section. One that is filled for most cards describes them."""
    used = {plan.sent}
    for block in plan.blocks:
        used |= {block.count, block.number, block.name, block.section, block.side_count, block.side_flag}
    spare: dict[int, Place] = {}
    sample = body[:_CHECKLIST]
    for column in set(range(max((len(row.cells) for row in body), default=0))) - used:
        title = label(plan.header.cell(column)) if plan.header else ""
        is_full = column < _CHECKLIST and 2 * sum(bool(row.cell(column)) for row in sample) > len(sample)
        if not (is_full and _CARD_TEXT.search(title)):
            describes = (is_full or _DETAILS.search(title)) and not _REMARKS.search(title)
            spare[column] = "field" if column in plan.player else "detail" if describes else "beside"
    return spare


def _other_cells(row: TableRow, plan: Plan, spare: dict[int, Place], usual: set[str]) -> Iterator[Aside]:
    if not _is_total(row):
        cells = ((cell, spare[at]) for at, cell in enumerate(row.cells) if cell and at in spare)
        yield from (Aside(row.line, cell, "field" if cell in usual else place) for cell, place in cells)
    elif not any(CARD_NUMBER.fullmatch(row.cell(block.number)) for block in plan.blocks):
        yield from (Aside(row.line, cell, "field") for cell in row.cells if cell)


def _repeats(row: TableRow, titles: tuple[str, ...]) -> bool:
    return tuple(map(label, row.cells)) == titles


def _is_total(row: TableRow) -> bool:
    return any(map(is_total, [cell for cell in row.cells if cell][:2]))


def as_typed(row: TableRow, section: str = "") -> Typed:
    """The row as one would have typed it."""
    cells = [cell for cell in row.cells if cell]
    if len(cells) == 2 and (is_total(cells[0]) or is_player_title(cells[0])):
        return Typed(row.line, f"{cells[0].rstrip(' :')}: {cells[1]}", section)
    return Typed(row.line, " ".join(cells), section)


def _read_rows(rows: Sequence[TableRow], plan: Plan) -> Iterator[Typed | Row | Note]:
    for block in plan.blocks:
        rows = [row for row in rows if len(row.cells) > block.span.start]
        # The game's whole card list, with a count beside the cards that are played.
        uncounted = {row.line for row in rows if block.count is not None and _is_uncounted(row, block)}
        checklist = len(uncounted) > _CHECKLIST
        if checklist:
            yield Note(say("checklist", count=len(uncounted)))
        if block is not plan.blocks[0] and not block.title and any(any(row.cells[block.span]) for row in rows):
            yield Note(say("untitled-block", column=block.span.start + 1), doubt=True)
        gaps = set() if checklist or plan.player or len(plan.blocks) > 1 else _after_empty_rows(rows, block)
        for row in rows:
            if row.line in gaps:
                yield Typed(row.line - 1, "")
            if not (checklist and row.line in uncounted):
                yield from _read_row(row, block, plan)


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


def _without_sender(row: TableRow, plan: Plan) -> tuple[str, ...]:
    """The cells, with the date and the player's name emptied. A heading or a total in that column stays."""
    emptied = [at for at in plan.player if not (section_named(row.cell(at)) or is_total(row.cell(at)))]
    cells = list(row.cells)
    for column in (*emptied, plan.sent):
        if column is not None and column < len(cells):
            cells[column] = ""
    return tuple(cells)


def _read_row(row: TableRow, block: Block, plan: Plan) -> Iterator[Typed | Row | Note]:
    cells = _without_sender(row, plan)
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
        # A larger number is the sum of those above.
        yield Note(say("count-alone", count=stated), row.line, doubt=0 < (read_count(stated) or 0) < _FEW_ROWS)
        return
    heading = section_named(name or number) and not (name and number)
    names_player = is_player_title(next(filter(None, cells))) and stated_player(TableRow(row.line, cells))
    if heading or not (number or name) or (len(filled) == 1 and not name) or names_player:
        yield as_typed(TableRow(row.line, (name or number,) if heading else tuple(filled)), block.title)
        if stated and not heading and len(filled) > 1 and not stated_player(row):
            yield Note(say("odd-row", row=raw[:80]), row.line, doubt=True)
        return
    yield from _read_card(Row(row.line, 1, number, name, section, row.cell(block.kind), raw), row, block, len(filled))


def _read_card(card: Row, row: TableRow, block: Block, cells: int) -> Iterator[Typed | Row | Note]:
    stated, flag = row.cell(block.count), row.cell(block.side_flag)
    if stated:
        yield from _counted(card, stated)
    if aside := row.cell(block.side_count):
        yield from _counted(replace(card, section=SIDE_BOARD), aside)
    if not stated and not aside:
        # One copy, a heading, or a card with its count typed in: the reader of typed lines can tell.
        is_plain = card.number and card.name and block.count is None and not any(map(str.isdigit, card.name))
        yield card if is_plain else Typed(row.line, card.text, card.section)
        if block.count is not None and cells > 1:
            yield Note(say("no-count", card=card.text[:80]), row.line, doubt=True)
    # A 1 under "Side" beside a count of 2 may be a yes, or one copy more.
    if flag and (not (is_yes(flag) or is_no(flag)) or (flag == "1" and read_count(stated) not in (1, None))):
        yield Note(say("odd-side", cell=flag[:80]), row.line, doubt=True)


def _counted(card: Row, cell: str) -> Iterator[Typed | Row | Note]:
    """The copies of a card that a cell of counts gives. A name may be wrapped in its cell, but a list may not."""
    count = read_count(cell)
    if count and "\n" not in card.text:
        yield replace(card, count=count)
    elif count and len(card.text) < 100 and not any(map(str.isdigit, card.name)):
        yield replace(card, count=count, name=" ".join(card.name.split()))
    elif count != 0 and cell != "-":
        yield Typed(card.line, card.text, card.section)
        yield Note(say("odd-row", row=card.raw[:80]), card.line, doubt=True)
