"""A game's cards, and finding one by its number or its name. `deck-1-cards.js` is its twin."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import asdict, replace

from rulings.cards.columns import Value
from rulings.cards.names import (
    digits_of,
    loose_key,
    name_key,
    number_key,
    number_parts,
    slip_allowance,
    text_key,
    with_figures_swapped,
    words_of,
)
from rulings.text.language import Catalog, Message
from rulings.text.spelling import unknown, within

say = Catalog(__file__)

SUGGESTED_NAMES = 3
_OPENING = 3
_TYPED_PREFIX = 10
"""How many cards of one type, and none of another, make their prefix stand for that type."""


class Card(Struct, frozen=True, omit_defaults=True, gc=False):
    """A card that has no number goes by its name. `text` is None where the list does not give texts."""

    number: str
    name: str
    series: str = ""
    type: str = ""
    factions: tuple[str, ...] = ()
    text: str | None = None
    cores: tuple[str, ...] = ()
    evolves_from: str = ""
    also: tuple[str, ...] = ()
    """Other spellings of its name. Cards that bear one of them have the same name as this one."""
    other_number: str = ""
    """Its number in another edition, whose prefix then stands for this card's in the whole list."""
    may_be: str = ""
    """Another card's name, which the sources do not tell apart from this one's for certain."""
    english_name: str = ""
    """It finds the card, but does not make it the same as another."""
    same_text: str = ""
    """In a list that gives no texts: a number that the cards of one name share only if their texts are the same."""
    values: dict[str, Value] = {}
    """Every filled column of its row, by `column_key`."""
    unconfirmed: tuple[str, ...] = ()
    """The keys of the values that nobody has held against this very card."""

    def __hash__(self) -> int:
        return hash((self.number, self.name))

    @property
    def label(self) -> str:
        return self.name if self.number in ("", self.name) else f"{self.number} {self.name}".strip()


Cards = tuple[Card, ...]


