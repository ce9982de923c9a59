"""One action of the preparation, with the values that were typed or else those of its card."""

import re
from collections.abc import Generator, Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Message,
    Name,
    Printed,
    Rules,
    Situation,
    Step,
    as_listed,
    doubt,
    fold,
    of_another_type,
    printed_as,
    resting_on,
)
from rulings.games.naruto.names import Symbol, price_in, term

say = Catalog(__file__)

_A_COUNT = re.compile(r"(x ?)?([0-9]+|two|three|four|deux|trois|quatre)( ?x)?( (cards?|cartes?))?$")
_A_SECOND_CARD = re.compile(r"[,+&]| (et|and) ")
_COLUMNS = {
    "ninja": {"turn": "turn_cost", "price": "hand_cost", "symbol": "symbols"},
    "client": {"turn": "turn_cost"},
    "tactique": {"power": "turn_cost", "price": "hand_cost", "symbol": "symbols"},
}
"""For each kind of action, the column of the card list that stands in for each field."""


class Action(Situation, frozen=True):
    action: Literal["ninja", "client", "tactique", "chakra", "team"]
    card: Count | Name | None = None
    turn: Count | None = None
    price: Count | None = None
    symbol: Symbol | None = None
    paid: list[Symbol] | None = None
    power: Count | None = None
    target: Name | None = None
    by_effect: bool = False
    injured: bool = False
    interruption: bool = False
    applied: bool = False

    @property
    def label(self) -> str | Message:
        return self.card if isinstance(self.card, str) else say(self.action)


class Played(Struct, frozen=True):
    """An action, its place in the turn, and the cards that its name fits."""

    action: Action
    position: int
    printed: Printed

    def columns(self, *fields: str) -> list[str]:
        """Those that are read from the card, since these fields were not typed."""
        columns = _COLUMNS.get(self.action.action, {})
        return [columns[field] for field in fields if field in columns and getattr(self.action, field) is None]

    def numbers(self, field: str) -> list[int]:
        """The typed value, or each one that the cards have. Empty if one of them has none."""
        if (typed := getattr(self.action, field)) is not None:
            return [typed]
        values = self.printed.values(self.columns(field)[0])
        numbers = [value for value in values if isinstance(value, int)]
        return sorted(numbers) if len(numbers) == len(values) else []

    def likely_within(self, field: str, most: int) -> bool:
        """Whether every card of the likeliest name keeps within it: "Naruto" is first of all Naruto Uzumaki."""
        cards = [card for card in self.printed.cards if card.name == self.printed.cards[0].name]
        return all(number <= most for number in replace(self, printed=Printed("", tuple(cards))).numbers(field))

    def symbols(self) -> list[Symbol]:
        if self.action.symbol:
            return [self.action.symbol]
        return [part for part in price_in(self.printed.value("symbols")) or () if not isinstance(part, int)]

    def which(self, *fields: str) -> Message:
        return self.printed.which({self.columns(field)[0]: say(field) for field in fields if self.columns(field)}, term)

    def resting_on(self, rule: str, fields: tuple[str, ...], steps: Iterable[Step]) -> Iterator[Step]:
        """The steps that were drawn from these fields, after the card's values where those stood in."""
        read = {self.columns(field)[0]: say(field) for field in fields if self.columns(field)}
        if known := {column: label for column, label in read.items() if self.printed.value(column) is not None}:
            yield self.printed.shown(rule, known, term)
        if read and self.printed.cards:
            yield as_listed(self.printed, list(known), rule, *fields, item=self.position)
        yield from resting_on(self.printed, list(read), steps)


def played(position: int, action: Action, book: Rules) -> Generator[Step, None, Played]:
    _refuse_unclear(position, action, book)
    if not isinstance(action.card, str) or action.action not in _COLUMNS:
        return Played(action, position, Printed("", ()))
    kind = action.action.title()
    if other := of_another_type(book.cards, action.card, kind):
        yield doubt("2.1", say("other-type", card=other.label, type=book.cards.type_of(other.cards[0]), wanted=kind))
    return Played(action, position, printed_as(book.cards, action.card, kind))


def _refuse_unclear(position: int, action: Action, book: Rules) -> None:
    """Any words can name a card, so a count or a second card would be taken for a name."""
    if action.action == "team" or action.card is None:
        return
    if isinstance(action.card, int):
        is_unclear = action.card != 1 and action.action != "chakra"
    else:
        name = fold(action.card)
        is_unclear = (
            bool(_A_COUNT.match(name) or _A_SECOND_CARD.search(name)) and not printed_as(book.cards, name).cards
        )
    if is_unclear:
        raise JudgeError(say("one-card-each", n=position))
