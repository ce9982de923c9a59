"""The deck rules that a pack declares, in its `[deck]` table. `docs/deck-rules.md` explains the keys."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, convert, field, to_builtins

Amount = Annotated[int, Meta(ge=0, le=1_000_000)]

Bound = str | Amount
"""A number, or the name of one of the rule's parameters."""
Cells = str | bool | int | tuple[str | int, ...]

NOT_FOUND = "?"
"""For a rule's number, where an import could not tell what became of the rule."""

_NEUTRAL = (
    "colourless",
    "colorless",
    "incolore",
    "neutral",
    "neutre",
    "neutral-corp",
    "neutral-runner",
    "generic",
)
_CITING = ("rule", "also", "limited", "distinct")


class _Declared(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class DeckChanges(Struct, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """What a `[[version]]` says of decks, beside its limited and banned cards. It adds to what earlier ones said."""

    banned_pairs: tuple[Annotated[tuple[str, ...], Meta(min_length=2)], ...] = ()
    restricted: tuple[str | tuple[str, ...], ...] = ()
    """Cards of which a deck may play only one. A list among them is a group of its own."""
    points: dict[str, Amount] = {}
    max_points: Amount | None = None
    points_per: Literal["copy", "card"] | None = None
    rotated: tuple[str, ...] = ()
    whole_list: bool = False
    """Its cards replace those of earlier versions, and may be missing from the card list."""
    deck_cites: dict[str, str] = {}
    """The number that a rule cited in `[deck]` has from now on: `NOT_FOUND`, or none if it no longer holds."""

    def cards(self) -> list[str]:
        groups = [*self.banned_pairs, *self.restricted, *self.points]
        return [card for group in groups for card in ((group,) if isinstance(group, str) else group)]


class Cited(_Declared, frozen=True, kw_only=True):
    rule: str
    also: tuple[str, ...] = ()
    """Rules that say the same, and are named after a breach."""

    def parameters(self) -> dict[str, str]:
        """The bounds that name a parameter."""
        stated = {bound: getattr(self, bound, None) for bound in ("exactly", "at_least", "at_most")}
        return {bound: name for bound, name in stated.items() if isinstance(name, str)}


class Size(Cited, frozen=True, kw_only=True):
    exactly: Bound | None = None
    at_least: Bound | None = None
    at_most: Bound | None = None


class Choice(_Declared, frozen=True):
    """One reading of an open point."""

    point: str
    reading: str


class Copies(Cited, frozen=True, kw_only=True):
    at_most: Bound
    by: Literal["name", "name and text", "number"] = "name"
    factions_apart: Choice | None = None
    exempt: str | dict[str, Cells] | tuple[str | dict[str, Cells], ...] = field(default=(), name="except")
    """Each a type, a name or a number; or the values that a card has, by column."""
    own_limit: str = ""
    """The column that may give a card a limit of its own, if it has none of the usual titles."""

    def exemptions(self) -> tuple[str | dict[str, Cells], ...]:
        return self.exempt if isinstance(self.exempt, tuple) else (self.exempt,)


class Quota(Size, frozen=True, kw_only=True):
    """A bound on the cards that are chosen; without one, none of them is allowed."""

    type: str = ""
    where: dict[str, Cells] = {}
    unless: dict[str, Cells] = {}
    unless_named: tuple[str, ...] = ()
    sum: str = ""
    per: Literal["copy", "card"] = "copy"
    sections: tuple[str, ...] = ()

    def forbids(self) -> bool:
        return not (self.exactly or self.at_least is not None or self.at_most or self.sum)


class Section(_Declared, frozen=True, kw_only=True):
    """A part of the list beside the deck and the side board, for the cards of one type."""

    title: str | dict[str, str]
    type: str
    headings: tuple[str, ...] = ()
    size: Size | None = None
    distinct: str | None = None
    copies: bool | None = None
    """Whether its cards count towards the limit on copies."""
    in_deck_too: bool = False
    """Whether the deck may hold cards of its type too, so that only a heading tells which are the section's."""
    items: dict[str, tuple[str, ...]] = {}
    """What it holds, where no card list has them, each with its other names."""


class Team(Cited, frozen=True, kw_only=True):
    """A rule that holds the deck against the cards of one section."""

    team: str


class Factions(Team, frozen=True, kw_only=True):
    match: Literal["any", "all"] = "any"
    neutral: tuple[str, ...] = _NEUTRAL


class Cores(Team, frozen=True, kw_only=True):
    section: str


class DeckRules(_Declared, frozen=True, kw_only=True):
    limited: str | None = None
    """The rule that holds the list of limited and banned cards."""
    limited_by: Literal["name", "number"] | None = None
    """Whether a limit on one card holds for its namesakes. Unless the pack or the cards tell, they go to review."""
    size: Size | None = None
    side: Size | None = None
    side_apart: Choice | bool = False
    copies: Copies | None = None
    quota: tuple[Quota, ...] = ()
    sections: dict[str, Section] = {}
    factions: Factions | None = None
    cores: Cores | None = None
    evolutions: Team | None = None
    types: dict[str, tuple[str, ...]] = {}
    prefixes: tuple[str, ...] = ()
    cards_source: str | None = None

    def following(self, changes: Iterable[DeckChanges]) -> "DeckRules":
        """With each rule under the number that these versions leave it."""
        numbers = {old: new for each in changes for old, new in each.deck_cites.items()}
        return convert(_renumbered(to_builtins(self), numbers), DeckRules) if numbers else self

    def sections_used(self) -> list[str]:
        teams = [each.team for each in (self.factions, self.cores, self.evolutions) if each]
        counted = [key for quota in self.quota for key in quota.sections if key not in ("main", "side")]
        return [*teams, *counted, *([self.cores.section] if self.cores else [])]

    def choices(self) -> list[Choice]:
        stated = (self.side_apart, self.copies and self.copies.factions_apart)
        return [choice for choice in stated if isinstance(choice, Choice)]

    def enforced(self) -> tuple[str, ...]:
        """The numbers of the rules that a deck check decides."""
        cited = [*self._sizes(), self.copies, *self.quota, self.factions, self.cores]
        numbers = [
            self.limited,
            *(number for each in cited if each for number in (each.rule, *each.also)),
            *(section.distinct for section in self.sections.values()),
        ]
        return tuple(dict.fromkeys(number for number in numbers if number and number != NOT_FOUND))

    def cited(self) -> tuple[str, ...]:
        return (*self.enforced(), *([self.evolutions.rule] if self.evolutions else []))

    def parameters(self) -> tuple[tuple[str, str], ...]:
        """Each rule and parameter that a deck check reads."""
        cited = [*self._sizes(), self.copies, *self.quota]
        return tuple((each.rule, name) for each in cited if each for name in each.parameters().values())

    def _sizes(self) -> list[Size]:
        return [size for size in (self.size, self.side, *(each.size for each in self.sections.values())) if size]


def _renumbered(value: Any, numbers: Mapping[str, str], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _renumbered(each, numbers, name) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_renumbered(each, numbers, key) for each in value]
    return numbers.get(value, value) if key in _CITING else value