class CardList:
    """Of two cards with one number, the later completes the earlier, or replaces it if its name is another."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._by_number: dict[str, Card] = {}
        self._rows: dict[str, list[Card]] = {}
        self.prefix_aliases: dict[str, str] = {}
        unnumbered: list[Card] = []
        for card in cards:
            if card.number == card.name:
                unnumbered.append(card)
                continue
            if card.other_number:
                self.prefix_aliases[number_parts(card.other_number)[0]] = number_parts(card.number)[0]
            self._add(self._key(card.number), card)
        names = {name_key(card.name) for card in self} if unnumbered else set()
        for card in unnumbered:
            if name_key(card.name) not in names:
                self._add(number_key(card.number), card)

    def __len__(self) -> int:
        return len(self._by_number)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._by_number.values())

    def numbered(self, number: str) -> Card | None:
        return self._by_number.get(self._key(number))

    def named(self, name: str) -> Cards:
        """The cards that bear this name in any of its spellings. A faction before or after it narrows them."""
        return self._by_name.get(name_key(name), ())

    def names_among(self, words: tuple[str, ...]) -> Iterator[tuple[Cards, tuple[str, ...]]]:
        """The cards that some of these words name, but not all, with the words left. Those named by most come first."""
        spans = []
        for start in range(len(words)):
            key = ""
            for end, word in enumerate(words[start:], start + 1):
                key += word
                if key[:_OPENING] not in self._openings:
                    break
                if key in self._by_name and end - start < len(words):
                    spans.append((start - end, start, end, key))
        for _, start, end, key in sorted(spans):
            yield self._by_name[key], (*words[:start], *words[end:])

    def ending_in(self, digits: str) -> Cards:
        """The cards whose number is these digits after any prefix."""
        return self._by_digits.get(number_key(digits), ())

    def find(self, typed: str) -> Cards:
        """The card that has this number, or else those that have this name."""
        card = self.numbered(typed)
        return (card,) if card else self.named(typed)

    def one(self, typed: str) -> Card | None:
        """The only card that has this number or this name."""
        cards = self.find(typed)
        return cards[0] if len(cards) == 1 else None

    def why_not(self, typed: str) -> Message:
        """Why `one` finds nothing, with what may have been meant."""
        if cards := self.named(typed):
            return say("several", name=typed, numbers=[card.number for card in cards])
        near = [card.label for card in self.suggest(typed)]
        return unknown(say("unknown-card"), typed, near or [card.number for card in self])

    def slip(self, name: str) -> Cards:
        """The cards of the one name that a misspelt name clearly is. A digit is never taken for a slip."""
        if loose := self._by_loose_name.get(loose_key(name)):
            return loose
        key = name_key(name)
        alike, edits = self._by_digits_in_name.get(tuple(digits_of(key)), []), slip_allowance(key)
        near = within(key, alike, min(edits, 1)) or within(key, alike, edits if edits > 1 else 0)
        best = {self._by_name[other] for distance, other in near if distance == near[0][0]}
        return best.pop() if len(best) == 1 else ()

    def containing(self, name: str) -> list[str]:
        """The keys of the names that hold every word of this one, shortest first."""
        holders = [self._by_word.get(word, set()) for word in words_of(name)]
        return sorted(set.intersection(*holders) if holders else (), key=lambda key: (len(key), key))

    def has_a_word_of(self, text: str) -> bool:
        return not self._by_word.keys().isdisjoint(words_of(text))

    def suggest(self, typed: str) -> list[Card]:
        """The cards of the few names that `typed` may stand for, likeliest first."""
        typed = typed[:200]
        key = name_key(typed)
        near = within(key, self._names, min(len(key) // 3, 6))
        close = [other for distance, other in near if distance <= slip_allowance(key)]
        opening = [name_key(" ".join(words_of(typed)[:length])) for length in range(8, 0, -1)]
        keys = [*close, *self.containing(typed), *opening, *(other for _, other in near)]
        groups = list(dict.fromkeys(self._by_name[other] for other in keys if other in self._by_name))
        return list(dict.fromkeys(card for cards in groups[:SUGGESTED_NAMES] for card in cards))

    def shared_name(self, name: str) -> str:
        """The same for every spelling of one name."""
        key = name_key(name)
        return self._spellings.get(key, key)

    def text_of(self, card: Card) -> str | None:
        """A key that two cards of one name share only if their texts are the same. None where that is not known."""
        namesakes = self.namesakes(card)
        if card.text is not None and all(other.text is not None or not other.same_text for other in namesakes):
            return text_key(card.text)
        key = None if card.text is None else text_key(card.text)
        alike = (other for other in namesakes if other.text is not None and text_key(other.text) == key)
        return next((f"={other.same_text}" for other in (card, *alike) if other.same_text), None)

    def original(self, card: Card) -> Card:
        """The card that this one is another art of, by its `alias` or by a suffix: `_p1`, `a`. Else itself."""
        lettered = card.number[-1:].islower() and card.number[-2:-1].isdigit() and self.numbered(card.number[:-1])
        if lettered and (lettered.name, lettered.text) == (card.name, card.text):
            return lettered
        numbers = (str(card.values.get("alias") or ""), card.number.rpartition("_")[0])
        return next((other for number in numbers if digits_of(number) and (other := self.numbered(number))), card)

    def rows_of(self, card: Card) -> list[Card]:
        """A card that was printed in several sets may have a row for each."""
        return self._rows.get(card.number, [card])

    @cached_property
    def has_sets(self) -> bool:
        return any(card.series for card in self)

    def namesakes(self, card: Card) -> Cards:
        """The cards of its name, itself among them."""
        return self._namesakes.get(self.shared_name(card.name), (card,))

    def type_of(self, card: Card) -> str:
        """The card's own type, or else its prefix's, or else its namesakes'. Empty if nothing tells."""
        if card.type:
            return card.type
        prefix = number_parts(self._key(card.number))[0]
        types = {other.type for other in self.named(card.name) if other.type}
        return self.prefix_types.get(prefix) or (types.pop() if len(types) == 1 else "")

    @cached_property
    def prefixes(self) -> set[str]:
        return ({number_parts(card.number)[0] for card in self} | self.prefix_aliases.keys()) - {""}

    def _key(self, number: str) -> str:
        key = number_key(number)
        if key not in self._by_number and self.prefix_aliases and key.startswith(tuple(self.prefix_aliases)):
            prefix, rest = number_parts(number)
            if prefix and prefix in self.prefix_aliases:
                return self.prefix_aliases[prefix] + rest
        return key

    def _add(self, key: str, card: Card) -> None:
        if old := self._by_number.get(key):
            if card.series and card.series != old.series:
                self._rows.setdefault(old.number, [old]).append(card)
            names = dict.fromkeys([*old.also, *card.also])
            stated = {field: value for field, value in asdict(card).items() if value} | {"number": old.number}
            if name_key(card.name) in map(name_key, (old.name, old.english_name, *old.also)):
                doubted = (*(key for key in old.unconfirmed if key not in card.values), *card.unconfirmed)
                values = {"values": old.values | card.values, "unconfirmed": doubted}
                text = card.text if old.text is None else card.text or old.text
                card = replace(old, **{**stated, **values, "name": old.name, "also": tuple(names), "text": text})
            elif number_key(card.number) != key:
                # The same card in another edition, under that edition's name.
                card = replace(old, also=(*names, card.name))
            else:
                card = replace(card, number=old.number)
        self._by_number[key] = card

    @cached_property
    def _spellings(self) -> dict[str, str]:
        printed = {name_key(card.name) for card in self}
        groups: dict[str, set[str]] = {}
        for card in (card for card in self if card.also):
            keys = printed.intersection(map(name_key, (card.name, *card.also)))
            *smaller, group = sorted((groups.setdefault(key, {key}) for key in keys or {""}), key=len)
            for other in (other for other in smaller if other is not group):
                group |= other
                groups |= dict.fromkeys(other, group)
        distinct = {id(group): group for group in groups.values()}.values()
        return {key: first for group in distinct for first in [min(group)] for key in group}

    @cached_property
    def _namesakes(self) -> dict[str, Cards]:
        return _grouped((self.shared_name(card.name), card) for card in self)

    @cached_property
    def spelt(self) -> list[tuple[str, Cards]]:
        """The `names`, then each with a faction before or after it."""
        narrowed: dict[str, Cards] = {}
        for cards in self._namesakes.values():
            names = dict.fromkeys(card.name for card in cards)
            for faction, own in _grouped((faction, card) for card in cards for faction in card.factions).items():
                narrowed |= {form: own for name in names for form in (f"{faction} {name}", f"{name} {faction}")}
        return [*self.names, *narrowed.items()]

    @cached_property
    def names(self) -> list[tuple[str, Cards]]:
        """Each way to write a name, with its cards. Printed names come first."""
        printed: dict[str, Cards] = {}
        others: list[tuple[str, Card]] = []
        for cards in self._namesakes.values():
            names = dict.fromkeys(card.name for card in cards)
            printed |= dict.fromkeys(names, cards)
            also = dict.fromkeys([*(name for card in cards for name in card.also), *map(with_figures_swapped, names)])
            others += ((name, card) for name in also if name for card in cards)
        others += ((card.english_name, card) for card in self if card.english_name)
        first = {name_key(name): name for name, _ in reversed(others)}
        also_named = _grouped((first[name_key(name)], card) for name, card in others)
        return [*printed.items(), *(each for each in also_named.items() if each[0] not in printed)]

    @cached_property
    def _by_name(self) -> dict[str, Cards]:
        return {key: cards for name, cards in reversed(self.spelt) if (key := name_key(name))}

    @cached_property
    def _by_digits(self) -> dict[str, Cards]:
        return _grouped((digits, card) for card in self if (digits := number_parts(card.number)[1]))

    @cached_property
    def _openings(self) -> set[str]:
        return {key[:length] for key in self._by_name for length in range(1, _OPENING + 1)}

    @cached_property
    def _names(self) -> list[str]:
        return list(self._by_name)

    @cached_property
    def _by_digits_in_name(self) -> dict[tuple[str, ...], list[str]]:
        found: dict[tuple[str, ...], list[str]] = {}
        for key in self._by_name:
            found.setdefault(tuple(digits_of(key)), []).append(key)
        return found

    @cached_property
    def _by_loose_name(self) -> dict[str, Cards]:
        found: dict[str, Cards] = {"": ()}
        for name, _ in self.spelt:
            key, cards = loose_key(name), self.named(name)
            found[key] = cards if found.get(key, cards) == cards else ()
        return found

    @cached_property
    def _by_word(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        for name, _ in self.spelt:
            for word in words_of(name):
                found.setdefault(word, set()).add(name_key(name))
        return found

    @cached_property
    def prefix_types(self) -> dict[str, str]:
        types: dict[str, list[str]] = {}
        for card in self:
            if card.type and (prefix := number_parts(card.number)[0]):
                types.setdefault(prefix, []).append(card.type)
        return {prefix: each[0] for prefix, each in types.items() if len(each) >= _TYPED_PREFIX and len(set(each)) == 1}


def _grouped(keyed: Iterable[tuple[str, Card]]) -> dict[str, Cards]:
    groups: dict[str, dict[str, Card]] = {}
    for key, card in keyed:
        groups.setdefault(key, {})[card.number] = card
    return {key: tuple(cards.values()) for key, cards in groups.items()}
