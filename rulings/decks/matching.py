"""Which card a number and a name stand for, and how sure that is. `deck-2-matching.js` is its twin."""

from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList, Cards
from rulings.cards.names import digits_of, has_words, name_key, number_key, number_parts, slip_allowance, words_of
from rulings.decks.spellings import PATTERNS, WORDS, shown
from rulings.rules.deck_rules import DeckRules
from rulings.text.language import Catalog, Message
from rulings.text.spelling import within

say = Catalog(__file__)

REMEMBERED = 32768
"""How many answers each cache keeps: the lists of one event share most of their lines."""

EXTRA_WORDS = 4
"""How many words may be added to the name of a card whose number is given."""

DESCRIBED_WORDS = 16
"""Among more words than this, no name is looked for."""

SHORTENED = 4
"""From how many letters the start of a word stands for it."""


class Fit(IntEnum):
    EXACT = 0
    CLOSE = 1
    """A slip with one clear match."""
    TORN = 2
    """The number and the name disagree."""
    UNLISTED = 3
    """The game has no card list, so the card is taken as typed."""
    UNKNOWN = 4


class Match(Struct, frozen=True, eq=False):
    """The `cards` that a line may stand for. One that no list has is made up from the line, and is among `made_up`."""

    fit: Fit
    name: str
    cards: Cards
    made_up: Cards
    numbered: bool
    """Whether the line gives a number, so that all its copies are one card."""
    remark: Message | None
    kin: tuple[str, ...]
    """The names that its copies may count under."""
    types: frozenset[str]
    extra: str = ""
    """What was typed as its name, where that holds more than the name."""

    @property
    def listed(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.made_up) if self.made_up else self.cards

    @property
    def label(self) -> str:
        return self.cards[0].label if len(self.cards) == 1 else self.name


