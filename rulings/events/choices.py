"""What an event lays over a game: the head judge's choices, checked against its rules, and its own texts."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulings.cards.card_list import Card
from rulings.events.notebook import read_notes
from rulings.events.notes import note_entries
from rulings.events.policy import read_policy
from rulings.events.settings import Event, as_list
from rulings.files.toml_lines import error_near
from rulings.packs.faq import read_faq
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE, HouseRules
from rulings.rules.limits import card_numbers
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)

ADOPT, OFF = "adopt", "off"

_WORDS = {ADOPT: ADOPT, "adopter": ADOPT, "true": ADOPT, OFF: OFF, "desactiver": OFF, "false": OFF}
_KEYS_OF_ONE_GAME = ("cards", "banned", "limited", "freed", "readings", "rules")
_LARGEST = 1_000_000


def at_event(event: Event, books: Sequence[Rulebook], cards: Sequence[Card]) -> list[Rulebook]:
    """The rulebooks with the event's own rules. `cards` are those of its card files."""
    for key in _KEYS_OF_ONE_GAME:
        if len(books) > 1 and getattr(event.settings, key):
            raise event.error(say("which-game", key=key, games=[book.game for book in books]), key)
    return [book.changed(house=_house_rules(event, book, tuple(cards))) for book in books]


def _house_rules(event: Event, book: Rulebook, cards: tuple[Card, ...]) -> HouseRules:
    book = book.changed(house=HouseRules(cards=cards))
    # A choice stays valid when --as-of goes back to a version that lacks its rule.
    written = {entry.number: entry for pack in reversed(book.packs) for entry in pack.entries} | book.entries
    rules = dict(_rule_choices(event, {number: rule for number, rule in written.items() if rule.kind == "rule"}))
    record = read_notes(event.folder)
    held = {number: book.holds(number) for number in written}
    policy = list(read_policy(event.folder, book, held))
    held |= {section.number: True for section in policy}
    faq = read_faq(event.folder, Entry(game=book.game, number="", sources=(EVENT_SOURCE,)), held, book.cards)
    return HouseRules(
        name=event.name,
        readings=dict(_readings(event, [entry for entry in written.values() if entry.kind == "open_point"])),
        limits=_limits(event, book),
        adopted={number: params for number, params in rules.items() if params is not None},
        switched_off=tuple(number for number, params in rules.items() if params is None),
        entries=(*policy, *faq, *note_entries(record, book)),
        cards=cards,
        damaged_notes=record.still_damaged(),
        doubted_notes=tuple(record.doubted),
    )


def _limits(event: Event, book: Rulebook) -> dict[str, int | None]:
    settings = event.settings
    stated: list[tuple[str, str, int | None]] = [
        *(("freed", typed, None) for typed in as_list(settings.freed)),
        *(("banned", typed, 0) for typed in as_list(settings.banned)),
        *(("limited", typed, copies) for typed, copies in settings.limited.items()),
    ]
    limits: dict[str, int | None] = {}
    for key, typed, copies in stated:
        place = str(event.toml.path), event.toml.line(key, typed)
        for number in card_numbers(typed, book.cards, book.deck, *place):
            if limits.setdefault(number, copies) != copies:
                raise error_near(say("card-twice", card=number), *place, typed)
    return limits


def _readings(event: Event, open_points: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    points = {point.number: point for point in open_points}
    for typed, typed_reading in event.settings.readings.items():
        name = _spelt(typed, points)
        if name is None:
            raise event.error(unknown(say("unknown-point"), typed, points), "readings", typed)
        readings = points[name].readings_by_name()
        reading = _spelt(typed_reading, readings)
        if reading is None:
            raise event.error(unknown(say("unknown-reading"), typed_reading, readings), "readings", typed)
        yield name, readings[reading]


def _rule_choices(event: Event, rules: Mapping[str, Entry]) -> Iterator[tuple[str, dict[str, int] | None]]:
    """Each rule with the parameters that change, or with None if it is switched off."""
    for path, choice in _flattened(event.settings.rules):
        typed, place = ".".join(path), ("rules", *path)
        number = _spelt(typed, rules)
        if number is None:
            raise event.error(unknown(say("unknown-rule"), typed, rules), *place)
        params = rules[number].params
        if isinstance(choice, dict):
            for name, value in choice.items():
                if name not in params:
                    message = unknown(say("unknown-parameter"), name, params) if params else say("fixed", rule=number)
                    raise event.error(message, *place, name)
                if type(value) is not int or not 0 <= value <= _LARGEST:
                    raise event.error(say("not-a-count", name=name, given=str(value)[:60]), *place, name)
            yield number, choice
        elif word := _WORDS.get(fold(str(choice)).strip()):
            yield number, {} if word == ADOPT else None
        else:
            message = unknown(say("unknown-choice"), str(choice), (ADOPT, OFF))
            if params:
                message = say("or-change", message=message, example=f"{{ {next(iter(params))} = … }}")
            raise event.error(message, *place)


def _flattened(table: Mapping[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    """Without quotes, TOML reads the key 9.4 as a key 4 in a table 9."""
    for key, value in table.items():
        if isinstance(value, dict) and any(inner[:1].isdigit() for inner in value):
            yield from _flattened(value, (*path, key))
        else:
            yield (*path, key), value


def _spelt(typed: str, names: Iterable[str]) -> str | None:
    wanted = fold(typed).strip()
    return next((name for name in names if fold(name) == wanted), None)
