"""Which column of a table of cards holds what: by the header or, without one, by the cells."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct

from rulings.decks.formats.columns import ALIASES, CARD_NUMBER, is_no, is_yes, read_count, section_named
from rulings.files.tables import TableRow, find_columns, find_header, label

_SAMPLE = 400
_WIDEST = 200
_CARD_KEYS = ("card", "name", "number", "list")


class Block(Struct, frozen=True):
    """The columns of one run of cards. A sheet may set several side by side, such as the deck and the side board."""

    count: int | None = None
    number: int | None = None
    name: int | None = None
    section: int | None = None
    kind: int | None = None
    side_count: int | None = None
    side_flag: int | None = None
    title: str = ""
    span: slice = slice(0, None)


class Plan(Struct, frozen=True):
    """How to read a table. Without a header, `header` is None."""

    blocks: list[Block]
    header: TableRow | None = None
    player: tuple[int, ...] = ()
    sent: int | None = None


def plan_by_header(rows: Sequence[TableRow], alone: bool) -> Plan | None:
    """`alone` accepts a header that names a single column."""

    def enough(columns: dict[str, int]) -> bool:
        return any(key in columns for key in _CARD_KEYS) and len(columns) > (not alone)

    header = find_header(rows, ALIASES, enough)
    if header is None:
        return None
    titles = rows[header.position]
    body = [row for row in rows[header.position + 1 :][:_SAMPLE] if row.cells != titles.cells]
    columns = header.columns
    player = _player(columns, body)
    spans = _spans(titles.cells[:_WIDEST])
    above = rows[header.position - 1].cells if header.position and len(spans) > 1 else ()
    blocks = [_block(titles, span, player, body, " ".join(above[span]).strip()) for span in spans]
    return Plan(blocks, titles, player, columns.get("sent"))


def _player(columns: dict[str, int], body: Sequence[TableRow]) -> tuple[int, ...]:
    if "player" in columns:
        return (columns["player"],)
    # Beside a column of cards, "Name" is the player's, unless the cards there are only numbers or each has its own.
    cards = columns.get("card", columns.get("list"))
    name = columns.get("last name", columns.get("name"))
    if "first name" in columns or "last name" in columns:
        return tuple(column for column in (columns.get("first name"), name) if column is not None)
    if cards is not None and name is not None and 0 < 4 * len(set(_cells(body, name))) <= len(_cells(body, cards)):
        return (name,)
    return ()


def _spans(titles: Sequence[str]) -> list[slice]:
    """A new block starts where the title of a count or of a card comes again."""
    starts = [0]
    seen: set[str] = set()
    keys = {key: ALIASES[key] for key in ("count", *_CARD_KEYS)}
    for column, title in enumerate(titles):
        if find_columns([title], keys):
            if label(title) in seen:
                starts.append(column)
                seen.clear()
            seen.add(label(title))
    spans = [slice(start, end) for start, end in zip(starts, [*starts[1:], None], strict=True)]
    whole = all(len(find_columns(titles[span], keys)) > 1 for span in spans)
    return spans if whole else [slice(0, None)]


def _block(titles: TableRow, span: slice, player: tuple[int, ...], body: Sequence[TableRow], title: str) -> Block:
    own = ["" if column in player else cell for column, cell in enumerate(titles.cells)][span]
    found = {key: column + span.start for key, column in find_columns(own, ALIASES).items()}
    count, number, main, side = (found.get(key) for key in ("count", "number", "main", "side"))
    name = next((found[key] for key in ("card", "name", "list") if key in found), None)
    if "card" in found and "name" in found and _mostly(body, name, CARD_NUMBER.fullmatch):
        number, name = name, found["name"]
    if count is None and _mostly(body, main, _is_count):
        count = main
    if name is not None and _counts_rows(body, number):
        number = None
    if count is None:
        count = _untitled_count(body, span, {*found.values(), *player}, titles)
    # "Number" and "#" may be how many, where they are small and nothing else is.
    if count is None and name is not None and _mostly(body, number, _is_small_count):
        count, number = number, None
    sides = _cells(body, side)
    flags = count != main and all(is_yes(cell) or is_no(cell) for cell in sides)
    flags = flags and not any(read_count(row.cell(side)) and count is not None and not row.cell(count) for row in body)
    side_count = side if not flags and _mostly(body, side, _is_count) else None
    section = found.get("section", main if main != count and _mostly(body, main, section_named) else None)
    side_flag = side if side_count is None else None
    kind = found.get("kind")
    if section is None and side is None:
        # "Side" written beside a card counts, whatever the column's title.
        marked = _marked_side(body, span, {count, number, name, kind, *player}, name if name is not None else number)
        section, kind = (None, marked) if kind is None else (marked, kind)
    return Block(count, number, name, section, kind, side_count, side_flag, title, span)


def _marked_side(body: Sequence[TableRow], span: slice, taken: set[int | None], card: int | None) -> int | None:
    free = (column for column in range(_width(body))[span] if column not in taken)
    marks = ((column, row) for column in free for row in body if section_named(row.cell(column)) == "side")
    return next((column for column, row in marks if row.cell(card)), None)


def _untitled_count(body: Sequence[TableRow], span: slice, taken: set[int], titles: TableRow) -> int | None:
    free = (column for column in range(_width(body))[span] if column not in taken and titles.cell(column) in ("", "#"))
    return next((at for at in free if _mostly(body, at, _is_small_count) and not _counts_rows(body, at)), None)


def unused_counts(plan: Plan, rows: Sequence[TableRow]) -> str | None:
    """The title of a column that may be the counts, in a table where none was found."""
    if plan.header is None or any(block.count is not None for block in plan.blocks):
        return None
    body = [row for row in rows[:_SAMPLE] if row.line > plan.header.line]
    titles = enumerate(plan.header.cells[:_WIDEST])
    return next((title for column, title in titles if _mostly(body, column, _is_small_count)), None)


def plan_by_cells(rows: Sequence[TableRow]) -> Plan | None:
    """The plan of a table without a header, if its columns leave no doubt."""
    body = [row for row in rows[:_SAMPLE] if sum(map(bool, row.cells)) > 1]
    used = [column for column in range(_width(body)) if _cells(body, column)]
    sections = [column for column in used if _mostly(body, column, section_named)]
    full = [column for column in used if 2 * len(_cells(body, column)) > len(body) and column not in sections]
    digits = [column for column in full if _mostly(body, column, _is_count)]
    counts = [column for column in digits if _mostly(body, column, _is_small_count) and not _counts_rows(body, column)]
    words = [column for column in full if column not in digits]
    numbers = [
        column for column in words if _mostly(body, column, CARD_NUMBER.fullmatch) and not _repeats(body, column)
    ]
    names = [column for column in words if column not in numbers and not _repeats(body, column)]
    kinds = [column for column in words if column not in numbers + names]
    found = (counts, numbers, names, sections, kinds)
    if not (counts or numbers) or not (numbers or names) or any(len(columns) > 1 for columns in found):
        return None
    if set(used) - set(full + sections):
        return None
    count, number, name, section, kind = (columns[0] if columns else None for columns in found)
    return Plan([Block(count, number, name, section, kind)])


def has_columns(rows: Sequence[TableRow]) -> bool:
    """Whether a column holds only counts or only card numbers, which the commas of a typed list never bring about."""
    body = [row for row in rows[:_SAMPLE] if sum(map(bool, row.cells)) > 1]
    return 2 * len(body) >= len(rows[:_SAMPLE]) and any(
        2 * len(_cells(body, column)) > len(body)
        and _mostly(body, column, lambda cell: _is_count(cell) or CARD_NUMBER.fullmatch(cell))
        for column in range(_width(body))
    )


def _width(rows: Sequence[TableRow]) -> int:
    return min(max((len(row.cells) for row in rows), default=0), _WIDEST)


def _cells(rows: Sequence[TableRow], column: int | None) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _mostly(rows: Sequence[TableRow], column: int | None, test: Callable[[str], object]) -> bool:
    cells = _cells(rows, column)
    return 3 * sum(bool(test(cell)) for cell in cells) >= 2 * len(cells) > 0


def _repeats(rows: Sequence[TableRow], column: int) -> bool:
    """Whether the column holds a few values over and over, as types or players do, and cards do not."""
    cells = Counter(_cells(rows, column))
    return 4 * len(cells) < cells.total()


def _counts_rows(rows: Sequence[TableRow], column: int | None) -> bool:
    numbers = [read_count(cell) for cell in _cells(rows, column)][:10]
    return len(numbers) > 3 and numbers in (list(range(1, len(numbers) + 1)), list(range(len(numbers))))


def _is_count(cell: str) -> bool:
    return read_count(cell) is not None


def _is_small_count(cell: str) -> bool:
    count = read_count(cell)
    return count is not None and count <= 4
