"""The two players, as the rules name them."""

import re
from typing import Literal

from rulings.checks.kit import Catalog, Message, fold

say = Catalog(__file__)

Player = Literal["starting", "other"]
Kind = Literal["card", "flip", "uncharge", "core", "forfeit"]

OPPONENT: dict[Player, Player] = {"starting": "other", "other": "starting"}


_PASS = "pass|passe|passer|passes|passed"
_MORE_THAN_A_CARD = re.compile(rf"^({_PASS})\b|\b({_PASS})[.!]?$|, ?(starting|other|premier|autre) ")
_KINDS: dict[Kind, str] = {
    "forfeit": r"(declarer? )?(forfeits?|forfait|concedes?|abandon\w*|resigns?|gives? up)( the game| la partie)?$",
    "uncharge": r"(uncharg(es?|ing)|decharger?|engager?|taps?)( \w+)?(( cartes?| l')? ?energ\w+( cards?)?)?$",
    "core": r"(a |un )?(baku)?core( effect| bonus)?$",
    "flip": r"(a |une )?(carte )?(flip|saut)( |$)|.*\(flip\)$",
}


def named(player: Player) -> Message:
    return say(player)


def kind_named(name: str) -> Kind:
    """What is done, where the words in a card's place name something that is no ordinary card."""
    return next((kind for kind, words in _KINDS.items() if re.match(words, fold(name).rstrip(".! "))), "card")


def is_one_card(name: str) -> bool:
    """Any words can name a card, so a pass in other words, or two plays in one argument, would be taken for one."""
    return not _MORE_THAN_A_CARD.search(fold(name))
