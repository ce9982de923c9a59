"""What versions say of several cards at once: pairs, groups, points and retired sets."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList
from rulings.cards.names import name_key
from rulings.rules.entries import Version
from rulings.text.language import Catalog, Message

say = Catalog(__file__)

_NAMED_CARDS = 8


class Restriction(Struct, frozen=True):
    """Over a deck, the `values` of these cards, or of this set, may add up to `most`."""

    kind: Literal["pair", "group", "points", "rotated"]
    values: dict[str, int]
    most: int
    version: Version
    per: Literal["copy", "card", "either"] = "card"

    def message(self, cards: CardList, *, in_full: bool = False) -> Message:
        labels = [card.label if (card := cards.one(typed)) else typed for typed in self.values]
        if self.kind == "points" and in_full:
            worth = [f"{label} ({points})" for label, points in zip(labels, self.values.values(), strict=True)]
            return say("points-list", most=self.most, cards=worth)
        shown = labels if in_full or len(labels) <= _NAMED_CARDS else [*labels[:_NAMED_CARDS], "…"]
        return say(self.kind, cards=list(self.values) if self.kind == "rotated" else shown, most=self.most)


def restrictions_in_force(versions: Sequence[Version], cards: CardList) -> list[Restriction]:
    found: dict[object, Restriction] = {}
    for version in versions:
        changes = version.deck
        freed = {number for number, copies in version.limits.items() if copies is None}
        if changes.whole_list:
            found = {key: each for key, each in found.items() if each.kind == "rotated"}
        found = {key: _without(each, freed, cards) for key, each in found.items()} if freed else found
        for pair in changes.banned_pairs:
            found[frozenset(pair)] = Restriction("pair", dict.fromkeys(pair, 1), len(set(pair)) - 1, version)
        for each in changes.restricted:
            key, members = ("restricted", [each]) if isinstance(each, str) else (each, list(each))
            earlier = found[key].values if key in found else {}
            found[key] = Restriction("group", earlier | dict.fromkeys(members, 1), 1, version)
        if changes.points or changes.max_points is not None or changes.points_per:
            old = found.get("points") or Restriction("points", {}, 0, version, "either")
            most = old.most if changes.max_points is None else changes.max_points
            per = changes.points_per or old.per
            found["points"] = Restriction("points", old.values | changes.points, most, version, per)
        for series in changes.rotated:
            found.setdefault(("set", name_key(series)), Restriction("rotated", {series: 1}, 0, version, "copy"))
    return [each for each in found.values() if each.values and (each.kind == "points" or len(each.values) > each.most)]


def restrictions_on(card: Card, restrictions: Iterable[Restriction], cards: CardList) -> list[tuple[Message, Version]]:
    """What these restrictions say of one card."""
    found = []
    for each in restrictions:
        if each.kind == "rotated":
            if name_key(card.series) in map(name_key, each.values):
                found.append((each.message(cards), each.version))
        elif values := [value for typed, value in each.values.items() if cards.original(card) in cards.find(typed)]:
            worth = say("worth", points=values[0], most=each.most)
            found.append((worth if each.kind == "points" else each.message(cards), each.version))
    return found


def _without(restriction: Restriction, freed: set[str], cards: CardList) -> Restriction:
    def is_freed(typed: str) -> bool:
        return restriction.kind != "rotated" and (typed in freed or any(c.number in freed for c in cards.find(typed)))

    return replace(restriction, values={typed: n for typed, n in restriction.values.items() if not is_freed(typed)})
