"""A rule's worked example, where it is a deck list."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from rulings.cards.card_files import card_from
from rulings.checks.verdicts import Verdict
from rulings.decks.desk import Desk
from rulings.decks.submissions import Row, Submission, Typed
from rulings.files.typed_records import ShapeError, convert
from rulings.rules.entries import Example
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError


class _Sample(Struct, forbid_unknown_fields=True):
    name: str
    number: str = ""
    type: str = ""
    factions: str = ""
    text: str = ""
    cores: str = ""
    evolves_from: str = ""


class _Others(Struct, forbid_unknown_fields=True):
    """The rest of the deck: so many cards that are all different, and that the example does not list."""

    count: Annotated[int, Meta(ge=0, le=1000)] = 0
    type: str = ""
    factions: str = ""


class _Given(Struct, forbid_unknown_fields=True):
    cards: list[_Sample] = []
    others: _Others | None = None


def run_deck_example(book: Rulebook, example: Example) -> Verdict:
    """The list is `typed`, and `given` adds made-up cards. The result holds the list's counts."""
    try:
        given = convert(example.given or {}, _Given)
    except ShapeError as error:
        raise JudgeError(error.message) from None
    others = given.others or _Others()
    fillers = [_Sample(f"Other {n}", type=others.type, factions=others.factions) for n in range(others.count)]
    cards = [card_from(asdict(sample), has_texts=True) for sample in (*given.cards, *fillers)]
    typed = example.typed or ""
    rows = (Row(typed.count("\n") + 2, 1, "", filler.name, "main") for filler in fillers)
    deck = Desk([book.with_cards(cards)]).check(Submission("example", "example", (Typed(1, typed), *rows)))
    return Verdict(deck.verdict, deck.findings, deck.open_points, dict(deck.counts))
