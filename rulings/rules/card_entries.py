"""A card as an entry, for whoever looks one up by its number or its name."""

from rulings.cards.card_list import Card
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.limits import Limit
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog, Message
from rulings.text.markup import escape

say = Catalog(__file__)


def card_entries(book: Rulebook, typed: str) -> list[Entry]:
    """The card that has this very number, or those that have this very name, the limited ones first."""
    cards = sorted(book.cards.find(typed[:200]), key=lambda card: card.number not in book.limits)
    return [_entry(book, card) for card in cards]


def _entry(book: Rulebook, card: Card) -> Entry:
    limit = book.limits.get(card.number)
    rule = book.deck.limited if book.deck else None
    rules = (rule,) if rule and book.holds(rule) else ()
    status = _status(book, card, limit)
    if rules:
        status = say("by-rule", status=status, rule=f"[[{rules[0]}]]")
    facts = [
        escape(card.number),
        escape(book.cards.type_of(card)),
        *map(escape, card.factions),
        book.say(say("series", series=escape(card.series))) if card.series else "",
    ]
    paragraphs = [f"{book.say(status)}.", f"{', '.join(filter(None, facts))}.", escape(card.text or "")]
    local = limit is not None and limit.version is None
    listed = book.deck.cards_source if book.deck and card not in book.house.cards else None
    from_event = local or card in book.house.cards
    return Entry(
        game=book.game,
        number=card.number,
        kind="card",
        title={book.lang: card.name.replace("{", "\\{")},
        text={book.lang: "\n\n".join(filter(None, paragraphs))},
        sources=tuple(source for source in (listed, from_event and EVENT_SOURCE) if isinstance(source, str)),
        standing="local" if from_event else "official",
        rules=rules if limit else (),
        also={book.lang: card.also} if card.also else {},
    )


def _status(book: Rulebook, card: Card, limit: Limit | None) -> Message:
    if limit:
        status = say("limited" if limit.copies else "banned", copies=limit.copies)
        return status if limit.version else say("by-the-event", status=status)
    if namesakes := [escape(other.number) for other in book.cards.named(card.name) if other.number in book.limits]:
        return say("namesake", numbers=namesakes, count=len(namesakes))
    return say("free")
