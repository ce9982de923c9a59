"""The cards that a heading, a cell or a line of an imported file names."""

import re

from rulings.cards.card_list import CardList, Cards

CARD_NUMBER = re.compile(r"\b[A-Z]{1,5}[0-9]{0,3}-[0-9]{2,4}\b")

_BETWEEN = re.compile(r"[\s,;:()\[\]—–|]+")
_SEVERAL = re.compile(r" ?[,;|] ?")
_ASIDE = re.compile(r" ?[(\[][^()\[\]]*[)\]]")
_LONGEST = 500


def cards_in(typed: str, cards: CardList) -> Cards:
    """Those of a number, a name, a number beside its name, or several of them. A bare number is not looked for."""
    typed = typed[:_LONGEST].strip()
    if found := cards.find(typed):
        return found
    words = [word for word in _BETWEEN.split(typed) if any(map(str.isdigit, word))]
    numbered = [(word, card) for word in words if (card := cards.numbered(word))]
    sure = (card for word, card in numbered if not word.isdigit() or card in cards.named(typed.replace(word, "", 1)))
    if found := tuple(dict.fromkeys(sure)):
        return found
    parts = [cards.find(part) for part in _SEVERAL.split(typed if words else _ASIDE.sub("", typed))]
    return tuple(dict.fromkeys(card for part in parts for card in part)) if all(parts) else ()


def numbered_in(text: str, cards: CardList) -> Cards:
    """Those whose numbers a sentence gives, with their prefix."""
    return tuple(dict.fromkeys(filter(None, map(cards.numbered, CARD_NUMBER.findall(text[:_LONGEST])))))
