"""The words that several checks share: names, players and symbols."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal, get_args

from rulings.checks.kit import Card, CardList, Catalog, Rules, fold, loose_key, name_key, printed_as

Player = Literal["active", "inactive"]
Symbol = Literal["fire", "lightning", "wind", "earth", "water"]

OPPONENT: dict[Player, Player] = {"active": "inactive", "inactive": "active"}

_IN_FRENCH = {"feu": "fire", "foudre": "lightning", "vent": "wind", "terre": "earth", "eau": "water"}

_MORE_THAN_A_TABLE_HOLDS = 100
_A_NUMBER = re.compile(r"[A-Za-z]{1,3}-[0-9]{2,4}")

term = Catalog(__file__)


def spelt(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(fold(name).replace("-", " ").split())


def known_as(name: str, book: Rules) -> str:
    """One `spelt` form for all the ways to name a card: "Momochi Zabuza", "NI-017", or "Asuma" if no other fits."""
    return _printed(name, book) or _completed(name, book.cards) or spelt(name)


def may_also_be(name: str, book: Rules) -> set[str]:
    """The other French names that the English printings do not tell from this one."""
    cards = book.cards.find(name)
    others = {card.may_be for card in cards if card.may_be}
    others |= {card.name for card in _with_a_twin(book.cards) if spelt(card.may_be) == known_as(name, book)}
    return {known_as(other, book) for other in (*others, *(card.name for card in cards))} - {known_as(name, book)}


def is_unknown_number(name: str, book: Rules) -> bool:
    return bool(_A_NUMBER.fullmatch(name)) and book.cards.numbered(name) is None


def is_several(name: str, book: Rules) -> bool:
    """Whether it reads as the names of several Ninjas with no comma between them, as "Naruto Sakura" does."""
    words = [word for word in spelt(name).split() if word not in ("et", "and", "&")]
    if len(words) < 2 or not _words_of_names(book.cards).issuperset(words) or printed_as(book.cards, name).cards:
        return False
    return all(printed_as(book.cards, word, "Ninja").cards for word in words)


def price_in(value: object) -> list[int | Symbol] | None:
    """The symbols and figures in a cell of the card list, an X as 0. None if it holds anything else."""
    parts = [_IN_FRENCH.get(part, part) for part in re.findall(r"\w+", fold(str(value)))]
    known: dict[str, int | Symbol] = {"x": 0, **{symbol: symbol for symbol in get_args(Symbol)}}
    known |= {part: int(part) for part in parts if re.fullmatch("[0-9]{1,4}", part)}
    return [known[part] for part in parts] if known.keys() >= set(parts) else None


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
    names, numbered = _printed_names(book.cards), book.cards.numbered(name)
    name = numbered.name if numbered else name
    return names.get(name_key(name)) or names.get(loose_key(name))


@lru_cache(maxsize=4)
def _printed_names(cards: CardList) -> dict[str, str]:
    # `CardList.slip` would also take a near miss for a card, and only the same words make the same name.
    whole = [(name, {spelt(cards.namesakes(card)[0].name) for card in bearing}) for name, bearing in cards.spelt]
    sure = [(name, printed.pop()) for name, printed in reversed(whole) if len(printed) == 1]
    return {key(name): printed for key in (loose_key, name_key) for name, printed in sure if key(name)}


@lru_cache(maxsize=1024)
def _completed(name: str, cards: CardList) -> str | None:
    """The one printed name that these words are part of."""
    if not _words_of_names(cards).issuperset(re.findall(r"\w+", fold(name))):
        return None
    names = {spelt(cards.namesakes(card)[0].name) for card in printed_as(cards, name).cards}
    return names.pop() if len(names) == 1 else None


@lru_cache(maxsize=4)
def _words_of_names(cards: CardList) -> frozenset[str]:
    return frozenset(word for name, _ in cards.names for word in re.findall(r"\w+", fold(name)))


@lru_cache(maxsize=4)
def _with_a_twin(cards: CardList) -> list[Card]:
    return [card for card in cards if card.may_be]
