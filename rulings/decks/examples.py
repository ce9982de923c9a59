"""A rule's worked example, where it is a deck list."""

from msgspec import Struct
from msgspec.structs import replace

from rulings.card_files import card_from
from rulings.decks.desk import Desk
from rulings.decks.submissions import Submission, Typed
from rulings.entries import Example
from rulings.errors import JudgeError
from rulings.rulebook import Rulebook
from rulings.shapes import ShapeError, convert
from rulings.verdicts import Verdict


class Given(Struct, forbid_unknown_fields=True):
    cards: list[dict[str, str]] = []


def run_deck_example(book: Rulebook, example: Example) -> Verdict:
    """The list is `typed`, and `given.cards` adds to the card list. The result holds the list's counts."""
    try:
        rows = convert(example.given or {}, Given).cards
    except ShapeError as error:
        raise JudgeError(error.message) from None
    cards = [card_from(row, has_texts=any("text" in each for each in rows)) for row in rows]
    with_cards = book.changed(house=replace(book.house, cards=(*book.house.cards, *cards)))
    deck = Desk([with_cards]).check(Submission("example", "example", (Typed(1, example.typed or ""),)))
    return Verdict(deck.verdict, deck.findings, deck.open_points, dict(deck.counts))
