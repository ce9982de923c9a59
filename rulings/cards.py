"""A game's cards, and finding one by its number or its name."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from rulings.language import Catalog, Message
from rulings.spelling import fold, unknown

say = Catalog(__file__)


class Card(Struct, frozen=True, omit_defaults=True, gc=False):
    number: str
    name: str


class CardList:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._by_number = {fold(card.number): card for card in cards}

    def __len__(self) -> int:
        return len(self._by_number)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._by_number.values())

    def one(self, typed: str) -> Card | None:
        """The only card that has this number or this name."""
        return self._by_number.get(fold(typed))

    def why_not(self, typed: str) -> Message:
        """Why `one` finds nothing, with what may have been meant."""
        return unknown(say("unknown-card"), typed, [card.number for card in self])


def read_cards(path: Path) -> list[Card]:
    return [Card(*line.split("\t")[:2]) for line in path.read_text(encoding="utf-8").splitlines()[1:]]
