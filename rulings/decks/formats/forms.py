"""A form's export: one player a row, and the whole list in one cell."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rulings.decks.formats.columns import ALIASES, is_total, read_times, when_sent
from rulings.decks.submissions import SIDE_BOARD, Aside, Submission, Typed
from rulings.files.tables import HEADER_DEPTH, Sheet, TableRow, find_columns, label
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.timestamps import read_timestamps

say = Catalog(__file__)

# A form's titles are questions ("Collez votre liste de deck"), so they are searched for words.
_LIST = re.compile(r"\b(?:deck|decks|decklist|deckliste|maindeck|list|liste|cartes|cards|main)\b")
_SIDE = re.compile(r"\b(?:side|sideboard|sidedeck|sb|reserve)\b")
_WITH_SIDE = re.compile(r"\b(?:and|et|avec|with|including|compris|inclus|puis|then)\b")
_ABOUT_THE_DECK = re.compile(r"\b(?:nom|name|titre|title|archetype|nombre|number|lien|link)\b")
_REMARKS = re.compile(r"\b(?:comment|remar|note|message|question|adresse|address|effe[ct]|text|descri)")
_PLAYER = re.compile(r"\b(?:joueur|joueuse|player|participant|pseudo|nickname)\b")
_NAME = re.compile(r"\b(?:nom|name|prenom)\b")
_NO_NAME = re.compile(r"\b(?:deck|equipe|team|club|id|numero|number|licence|e?mail|courriel|carte|card)\b")
_ADDRESS = re.compile(r"\b(?:e?mail|courriel|username|utilisateur)\b")
_COUNTED = re.compile(r"^\W{0,4}(?:x?[0-9]{1,2}x?\s|[a-z]{1,3}[- ]?[0-9])|[x×] ?[0-9]{1,2}$", re.I | re.MULTILINE)
_NEXT_CARD = re.compile(r"[;,|/] ?(?=[0-9]{1,2} ?[x×]? ?[^\W\d])")
_NOTHING = ("aucun", "aucune", "non", "none", "no", "n a", "na", "rien", "neant", "0", "", "pas de side", "no side")
_COUNT_AND_NUMBER = re.compile(r"[0-9]x? [A-Za-z]{1,3}[- ]?[0-9]{1,3}\b")
_NOBODY = ("", "anonymous", "anonyme")
_FEW_CARDS = 5
_LONGEST_NAME = 60
_MOST_LACKING = 2000
"""A table in which most rows, and more than these, have no list would take long to refuse row by row."""


class _Form(NamedTuple):
    titles: TableRow
    lists: dict[int, str]
    """The columns that hold cards, each with its section."""
    names: list[list[int]]
    """The columns that may name the player, best first."""
    sent: int | None


def read_form(sheet: Sheet, blank: Submission, headed: bool) -> list[Submission]:
    """One list a row, or nothing if the sheet is no form. Unless `headed`, a form may do without a header."""
    first = next((place for place, row in enumerate(sheet.rows) if any(map(_is_list, row.cells))), None)
    if first is None:
        return []
    above = sheet.rows[: min(first, HEADER_DEPTH)]
    place = max(range(len(above)), key=lambda place: _header_worth(above[place], sheet.rows[first]), default=0)
    if above and _header_worth(above[place], sheet.rows[first]):
        rows = [row for row in sheet.rows[place + 1 :] if row.cells != above[place].cells]
        form = _headed_form(above[place], rows)
    elif not headed and sum(map(bool, sheet.rows[first].cells)) > 1:
        rows = sheet.rows[first:]
        form = _bare_form(rows)
    else:
        return []
    lacking = sum(not any(_is_list(row.cell(column)) for column in form.lists) for row in rows)
    if lacking > _MOST_LACKING and 2 * lacking > len(rows):
        return [replace(blank, problem=JudgeError(say("few-lists", count=lacking), blank.source))]
    times = read_times(form.titles.cell(form.sent), (row.cell(form.sent) for row in rows))
    submissions = []
    for row in rows:
        source = f"{blank.source}:{row.line}"
        names = (" ".join(" ".join(map(row.cell, columns)).split()) for columns in form.names)
        player = next((name for name in names if name.lower() not in _NOBODY), None)
        sent, notes = when_sent(row.cell(form.sent), row.line, times)
        time, other = sent or (None, None)
        parts = tuple(_parts(row, form, in_workbook=bool(sheet.name)))
        if not parts and any(map(is_total, row.cells)):
            continue
        problem = None if parts else JudgeError(say("no-list"), blank.source, row.line)
        stem = f"{blank.stem}:{row.line}"
        asides = tuple(_other_cells(row, form, times, in_workbook=bool(sheet.name)))
        submissions.append(
            Submission(source, stem, parts, player, time, other, notes, problem, row.cell(form.sent), asides)
        )
    return submissions


def _is_list(cell: str) -> bool:
    return len(cell) > 20 and (cell.count("\n") >= 2 or len(_NEXT_CARD.findall(cell)) >= _FEW_CARDS)


def _has_counts(cell: str) -> bool:
    return len(cell) > 20 and max(len(_COUNTED.findall(cell)), len(_NEXT_CARD.findall(cell))) >= _FEW_CARDS


def _is_part(cell: str, title: str) -> bool:
    """Whether the cell holds a part of the deck, under the game's own word for it."""
    if _has_counts(cell) or _COUNT_AND_NUMBER.match(cell):
        return True
    if _LIST.search(label(title)) and cell[:1].isdigit() and " " in cell[:4]:
        return True
    return _is_list(cell) and "?" not in title and all(len(line) <= _LONGEST_NAME for line in cell.split("\n"))


