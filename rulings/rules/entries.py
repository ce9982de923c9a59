"""What a pack holds: entries, their sources and the game's versions."""

import datetime
import re
from typing import Any, Literal

from msgspec import Struct, field

from rulings.rules.deck_rules import DeckChanges
from rulings.text.language import Text
from rulings.text.markup import REFERENCE

_DAY = datetime.timedelta(days=1)

Kind = Literal["heading", "rule", "erratum", "ruling", "open_point", "faq", "gap", "term", "card", "note", "policy"]
Standing = Literal["official", "inferred", "unconfirmed", "local"]
Outcome = Literal["legal", "illegal", "review", "unreadable"]

PARAMETER = re.compile(
    r"\{(?<!\\\{)(?:(?P<rule>[\w.-]+):)?(?P<name>[a-z_][a-z0-9_]*)(?:\|(?P<one>[^|{}]*)\|(?P<many>[^|{}]*))?\}"
)
"""`{size}` or `{9.2:size}` for a value, and `{size|card|cards}` for the word that agrees with it."""


class Source(Struct, frozen=True, omit_defaults=True):
    id: str
    title: Text
    note: Text = {}
    url: str | None = None


class Version(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A state of the rules. One with `after` bears no date, and holds on any later day."""

    name: str
    title: Text = {}
    effective: datetime.date | None = None
    after: datetime.date | None = None
    limits: dict[str, int | None] = {}
    """Copies allowed from now on, by card: 0 bans it and None frees it."""
    deck: DeckChanges = field(default_factory=DeckChanges)
    repealed: tuple[str, ...] = ()
    source: str | None = None
    file: str = ""
    line: int = 0

    @property
    def first_day(self) -> datetime.date | None:
        return self.effective or (self.after and min(self.after, datetime.date.max - _DAY) + _DAY)


class Example(Struct, frozen=True, omit_defaults=True, kw_only=True):
    says: Text
    check: str | None = None
    typed: str | None = None
    given: dict[str, Any] | None = None
    verdict: Outcome | None = None
    result: dict[str, Any] = {}
    open_points: tuple[str, ...] | None = None
    as_of: str | None = None
    readings: dict[str, str] = {}
    line: int = 0


class Entry(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    """Anything that can be cited, as it stands from the version `since` up to the version `until`.

    Its texts still hold their `{parameters}`: read them through a `Rulebook`.
    """

    game: str
    number: str
    kind: Kind = "rule"
    title: Text = {}
    text: Text = {}
    caution: Text = {}
    sources: tuple[str, ...] = ()
    standing: Standing = "official"
    since: str | None = None
    until: str | None = None
    date: datetime.date | None = None
    """The day that a ruling or an erratum bears, where it is not its version's."""
    under: str | None = None
    see: tuple[str, ...] = ()
    asks: dict[str, tuple[str, ...]] = {}
    params: dict[str, int] = {}
    unchecked: Text = {}
    examples: tuple[Example, ...] = ()
    check_holds: bool = False
    reworded_by: str | None = None
    """The version that changed this rule's words without saying that its check still holds."""
    rules: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    was: Text = {}
    now: Text = {}
    readings: dict[str, Text] = {}
    reading_names: dict[str, Text] = {}
    """What a reading is called in another language than its own name's."""
    default: str | None = None
    topic: str | None = None
    also: dict[str, tuple[str, ...]] = {}
    private: bool = False
    """An event's note that is for its judges alone."""
    player: str = ""
    """Whom a private note is about. Such a note is a record, and no ruling."""
    file: str = ""
    line: int = 0

    @property
    def id(self) -> str:
        return f"{self.game}/{self.number}"

    def names(self) -> list[str]:
        """Its titles and other names, in every language."""
        return [*self.title.values(), *(name for names in self.also.values() for name in names)]

    def reading_name(self, reading: str, lang: str) -> str:
        return self.reading_names.get(reading, {}).get(lang, reading)

    def readings_by_name(self) -> dict[str, str]:
        """Each reading under its own name and its translations."""
        translated = {
            name: reading for reading in self.readings for name in self.reading_names.get(reading, {}).values()
        }
        return translated | {reading: reading for reading in self.readings}

    def texts(self) -> list[Text]:
        return [self.title, self.text, self.caution, self.was, self.now, *self.readings.values()]

    def references(self) -> list[str]:
        """The entries that this one names, in its texts or beside them."""
        inline = (number for text in self.texts() for words in text.values() for number in REFERENCE.findall(words))
        return list(dict.fromkeys([*self.rules, *inline, *self.see]))


class Case(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One of some near twins: `when` this is the fact, `then` its rule says so. Both may hold `{parameters}`."""

    rule: str
    when: Text
    then: Text
    cues: dict[str, tuple[str, ...]] = {}
    """The words by which a question shows this case rather than the others."""


class Twins(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Rules that a question easily confuses, and the one question that tells them apart."""

    id: str
    question: Text
    cases: tuple[Case, ...]
    check: str | None = None
    """The check to offer, where numbers decide."""
    file: str = ""
    line: int = 0

    def texts(self) -> list[Text]:
        return [self.question, *(text for case in self.cases for text in (case.when, case.then))]


def number_order(number: str) -> list[tuple[int, int, str]]:
    """A sort key by which 9.2 comes before 10.1, 100.1z before 100.1aa, and names after numbers."""
    return [
        (0, int(digits), "") if digits else (1, len(letters), letters)
        for digits, letters in re.findall(r"([0-9]{1,18})|([^0-9.]+)", number)
    ]
