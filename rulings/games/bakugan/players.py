"""The two players, as the rules name them."""

from typing import Literal

from rulings.language import Catalog, Message

say = Catalog(__file__)

Player = Literal["starting", "other"]

OPPONENT: dict[Player, Player] = {"starting": "other", "other": "starting"}

PLAYER_WORDS = {"joueur": "player", "premier": "starting", "autre": "other", "p": "starting", "a": "other"}


def named(player: Player) -> Message:
    return say(player)