def _header_worth(row: TableRow, entry: TableRow) -> int:
    """How well `row` heads `entry`: not at all unless it announces the list that stands below."""
    titles = [label(title) for title in row.cells]
    pairs = zip(titles, entry.cells, strict=False)
    if not any(title and _is_list(cell) and (_LIST.search(title) or _has_counts(cell)) for title, cell in pairs):
        return 0
    return sum(any(words.search(title) for words in (_LIST, _SIDE, _PLAYER, _NAME)) for title in titles)


def _headed_form(header: TableRow, rows: Sequence[TableRow]) -> _Form:
    titles = [label(title) for title in header.cells]
    known = find_columns(header.cells, ALIASES)
    lists = _list_columns(header, rows, known.get("side"))

    def titled(words: re.Pattern[str]) -> list[int]:
        return [column for column, title in enumerate(titles) if words.search(title) and column not in lists]

    def naming(words: re.Pattern[str]) -> list[int]:
        return [column for column in titled(words) if not _NO_NAME.search(titles[column])]

    given = [column for column in naming(_NAME) if re.search("prenom|first name", titles[column])][:1]
    names = [given + [column for column in naming(_NAME) if column not in given][:1]] if given else []
    names += [[column] for column in (*naming(_PLAYER), *naming(_NAME), *titled(_ADDRESS))]
    if "player" in known and not given:
        names.insert(0, [known["player"]])
    return _Form(header, lists, names, known.get("sent"))


def _list_columns(header: TableRow, rows: Sequence[TableRow], side: int | None) -> dict[int, str]:
    titles = [label(title) for title in header.cells]
    filled = {column for row in rows for column, cell in enumerate(row.cells) if _is_list(cell)}
    widest = max((len(row.cells) for row in rows), default=0)
    counted = {column for row in rows for column, cell in enumerate(row.cells) if _COUNTED.search(cell)}
    either = filled | counted
    lists: dict[int, str] = {}
    for column, title in enumerate(titles[:widest]):
        if _REMARKS.search(title) and not _LIST.search(title):
            continue
        if _SIDE.search(title) and not _WITH_SIDE.search(title):
            if column in either or column == side:
                lists[column] = SIDE_BOARD
        elif column in filled and _LIST.search(title) and not _REMARKS.match(title):
            lists[column] = ""
        elif (
            column in either
            and not (_REMARKS.search(title) or _ABOUT_THE_DECK.search(title))
            and any(_is_part(row.cell(column), header.cells[column]) for row in rows)
        ):
            lists[column] = header.cells[column]
    plain = [column for column, section in lists.items() if not section]
    if len(plain) > 1:
        lists.update({column: header.cells[column] for column in plain})
    return lists


def _bare_form(rows: Sequence[TableRow]) -> _Form:
    filled = Counter(column for row in rows for column, cell in enumerate(row.cells) if _is_list(cell))
    main = filled.most_common(1)[0][0]
    others = [column for column, cell in enumerate(rows[0].cells) if cell and column not in filled]
    sent = next((column for column in others if read_timestamps([rows[0].cell(column)])), None)
    names = sorted((column for column in others if column != sent), key=lambda column: "@" in rows[0].cell(column))
    return _Form(TableRow(0, ()), {main: ""}, [[column] for column in names[:1]], sent)


def _parts(row: TableRow, form: _Form, in_workbook: bool) -> Iterator[Typed]:
    line = 1 if in_workbook else row.line
    for column, cell in enumerate(row.cells):
        section = form.lists.get(column)
        if section is not None and label(cell) not in _NOTHING:
            one_line = "\n" not in cell and len(_NEXT_CARD.findall(cell)) >= 2
            yield from (Typed(line, text, section) for text in (_NEXT_CARD.split(cell) if one_line else [cell]))
            line += cell.count("\n") + in_workbook
        elif not in_workbook:
            line += cell.count("\n")


def _other_cells(row: TableRow, form: _Form, times: Container[str], in_workbook: bool) -> Iterator[Aside]:
    line = 1 if in_workbook else row.line
    for column, cell in enumerate(row.cells):
        title = label(form.titles.cell(column))
        if cell and column not in form.lists and (column != form.sent or cell not in times):
            is_named = _LIST.search(title) and _ABOUT_THE_DECK.search(title)
            is_free = not title or _REMARKS.search(title) or len(cell.split()) > 3 or "\n" in cell
            text = f"{form.titles.cell(column)}: {cell}" if is_named else cell
            yield Aside(None if in_workbook else line, text, "title" if is_named else "prose" if is_free else "field")
        line += cell.count("\n")
