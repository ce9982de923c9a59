"""A game's rules as they stand on one day, for one event. `wording` puts their entries into words."""

import datetime
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList
from rulings.files import cache
from rulings.rules.deck_rules import DeckChanges, DeckRules
from rulings.rules.entries import Entry, Source, Twins, Version
from rulings.rules.event_rules import BAN_LIST, EVENT_SOURCE, HouseRules, ban_list, with_house_rules
from rulings.rules.history import entries_in_force, timeline
from rulings.rules.limits import Limit, limit_list, limits_in_force
from rulings.rules.pack import Pack, cards_of
from rulings.rules.restrictions import Restriction, restrictions_in_force
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message, pick
from rulings.text.spelling import unknown

say = Catalog(__file__)

_NO_EVENT = HouseRules()


class Rulebook:
    """Get one from `open_rulebook`. Only `game`, `name` and `lang` are public."""

    def __init__(
        self,
        packs: Sequence[Pack],
        in_force: Sequence[Version],
        lang: str,
        *,
        house: HouseRules = _NO_EVENT,
        announced: Sequence[Version] = (),
        day: datetime.date | None = None,
        remarks: Sequence[Message] = (),
    ) -> None:
        self.packs = tuple(packs)
        """The game's own pack, then its amendments."""
        self.in_force = tuple(in_force)
        self.lang = lang
        self.house = house
        self.announced = tuple(announced)
        """Versions that are published but do not hold yet."""
        self.day = day
        """The date that was asked for, if one was."""
        self.remarks = tuple(remarks)
        """Notices that come from how the rulebook was opened."""
        self.pack = packs[0]
        self.game = self.pack.game
        self.name = pick(self.pack.name, lang)
        self.version = self.in_force[-1]
        self._cards_from: Rulebook | None = None
        """The rulebook that this one was changed from, if their cards are the same: they are then read once."""
        self._readings_tried: dict[tuple[str, str], Rulebook] = {}
        self._translations: dict[str, Rulebook] = {}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every entry in force, by its number."""
        own = {version.name for version in self.pack.versions}
        amended = [card for version in self.in_force if version.name not in own for card in version.limits]
        entries = with_house_rules(entries_in_force(self.packs, self.in_force), self.house, amended)
        if self.deck and self.deck.limited:
            return entries
        is_amended = any(limit.version not in self.pack.versions for limit in self.limits.values())
        if (
            is_amended
            or self.restrictions
            or (BAN_LIST not in entries and any(v.deck.whole_list for v in self.in_force))
        ):
            entry = ban_list(self.game, list(self.limits.values()), self.cards, entries.get(BAN_LIST))
            text = {lang: limit_list(self.limits.values(), self.cards, lang, self.restrictions) for lang in entry.text}
            sources = (*entry.sources, *(each.version.source for each in self.restrictions if each.version.source))
            standing = entry.standing if is_amended else "official"
            entries[BAN_LIST] = replace(entry, text=text, sources=tuple(dict.fromkeys(sources)), standing=standing)
        return entries

    @cached_property
    def versions(self) -> list[Version]:
        """Every version, in force or not, oldest first."""
        return timeline(self.packs)

    @cached_property
    def cards(self) -> CardList:
        return self._cards_from.cards if self._cards_from else cards_of(self.packs, self.house.cards)

    @cached_property
    def deck(self) -> DeckRules | None:
        """The deck rules of the latest pack in force that declares some."""
        declaring = (pack for pack in reversed(self.packs) if any(v in self.in_force for v in pack.versions))
        for pack in declaring:
            if pack.deck:
                return pack.deck.following(version.deck for version in self.in_force if version in pack.versions)
        return None

    @cached_property
    def limits(self) -> dict[str, Limit]:
        """The limited and banned cards, by number."""
        return limits_in_force(self.in_force, self.house.limits)

    @cached_property
    def twins(self) -> list[Twins]:
        """The families whose rules all hold as their pack knew them: another version could make a case wrong."""
        latest = {
            (pack.folder, entry.number): entry for pack in self.packs for entry in pack.entries if not entry.until
        }

        def is_unchanged(pack: Pack, number: str) -> bool:
            rule, written = self.entries.get(number), latest.get((pack.folder, number))
            return rule is not None and not self.is_switched_off(number) and rule.text == (written or rule).text

        families = ((pack, twins) for pack in self.packs for twins in pack.twins)
        return [twins for pack, twins in families if all(is_unchanged(pack, case.rule) for case in twins.cases)]

    @cached_property
    def restrictions(self) -> list[Restriction]:
        """The banned pairs, restricted groups, points and retired sets."""
        is_any = any(version.deck != DeckChanges() for version in self.in_force)
        return restrictions_in_force(self.in_force, self.cards, self.house.limits) if is_any else []

    @cached_property
    def sources(self) -> dict[str, Source]:
        sources = {source.id: source for pack in self.packs for source in pack.sources}
        if self.house.name is not None:
            sources[EVENT_SOURCE] = Source(EVENT_SOURCE, {self.lang: self.house.name})
        return sources

    @cached_property
    def fingerprint(self) -> str:
        """The same for two rulebooks only if they hold the same rules."""
        entries = [replace(entry, file="", line=0) for entry in self.house.entries]
        content = [
            [p.digest for p in self.packs],
            [v.name for v in self.in_force],
            replace(self.house, entries=entries),
        ]
        return cache.digest([msgspec.json.encode(content)])

    def holds(self, number: str) -> bool:
        return number in self.entries

    def entry(self, number: str) -> Entry:
        if number not in self.entries:
            raise JudgeError(unknown(say("unknown-rule"), number, self.entries))
        return self.entries[number]

    def of_kind(self, *kinds: str) -> list[Entry]:
        return [entry for entry in self.entries.values() if entry.kind in kinds]

    def param(self, number: str, name: str) -> int:
        """The value of a rule's parameter. A rule that is no longer in force keeps the one it had."""
        written = (entry for pack in reversed(self.packs) for entry in reversed(pack.entries) if entry.number == number)
        rule = self.entries.get(number) or next((entry for entry in written if name in entry.params), None)
        if rule is None or name not in rule.params:
            raise JudgeError(say("no-parameter", number=number, name=name), self.pack.folder)
        return rule.params[name]

    def reading(self, open_point: str) -> str | None:
        """The reading that decides an open point: the event's, or else the default. None if it is not open yet."""
        point = self.entries.get(open_point)
        return self.house.readings.get(open_point, point.default) if point else None

    def is_switched_off(self, number: str | None) -> bool:
        return number in self.house.switched_off

    def say(self, message: Message) -> str:
        return message.text(self.lang)

    def changed(self, **changes: Any) -> "Rulebook":
        """This rulebook with other arguments."""
        current = {"packs": self.packs, "in_force": self.in_force, "lang": self.lang, "house": self.house}
        book = Rulebook(**{**current, "announced": self.announced, "day": self.day, "remarks": self.remarks, **changes})
        if "packs" not in changes and book.house.cards is self.house.cards:
            book._cards_from = self._cards_from or self
        return book

    def in_language(self, lang: str) -> "Rulebook":
        """Kept once made, so that its entries and cards are worked out only once."""
        if lang != self.lang and lang not in self._translations:
            self._translations[lang] = self.changed(lang=lang)
        return self._translations.get(lang, self)

    def at(self, version: Version) -> "Rulebook":
        return self.changed(in_force=self.versions[: self.versions.index(version) + 1], announced=(), day=None)

    @cached_property
    def upcoming(self) -> list["Rulebook"]:
        """The rulebook as each announced version will leave it."""
        steps = (self.announced[: count + 1] for count in range(len(self.announced)))
        return [self.changed(in_force=(*self.in_force, *brought), announced=(), day=None) for brought in steps]

    def with_cards(self, cards: Sequence[Card]) -> "Rulebook":
        return self.changed(house=replace(self.house, cards=(*self.house.cards, *cards))) if cards else self

    def with_reading(self, open_point: str, reading: str) -> "Rulebook":
        if (open_point, reading) not in self._readings_tried:
            house = replace(self.house, readings=self.house.readings | {open_point: reading})
            self._readings_tried[open_point, reading] = self.changed(house=house)
        return self._readings_tried[open_point, reading]


Rulebooks = Rulebook | Sequence[Rulebook]


def listed(books: Rulebooks) -> Sequence[Rulebook]:
    return [books] if isinstance(books, Rulebook) else books
