"""A card as an entry: its status on the day and at the event, its values, and the rules that it is tied to."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from rulings.cards.card_list import Card
from rulings.cards.names import name_key
from rulings.rules.card_facts import difference, facts_of, in_a_line, kind_of
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.limits import Limit, limits_in_force
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, Message, pick
from rulings.text.markup import escape

say = Catalog(__file__)

MOST_PRINTINGS = 30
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
    return [other for other in book.cards.namesakes(card)[: 100 * MOST_PRINTINGS] if other.number != card.number]


def card_entry(book: Rulebook, card: Card) -> Entry:
    lang, facts = book.lang, facts_of(card, book.lang)
    sure, unsure = (escape(in_a_line((f for f in facts if f.unconfirmed == flag), lang)) for flag in (False, True))
    tied = [f"[[{number}]]" for number in tied_rules(book, card)]
    paragraphs = [
        status_of(book, card),
        escape(", ".join([card.number, *kind_of(card, book.cards, lang)])) + ".",
        sure,
        unsure and book.say(say("unconfirmed", facts=unsure)),
        book.say(say("no-text")) if card.text is None else escape(card.text),
        book.say(say("rules", rules=tied)) if tied else "",
    ]
    is_local = card.number in book.house.limits or card.number not in _numbers(book)[0]
    return Entry(
        game=book.game,
        number=card.number,
        kind="card",
        title={lang: card.name.replace("{", "\\{")},
        text={lang: "\n\n".join(filter(None, paragraphs))},
        sources=sources_of(book, card),
        standing="local" if is_local else "official",
        rules=_limit_rule(book) if card.number in book.limits else (),
        also={lang: card.also} if card.also else {},
    )


def status_of(book: Rulebook, card: Card) -> str:
    """As Markdown: how many copies a deck may hold, by whose word and since when."""
    usual = _usual_limits(book).get(card.number)
    status = _status(book, card, book.limits.get(card.number))
    sentences = [status]
    if usual and card.number in book.house.limits:
        sentences.append(say("elsewhere", status=_status(book, card, usual)))
    return " ".join(f"{book.say(sentence)}." for sentence in sentences)


def summary_of(book: Rulebook, card: Card) -> str:
    """In a line: what tells the card from its namesakes, with its limit where one of them has any."""
    limit = book.limits.get(card.number)
    status = book.say(say("short-limited" if limit.copies else "short-banned", copies=limit.copies)) if limit else ""
    return " · ".join(filter(None, [status, difference(card, book.cards, book.lang)]))


def tied_rules(book: Rulebook, card: Card) -> list[str]:
    """The rules that its errata and rulings cite, then those of the glossary's term for its type."""
    ruled = (number for entry in _bearings(book).get(card.number, ()) for number in entry.rules)
    defined = _rules_by_term(book).get(name_key(book.cards.type_of(card)), ())
    return list(filter(book.holds, dict.fromkeys([*ruled, *defined])))


def sources_of(book: Rulebook, card: Card) -> tuple[str, ...]:
    in_packs, added = _numbers(book)
    listed = [(book.deck and book.deck.cards_source) or LIST_SOURCE, VALUES_SOURCE if card.unconfirmed else ""]
    sources = [source for source in listed if source in book.sources] if card.number in in_packs else []
    if (limit := book.limits.get(card.number)) and limit.version and limit.version.source:
        sources.append(limit.version.source)
    if card.number in added or card.number in book.house.limits:
        sources.append(EVENT_SOURCE if EVENT_SOURCE in book.sources else book.say(say("own-list")))
    return tuple(dict.fromkeys(sources))


def _status(book: Rulebook, card: Card, limit: Limit | None) -> Message:
    status = _copies(book, card, limit)
    is_the_events = card.number in book.house.limits and not (limit and limit.version)
    if is_the_events:
        status = say("by-the-event", status=status)
    for rule in _limit_rule(book):
        status = say("by-rule", status=status, rule=f"[[{rule}]]")
    if is_the_events and book.house.name:
        return say("set-by", status=status, source=escape(book.house.name))
    if not (limit and (version := limit.version)):
        return status
    source = book.sources.get(version.source or "")
    title = escape(pick((source and source.title) or version.title, book.lang) or version.name)
    key = "since" if version.effective else "since-undated" if version.after else "set-by"
    return say(key, status=status, day=version.effective or version.after, source=title)


def _copies(book: Rulebook, card: Card, limit: Limit | None) -> Message:
    if limit:
        return say("limited" if limit.copies else "banned", copies=limit.copies)
    if card.number in book.house.limits:
        return say("freed")
    if namesakes := _limited_by_name(book).get(book.cards.shared_name(card.name)):
        return say("namesake", numbers=namesakes, count=len(namesakes))
    return say("free")


def _limit_rule(book: Rulebook) -> tuple[str, ...]:
    rule = book.deck.limited if book.deck else None
    return (rule,) if rule and book.holds(rule) else ()


# Each of these is worked out once for all of a rulebook's cards.
_bearings = lru_cache(maxsize=8)(bearings)


@lru_cache(maxsize=8)
def _usual_limits(book: Rulebook) -> dict[str, Limit]:
    return limits_in_force(book.in_force, {})


@lru_cache(maxsize=8)
def _limited_by_name(book: Rulebook) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for card in filter(None, map(book.cards.numbered, book.limits)):
        found.setdefault(book.cards.shared_name(card.name), []).append(escape(card.number))
    return found


@lru_cache(maxsize=8)
def _numbers(book: Rulebook) -> tuple[set[str], set[str]]:
    """Those of the cards that the packs list, and of those that the user adds or completes."""

    def listed(cards: Iterable[Card]) -> Iterator[str]:
        return (known.number for card in cards for known in book.cards.find(card.number))

    return {card.number for pack in book.packs for card in pack.cards}, set(listed(book.house.cards))


@lru_cache(maxsize=8)
def _rules_by_term(book: Rulebook) -> dict[str, tuple[str, ...]]:
    return {name_key(name): term.rules for term in reversed(book.of_kind("term")) for name in term.names()}
