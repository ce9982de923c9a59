"""What versions, the event and the card list say of single cards, as counts."""

import re
from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.columns import Value, column_key
from rulings.cards.names import name_key
from rulings.checks.verdicts import Step, doubt
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.choosing import has_all, slips
from rulings.decks.counts import ANY_UNLISTED, MAYBE, ONE, UNBOUNDED, Count, Worth, say, unlisted
from rulings.decks.matching import Matcher
from rulings.rules.card_sets import is_among, printings_of
from rulings.rules.card_status import shares_limits
from rulings.rules.deck_rules import Cells, Copies, DeckRules
from rulings.rules.entries import Version
from rulings.rules.limits import Limit
from rulings.rules.restrictions import Restriction
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Message

_ANY_NUMBER = frozenset({"any", "anynumber", "unlimited", "nolimit", "illimite", "illimitee", "sanslimite"})
_OWN_LIMITS = re.compile(
    r"(?:deck|copy|copies)_(?:limit|max)|(?:max|maximum|limit)_(?:copies|(?:per|in)_deck|exemplaires)|exemplaires_max"
)
_MAYBE_OWN_LIMITS = ("limit", "limite", "max", "maximum")
"""Some games mean another thing by these."""


class CardLimits:
    def __init__(self, book: Rulebook, deck: DeckRules, matcher: Matcher, *, side_apart: bool) -> None:
        self._deck, self._matcher, self._cards = deck, matcher, matcher.cards
        self._by = deck.limited_by or ("number" if deck.copies and deck.copies.by == "number" else None)
        self._arts: dict[Card, list[Card]] = {}
        for card in self._cards if book.limits or book.restrictions else ():
            self._arts.setdefault(self._cards.original(card), []).append(card)
        self._everywhere = (MAIN, SIDE, *deck.sections)
        self._pools = [(MAIN, *deck.sections), (SIDE,)] if side_apart else [self._everywhere]
        self.counts: list[Count] = []
        self.doubts: list[Step] = []
        self.exempt: dict[str, bool] = {}
        """The cards that the general limit on copies does not bind, by number, and whether that is sure."""
        # Switching the official list off leaves the event's own limits standing.
        local_rule = None if deck.limited in book.house.switched_off else deck.limited
        for limit in book.limits.values():
            self._add_limit(limit, deck.limited if limit.version else local_rule, book.limits)
        self._retired_sets = {name_key(s) for each in book.restrictions if each.kind == "rotated" for s in each.values}
        self._sets = {card: printings_of(card, book.cards) for card in book.cards} if self._retired_sets else {}
        for restriction in book.restrictions:
            self.counts += self._restricted(restriction)
        if deck.copies:
            self._add_own_limits(deck.copies, book)
        if deck.copies and deck.copies.exempt:
            self._add_exemptions(deck.copies)

    def _printings(self, card: Card) -> dict[str, Worth]:
        """The cards that are, or may be, this one in another printing."""
        others = (*self._cards.namesakes(card), *self._arts.get(self._cards.original(card), ()))
        shares = {other: shares_limits(card, other, self._cards, self._deck) for other in others}
        return {other.number: ONE if sure else MAYBE for other, sure in shares.items() if sure is not False}

    def _named(self, typed: str) -> dict[str, Worth]:
        cards = self._cards.find(typed)
        if not cards:
            return dict.fromkeys(unlisted(typed, typed), ONE)
        return self._printings(cards[0]) | {card.number: ONE for card in cards}

    def _add_limit(self, limit: Limit, rule: str | None, limits: Mapping[str, Limit]) -> None:
        cards, worth = self._cards.find(limit.card), self._named(limit.card)
        if not cards and self._matcher.has_list and not (limit.version and limit.version.deck.whole_list):
            self.doubts.append(doubt(rule, say("cap-unlisted", card=limit.card)))
        # Printings that the list names one by one share its limit, and one count does for them all.
        stated = [number for number in worth if number in limits and number != limit.card]
        for number in stated:
            if limits[number].copies != limit.copies or (limits[number].version is None) != (limit.version is None):
                del worth[number]
            elif number < limit.card:
                return
            else:
                worth[number] = ONE
        label = limit.card if len(cards) != 1 else cards[0].name if worth.keys() & stated else cards[0].label
        words = say("limited" if limit.copies else "banned", card=label, most=limit.copies)
        words = self._signed(words, limit.version) if limit.version else say("by-the-event", limit=words)
        count = Count(rule=rule, standing=None if limit.version else "local", sections=(), bound=0, wording="copies")
        self._add_cap(replace(count, bound=limit.copies, words={"limit": words}), worth)

    def _signed(self, limit: Message, version: Version) -> Message:
        """Where no rule holds the list, its version is what there is to cite."""
        return limit if self._deck.limited else say("by-version", limit=limit, version=version.name)

    def _add_cap(self, count: Count, worth: dict[str, Worth]) -> None:
        words = {"advice": say("other-printing" if MAYBE in worth.values() else "check-numbers"), **count.words}
        self.counts += [replace(count, sections=pool, worth=worth, words=words) for pool in self._pools]
        if self._deck.copies and count.bound > int(self._deck.copies.at_most):
            self.exempt |= {number: each == ONE for number, each in worth.items()}

    def _add_own_limits(self, rule: Copies, book: Rulebook) -> None:
        column, is_sure = self._own_limit_column(rule)
        own = {card: _own_limit(card.values[column]) for card in self._cards if column in card.values}
        # A list that gives every card the usual limit must not undo an event's change to it.
        name = book.deck.copies.at_most if book.deck and book.deck.copies else ""
        printed = (entry.params.get(str(name), name) for entry in book.pack.entries if entry.number == rule.rule)
        usual = {rule.at_most, *printed} if own else set()
        capped: set[str] = set()
        for card, most in own.items():
            if most is None:
                self.exempt.setdefault(card.number, False)
            elif most not in usual and card.number not in capped:
                alike = {other.number for other in self._cards.namesakes(card) if own.get(other) == most}
                worth = self._printings(card) | ({} if self._by == "number" else dict.fromkeys(alike, ONE))
                capped |= worth.keys() & alike
                words: dict[str, Message | str] = {
                    "limit": say("limited" if most else "banned", card=card.name, most=most)
                }
                if not is_sure:
                    worth, words["advice"] = dict.fromkeys(worth, MAYBE), say("own-limit", column=column)
                self._add_cap(Count(rule=rule.rule, sections=(), bound=most, wording="copies", words=words), worth)

    def _own_limit_column(self, rule: Copies) -> tuple[str, bool]:
        """Its key, and whether it surely holds limits on copies."""
        if rule.own_limit:
            self._doubt_slips(rule, {rule.own_limit: ()})
            return column_key(rule.own_limit), True
        keys = sorted({key for card in self._cards for key in card.values})
        usual = next(filter(_OWN_LIMITS.fullmatch, keys), "")
        return usual or next((key for key in _MAYBE_OWN_LIMITS if key in keys), ""), bool(usual)

    def _doubt_slips(self, rule: Copies, columns: Mapping[str, Cells]) -> bool:
        found = [slip for each in columns.items() if self._matcher.has_list for slip in slips(*each, self._matcher)]
        self.doubts += [doubt(rule.rule, slip) for slip in found]
        return bool(found)

    def _add_exemptions(self, rule: Copies) -> None:
        """A card that no list has may be of an exempt type."""
        self.exempt[ANY_UNLISTED] = False
        for each in rule.exemptions():
            for number, is_sure in self._chosen(rule, each) if isinstance(each, dict) else self._meant(rule, each):
                self.exempt[number] = is_sure or self.exempt.get(number, False)

    def _chosen(self, rule: Copies, columns: Mapping[str, Cells]) -> list[tuple[str, bool]]:
        """The cards that have these values, and whether that is sure. Where the pack has a slip, any card may."""
        has_slips = self._doubt_slips(rule, columns)
        found = ((card.number, has_all(card, columns, self._matcher)) for card in self._cards)
        return [(number, bool(has)) for number, has in found if has is not False or has_slips]

    def _meant(self, rule: Copies, word: str) -> Iterator[tuple[str, bool]]:
        """By a number, a name or a type. A word that is none of these may be a value in another column."""
        yield from ((key, True) for key in unlisted(word, word))
        key, is_a_card = name_key(word), bool(self._cards.find(word))
        if is_a_card:
            yield from ((number, worth == ONE) for number, worth in self._named(word).items())
        if not is_a_card or any(name_key(card.type) == key for card in self._cards):
            yield from self._chosen(rule, {"type": word}) or (
                (card.number, False) for card in self._cards if word in card.values.values()
            )

    def _restricted(self, restriction: Restriction) -> Iterator[Count]:
        words = {
            "limit": self._signed(restriction.message(self._cards), restriction.version),
            "advice": say("check-numbers"),
        }
        count = Count(rule=self._deck.limited, sections=self._everywhere, bound=restriction.most, wording="total")
        if restriction.kind == "rotated":
            (series,) = restriction.values
            yield replace(count, wording="each", worth=dict(self._retired(series)), words=words)
            return
        worth: dict[str, Worth] = {}
        for typed, value in restriction.values.items():
            for key, each in self._named(typed).items():
                worth[key] = max(worth.get(key, Worth(0, 0)), Worth(each.low * value, value, self._member(typed)))
        if restriction.per == "either":
            words["advice"] = say("points-per")
        yield replace(count, worth=worth, per=restriction.per, words=words)

    def _member(self, typed: str) -> str:
        """The same for two printings of one card that a group names apart."""
        cards = self._cards.find(typed)
        return min(self._printings(cards[0])) if cards else typed

    def _retired(self, series: str) -> Iterator[tuple[str, Worth]]:
        """A card that was printed again in a set that is still played stays."""
        key = name_key(series)
        for card, printings in self._sets.items():
            if not printings:
                yield from [(card.number, MAYBE)] if key == min(self._retired_sets) else ()
            elif is_among(printings[0], {key}) and not self._is_played(card):
                played = {other.number for other in self._cards.namesakes(card) if self._is_played(other)}
                reprints = [each for number, each in self._printings(card).items() if number in played]
                if ONE not in reprints:
                    yield card.number, MAYBE if reprints else ONE

    def _is_played(self, card: Card) -> bool:
        return not all(is_among(each, self._retired_sets) for each in self._sets.get(card, ()))


def _own_limit(value: Value) -> int | None:
    """None for a cell that cannot be read."""
    if value == "∞" or name_key(str(value)) in _ANY_NUMBER:
        return UNBOUNDED
    found = re.fullmatch(r"(?i)(?:max\.? ?)?([0-9]{1,6})(?: ?(?:x|cop\w+|exemplaires?|per deck))?", str(value))
    return int(found[1]) if found else None
