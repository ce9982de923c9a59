"""A card as an entry: its status on the day and at the event, its values, and the rules that it is tied to."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from rulings.cards.card_list import Card
from rulings.cards.names import name_key
from rulings.rules import wording
from rulings.rules.card_facts import Traits, facts_of, in_a_line, kind_of, traits_of, unclear_number, unclear_numbers
from rulings.rules.card_status import limit_rule, status_of
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog
from rulings.text.markup import escape

say = Catalog(__file__)

_MOST_PRINTINGS = 30
LIST_SOURCE = "cards"
"""The source of a pack's card list, unless its deck rules name another."""
VALUES_SOURCE = "card-values"
"""The source of the values that a pack's card list marks as unconfirmed."""


def card_entries(book: Rulebook, typed: str) -> list[Entry]:
    """The card that has this very number, or those that have this very name, the limited ones first."""
    return [card_entry(book, card) for card in limited_first(book, book.cards.find(typed[:200]))]


def limited_first(book: Rulebook, cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.number not in book.limits)


def other_printings(book: Rulebook, card: Card) -> list[Card]:
    """The other cards of its name, or the first of them."""
    others = (other for other in book.cards.namesakes(card) if other.number != card.number)
    return list(islice(others, _MOST_PRINTINGS))


def card_entry(book: Rulebook, card: Card) -> Entry:
    lang, facts, status = book.lang, facts_of(card, book.lang), status_of(book, card)
    sure, unsure = (escape(in_a_line((f for f in facts if f.unconfirmed == flag), lang)) for flag in (False, True))
    tied = [f"[[{number}]]" for number in tied_rules(book, card)]
    unclear = " ".join(book.say(unclear_number(card, key)) for key in unclear_numbers(card))
    paragraphs = [
        status.markdown,
        escape(", ".join([card.number, *kind_of(card, book.cards, lang)])) + ".",
        sure,
        unsure and book.say(say("unconfirmed", facts=unsure)),
        book.say(say("no-text")) if card.text is None else escape(card.text),
        book.say(say("rules", rules=tied)) if tied else "",
    ]
    return Entry(
        game=book.game,
        number=card.number,
        kind="card",
        title={lang: card.name.replace("{", "\\{")},
        text={lang: "\n\n".join(filter(None, paragraphs))},
        sources=sources_of(book, card),
        standing="local" if is_local(book, card) else "official",
        rules=limit_rule(book) if status.kind != "free" else (),
        caution={lang: escape(unclear)} if unclear else {},
        also={lang: card.also} if card.also else {},
    )


def is_local(book: Rulebook, card: Card) -> bool:
    """Whether the event, an amendment or the user's own list brings the card, or its limit."""
    limit = book.limits.get(card.number)
    is_ruled = card.number in book.house.limits or (limit is not None and wording.is_local(book, limit))
    return is_ruled or card.number not in _numbers(book)[0]


def summary_of(book: Rulebook, card: Card) -> str:
    """In a line: what tells the card from its namesakes, after its status unless it is free."""
    return summary_traits(book, card).in_words(book.lang)


def summary_traits(book: Rulebook, card: Card) -> Traits:
    return traits_of(card, book.cards, book.lang)._replace(status=status_of(book, card).short)


def tied_rules(book: Rulebook, card: Card) -> list[str]:
    """The rules that its errata and rulings cite, then those of the glossary's term for its type."""
    ruled = (number for entry in _bearings(book).get(card.number, ()) for number in entry.rules)
    defined = _rules_by_term(book).get(name_key(book.cards.type_of(card)), ())
    return list(filter(book.holds, dict.fromkeys([*ruled, *defined])))


def sources_of(book: Rulebook, card: Card) -> tuple[str, ...]:
    in_packs, added = _numbers(book)
    listed = [(book.deck and book.deck.cards_source) or LIST_SOURCE, VALUES_SOURCE if card.unconfirmed else ""]
    sources = [source for source in listed if source in book.sources] if card.number in in_packs else []
    if (limit := status_of(book, card).limit) and limit.version and limit.version.source:
        sources.append(limit.version.source)
    if card.number in added or card.number in book.house.limits:
        sources.append(EVENT_SOURCE if EVENT_SOURCE in book.sources else book.say(say("own-list")))
    return tuple(dict.fromkeys(sources))


# Each of these is worked out once for all of a rulebook's cards.
_bearings = lru_cache(maxsize=8)(bearings)


@lru_cache(maxsize=8)
def _numbers(book: Rulebook) -> tuple[set[str], set[str]]:
    """Those of the cards that the packs list, and of those that the user adds or completes."""

    def listed(cards: Iterable[Card]) -> Iterator[str]:
        return (known.number for card in cards for known in book.cards.find(card.number))

    return {card.number for pack in book.packs for card in pack.cards}, set(listed(book.house.cards))


@lru_cache(maxsize=8)
def _rules_by_term(book: Rulebook) -> dict[str, tuple[str, ...]]:
    return {name_key(name): term.rules for term in reversed(book.of_kind("term")) for name in term.names()}
