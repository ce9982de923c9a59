"""What goes on the judge's sheet, and how small it must be set to stay on one A4 page."""

from collections.abc import Iterable, Sequence
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.figures import Table
from rulings.games.shipped import illustrations_of
from rulings.rules.contents import Contents
from rulings.rules.entries import Entry
from rulings.rules.limits import Limit, describe_limit
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, title_of
from rulings.site.guides import Guide

# The page as the print style lays it out. Lengths are in points, or in ems where the name says so.
_SIZES = [tenths / 10 for tenths in range(90, 61, -2)]
_COLUMN_WIDTH, _TWO_COLUMNS_HEIGHT = 260, 1470
_CHARACTER_EMS, _LINE_EMS, _GAP_EMS, _ROW_EMS, _TITLES_EMS, _TURN_EMS = 0.46, 1.25, 0.35, 1.9, 20, 21
_WITHHELD_EMS = 7

_MOST_LIMITS = 30
_MOST_HEADINGS = 160
_MOST_CHARACTERS_A_LIST = 1900
_MOST_RULES = 60
_NUMBER_AND_BADGE = 18


class Sheet(Struct, frozen=True, kw_only=True):
    guides: list[Guide]
    rules: list[Entry]
    headings: list[Entry] = []
    limits: list[Limit]
    open_points: list[Entry]
    local: list[Entry]
    """The event's notes, newest first, its FAQ, and the rules that it changed."""
    left_out: int
    """How many limits, open points and local rulings had no room."""
    points: float = _SIZES[-1]


def sheet(book: Rulebook, guides: Sequence[Guide], contents: Contents) -> Sheet:
    """A pack that chooses no key rules gets all its rules if they fit, and else its headings."""
    changed = [book.entries[n] for n in (*book.house.adopted, *book.house.switched_off) if book.holds(n)]
    answers = [entry for entry in book.house.entries if entry.kind == "faq"]
    all_local, all_points = [*changed, *book.of_kind("note")[::-1], *answers], book.of_kind("open_point")
    local, open_points = _some(book, all_local), _some(book, all_points)
    limits = sorted(book.limits.values(), key=lambda limit: limit.version is not None)[:_MOST_LIMITS]
    chosen = [book.entries[number] for number in illustrations_of(book).sheet if book.holds(number)]
    in_all = len(all_local) + len(all_points) + len(book.limits) + len(book.restrictions)
    draft = Sheet(
        guides=[guide for guide in guides if guide.on_sheet],
        rules=[rule for rule in chosen or contents.walk() if rule.kind == "rule" and rule not in local],
        limits=limits,
        open_points=open_points,
        local=local,
        left_out=in_all - len(local) - len(open_points) - len(limits),
    )
    if not chosen and (len(draft.rules) > _MOST_RULES or not _fits(book, draft)):
        headings = [entry for entry in contents.walk() if entry.kind == "heading"]
        chapters = [entry for entry in headings if not contents.ancestors(entry)][:_MOST_HEADINGS]
        draft = replace(draft, rules=[], headings=chapters if len(headings) > _MOST_HEADINGS else headings)
    while not _fits(book, draft) and (draft.rules or draft.headings):
        draft = replace(draft, rules=draft.rules[:-1], headings=draft.headings[:-1])
    return next(filter(lambda sized: _fits(book, sized), (replace(draft, points=size) for size in _SIZES)), draft)


def _length(book: Rulebook, entry: Entry) -> int:
    text = filled(book, entry.readings.get(book.reading(entry.number) or "", entry.text), entry)
    return _NUMBER_AND_BADGE + len(title_of(book, entry)) + len(text) + 40 * text.count("\n")


def _some(book: Rulebook, entries: Iterable[Entry]) -> list[Entry]:
    kept, room = [], _MOST_CHARACTERS_A_LIST
    for entry in entries:
        if _length(book, entry) <= room:
            room -= _length(book, entry)
            kept.append(entry)
    return kept


def _fits(book: Rulebook, draft: Sheet) -> bool:
    a_line = _COLUMN_WIDTH / (_CHARACTER_EMS * draft.points)
    spaced = [*draft.local, *draft.rules, *draft.open_points]
    lengths = [_length(book, entry) for entry in (*spaced, *draft.headings)]
    lengths += [len(book.say(describe_limit(limit, book.cards))) for limit in draft.limits]
    figures = [figure for guide in draft.guides for figure in guide.figures]
    ems = _TITLES_EMS + _LINE_EMS * sum(ceil(length / a_line) for length in lengths) + _GAP_EMS * len(spaced)
    ems += sum(_ROW_EMS * (len(figure.rows) + 3) if isinstance(figure, Table) else _TURN_EMS for figure in figures)
    ems += _WITHHELD_EMS * sum(not guide.figures for guide in draft.guides)
    return ems * draft.points <= _TWO_COLUMNS_HEIGHT - 20 * len(book.announced)
