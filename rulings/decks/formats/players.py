"""Sharing the rows of a table of cards among its players."""

from collections.abc import Sequence

from msgspec import Struct

from rulings.decks.formats.columns import CARD_NUMBER, is_player_title, is_total, read_count, section_named
from rulings.decks.formats.headers import Plan
from rulings.files.tables import TableRow
from rulings.text.spelling import fold

WHOLE_DECK = 30
"""Cards enough to be a deck by themselves, and not the rest of another."""


class Run(Struct):
    """Rows that follow one another under one player and one date."""

    player: str
    sent: str
    rows: list[TableRow]


def stated_player(row: TableRow) -> str | None:
    """The name in a row such as `Joueur ; Ana`."""
    cells = [cell for cell in row.cells if cell]
    return cells[1] if len(cells) > 1 and is_player_title(cells[0]) else None


def lists_of(rows: Sequence[TableRow], plan: Plan) -> list[Run]:
    """A player's rows may be scattered, but two whole decks under one name are two lists."""
    lists: list[Run] = []
    latest: dict[str, Run] = {}
    for run in _runs(rows, plan):
        earlier = latest.get(fold(run.player))
        if earlier and (cards_in(run.rows, plan) < WHOLE_DECK or cards_in(earlier.rows[:200], plan) < WHOLE_DECK):
            earlier.rows.extend(run.rows)
        else:
            latest[fold(run.player)] = run
            lists.append(run)
    return lists


def _runs(rows: Sequence[TableRow], plan: Plan) -> list[Run]:
    runs: list[Run] = []
    named_above = True
    for row in rows:
        player = " ".join(" ".join(map(row.cell, plan.player)).split())
        if player and (is_total(player) or section_named(player)):
            player = ""
        sent = row.cell(plan.sent) if plan.player or not runs else ""
        last = runs[-1] if runs else None
        other_player = player and last and (not named_above or fold(player) != fold(last.player))
        if last is None or other_player or (sent and last.sent and sent != last.sent):
            runs.append(Run(player or (last.player if last else ""), sent, []))
        runs[-1].sent = runs[-1].sent or sent
        runs[-1].rows.append(row)
        named_above = bool(player)
    return runs


def cards_in(rows: Sequence[TableRow], plan: Plan) -> int:
    total = 0
    for block in plan.blocks:
        for row in rows:
            if block.count is None:
                total += bool(CARD_NUMBER.fullmatch(row.cell(block.number))) or len(rows) > 1
            elif row.cell(block.name) or CARD_NUMBER.fullmatch(row.cell(block.number)):
                count = read_count(row.cell(block.count)) or 0
                total += count if count < 100 and not stated_player(row) else 0
    return total
