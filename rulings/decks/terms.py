"""A rulebook's deck rules with their numbers, readings and limits looked up, once for many lists."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.names import name_key, number_key
from rulings.checks.verdicts import Step, note
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.matching import Matcher
from rulings.rules.deck_rules import Choice, Cited, DeckRules, Size
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, pick

say = Catalog(__file__)

UNBOUNDED = 10**15

_CitedT = TypeVar("_CitedT", bound=Cited)


class Cap(Struct, frozen=True):
    """A limited or banned card. `cards` is empty where no card list has it."""

    typed: str
    copies: int
    rule: str | None
    local: bool
    cards: tuple[Card, ...]


class Terms:
    def __init__(self, book: Rulebook, matcher: Matcher) -> None:
        self.matcher = matcher
        self.deck = deck = _in_force(book)
        self.declared = replace(deck, limited=None, types={}, prefixes=(), cards_source=None) != DeckRules()
        self.params = {f"{rule}:{name}": book.param(rule, name) for rule, name in deck.parameters()}
        self.side_apart = _chosen(book, deck.side_apart) or deck.side is None
        self.factions_apart = _chosen(book, deck.copies.factions_apart if deck.copies else None)
        self.titles = {key: book.say(say(key)) for key in (MAIN, SIDE)} | {
            key: section.title if isinstance(section.title, str) else pick(section.title, book.lang)
            for key, section in deck.sections.items()
        }
        self.homes = {matcher.type_key(section.type): key for key, section in deck.sections.items()}
        """The section that each type of card belongs in, where it is not the deck."""
        self.full_deck = (self.bounds(deck.size)[0] or None) if deck.size else None
        # Switching the official list off leaves the event's own limits standing.
        local_rule = None if deck.limited in book.house.switched_off else deck.limited
        self.caps = [
            Cap(
                limit.card,
                limit.copies,
                deck.limited if limit.version else local_rule,
                limit.version is None,
                matcher.cards.find(limit.card),
            )
            for limit in book.limits.values()
        ]
        self.enforced = deck.enforced()
        self.capped_kin = {matcher.kin_of(card) for cap in self.caps for card in cap.cards}

    def number(self, cited: Cited, name: str) -> int:
        return self.params[f"{cited.rule}:{name}"]

    def bounds(self, size: Size) -> tuple[int, int]:
        least, most = size.exactly or size.at_least, size.exactly or size.at_most
        return self.number(size, least) if least else 0, self.number(size, most) if most else UNBOUNDED

    def is_capped(self, cap: Cap, card: Card) -> bool:
        if cap.cards:
            return card in cap.cards
        return number_key(cap.typed) == number_key(card.number) or name_key(cap.typed) == name_key(card.name)


def restated(cited: Cited, steps: Iterable[Step]) -> Iterator[Step]:
    """The steps of a rule and, after a breach, the other rules that say the same."""
    broken = False
    for step in steps:
        broken = broken or step.status == "illegal"
        yield step
    for other in cited.also if broken else ():
        yield note(other, say("restated", rule=cited.rule))


def _chosen(book: Rulebook, choice: Choice | bool | None) -> bool:
    return book.reading(choice.point) == choice.reading if isinstance(choice, Choice) else bool(choice)


def _in_force(book: Rulebook) -> DeckRules:
    """The declared rules, but for those that this version has repealed or has not brought yet."""
    deck = book.deck or DeckRules()

    def kept(cited: _CitedT | None) -> _CitedT | None:
        if cited is None or not book.holds(cited.rule):
            return None
        return replace(cited, also=tuple(filter(book.holds, cited.also)))

    def number(rule: str | None) -> str | None:
        return rule if rule and book.holds(rule) else None

    return replace(
        deck,
        limited=number(deck.limited),
        size=kept(deck.size),
        side=deck.side and (kept(deck.side) or Size(rule=deck.side.rule)),
        copies=kept(deck.copies),
        quota=tuple(filter(None, map(kept, deck.quota))),
        sections={
            key: replace(section, size=kept(section.size), distinct=number(section.distinct))
            for key, section in deck.sections.items()
        },
        factions=kept(deck.factions),
        cores=kept(deck.cores),
        evolutions=kept(deck.evolutions),
    )
