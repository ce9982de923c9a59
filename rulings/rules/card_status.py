"""Whether a card may be played on the day and at the event, by whose word, and since when."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from rulings.cards.card_list import Card, CardList
from rulings.rules.deck_rules import DeckRules
from rulings.rules.entries import Version
from rulings.rules.limits import Limit, limits_in_force
from rulings.rules.restrictions import restrictions_on
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, Message, pick
from rulings.text.markup import escape

say = Catalog(__file__)

StatusKind = Literal["banned", "limited", "restricted", "free"]


class Status(NamedTuple):
    kind: StatusKind
    """`restricted` where no number of copies says it all: a pair, a group, points, a retired set, a doubt."""
    short: str
    """Plain text, and empty for a free card."""
    markdown: str
    limit: Limit | None
    """The one that binds the card, which may be set on another printing of it."""


def status_of(book: Rulebook, card: Card) -> Status:
    namesakes = _limited_by_name(book).get(book.cards.shared_name(card.name), [])
    is_named = card.number in book.limits or card.number in book.house.limits
    restrictions = restrictions_on(card, book.restrictions, book.cards)
    if not (namesakes or is_named or restrictions):
        freer = _freed_by_amendment(book).get(card.number)
        return _unbound(book, _signed(book, _cited(book, say("freed")), freer)) if freer else _free(book)
    alike = {} if is_named else {other: shares_limits(other, card, book.cards, book.deck) for other in namesakes}
    bearer = next((other for other, shares in alike.items() if shares), card)
    limit = book.limits.get(bearer.number)
    doubted = [escape(other.number) for other, shares in alike.items() if shares is None and not limit]
    others = [_signed(book, _quoted(book, words), version) for words, version in restrictions]
    if limit or is_named:
        sentences = [*_named(book, card, bearer, limit), *others]
    elif doubted:
        sentences = [say("doubt", numbers=doubted, count=len(doubted)), *others]
    else:
        numbers = [escape(other.number) for other in namesakes]
        sentences = others or [_cited(book, say("namesake", numbers=numbers, count=len(numbers)))]
    kind: StatusKind = "restricted" if doubted or others else "free"
    if limit:
        kind = "limited" if limit.copies else "banned"
    short = "" if kind == "free" else book.say(say(f"short-{kind}", copies=limit.copies if limit else 0))
    return Status(kind, short, " ".join(f"{book.say(sentence)}." for sentence in sentences), limit)


def shares_limits(card: Card, namesake: Card, cards: CardList, deck: DeckRules | None) -> bool | None:
    """Whether a limit on a card binds a namesake too. None where neither the pack nor the cards tell."""
    copies_by = deck.copies.by if deck and deck.copies else None
    by = (deck and deck.limited_by) or ("number" if copies_by == "number" else None)
    if cards.original(card) == cards.original(namesake) or by:
        return by == "name" or cards.original(card) == cards.original(namesake)
    texts = cards.text_of(card), cards.text_of(namesake)
    is_alike = texts[0] == texts[1] and (card.factions, card.type) == (namesake.factions, namesake.type)
    if is_alike and texts[0]:
        return True
    return False if copies_by == "name and text" and None not in texts and not is_alike else None


def limit_rule(book: Rulebook) -> tuple[str, ...]:
    """The rule that holds the limited list, if the game has one."""
    rule = book.deck.limited if book.deck else None
    return (rule,) if rule and book.holds(rule) else ()


def _named(book: Rulebook, card: Card, bearer: Card, limit: Limit | None) -> Iterator[Message]:
    """What the limited list or the event says of the card, or of `bearer`, another printing of it."""
    yield _limit(book, limit)
    if bearer != card:
        yield say("printing", number=escape(bearer.number))
    if bearer.number in book.house.limits and (usual := _usual_limits(book).get(bearer.number)):
        yield say("elsewhere", status=_limit(book, usual))
    elif limit and limit.version and any(map(book.is_switched_off, limit_rule(book))):
        yield say("switched-off")


def _limit(book: Rulebook, limit: Limit | None) -> Message:
    status = say("limited" if limit.copies else "banned", copies=limit.copies) if limit else say("freed")
    if limit and limit.version:
        return _signed(book, _cited(book, status), limit.version)
    status = _cited(book, say("by-the-event", status=status))
    return say("set-by", status=status, source=escape(book.house.name)) if book.house.name else status


@lru_cache(maxsize=8)
def _free(book: Rulebook) -> Status:
    return _unbound(book, _cited(book, say("free")))


def _unbound(book: Rulebook, why: Message) -> Status:
    return Status("free", "", f"{book.say(why)}.", None)


@lru_cache(maxsize=8)
def _freed_by_amendment(book: Rulebook) -> dict[str, Version]:
    own = {version.name for version in book.pack.versions}
    amending = (version for version in book.in_force if version.name not in own)
    return {card: version for version in amending for card, copies in version.limits.items() if copies is None}


def _quoted(book: Rulebook, words: Message) -> Message:
    return _cited(book, say("strong", words=escape(book.say(words))))


def _cited(book: Rulebook, status: Message) -> Message:
    return next((say("by-rule", status=status, rule=f"[[{rule}]]") for rule in limit_rule(book)), status)


def _signed(book: Rulebook, status: Message, version: Version) -> Message:
    source = book.sources.get(version.source or "")
    title = escape(pick((source and source.title) or version.title, book.lang) or version.name)
    key = "since" if version.effective else "since-undated" if version.after else "set-by"
    return say(key, status=status, day=version.effective or version.after, source=title)


@lru_cache(maxsize=8)
def _usual_limits(book: Rulebook) -> dict[str, Limit]:
    return limits_in_force(book.in_force, {})


@lru_cache(maxsize=8)
def _limited_by_name(book: Rulebook) -> dict[str, list[Card]]:
    found: dict[str, list[Card]] = {}
    for card in filter(None, map(book.cards.numbered, book.limits)):
        found.setdefault(book.cards.shared_name(card.name), []).append(card)
    return found