class Matcher:
    def __init__(self, cards: CardList, deck: DeckRules) -> None:
        self.has_list = bool(cards)
        self.cards = CardList([*cards, *items]) if (items := list(_items(deck))) else cards
        self.prefixes = self.cards.prefixes | set(map(name_key, deck.prefixes))
        self.types = _section_types(deck, cards) | type_words(deck)
        self.has_own_numbers = bool(deck.prefixes)
        """Whether a number of another shape is a mistake, and not a printing that the card list leaves out."""
        self._kin = {self.name_of(card): self.cards.shared_name(card.may_be) for card in self.cards if card.may_be}
        self._exactly = lru_cache(REMEMBERED)(self._sure_match)
        self.exact = lru_cache(REMEMBERED)(self._exact)
        self.suggest = lru_cache(REMEMBERED)(self._suggest)
        self.nearest = lru_cache(REMEMBERED)(self._nearest)

    def _suggest(self, typed: str) -> Cards:
        """Where nothing is near, one word may be a slip for a part of a name, as "Shikamru" is."""
        if cards := self.cards.suggest(typed):
            return tuple(cards)
        key = name_key(typed)
        near = within(key, self._words, slip_allowance(key))
        return tuple(self.cards.suggest(near[0][1])) if near else ()

    @cached_property
    def _words(self) -> list[str]:
        return list({word for name, _ in self.cards.spelt for word in words_of(name)})

    def name_of(self, card: Card) -> str:
        return self.cards.shared_name(self.cards.original(card).name) or number_key(card.number)

    def kin_of(self, card: Card) -> str:
        name = self.name_of(card)
        return self._kin.get(name, name)

    def type_key(self, name: str) -> str:
        return self.types.get(name_key(name), name_key(name))

    def type_of(self, card: Card) -> str:
        return self.type_key(self.cards.type_of(card))

    def prefix_of(self, kind: str) -> str:
        """The one prefix that a type, or a prefix itself, stands for."""
        types = self.cards.prefix_types.items()
        found = [key for key, name in types if key == name_key(kind) or self.type_key(name) == self.type_key(kind)]
        return found[0] if len(found) == 1 else ""

    def described(self, number: str, name: str) -> Match | None:
        """The card whose name stands among words that are all true of it: its set, faction, type or number."""
        words = words_of(name)
        if len(words) > DESCRIBED_WORDS or not any(word in self._details or word.isdigit() for word in words):
            return None
        numbered = self._numbered(number) if number else ()
        for named, rest in chain(self.cards.names_among(words), [(numbered, words)]):
            cards = (card for card in named if not number or card in numbered)
            if fitting := tuple(card for card in cards if self._describes(rest, card)):
                return self._exactly(fitting, len(fitting) == 1 and bool(number or digits_of("".join(rest))))
        return None

    def _describes(self, words: tuple[str, ...], card: Card) -> bool:
        prefix, digits = number_parts(card.number)
        if [number_key(word) for word in words if word.isdigit()] not in ([], [digits]):
            return False
        own = _details_of(card) | {prefix}
        # A lone digit is as likely a count or a series as the card's number.
        series = {word for word in words_of(card.series) if not word.isdigit()}
        in_set = prefix in words or (bool(series) and series <= set(words))
        return all(
            len(word) > 1 or in_set if word.isdigit() else word in own or self.type_key(word) == self.type_of(card)
            for word in words
        )

    @cached_property
    def _details(self) -> set[str]:
        kinds = {(card.series, card.factions, card.cores): card for card in self.cards}
        return self.prefixes.union(self.types, *map(_details_of, kinds.values()))

    def _exact(self, number: str, name: str) -> Match | None:
        if not number:
            cards = self.cards.named(name) or (self.cards.find(name) if name.isdigit() else self._by_face(name))
        else:
            cards = self._numbered(number)
            if name:
                cards = tuple(card for card in cards if self._bears(card, name))
            elif len(cards) > 1:
                return None
        return self._exactly(cards, bool(number)) if cards else None

    def _by_face(self, name: str) -> Cards:
        """Programs write a card of two faces, "Ebb // Flow", by its first alone."""
        return self.cards.named(self._faces[key]) if (key := name_key(name)) in self._faces else ()

    @cached_property
    def _faces(self) -> dict[str, str]:
        return {name_key(card.name.partition(" // ")[0]): card.name for card in self.cards if " // " in card.name}

    def _sure_match(self, cards: Cards, numbered: bool) -> Match:
        return self._match(Fit.EXACT, cards[0].name, cards, cards[0].number if numbered else "")

    def _nearest(self, number: str, name: str) -> Match:
        if exact := self.exact(number, name):
            return exact
        typed = shown((f"{name} #{number}" if number.isdigit() else f"{number} {name}").strip())
        if remarked := self._remarked(number, name):
            return replace(self._close(typed, remarked.cards, number), extra=name)
        named = self.cards.named(name)
        meant = named or (self.cards.slip(name) if name and not (number and not self.has_list) else ())
        if not number and meant:
            return self._close(typed, meant, number)
        if not self.has_list:
            made_up = (Card("" if number.isdigit() else number, name),)
            return self._match(Fit.UNLISTED, shown(name or number), made_up, made_up[0].number, made_up=made_up)
        numbered = self._numbered(number) if number else ()
        if agreeing := tuple(card for card in numbered if card in meant):
            return self._close(typed, agreeing, number)
        if len(numbered) == 1 and not named and self._could_name(numbered[0], number, name, bool(meant)):
            says_more = not _is_slip(name, numbered[0]) and _extra_words(name, numbered[0])
            return replace(self._close(typed, numbered, number), extra=name if says_more else "")
        if len(numbered) == 1:
            key = "another-name" if meant else "unknown-name"
            remark = say(key, card=numbered[0].label, name=shown(name), numbers=[card.number for card in meant])
            return self._match(Fit.TORN, typed, (*numbered, *meant) if meant else (), number, remark)
        if meant:
            made_up = (Card(number, meant[0].name),)
            remark = say("unknown-number", number=shown(number), name=meant[0].name, numbers=[c.number for c in meant])
            return self._match(Fit.TORN, typed, (*meant, *made_up), number, remark, made_up)
        return self._match(Fit.UNKNOWN, typed, (), "" if number.isdigit() else number)

    def _remarked(self, number: str, name: str) -> Match | None:
        """The card before a remark in brackets that says nothing of any card, count or section."""
        found = PATTERNS["remark"].match(name) if name.endswith(")") else None
        match = self.exact(number, found[1]) if found and found[1] else None
        if not found or not match:
            return None
        words = words_of(found[2])
        telling = WORDS["hedges"] | WORDS["side"] | WORDS["counts"] | self._details
        if len(words) < 2 or not telling.isdisjoint(words) or any(map(self.cards.named, (found[2], *words))):
            return None
        longer = self.cards.containing(match.name)
        stems = [word[:SHORTENED] for word in words if len(word) >= SHORTENED]
        return None if any(stem in key for stem in stems for key in longer) else match

    def _bears(self, card: Card, name: str) -> bool:
        return name_key(name) == name_key(card.name) or card in self.cards.named(name)

    def _numbered(self, number: str) -> Cards:
        if card := self.cards.numbered(number):
            return (card,)
        return self.cards.ending_in(number) if number.isdigit() else ()

    def _could_name(self, card: Card, number: str, name: str, is_another: bool) -> bool:
        """Whether a name that is not the card's own is a slip for it, a part of it, or it with a few more words."""
        if _is_slip(name, card):
            return True
        if is_another:
            return False
        words, own, extra = words_of(name), words_of(card.name), _extra_words(name, card)
        says_more = any(digits_of(word) or word in WORDS["side"] or word in WORDS["counts"] for word in extra)
        if says_more or self.cards.named(" ".join(extra)) or (len(extra) == len(words) and self.cards.containing(name)):
            return False
        # The list has few of another edition's names, so there the number decides.
        translated = "-" in number and number_parts(number)[0] in self.cards.prefix_aliases
        return translated or not extra or (set(own) <= set(words) and len(extra) <= EXTRA_WORDS)

    def _close(self, typed: str, cards: Cards, number: str) -> Match:
        card = cards[0].label if len(cards) == 1 else cards[0].name
        return self._match(Fit.CLOSE, cards[0].name, cards, number, say("read-as", typed=typed, card=card))

    def _match(
        self, fit: Fit, name: str, cards: Cards, number: str, remark: Message | None = None, made_up: Cards = ()
    ) -> Match:
        kin = [*map(self.kin_of, cards), *(number_key(card.number) for card in made_up if card.number)]
        types = frozenset(map(self.type_of, cards))
        return Match(fit, name, cards, made_up, bool(number), remark, tuple(dict.fromkeys(kin)), types)


