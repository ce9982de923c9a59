"""The words that several checks share: names, players and symbols."""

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

term = Catalog(__file__)


def spelt(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(fold(name).replace("-", " ").split())


def shortens(short: str, name: str) -> bool:
    """Whether `short` is some of the words of `name`, as "Éclair" is of "L'Éclair Pourfendeur"."""
    return f" {spelt(short)} ".replace("'", " ") in f" {spelt(name)} ".replace("'", " ")
