"""What one event lays over a game's rules."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards import Card
from rulings.entries import Entry

EVENT_SOURCE = "event"


class HouseRules(Struct, frozen=True, kw_only=True):
    name: str | None = None
    """The event's name. None where there is no event."""
    readings: dict[str, str] = {}
    """The reading chosen, by open point."""
    limits: dict[str, int | None] = {}
    """Copies allowed, by card: 0 bans it and None frees it."""
    adopted: dict[str, dict[str, int]] = {}
    """The rules that the event makes its own, each with the parameters that it changes."""
    switched_off: tuple[str, ...] = ()
    """The rules that no check enforces at this event."""
    entries: tuple[Entry, ...] = ()
    """The standing notes and the sections of the policy."""
    cards: tuple[Card, ...] = ()
    """Cards to add to the game's list."""


def with_house_rules(entries: Mapping[str, Entry], house: HouseRules) -> dict[str, Entry]:
    adopted = {
        number: replace(rule, params=rule.params | params, standing="local", sources=(EVENT_SOURCE, *rule.sources))
        for number, params in house.adopted.items()
        if (rule := entries.get(number))
    }
    return {**entries, **adopted, **{entry.number: entry for entry in house.entries}}
