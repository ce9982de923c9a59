"""Limited and banned cards."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import CardList
from rulings.cards.names import name_key
from rulings.files.toml_lines import error_near
from rulings.rules.card_sets import printings_of
from rulings.rules.deck_rules import DeckRules
from rulings.rules.entries import Version
from rulings.rules.restrictions import Restriction
from rulings.text.language import Catalog, Message
from rulings.text.markup import escape
from rulings.text.spelling import unknown, within

say = Catalog(__file__)


class Limit(Struct, frozen=True):
    """How many copies of a card a deck may hold: 0 bans it. `version` is None for an event's own limit."""

    card: str
    copies: int
    version: Version | None


def limits_in_force(versions: Sequence[Version], of_the_event: Mapping[str, int | None]) -> dict[str, Limit]:
    limits: dict[str, Limit] = {}
    for version in (*versions, None):
        if version and version.deck.whole_list:
            limits.clear()
        for card, copies in (version.limits if version else of_the_event).items():
            if copies is None:
                limits.pop(card, None)
            else:
                limits[card] = Limit(card, copies, version)
    return dict(sorted(limits.items()))


def with_card_numbers(version: Version, cards: CardList) -> Version:
    """The version with each card that it limits spelt as the card list numbers it. A name stands for all its cards."""

    def numbers(typed: str) -> list[str]:
        if found := cards.find(typed):
            return [card.number for card in found]
        return [typed if version.deck.whole_list else card_number(typed, cards, version.file, version.line)]

    limits: dict[str, int | None] = {}
    for typed, copies in version.limits.items():
        for number in numbers(typed):
            if limits.setdefault(number, copies) != copies:
                raise error_near(say("card-twice", card=number), version.file, version.line, typed)
    for typed in version.deck.cards():
        numbers(typed)
    if version.deck.rotated and len(cards):
        sets = {name_key(name): name for card in cards for printing in printings_of(card, cards) for name in printing}
        for typed in version.deck.rotated:
            is_slip = not version.deck.whole_list or (typed.isalpha() and within(name_key(typed), list(sets), 1))
            if name_key(typed) not in sets and is_slip:
                raise error_near(unknown(say("unknown-set"), typed, sets.values()), version.file, version.line, typed)
    return replace(version, limits=limits)


def card_numbers(typed: str, cards: CardList, deck: DeckRules | None, file: str, line: int) -> list[str]:
    """For an event. Where cards of one name are different cards, a name that several bear is likelier a slip."""
    is_one_card = not deck or (deck.limited_by or (deck.copies.by if deck.copies else "name")) == "name"
    found = cards.find(typed)
    if found and (is_one_card or len(set(map(cards.original, found))) == 1):
        return [card.number for card in found]
    return [card_number(typed, cards, file, line)]


def card_number(typed: str, cards: CardList, file: str, line: int) -> str:
    """The number of a card that a file names at or just after `line`. With no list, the card as typed."""
    card = cards.one(typed)
    if card is None and len(cards):
        raise error_near(cards.why_not(typed), file, line, typed)
    return card.number if card else typed


def describe_limit(limit: Limit, cards: CardList) -> Message:
    card = cards.one(limit.card)
    label = card.label if card and card.name != card.number else limit.card
    message = say("limited" if limit.copies else "banned", card=label, copies=limit.copies)
    return message if limit.version else say("by-the-event", limit=message)


def limit_list(limits: Iterable[Limit], cards: CardList, lang: str, restrictions: Iterable[Restriction] = ()) -> str:
    """As Markdown."""
    said = [
        *(describe_limit(limit, cards) for limit in limits),
        *(each.message(cards, in_full=True) for each in restrictions),
    ]
    return "\n".join(f"- {escape(each.text(lang))}" for each in said) or say("no-limits").text(lang)
