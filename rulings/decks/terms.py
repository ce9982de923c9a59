"""A rulebook's deck rules with their numbers, readings and limits looked up, once for many lists."""

from typing import TypeVar

from msgspec.structs import replace

from rulings.cards.factions import COLOUR_LETTERS
from rulings.checks.verdicts import doubt
from rulings.decks.card_limits import CardLimits
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.matching import Matcher
from rulings.decks.quotas import bounds, quota_counts, quota_slips, size_counts
from rulings.rules.deck_rules import NOT_FOUND, Choice, Cited, DeckRules, Size
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, pick

say = Catalog(__file__)

_CitedT = TypeVar("_CitedT", bound=Cited)


class Terms:
    bounds = staticmethod(bounds)

    def __init__(self, book: Rulebook, matcher: Matcher) -> None:
        self.matcher = matcher
        deck = _in_force(book)
        if deck.factions and {faction for card in matcher.cards for faction in card.factions} <= set(
            COLOUR_LETTERS + "C"
        ):
            deck = replace(deck, factions=replace(deck.factions, neutral=(*deck.factions.neutral, "C")))
        self.deck = deck
        self.declared = replace(deck, limited=None, types={}, prefixes=(), cards_source=None) != DeckRules()
        self.side_apart = _chosen(book, deck.side_apart) or deck.side is None
        self.factions_apart = _chosen(book, deck.copies.factions_apart if deck.copies else None)
        self.titles = {key: book.say(say(key)) for key in (MAIN, SIDE)} | {
            key: section.title if isinstance(section.title, str) else pick(section.title, book.lang)
            for key, section in deck.sections.items()
        }
        self.homes = {
            matcher.type_key(section.type): key for key, section in deck.sections.items() if not section.in_deck_too
        }
        """The section that each type of card belongs in, where it is not the deck."""
        self.forbidden = {matcher.type_key(quota.type) for quota in deck.quota if quota.forbids()}
        self.full_deck = (self.bounds(deck.size)[0] or None) if deck.size else None
        self.has_factions = bool(deck.factions) and any(card.factions for card in matcher.cards)
        self.enforced = deck.enforced()
        self.limits = CardLimits(book, deck, matcher, side_apart=self.side_apart)
        self.counts = list(size_counts(deck, self.titles))
        self.doubts = list(self.limits.doubts)
        """What no list can be checked for."""
        self.doubts += [doubt(None, say("not-found", rule=rule)) for rule in _not_found(book)]
        for quota in deck.quota:
            slips = quota_slips(quota, matcher) if matcher.has_list else []
            self.doubts += [doubt(quota.rule, slip) for slip in slips]
            self.counts += (
                () if slips else quota_counts(quota, matcher, has_a_home=matcher.type_key(quota.type) in self.homes)
            )


def _not_found(book: Rulebook) -> list[str]:
    cites = {old: new for version in book.in_force for old, new in version.deck.deck_cites.items()}
    cited = book.pack.deck.cited() if book.pack.deck else ()
    return [old for old, new in cites.items() if new == NOT_FOUND and old in cited]


def _chosen(book: Rulebook, choice: Choice | bool | None) -> bool:
    return book.reading(choice.point) == choice.reading if isinstance(choice, Choice) else bool(choice)


def _in_force(book: Rulebook) -> DeckRules:
    """The declared rules with their numbers, but for those that this version has repealed or has not brought yet."""
    deck = book.deck or DeckRules()

    def kept(cited: _CitedT | None) -> _CitedT | None:
        if cited is None or not book.holds(cited.rule):
            return None
        numbers = {bound: book.param(cited.rule, name) for bound, name in cited.parameters().items()}
        return replace(cited, also=tuple(filter(book.holds, cited.also)), **numbers)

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
            key: replace(
                section,
                size=kept(section.size),
                distinct=number(section.distinct),
                copies=False if section.items or section.distinct else section.copies,
            )
            for key, section in deck.sections.items()
        },
        factions=kept(deck.factions),
        cores=kept(deck.cores),
        evolutions=kept(deck.evolutions),
    )