def _is_slip(name: str, card: Card) -> bool:
    key, own_key = name_key(name), name_key(card.name)
    return digits_of(key) == digits_of(own_key) and bool(within(key, [own_key], slip_allowance(key)))


def _extra_words(name: str, card: Card) -> list[str]:
    own = words_of(card.name)
    shortened = {word[:end] for word in own if word.isalpha() for end in range(SHORTENED, len(word))}
    return [word for word in words_of(name) if word not in own and word not in shortened]


def type_words(deck: DeckRules) -> dict[str, str]:
    """The key of each word for a type, with that of the type's own name."""
    return {name_key(word): name_key(name) for name, words in deck.types.items() for word in (name, *words)}


def _section_types(deck: DeckRules, cards: CardList) -> dict[str, str]:
    """The card list's types that hold a section's, as `Effect Fusion Monster` holds `Fusion`.

    Where one word is a type of the list, as `Leader` is, `Leader Support` is another type.
    """
    words = [
        (word, each.type) for each in deck.sections.values() for word in (each.type, *deck.types.get(each.type, ()))
    ]
    types = {card.type for card in cards} if words else ()
    keys = set(map(name_key, types))
    parts = [(word, home) for word, home in words if " " in word or name_key(word) not in keys]
    return {name_key(kind): name_key(home) for word, home in parts for kind in types if has_words(kind, word)}


def _details_of(card: Card) -> set[str]:
    return {word for detail in (card.series, *card.factions, *card.cores) for word in words_of(detail)}


def _items(deck: DeckRules) -> Iterator[Card]:
    """What a section holds that no card list has. Its type may follow its name."""
    for section in deck.sections.values():
        types = (section.type, *deck.types.get(section.type, ()))
        for name, also in section.items.items():
            typed = (each for kind in types for each in (f"{name} {kind}", f"{kind} {name}"))
            yield Card(name, name, type=section.type, also=(*also, *typed))
