"""What is printed on a card, in words: its values, and what tells it from its namesakes."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rulings.cards.card_list import Card, CardList
from rulings.cards.columns import Value, is_unclear, role_of
from rulings.cards.names import number_key
from rulings.text.language import Catalog, Message

say = Catalog(__file__)

_SYMBOLIC = ("symbols", "chakra_cost", "keywords", "cores")
_TERM = re.compile(r"[^\W\d]+(?: [^\W\d]+)*")
_SEPARATOR = re.compile(r" ?[,|] ?")
_PAIRED = {"combat": "support", "injured_combat": "injured_support"}
_TELLING_VALUES = 3
_TELLING_LETTERS = 30
_COMPARED = 50
_SAMPLED = 2000


class Fact(NamedTuple):
    key: str
    label: str
    text: str
    unconfirmed: bool


class Traits(NamedTuple):
    """What a person can tell a card from its namesakes by."""

    kind: list[str]
    values: list[str]
    unconfirmed: bool
    status: str = ""

    def in_words(self, lang: str) -> str:
        values = " · ".join(self.values)
        if self.unconfirmed:
            values = _word("unconfirmed", lang).format(values=values)
        return " · ".join(filter(None, [self.status, ", ".join(self.kind), values]))

    def beyond(self, shared: "Traits") -> "Traits":
        kind = [each for each in self.kind if each not in shared.kind]
        return self._replace(kind=kind, unconfirmed=self.unconfirmed and not shared.unconfirmed)


def shared_traits(cards: Sequence[Traits]) -> Traits:
    """What can be said once for all of them."""
    kind = [each for each in cards[0].kind if cards[1:] and all(each in other.kind for other in cards)]
    valued = [each.unconfirmed for each in cards if each.values]
    return Traits(kind, [], bool(valued) and all(valued))


def kind_of(card: Card, cards: CardList, lang: str) -> list[str]:
    """Its type, factions and series."""
    return list(filter(None, [cards.type_of(card), *card.factions, series_of(card.series, lang)]))


def series_of(series: str, lang: str) -> str:
    return _word("series", lang).format(series=series) if series.isdigit() else series


def facts_of(card: Card, lang: str) -> list[Fact]:
    """Every value that the card's number, name, kind and text do not already say. `5/3` is a Combat and a Renfort."""
    values = {key: value for key, value in card.values.items() if not _is_said(card, key, value)}
    facts = []
    for key in list(values):
        if key not in values:
            continue
        other = _PAIRED.get(key, "")
        is_pair = other in values and (key in card.unconfirmed) == (other in card.unconfirmed)
        keys = [key, other] if is_pair else [key]
        text = "/".join(_spelt(each, values.pop(each), lang) for each in keys)
        named = "-".join(["value", *keys])
        label = _word(f"{named}-{card.type.lower()}", lang) or _word(named, lang) or key.replace("_", " ").capitalize()
        facts.append(Fact(key, label, text, key in card.unconfirmed))
    return facts


def in_a_line(facts: Iterable[Fact], lang: str) -> str:
    return " · ".join(_word("fact", lang).format(label=fact.label, text=fact.text) for fact in facts)


def traits_of(card: Card, cards: CardList, lang: str) -> Traits:
    others = [other for other in cards.namesakes(card)[:_COMPARED] if other != card]
    facts = [fact for fact in facts_of(card, lang) if _tells(fact, card, others)]
    telling = sorted(facts, key=lambda fact: (fact.key not in _PAIRED, not fact.text[0].isdigit()))[:_TELLING_VALUES]
    values = [f"{fact.label} {fact.text}" for fact in facts if fact in telling]
    return Traits(kind_of(card, cards, lang), values, any(fact.unconfirmed for fact in telling))


def unclear_numbers(card: Card) -> list[str]:
    """The keys of the values, such as `1,500`, that may be thousands or decimals."""
    return [key for key, value in card.values.items() if is_unclear(value) and role_of(key) is None]


def column_notices(cards: Iterable[Card]) -> list[Message]:
    """Which column gave the cards' types, where it is not simply `type`, and which hold numbers that were not read."""
    sample = list(islice(cards, _SAMPLED))
    firsts = {tuple(card.values): card for card in sample if card.type}.values()
    used: dict[str, None] = {}
    for card in firsts:
        typed = [key for key in card.values if role_of(key) == "type"]
        if typed != ["type"]:
            used |= dict.fromkeys(islice((key for key in typed if str(card.values[key]) == card.type), 1))
    unclear = {key: card for card in reversed(sample) for key in unclear_numbers(card)}
    return [
        *(say("type-column", column=column) for column in used),
        *(unclear_number(c, key) for key, c in unclear.items()),
    ]


def unclear_number(card: Card, key: str) -> Message:
    typed = str(card.values[key])
    return say("unclear-number", card=card.number, column=key, typed=typed, whole=re.sub("[.,]", "", typed))


def _tells(fact: Fact, card: Card, others: Sequence[Card]) -> bool:
    if role_of(fact.key) in ("number", "other_number") or len(fact.text) > _TELLING_LETTERS:
        return False
    keys = (fact.key, _PAIRED.get(fact.key, fact.key))
    return any(other.values.get(key) != card.values.get(key) for other in others for key in keys)


def _is_said(card: Card, key: str, value: Value) -> bool:
    match role_of(key):
        case "number":
            return str(value) == card.number or number_key(card.number).endswith(number_key(str(value)))
        case "name" | "series" | "type" | "text" as field:
            return str(value) == str(getattr(card, field))
        case "english_name":
            return value == card.name
        case "factions":
            return bool(card.factions) and all(faction in str(value) for faction in card.factions)
    return False


def _spelt(key: str, value: Value, lang: str) -> str:
    if key not in _SYMBOLIC:
        return str(value)
    words = _TERM.sub(lambda term: _word(f"term-{term[0].lower().replace(' ', '-')}", lang) or term[0], str(value))
    return _SEPARATOR.sub(", " if key == "keywords" else " + ", words)


@lru_cache(maxsize=1024)
def _word(key: str, lang: str) -> str:
    """Empty for a column or a term that the product has no word for."""
    return say.wordings(lang).get(key, "")
