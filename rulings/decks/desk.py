"""The deck desk: from a list as it was sent to its verdict."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from rulings.decks.checked import CheckedDeck
from rulings.decks.submissions import Submission
from rulings.rulebook import Rulebook


class Desk:
    """Checks lists by one rulebook, or by the one of several that each list belongs to.

    `card_files` add to the games' card lists; a bad one raises `JudgeError`. Keep one desk for many lists.
    """

    def __init__(self, books: Sequence[Rulebook], card_files: Sequence[Path] = ()) -> None:
        self.books = tuple(books)

    def check(self, submission: Submission, settled: Mapping[int, str] = MappingProxyType({})) -> CheckedDeck:
        """`settled` has the head judge's word on doubtful lines: `{12: "NI-071"}`, or `{12: ""}` for no card at all.

        A card there that is not known raises `JudgeError`. Nothing in the list itself does.
        """
        raise NotImplementedError

    def section_title(self, deck: CheckedDeck, section: str) -> str:
        """What to call a key of the deck's `counts`, in the rulebook's language."""
        raise NotImplementedError
