"""A game's rules as they stand on one day, for one event, in one language."""

import datetime
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from rulings import cache
from rulings.cards import CardList
from rulings.decks.declared import DeckRules
from rulings.entries import PARAMETER, Entry, Source, Version
from rulings.errors import JudgeError
from rulings.history import Limit, entries_in_force, limits_in_force, timeline
from rulings.house import BAN_LIST, EVENT_SOURCE, HouseRules, ban_list, with_house_rules
from rulings.language import LANGUAGES, Catalog, Message, Text, is_singular, pick
from rulings.packs.pack import Pack
from rulings.spelling import unknown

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
        self._readings_tried: dict[tuple[str, str], Rulebook] = {}
        self._translations: dict[str, Rulebook] = {}

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """Every entry in force, by its number."""
        entries = with_house_rules(entries_in_force(self.packs, self.in_force), self.house)
        is_amended = any(limit.version not in self.pack.versions for limit in self.limits.values())
        if is_amended and not (self.deck and self.deck.limited):
            text = {lang: self._limit_list(lang) for lang in LANGUAGES}
            entries[BAN_LIST] = ban_list(self.game, list(self.limits.values()), text, entries.get(BAN_LIST))
        return entries

    @cached_property
    def versions(self) -> list[Version]:
        """Every version, in force or not, oldest first."""
        return timeline(self.packs)

    @cached_property
    def cards(self) -> CardList:
        return CardList([*(card for pack in self.packs for card in pack.cards), *self.house.cards])

    @cached_property
    def deck(self) -> DeckRules | None:
        """The deck rules of the latest pack in force that declares some."""
        declaring = (pack for pack in reversed(self.packs) if any(v in self.in_force for v in pack.versions))
        return next((pack.deck for pack in declaring if pack.deck), None)

    @cached_property
    def limits(self) -> dict[str, Limit]:
        """The limited and banned cards, by number."""
        return limits_in_force(self.in_force, self.house.limits)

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

    def say(self, message: Message) -> str:
        return message.text(self.lang)

    def title(self, entry: Entry) -> str:
        """Plain text, on one line."""
        return self.fill(entry.title, entry).replace("\\{", "{")

    def markdown(self, entry: Entry) -> str:
        """The entry's text. The rule of the limited list is followed by its cards."""
        text = self.fill(entry.text, entry)
        if self.deck and entry.number == self.deck.limited:
            return "\n\n".join([text, self._limit_list(self.lang) or self.say(say("no-limits"))])
        return text

    def _limit_list(self, lang: str) -> str:
        return "\n".join(f"- {escape(self.describe_limit(limit).text(lang))}" for limit in self.limits.values())

    def text(self, entry: Entry) -> str:
        """The entry's text, without its Markdown."""
        from rulings.markup import parse, plain

        return plain(parse(self.markdown(entry)))

    def source(self, entry: Entry) -> str:
        """The titles of the entry's sources."""
        return "; ".join(pick(self.sources[s].title, self.lang) if s in self.sources else s for s in entry.sources)

    def fill(self, text: Text, entry: Entry) -> str:
        """One of an entry's texts, in this rulebook's language and with its numbers."""

        def value(found: re.Match[str]) -> str:
            rule, name, one, many = found.groups()
            try:
                count = self.param(rule, name) if rule else entry.params[name]
            except (JudgeError, KeyError):
                return found[0]
            if one is None:
                return str(count)
            return one if is_singular(count, self.lang) else many

        return PARAMETER.sub(value, pick(text, self.lang))

    def describe_limit(self, limit: Limit) -> Message:
        card = self.cards.one(limit.card)
        label = f"{card.number} {card.name}" if card and card.name != card.number else limit.card
        message = say("limited" if limit.copies else "banned", card=label, copies=limit.copies)
        return message if limit.version else say("by-the-event", limit=message)

    def notices(self) -> list[str]:
        """What an answer must say of the rules that it went by."""
        notices = list(self.remarks)
        if self.house.name is not None:
            notices.append(say("event", name=self.house.name))
        if damaged := self.house.damaged_notes:
            notices.append(say("damaged-notes", numbers=damaged, count=len(damaged)))
        if self.day and len(self.versions) == 1:
            notices.append(say("game-on-day", game=self.name, day=self.day))
        elif self.day or self.version != self.versions[-1] or len(self.packs) > 1:
            notices.append(say("on-day" if self.day else "as-of", version=self.version.name, day=self.day))
        if self.day and (undated := [version.name for version in self.in_force if version.after]):
            notices.append(say("undated", versions=undated, count=len(undated)))
        return [self.say(notice) for notice in notices]

    def changed(self, **changes: Any) -> "Rulebook":
        """This rulebook with other arguments."""
        current = {"packs": self.packs, "in_force": self.in_force, "lang": self.lang, "house": self.house}
        return Rulebook(**{**current, "announced": self.announced, "day": self.day, "remarks": self.remarks, **changes})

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

    def with_reading(self, open_point: str, reading: str) -> "Rulebook":
        if (open_point, reading) not in self._readings_tried:
            house = replace(self.house, readings=self.house.readings | {open_point: reading})
            self._readings_tried[open_point, reading] = self.changed(house=house)
        return self._readings_tried[open_point, reading]


Rulebooks = Rulebook | Sequence[Rulebook]


def listed(books: Rulebooks) -> Sequence[Rulebook]:
    return [books] if isinstance(books, Rulebook) else books


def escape(text: str) -> str:
    """Plain text as Markdown that shows exactly it."""
    escaped = re.sub(r"[\\`*_\[\]<>&{~|]", r"\\\g<0>", text)
    escaped = re.sub(r"(?m)^( *)([#+=-])", r"\1\\\2", escaped)
    return re.sub(r"(?m)^( *[0-9]+)([.)])(?=\s|$)", r"\1\\\2", escaped)
