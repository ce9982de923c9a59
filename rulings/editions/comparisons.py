"""Which versions of which games to compare, from the names or dates that were asked for."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from rulings.editions.changes import Change, changes
from rulings.rules.entries import Version
from rulings.rules.history import versions_on
from rulings.rules.rulebook import Rulebook
from rulings.text.dates import parse_day
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)


class Comparison(Struct, frozen=True):
    game: str
    name: str
    start: Version
    end: Version
    changes: list[Change]
    announced: bool
    undated: tuple[str, ...]
    """The versions that a date was taken to include, though they bear none."""


def comparisons(books: Sequence[Rulebook], start: str | None = None, end: str | None = None) -> list[Comparison]:
    """From `start` (the first version) to `end` (the one in force); with neither, each version with the one before.

    From the one in force, it is those announced. Each is a version's name or a date.
    Games that lack such a version, or have only one, are left out.
    """
    if start is None and end is None:
        return [
            _between(book, old, new)
            for book in books
            for old, new in pairwise(book.versions)
            if new in (*book.in_force, *book.announced)
        ]
    for typed in (start, end):
        if typed is not None:
            books = [book for book in books if _named(book, typed)] or _dated(books, typed)
    several = [book for book in books if len(book.versions) > 1]
    found = [(book, _compare(book, start, end)) for book in several or books]
    return [each for book, first in found for each in ([first] if end is not None else _or_announced(book, first))]


def _between(book: Rulebook, start: Version, end: Version, undated: tuple[str, ...] = ()) -> Comparison:
    return Comparison(book.game, book.name, start, end, changes(book, start, end), end in book.announced, undated)


def _or_announced(book: Rulebook, found: Comparison) -> list[Comparison]:
    """A comparison of a version with itself gives way to those of the versions announced."""
    if found.start != found.end:
        return [found]
    steps = pairwise(book.versions[book.versions.index(found.end) :])
    announced = [_between(book, old, new) for old, new in steps if new in book.announced]
    return announced or [found]


def _named(book: Rulebook, typed: str) -> Version | None:
    return next((version for version in book.versions if fold(version.name) == fold(typed.strip())), None)


def _dated(books: Sequence[Rulebook], typed: str) -> list[Rulebook]:
    day = parse_day(typed)
    if day is None:
        names = dict.fromkeys(version.name for book in books for version in book.versions)
        raise JudgeError(unknown(say("unknown-version"), typed, names))
    begun = [book for book in books if (book.versions[0].first_day or day) <= day]
    if not begun:
        first = books[0].versions[0]
        raise JudgeError(say("too-early", day=day, game=books[0].name, version=first.name, first=first.first_day))
    return begun


def _compare(book: Rulebook, start: str | None, end: str | None) -> Comparison:
    undated: list[str] = []

    def version(typed: str) -> Version:
        if named := _named(book, typed):
            return named
        day = parse_day(typed)
        assert day is not None
        held = versions_on(book.versions, day)
        undated.extend(each.name for each in held[1:] if not each.effective)
        return held[-1]

    first = book.versions[0] if start is None else version(start)
    last = max(first, book.version, key=book.versions.index) if end is None else version(end)
    return _between(book, first, last, tuple(dict.fromkeys(undated)))
