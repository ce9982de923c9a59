"""The words that several checks share: names, players and symbols."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal

from rulings.language import Catalog
from rulings.spelling import fold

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


def in_full(short: str, names: Iterable[str]) -> str | None:
    """The first name that holds the words of `short`, as "l'eclair pourfendeur" holds "eclair". All are `spelt`."""
    words = f" {short} ".replace("'", " ")
    return next(
        (name for name in islice(names, _MORE_THAN_A_TABLE_HOLDS) if words in f" {name} ".replace("'", " ")), None
    )
