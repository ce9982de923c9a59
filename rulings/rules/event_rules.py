"""What one event lays over a game's rules."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList
from rulings.rules.entries import Entry
from rulings.rules.history import with_caution
from rulings.rules.limits import Limit, limit_list
from rulings.text.language import LANGUAGES, Catalog

say = Catalog(__file__)

EVENT_SOURCE = "event"
BAN_LIST = "faq-ban-list"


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
    """The sections of the policy, the questions of the FAQ and the standing notes."""
    cards: tuple[Card, ...] = ()
    """Cards to add to the game's list."""
    damaged_notes: tuple[int, ...] = ()
    """The notes that cannot be read, and that no later note overrules."""
    doubted_notes: tuple[int, ...] = ()
    """The notes that one which cannot be read may have overruled."""


def with_house_rules(
    entries: Mapping[str, Entry], house: HouseRules, amended: Collection[str] = ()
) -> dict[str, Entry]:
    """`amended` has the cards whose limits an amendment sets."""
    of_the_game = {number: entry for number, entry in entries.items() if entry.standing != "local"}
    entries = {**entries, **dict(_overruled(of_the_game, amended))}
    adopted = {n: _adopted(entries[n], params) for n, params in house.adopted.items() if n in entries}
    off = {n: with_caution(entries[n], say("switched-off")) for n in house.switched_off if n in entries}
    entries = {**entries, **adopted, **off}
    return {**entries, **dict(_overruled(entries, house.limits)), **{entry.number: entry for entry in house.entries}}


def ban_list(game: str, limits: Sequence[Limit], cards: CardList, own: Entry | None) -> Entry:
    """The answer that lists the limits of a game that has no rule for them. `own` is the pack's, now out of date."""
    sources = (limit.version.source if limit.version else EVENT_SOURCE for limit in limits)
    entry = own or Entry(game=game, number=BAN_LIST, kind="faq")
    return replace(
        entry,
        asks={
            lang: (*entry.asks.get(lang, ()), *(say("is-banned", card=limit.card).text(lang) for limit in limits))
            for lang in LANGUAGES
        },
        title={lang: say("list-title").text(lang) for lang in LANGUAGES},
        text={lang: limit_list(limits, cards, lang) for lang in LANGUAGES},
        sources=tuple(dict.fromkeys(filter(None, sources))),
        standing="local",
    )


def _overruled(entries: Mapping[str, Entry], cards: Collection[str]) -> Iterator[tuple[str, Entry]]:
    """What the game says of the cards whose limits are set locally: an example is dropped, and an answer warns."""
    if not cards:
        return
    card = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, cards))})(?![\w-])")
    of_decks = {number for number, entry in entries.items() if any(each.check == "deck" for each in entry.examples)}
    for number, entry in entries.items():
        if number in of_decks:
            # An example that is about the card may well stand beside one that only gives its name.
            if any(card.search(str(each.says)) for each in entry.examples):
                yield number, replace(entry, examples=())
            elif (
                kept := tuple(each for each in entry.examples if not card.search(each.typed or ""))
            ) != entry.examples:
                yield number, replace(entry, examples=kept)
        elif entry.kind == "faq" and of_decks.intersection(entry.rules):
            named = [*dict.fromkeys(card.findall(str([entry.title, entry.text])))]
            if named:
                yield number, with_caution(entry, say("own-limit", cards=named))


def _adopted(rule: Entry, params: dict[str, int]) -> Entry:
    if usual := [f"{name} = {value}" for name, value in rule.params.items() if params.get(name, value) != value]:
        rule = replace(with_caution(rule, say("changed", usual=usual)), examples=())
    return replace(rule, params=rule.params | params, standing="local", sources=(EVENT_SOURCE, *rule.sources))
