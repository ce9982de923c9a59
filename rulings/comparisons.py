"""Which versions of which games to compare, from the names or dates that were asked for."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from rulings.changes import Change, changes, changes_by_version
from rulings.dates import parse_day
from rulings.entries import Version
from rulings.errors import JudgeError
from rulings.history import versions_on
from rulings.language import Catalog
from rulings.rulebook import Rulebook
from rulings.spelling import fold, unknown

say = Catalog(__file__)


class Comparison(Struct, frozen=True):
    book: Rulebook
    start: Version
    end: Version
    changes: list[Change]
    undated: tuple[str, ...] = ()
    """The versions that a date was taken to include, though they bear none."""

    @property
    def announced(self) -> bool:
        return self.end in self.book.announced


def comparisons(books: Sequence[Rulebook], start: str | None = None, end: str | None = None) -> list[Comparison]:
    """From `start` (the first version) to `end` (the one in force); with neither, each version with the one before.

    From the one in force, it is those announced. Each is a version's name or a date.
    Games that lack such a version, or have only one, are left out.
    """
    if start is None and end is None:
        return [
            Comparison(book, book.versions[at], version, found)
            for book in books
            for at, (version, found) in enumerate(changes_by_version(book))
            if version in (*book.in_force, *book.announced)
        ]
    for typed in (start, end):
        if typed is not None:
            books = [book for book in books if _named(book, typed)] or _dated(books, typed)
    several = [book for book in books if len(book.versions) > 1]
    found = [_compare(book, start, end) for book in several or books]
    return found if end is not None else [each for first in found for each in _or_announced(first)]


def _or_announced(found: Comparison) -> list[Comparison]:
    """A comparison of a version with itself gives way to those of the versions announced."""
    if found.start != found.end:
        return [found]
    book = found.book
    steps = pairwise(book.versions[book.versions.index(found.end) :])
    announced = [Comparison(book, old, new, changes(book, old, new)) for old, new in steps if new in book.announced]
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
    return Comparison(book, first, last, changes(book, first, last), tuple(dict.fromkeys(undated)))
