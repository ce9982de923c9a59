"""The words that several checks share: names, players and symbols."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal, get_args

from rulings.checks.kit import Card, CardList, Catalog, Rules, fold, loose_key, name_key, printed_as, within

Player = Literal["active", "inactive"]
Symbol = Literal["fire", "lightning", "wind", "earth", "water"]

OPPONENT: dict[Player, Player] = {"active": "inactive", "inactive": "active"}

_IN_FRENCH = {"feu": "fire", "foudre": "lightning", "vent": "wind", "terre": "earth", "eau": "water"}

_MORE_THAN_A_TABLE_HOLDS = 100
_SLIP_FROM = 4
"""From how many letters a word that no card bears may be a slip for one that a card does."""
_A_NUMBER = re.compile(r"[A-Za-z]{1,3}-[0-9]{2,4}")

term = Catalog(__file__)


def spelt(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(fold(name).replace("-", " ").split())


def known_as(name: str, book: Rules) -> str:
    """One `spelt` form for all the ways to name a card: "Momochi Zabuza", "NI-017", or "Asuma" if no other fits."""
    return _known_as(name, book.cards)


def may_also_be(name: str, book: Rules) -> set[str]:
    """The other French names that the English printings do not tell from this one."""
    cards = book.cards.find(name)
    others = {card.may_be for card in cards if card.may_be}
    others |= {card.name for card in _with_a_twin(book.cards) if spelt(card.may_be) == known_as(name, book)}
    return {known_as(other, book) for other in (*others, *(card.name for card in cards))} - {known_as(name, book)}


def is_unknown_number(name: str, book: Rules) -> bool:
    return bool(_A_NUMBER.fullmatch(name)) and book.cards.numbered(name) is None


def is_several(name: str, book: Rules) -> bool:
    """Whether it reads as the names of several Ninjas in one, as "Naruto Sakura" does."""
    words = [word for word in re.split(r"[\s,/+&]+", spelt(name)) if word not in ("et", "and")]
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
    return _printed(name, book.cards) is not None


def resembling(name: str, others: Iterable[str], book: Rules) -> list[str]:
    """Those of the other names that may be this one shortened, lengthened or misspelt.

    Two whole printed names never are, as with "Gaara" and "Gaara (forme possédée)".
    """
    ours, is_whole = _words(name, book.cards), is_printed(name, book)
    return [
        other
        for other in islice(others, _MORE_THAN_A_TABLE_HOLDS)
        if any(one <= two or two <= one for one in ours for two in _words(other, book.cards))
        and known_as(other, book) != known_as(name, book)
        and not (is_whole and is_printed(other, book))
    ]


@lru_cache(maxsize=1024)
def _words(name: str, cards: CardList) -> set[frozenset[str]]:
    """The words of a name with each slip corrected: as listed, and as typed, since the list has slips of its own."""
    printed = _words_of_names(cards)

    def meant(word: str) -> str:
        is_slip = word not in printed and word.isalpha() and len(word) >= _SLIP_FROM
        return next((near for _, near in (within(word, list(printed), 1) if is_slip else ())), word)

    forms = [_known_as(name, cards), "" if cards.numbered(name) else fold(name)]
    return {frozenset(map(meant, words)) for form in forms if (words := re.findall(r"\w+", form))}


@lru_cache(maxsize=1024)
def _known_as(name: str, cards: CardList) -> str:
    return _printed(name, cards) or _completed(name, cards) or spelt(name)


def _printed(name: str, cards: CardList) -> str | None:
    names, numbered = _printed_names(cards), cards.numbered(name)
    name = numbered.name if numbered else name
    return names.get(name_key(name)) or names.get(loose_key(name))


@lru_cache(maxsize=4)
def _printed_names(cards: CardList) -> dict[str, str]:
    # `CardList.slip` would also take a near miss for a card, and only the same words make the same name.
    whole = [(name, {spelt(cards.namesakes(card)[0].name) for card in bearing}) for name, bearing in cards.spelt]
    sure = [(name, printed.pop()) for name, printed in reversed(whole) if len(printed) == 1]
    return {key(name): printed for key in (loose_key, name_key) for name, printed in sure if key(name)}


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
