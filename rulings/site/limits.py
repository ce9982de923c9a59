"""The limited and banned cards, each with whose decision it is."""

from collections.abc import Iterable

from msgspec import Struct

from rulings.rules.limits import Limit
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import is_local, limit_source
from rulings.site.addresses import Addresses


class LimitLine(Struct, frozen=True, kw_only=True):
    number: str
    """Empty for a card that has only a name."""
    name: str
    href: str | None
    copies: int | None
    """0 for a ban, and None where an event frees the card."""
    local: bool
    source: str
    day: str
    """Empty where the source bears no date."""


class RestrictionLine(Struct, frozen=True, kw_only=True):
    """What a version says of several cards at once."""

    text: str
    local: bool
    source: str
    day: str


def restriction_lines(book: Rulebook) -> list[RestrictionLine]:
    lines = []
    for restriction in book.restrictions:
        signed = _line(book, Limit("", 0, restriction.version), None)
        text = book.say(restriction.message(book.cards, in_full=True))
        lines.append(RestrictionLine(text=text, local=signed.local, source=signed.source, day=signed.day))
    return lines


def limit_line(book: Rulebook, limit: Limit) -> LimitLine:
    return _line(book, limit, limit.copies)


def limit_lines(book: Rulebook, limits: Iterable[Limit]) -> list[LimitLine]:
    """The local ones first, and bans before limits: those are the ones that catch a player out."""
    return sorted((limit_line(book, limit) for limit in limits), key=lambda line: (not line.local, bool(line.copies)))


def event_limits(book: Rulebook) -> list[LimitLine]:
    lines = (_line(book, Limit(card, 0, None), copies) for card, copies in book.house.limits.items())
    return sorted(lines, key=lambda line: (line.copies is None, line.copies or 0))


def _line(book: Rulebook, limit: Limit, copies: int | None) -> LimitLine:
    card = book.cards.one(limit.card)
    name = card.name if card else limit.card
    return LimitLine(
        number=limit.card if limit.card != name else "",
        name=name,
        href=Addresses.card_href(card.number) if card else None,
        copies=copies,
        local=is_local(book, limit),
        source=limit_source(book, limit),
        day=str(limit.version.effective or "") if limit.version else "",
    )
