"""Entries as plain records, with all that must be said beside their text. Whoever prints one needs no rulebook."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.rules.card_entries import other_printings, summary_traits
from rulings.rules.card_facts import Traits
from rulings.rules.contents import is_title_only
from rulings.rules.entries import Entry, Kind
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import date_of, filled, markdown_of, source_of, title_of
from rulings.text.language import Catalog, Text
from rulings.text.markup import Block, Span, parse, plain

say = Catalog(__file__)

Parser = Callable[[str], tuple[Block, ...]]


QUOTED = ("note", "policy", "faq")
"""The kinds whose text is given wherever they bear: they are the local word on the matter."""
_DATED = ("ruling", "erratum")
_SIGNED = (*_DATED, "faq")
"""The kinds that could pass for the publisher's word."""


class Brief(Struct, frozen=True, kw_only=True):
    """An entry in one line."""

    id: str
    number: str
    kind: Kind
    title: str
    tags: tuple[str, ...]
    """What must be said wherever it is: that it is not official, is private, or is not applied."""
    detail: str = ""
    """What tells a card from its namesakes, or whose word a local entry is."""
    traits: Traits | None = None
    """A card's `detail`, in parts."""


class Bearing(Struct, frozen=True):
    """An entry that bears on another, with a note's text or the reading that decides an open point."""

    brief: Brief
    gist: str
    full: "EntryView | None" = None
    """On a card, the whole of it."""


class Reading(Struct, frozen=True):
    name: str
    text: str
    role: Literal["chosen", "default", "other"]


class EntryView(Struct, frozen=True, kw_only=True):
    brief: Brief
    game: str
    game_name: str
    lang: str
    blocks: tuple[Block, ...]
    """Empty for an entry that only names what stands under it."""
    was: str
    now: str
    readings: tuple[Reading, ...]
    caution: str
    bearings: tuple[Bearing, ...]
    source: str
    date: str = ""
    """Of a ruling or an erratum, where anything is known of it."""
    nearest: tuple[Brief, ...] = ()
    """The rules that come closest to a gap."""
    printings: tuple[Brief, ...] = ()
    """The other cards of a card's name, or the first of them."""
    more_printings: int = 0


def brief(book: Rulebook, entry: Entry) -> Brief:
    tags: list[str] = [] if entry.standing == "official" or entry.kind == "gap" else [entry.standing]
    tags += ["private"] if entry.private else []
    tags += ["switched-off"] if book.is_switched_off(entry.number) else []
    tags += ["unanswered"] if entry.kind == "gap" else []
    card = _card(book, entry)
    if traits := card and summary_traits(book, card):
        detail = traits.in_words(book.lang)
    else:
        detail = source_of(book, entry) if entry.standing == "local" and entry.kind in _SIGNED else ""
    title = title_of(book, entry)
    return Brief(
        id=entry.id,
        number=entry.number,
        kind=entry.kind,
        title=title,
        tags=tuple(tags),
        detail=detail,
        traits=traits or None,
    )


def day_of(book: Rulebook, entry: Entry) -> datetime.date | None:
    """Only a ruling or an erratum is dated: a rule has versions."""
    return date_of(book, entry) if entry.kind in _DATED else None


def date_in_words(book: Rulebook, entry: Entry) -> str:
    if day := day_of(book, entry):
        return day.isoformat()
    after = next((version.after for version in book.versions if version.name == entry.since), None)
    return book.say(say("undated", day=after)) if after and entry.kind in _DATED else ""


def in_date_order(book: Rulebook, entries: Iterable[Entry]) -> list[Entry]:
    """The local answers stay first, since they overrule the rest."""
    return sorted(entries, key=lambda entry: (entry.kind not in QUOTED, day_of(book, entry) or datetime.date.min))


def _card(book: Rulebook, entry: Entry) -> Card | None:
    return book.cards.numbered(entry.number) if entry.kind == "card" else None


def _printing(book: Rulebook, card: Card) -> Brief:
    traits = summary_traits(book, card)
    return Brief(
        id=f"{book.game}/{card.number}",
        number=card.number,
        kind="card",
        title="",
        tags=(),
        detail=traits.in_words(book.lang),
        traits=traits,
    )


def _with_gaps_named(book: Rulebook, blocks: Iterable[Block]) -> tuple[Block, ...]:
    """A rule's number speaks for itself, but a gap's id does not."""

    def spans(span: Span) -> tuple[Span, ...]:
        gap = book.entries.get(span.text) if span.style == "reference" else None
        return (Span(f"{title_of(book, gap)} ("), span, Span(")")) if gap and gap.kind == "gap" else (span,)

    return tuple(replace(block, spans=tuple(each for span in block.spans for each in spans(span))) for block in blocks)


def view(book: Rulebook, entry: Entry, bearing: Sequence[Entry], parser: Parser = parse) -> EntryView:
    def blocks(of: Entry) -> tuple[Block, ...]:
        return _with_gaps_named(book, parser(markdown_of(book, of)))

    def words(text: Text) -> str:
        return plain(parser(filled(book, text, entry)))

    def gist(other: Entry) -> str:
        if other.kind in QUOTED:
            return plain(blocks(other))
        return other.reading_name(book.reading(other.number) or "", book.lang)

    def reading(name: str) -> Reading:
        if name != book.reading(entry.number):
            return Reading(entry.reading_name(name, book.lang), words(entry.readings[name]), "other")
        return Reading(
            entry.reading_name(name, book.lang),
            words(entry.readings[name]),
            "chosen" if entry.number in book.house.readings else "default",
        )

    def beside(other: Entry) -> Bearing:
        in_full = card is not None and other.kind not in QUOTED
        return Bearing(brief(book, other), gist(other), view(book, other, (), parser) if in_full else None)

    card = _card(book, entry)
    printings = other_printings(book, card) if card else []
    nearest = [number for number in entry.rules if book.holds(number)] if entry.kind == "gap" else []
    return EntryView(
        brief=replace(brief(book, entry), detail=""),
        game=book.game,
        game_name=book.name,
        lang=book.lang,
        blocks=() if is_title_only(entry) else blocks(entry),
        was=words(entry.was),
        now=words(entry.now),
        readings=tuple(map(reading, entry.readings)),
        caution=words(entry.caution),
        bearings=tuple(map(beside, in_date_order(book, bearing) if card else bearing)),
        source=source_of(book, entry),
        date=date_in_words(book, entry),
        nearest=tuple(brief(book, book.entries[number]) for number in nearest),
        printings=tuple(_printing(book, other) for other in printings),
        more_printings=len(book.cards.namesakes(card)) - len(printings) - 1 if card else 0,
    )
