"""The keys of a pack's TOML files. `docs/packs.md` explains them."""

import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from rulings.rules.deck_rules import DeckChanges, DeckRules
from rulings.rules.entries import Outcome, Standing

Words = str | dict[str, str]
Names = str | list[str]
Phrases = list[str] | dict[str, list[str]]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class Table(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class SourceTable(Table, kw_only=True):
    id: str
    title: Words = ""
    note: Words = ""
    url: str | None = None


class InVersionTable(DeckChanges, Struct, kw_only=True):
    """More of what a version says of decks, in a file of its own."""

    name: Annotated[str, Meta(min_length=1)]
    limited: dict[str, Count] = {}
    banned: list[str | int] = []
    freed: list[str | int] = []


class VersionTable(InVersionTable, Struct, kw_only=True):
    title: Words = ""
    effective: datetime.date | None = None
    after: datetime.date | None = None
    repealed: list[str] = []
    source: str | None = None


class Defaults(Table, kw_only=True):
    source: Names | None = None
    standing: Standing | None = None
    since: str | None = None


class ExampleTable(Table, kw_only=True):
    says: Words
    check: str | None = None
    typed: str | None = None
    given: dict[str, Any] | None = None
    verdict: Outcome | None = None
    result: dict[str, Any] = {}
    open_points: list[str] | None = None
    as_of: str | None = None
    readings: dict[str, str] = {}


class Wording(Table, kw_only=True):
    title: Words = ""
    text: Words = ""
    caution: Words = ""
    source: Names | None = None
    standing: Standing | None = None
    see: Names = []
    asks: Phrases = []


class BeforeTable(Wording, kw_only=True):
    until: str
    params: dict[str, Count] = {}


class HeadingTable(Wording, kw_only=True):
    number: str
    since: str | None = None
    under: str | None = None


class RuleTable(HeadingTable, kw_only=True):
    params: dict[str, Count] = {}
    unchecked: Words = ""
    check_holds: bool = False
    reworded_by: str | None = None
    before: list[BeforeTable] = []
    example: list[ExampleTable] = []


class Remark(Wording, kw_only=True):
    id: str
    since: str | None = None
    rules: Names = []


class RulingTable(Remark, kw_only=True):
    cards: Names = []
    date: datetime.date | None = None


class ErratumTable(RulingTable, kw_only=True):
    was: Words = ""
    now: Words = ""


class OpenPointTable(Remark, kw_only=True):
    readings: dict[str, Words] = {}
    reading_names: dict[str, Words] = {}
    default: str | None = None


class FaqTable(Remark, kw_only=True):
    topic: str | None = None
    cards: Names = []


class TermTable(Remark, kw_only=True):
    also: Phrases = []


class CaseTable(Table, kw_only=True):
    rule: str
    when: Words
    then: Words
    cues: Phrases = []


class TwinsTable(Table, kw_only=True):
    id: str
    question: Words
    check: str | None = None
    case: Annotated[list[CaseTable], Meta(min_length=2, max_length=3)]


class PackFile(Table, kw_only=True):
    defaults: Defaults | None = None
    heading: list[HeadingTable] = []
    rule: list[RuleTable] = []
    erratum: list[ErratumTable] = []
    ruling: list[RulingTable] = []
    open_point: list[OpenPointTable] = []
    faq: list[FaqTable] = []
    gap: list[Remark] = []
    term: list[TermTable] = []
    twins: list[TwinsTable] = []
    same: list[list[str]] = []
    asks: dict[str, Phrases] = {}
    reasons: dict[str, Words] = {}
    topics: dict[str, Words] = {}
    vocabulary: dict[str, list[str]] = {}
    shorthand: dict[str, str] = {}
    deck: DeckRules | None = None
    in_version: InVersionTable | None = None


class Manifest(PackFile, kw_only=True):
    format: int
    game: str | None = None
    extends: str | None = None
    name: Words = ""
    languages: list[str] = []
    about: Words = ""
    no_checks: Words = ""
    source: list[SourceTable] = []
    version: list[VersionTable] = []
