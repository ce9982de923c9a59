"""The words that several checks share: names, players and symbols."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal

from rulings.checks.kit import CardList, Catalog, Rules, fold, loose_key, name_key

Player = Literal["active", "inactive"]
Symbol = Literal["fire", "lightning", "wind", "earth", "water"]

OPPONENT: dict[Player, Player] = {"active": "inactive", "inactive": "active"}

PLAYER_ALIASES = {
    "joueur": "player",
    "actif": "active",
    "attaquant": "active",
    "attacker": "active",
    "inactif": "inactive",
    "defenseur": "inactive",
    "defender": "inactive",
}
SYMBOL_ALIASES = {"feu": "fire", "foudre": "lightning", "vent": "wind", "terre": "earth", "eau": "water"}

_MORE_THAN_A_TABLE_HOLDS = 100

term = Catalog(__file__)


def spelt(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(fold(name).replace("-", " ").split())


def known_as(name: str, book: Rules) -> str:
    """One `spelt` form for all the ways to write a card's name, such as "Momochi Zabuza" or "Multi Clonage"."""
    return _printed(name, book) or spelt(name)


def is_printed(name: str, book: Rules) -> bool:
    return _printed(name, book) is not None


def both_printed(one: str, other: str, book: Rules) -> bool:
    """Neither is short for the other if each is a card's whole name, as "Gaara" and "Gaara (forme possédée)" are."""
    return is_printed(one, book) and is_printed(other, book)


def in_full(short: str, names: Iterable[str]) -> str | None:
    """The first name that holds the words of `short`, as "l'eclair pourfendeur" holds "eclair". All are `spelt`."""
    words = f" {short} ".replace("'", " ")
    return next(
        (name for name in islice(names, _MORE_THAN_A_TABLE_HOLDS) if words in f" {name} ".replace("'", " ")), None
    )


def _printed(name: str, book: Rules) -> str | None:
    names = _printed_names(book.cards)
    return names.get(name_key(name)) or names.get(loose_key(name))


@lru_cache(maxsize=4)
def _printed_names(cards: CardList) -> dict[str, str]:
    # `CardList.slip` would also take a near miss for a card, and only the same words make the same name.
    whole = [(name, spelt(namesakes[0].name)) for name, namesakes in cards.spelt]
    return {key(name): printed for key in (loose_key, name_key) for name, printed in reversed(whole) if key(name)}
