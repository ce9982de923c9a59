"""Taking a check's values from the cards that a situation names."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import CardList, Cards
from rulings.cards.columns import Value
from rulings.cards.finder import finder_of
from rulings.checks.steps import Step, assume, note, suppose
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold

say = Catalog(__file__)

Labels = Mapping[str, Message]
"""The values that are wanted, by their column, each with what the game calls it."""

_LISTED = 12


class Printed(Struct, frozen=True):
    """The cards that a number or a name fits. They are one card to a check as long as its values are the same."""

    typed: str
    cards: Cards

    def values(self, key: str) -> set[Value | None]:
        return {card.values.get(key) for card in self.cards}

    def value(self, key: str) -> Value | None:
        """None unless all the cards have it alike."""
        values = self.values(key)
        return values.pop() if len(values) == 1 else None

    def is_unconfirmed(self, *keys: str) -> bool:
        return any(key in card.unconfirmed for card in self.cards for key in keys)

    @property
    def label(self) -> str:
        numbers = "/".join(card.number for card in self.cards[:3] if card.number != card.name)
        more = "…" if self.cards[3:] else ""
        return f"{numbers}{more} {' / '.join(dict.fromkeys(card.name for card in self.cards[:3]))}".strip()

    def shown(self, rule: str, labels: Labels, terms: Catalog | None = None) -> Step:
        """The values used, for the judge to hold against the card on the table."""
        values = [say("value", label=label, value=_in_words(self.value(key), terms)) for key, label in labels.items()]
        return note(
            rule, say("unconfirmed" if self.is_unconfirmed(*labels) else "values", card=self.label, values=values)
        )

    def which(self, labels: Labels, terms: Catalog | None = None) -> Message:
        choices = [
            say(
                "choice",
                card=" ".join([card.number, *card.factions, card.name]),
                values=[
                    say("value", label=label, value=_in_words(card.values.get(key, "?"), terms))
                    for key, label in labels.items()
                ],
            )
            for card in self.cards[:_LISTED]
        ]
        more = len(self.cards) - len(choices)
        return say("which", typed=self.typed, choices=[*choices, *([say("more", count=more)] if more else [])])


def printed_as(cards: CardList, typed: str, *types: str) -> Printed:
    """The cards of these types that a number, a name or a part of one fits. A slip fits none."""
    found = finder_of(cards).find(typed)
    return Printed(typed, _of_type(cards, found.cards, types) if found and not found.slipped else ())


def of_another_type(cards: CardList, typed: str, *types: str) -> Printed | None:
    """The cards of that number or whole name, if it is sure that none is of these types."""
    found = cards.find(typed)
    is_other = found and not _of_type(cards, found, types) and not printed_as(cards, typed, *types).cards
    return Printed(typed, found) if is_other else None


def find_card(cards: CardList, typed: str, labels: Labels, *types: str) -> Printed:
    """Where nothing but a card can be meant: it must exist, and have these values whichever printing it is."""
    found = finder_of(cards).find(typed)
    if found is None or not found.cards:
        near = [card.label for card in cards.suggest(typed[:200])] if not any(map(str.isdigit, typed)) else []
        raise JudgeError(say("near" if near else "unknown", typed=typed[:60], near=near))
    printed = Printed(typed, _of_type(cards, found.cards, types))
    if not printed.cards:
        raise JudgeError(say("other-type", card=found.cards[0].label, type=cards.type_of(found.cards[0]), types=types))
    if any(len(printed.values(key)) > 1 for key in labels):
        raise JudgeError(printed.which(labels))
    if lacking := [label for key, label in labels.items() if printed.value(key) is None]:
        raise JudgeError(say("no-value", card=printed.label, labels=lacking))
    return printed


def number_on(printed: Printed, key: str, label: Message, rule: str) -> Generator[Step, None, int]:
    """One figure of a card from `find_card`, with the steps that show it and say how far it can be trusted."""
    value = printed.value(key)
    if not isinstance(value, int):
        raise JudgeError(say("not-a-number", card=printed.label, label=label, value=value))
    yield printed.shown(rule, {key: label})
    if printed.is_unconfirmed(key):
        yield suppose(rule, say("if-as-listed"))
    return value


def resting_on(printed: Printed, keys: Sequence[str], steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, where a breach is only a doubt if one of these values is unconfirmed."""
    for step in steps:
        if step.status == "illegal" and printed.is_unconfirmed(*keys):
            yield replace(
                step, status="review", message=say("unconfirmed-breach", message=step.message), standing="unconfirmed"
            )
        else:
            yield step


def as_listed(printed: Printed, keys: Sequence[str], rule: str, *fields: str, item: int | None = None) -> Step:
    """The guess that the card bears what the list says, rather than what `fields` would have said."""
    return assume(rule, say("if-as-listed"), *fields, item=item, rare=not printed.is_unconfirmed(*keys))


def _in_words(value: Value | None, terms: Catalog | None) -> list[Message | str]:
    """A cell may list several things, such as `fire,water`; `terms` has the game's word for some."""
    return [terms(part) if terms and part in terms else part for part in str(value).split(",")]


def _of_type(cards: CardList, found: Cards, types: Sequence[str]) -> Cards:
    """A card whose type the list does not give may be of any."""
    wanted = {"", *map(fold, types)}
    return tuple(card for card in found if not types or fold(cards.type_of(card)) in wanted)
