"""What versions say of several cards at once: pairs, groups, points and retired sets."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList
from rulings.cards.names import name_key
from rulings.rules.card_sets import is_among, printings_of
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


def restrictions_in_force(
    versions: Sequence[Version], cards: CardList, of_the_event: Mapping[str, int | None]
) -> list[Restriction]:
    found: dict[object, Restriction] = {}
    for version in versions:
        changes = version.deck
        if changes.whole_list:
            found = {key: each for key, each in found.items() if each.kind == "rotated"}
        found = {key: _without(each, _freed(version.limits), cards) for key, each in found.items()}
        for pair in changes.banned_pairs:
            found[frozenset(pair)] = Restriction("pair", dict.fromkeys(pair, 1), len(set(pair)) - 1, version)
        for each in changes.restricted:
            key, members = ("restricted", [each]) if isinstance(each, str) else (each, list(each))
            earlier = found[key].values if key in found else {}
            found[key] = Restriction("group", earlier | dict.fromkeys(members, 1), 1, version)
        if changes.points or changes.max_points is not None or changes.points_per:
            found["points"] = _points(found.get("points"), version, cards)
        for series in changes.rotated:
            found.setdefault(("set", name_key(series)), Restriction("rotated", {series: 1}, 0, version, "copy"))
    left = (_without(each, _freed(of_the_event), cards) for each in found.values())
    return [each for each in left if each.values and (each.kind == "points" or len(each.values) > each.most)]


def _points(old: Restriction | None, version: Version, cards: CardList) -> Restriction:
    """With a cap alone, the points are those of the card list's column."""
    changes = version.deck
    if old is None:
        listed = {card.number: card.values.get("points") for card in (() if changes.points else cards)}
        values = {number: points for number, points in listed.items() if isinstance(points, int) and points > 0}
        old = Restriction("points", values, 0, version, "either")
    kept = _without(old, {card.number for typed in changes.points for card in cards.find(typed)}, cards).values
    most = old.most if changes.max_points is None else changes.max_points
    return Restriction("points", kept | changes.points, most, version, changes.points_per or old.per)


def _freed(limits: Mapping[str, int | None]) -> set[str]:
    return {number for number, copies in limits.items() if copies is None}


def restrictions_on(card: Card, restrictions: Sequence[Restriction], cards: CardList) -> list[tuple[Message, Version]]:
    """What these restrictions say of one card."""
    found = []
    sets = {name_key(name) for each in restrictions if each.kind == "rotated" for name in each.values}
    printings = printings_of(card, cards) if sets else []
    is_retired = bool(printings) and all(is_among(each, sets) for each in printings)
    for each in restrictions:
        if each.kind == "rotated":
            if is_retired and is_among(printings[0], set(map(name_key, each.values))):
                found.append((each.message(cards), each.version))
        elif values := [value for typed, value in each.values.items() if cards.original(card) in cards.find(typed)]:
            worth = say("worth", points=values[0], most=each.most)
            found.append((worth if each.kind == "points" else each.message(cards), each.version))
    return found


def _without(restriction: Restriction, freed: set[str], cards: CardList) -> Restriction:
    def is_freed(typed: str) -> bool:
        return restriction.kind != "rotated" and (typed in freed or any(c.number in freed for c in cards.find(typed)))

    if not freed:
        return restriction
    return replace(restriction, values={typed: n for typed, n in restriction.values.items() if not is_freed(typed)})
