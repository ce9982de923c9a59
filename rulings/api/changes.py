"""`judge changes`."""

from msgspec import Struct

from rulings.editions.changes import Change
from rulings.editions.comparisons import Comparison, comparisons
from rulings.rules.rulebook import Rulebooks, listed
from rulings.text.word_diff import word_diff

__all__ = ["Change", "Comparison", "History", "compare", "history", "word_diff"]


class History(Struct, frozen=True):
    comparisons: list[Comparison]
    games: list[str]
    has_versions: bool
    """Whether any of the games has more than one, in force or not."""


def history(books: Rulebooks, start: str | None = None, end: str | None = None) -> History:
    books = listed(books)
    has_versions = any(len(book.versions) > 1 for book in books)
    return History(comparisons(books, start, end), [book.name for book in books], has_versions)


def compare(books: Rulebooks, start: str | None = None, end: str | None = None) -> list[Change]:
    """What changed between two versions or dates; with neither, what each version changed."""
    return [change for comparison in history(books, start, end).comparisons for change in comparison.changes]
