"""What goes on the judge's sheet, and how small it must be set to stay on one A4 page."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rulings.contents import Contents
from rulings.entries import Entry
from rulings.history import Limit
from rulings.rulebook import Rulebook
from rulings.site.figures import Guide, Table, illustrations_of

_LARGEST_POINTS = 9.0
_ROOM = 570_000
"""What a page holds, in characters times the square of their size in points."""
_HEIGHT = 1050
"""What its two columns hold, in short lines times their size in points."""
_LINE = 60
_MOST_LIMITS = 40
_MOST_HEADINGS = 160
_MOST_A_LIST = 1600
_MOST_RULES = 6000


class Sheet(Struct, frozen=True, kw_only=True):
    guides: list[Guide]
    rules: list[Entry]
    headings: list[Entry]
    limits: list[Limit]
    open_points: list[Entry]
    local: list[Entry]
    """The event's notes, newest first, and the rules that it changed."""
    left_out: int
    """How many limits, open points and local rulings had no room."""
    points: float


def sheet(book: Rulebook, guides: Sequence[Guide], contents: Contents) -> Sheet:
    def size(entry: Entry) -> int:
        words = entry.readings.get(book.reading(entry.number) or "", entry.text)
        text = book.fill(words, entry)
        return len(book.title(entry)) + len(text) + _LINE * (text.count("\n") + 1)

    def within(room: int, entries: Iterable[Entry]) -> list[Entry]:
        kept = []
        for entry in entries:
            if size(entry) <= room:
                room -= size(entry)
                kept.append(entry)
        return kept

    changed = [book.entries[n] for n in (*book.house.adopted, *book.house.switched_off) if book.holds(n)]
    all_local, all_points = [*book.of_kind("note")[::-1], *changed], book.of_kind("open_point")
    local, open_points = within(_MOST_A_LIST, all_local), within(_MOST_A_LIST, all_points)
    limits = list(book.limits.values())[:_MOST_LIMITS]
    chosen = [book.entries[number] for number in illustrations_of(book.game).sheet if book.holds(number)]
    # A pack that chooses nothing gets all its rules if they fit, and else its headings.
    wanted = [rule for rule in chosen or contents.walk() if rule.kind == "rule" and rule not in local]
    rules = within(_MOST_RULES, wanted)
    headings: list[Entry] = []
    if not chosen and len(rules) < len(wanted):
        rules, headings = [], [entry for entry in contents.walk() if entry.kind == "heading"]
        if len(headings) > _MOST_HEADINGS:
            headings = [entry for entry in headings if not contents.ancestors(entry)][:_MOST_HEADINGS]
    shown = [guide for guide in guides if guide.on_sheet]
    rows = sum(len(f.rows) + 3 if isinstance(f, Table) else 8 for guide in shown for f in guide.figures)
    length = sum(map(size, (*rules, *headings, *local, *open_points))) + _LINE * (2 * rows + len(limits))
    lines = rows + len(limits) + len(headings) + 2 * (len(rules) + len(local) + len(open_points))
    return Sheet(
        guides=shown,
        rules=rules,
        headings=headings,
        limits=limits,
        open_points=open_points,
        local=local,
        left_out=len(all_local) + len(all_points) + len(book.limits) - len(local) - len(open_points) - len(limits),
        points=round(min(_LARGEST_POINTS, (_ROOM / max(length, 1)) ** 0.5, _HEIGHT / max(lines, 1)), 1),
    )
