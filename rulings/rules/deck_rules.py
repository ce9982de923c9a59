"""The deck rules that a pack declares, in its `[deck]` table. `docs/deck-rules.md` explains the keys."""

from typing import Literal

from msgspec import Struct


class _Declared(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Cited(_Declared, frozen=True, kw_only=True):
    rule: str
    also: tuple[str, ...] = ()
    """Rules that say the same, and are named after a breach."""


class Size(Cited, frozen=True, kw_only=True):
    """Each bound is the name of one of the rule's parameters."""

    exactly: str | None = None
    at_least: str | None = None
    at_most: str | None = None


class Choice(_Declared, frozen=True):
    """One reading of an open point."""

    point: str
    reading: str


class Copies(Cited, frozen=True, kw_only=True):
    at_most: str
    by: Literal["name", "name and text"] = "name"
    factions_apart: Choice | None = None


class Quota(Cited, frozen=True, kw_only=True):
    """At most so many cards of a type in the main deck; without `at_most`, none."""

    type: str
    at_most: str | None = None
    unless_named: tuple[str, ...] = ()


class Section(_Declared, frozen=True, kw_only=True):
    """A part of the list beside the deck and the side board, for the cards of one type."""

    title: str | dict[str, str]
    type: str
    headings: tuple[str, ...] = ()
    size: Size | None = None
    distinct: str | None = None
    items: dict[str, tuple[str, ...]] = {}
    """What it holds, where no card list has them, each with its other names."""


class Team(Cited, frozen=True, kw_only=True):
    """A rule that holds the deck against the cards of one section."""

    team: str


class Cores(Team, frozen=True, kw_only=True):
    section: str


class DeckRules(_Declared, frozen=True, kw_only=True):
    limited: str | None = None
    """The rule that holds the list of limited and banned cards."""
    size: Size | None = None
    side: Size | None = None
    side_apart: Choice | bool = False
    copies: Copies | None = None
    quota: tuple[Quota, ...] = ()
    sections: dict[str, Section] = {}
    factions: Team | None = None
    cores: Cores | None = None
    evolutions: Team | None = None
    types: dict[str, tuple[str, ...]] = {}
    prefixes: tuple[str, ...] = ()
    cards_source: str | None = None

    def sections_used(self) -> list[str]:
        teams = [each.team for each in (self.factions, self.cores, self.evolutions) if each]
        return [*teams, self.cores.section] if self.cores else teams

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
        return tuple(dict.fromkeys(filter(None, numbers)))

    def parameters(self) -> tuple[tuple[str, str], ...]:
        """Each rule and parameter that a deck check reads."""
        read = [(size.rule, name) for size in self._sizes() for name in (size.exactly, size.at_least, size.at_most)]
        read += [(each.rule, each.at_most) for each in (self.copies, *self.quota) if each]
        return tuple((rule, name) for rule, name in read if name)

    def _sizes(self) -> list[Size]:
        return [size for size in (self.size, self.side, *(each.size for each in self.sections.values())) if size]
