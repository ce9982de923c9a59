"""The two players, as the rules name them."""

import re
from typing import Literal

from rulings.checks.kit import Catalog, Message, Rules, fold

say = Catalog(__file__)

Player = Literal["starting", "other"]
Kind = Literal["card", "flip", "uncharge", "core", "forfeit"]

OPPONENT: dict[Player, Player] = {"starting": "other", "other": "starting"}


_PASS = "pass|passe|passer|passes|passed"
_NOT_ONE_CARD = re.compile(rf"^({_PASS})\b|\b({_PASS})[.!]?$|, ?(starting|other|premier|autre) ")
_BETWEEN_CARDS = re.compile(r"[,+&/]| (?:et|and|then|puis) ")
_KINDS: dict[Kind, str] = {
    "forfeit": r"^(declare[rs]? )?(forfeit(s|ed)?|forfait|concede[srd]?|abandon\w*|resigns?|surrenders?|scoops?"
    r"|gives? up|se rend|renonce)( (the|this|la|le|a la) \w+| game| match)?$",
    "uncharge": r"^(uncharg(e[sd]?|ing)|decharger?)\b|^(engager?|taps?)( \w+)?$"
    r"|^(engager?|taps?|spends?|depenser?|pays?|paie) (\w+ )*(l')?energ(y|ies?)( cards?)?$",
    "core": r"^(a |un )?(baku)?core( effect| bonus)?$",
    "flip": r"^(a |une )?(carte )?(flip|saut)( |$)|\(flip\)$",
}


def named(player: Player) -> Message:
    return say(player)


def kind_named(name: str, book: Rules) -> Kind | None:
    """What is done, where the name tells: the card list has it, or it names something other than a card."""
    if types := {book.cards.type_of(card) for card in book.cards.find(name)}:
        return "flip" if types == {"Flip"} else "card"
    return next((kind for kind, words in _KINDS.items() if re.search(words, fold(name[:200]).rstrip(".! "))), None)


def is_one_card(name: str, book: Rules) -> bool:
    """Any words can name a card, so a pass in other words, or two plays in one argument, would be taken for one."""
    if book.cards.find(name):
        return True
    cards = sum(bool(book.cards.find(part.strip())) for part in _BETWEEN_CARDS.split(name[:200]))
    return cards < 2 and not _NOT_ONE_CARD.search(fold(name))
