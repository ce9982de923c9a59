"""Bringing what people added to one edition into the next: parameters, examples, phrasings, and `[deck]`'s rules."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from rulings.editions.renumbering import successors
from rulings.files.toml import TomlFile
from rulings.importing.destination import Destination
from rulings.importing.draft import Carried, Fate
from rulings.rules.deck_rules import NOT_FOUND
from rulings.rules.entries import PARAMETER, Entry
from rulings.rules.pack import EDITIONS, Pack
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled
from rulings.text.word_diff import wording

_OWN_KEYS = ("params", "asks", "example", "unchecked")
_SPELT = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
    "un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize",
)
_FIGURES = {word: value for words in _SPELT for value, word in enumerate(words.split(), 1)}
_FIGURES |= {"une": 1, "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "vingt": 20, "thirty": 30}
_FIGURES |= {"trente": 30, "forty": 40, "quarante": 40, "fifty": 50, "cinquante": 50, "sixty": 60, "soixante": 60}
_FIGURES |= {"seventy": 70, "eighty": 80, "ninety": 90, "hundred": 100, "cent": 100}
_BOUNDS = re.compile(r"(?i)\b(?:exactly|exactement|least|moins|minimum|except|sauf|unless)\b")
"""Words that, coming or going, make a number another bound."""
_TOKEN = re.compile(rf"{PARAMETER.pattern}|\[\[[^\]]*\]\]|(?P<word>\w+(?:[.-][0-9]+)*)")


class Additions(Struct):
    """For the new edition's file."""

    keys: dict[str, dict[str, Any]] = {}
    """Keys to add to a rule, or to put in place of its own, by its number."""
    tables: dict[str, Any] = {}
    report: list[Carried] = []


def earlier_edition(place: Destination, version: str, order: list[str]) -> str | None:
    """The edition that this version replaces, or else the one that it follows, if anything was added to it."""
    names = [name for name in order[: order.index(version) + 1] if any(_files(place, name))]
    if not names or not place.pack:
        return None
    own = (entry for entry in place.pack.entries if entry.since == names[-1])
    return names[-1] if place.pack.deck or any(each.params or each.asks or each.examples for each in own) else None


def additions(place: Destination, earlier: str, after: Pack, version: str, lang: str) -> Additions:
    before = place.pack if earlier == version else after
    assert before is not None
    old, new = _book(before, earlier, lang), _book(after, version, lang)
    moves = successors(old, new, {})
    files = {name: TomlFile(place.folder / name, place.text(name)).data for name in _files(place, earlier)}
    written = {table["number"]: table for data in files.values() for table in data.get("rule", [])}
    cited = old.deck.cited() if old.deck else ()
    found, taken = Additions(), set(moves.values())
    for number, table in written.items():
        keys = {key: table[key] for key in _OWN_KEYS if key in table}
        if not (keys or number in cited):
            continue
        # A rule that was written anew is still the likeliest one under its number.
        rule = new.entries.get(moves.get(number) or ("" if number in taken else number))
        if rule is None or rule.kind != "rule":
            found.report.append(Carried(number, None, "lost"))
            moves[number] = NOT_FOUND
            continue
        moves[number] = rule.number
        keys, outcome = _followed(old, old.entries[number], rule, keys, lang)
        if number in cited and (outcome == "unsure" or old.entries[number].reworded_by):
            keys["reworded_by"] = version
        found.keys[rule.number] = keys | ({"title": table["title"]} if "title" in table and not rule.title else {})
        found.report.append(Carried(number, rule.number, outcome))
    if cites := _cites(before, old, moves):
        found.tables["in_version"] = {"name": version, "deck_cites": cites}
    if deck := files.get(f"{EDITIONS}/{version}/rules.toml", {}).get("deck"):
        found.tables["deck"] = deck
    return found


def _files(place: Destination, edition: str) -> Iterator[str]:
    return (name for name in place.contents if name.startswith(f"{EDITIONS}/{edition}/"))


def _book(pack: Pack, version: str, lang: str) -> Rulebook:
    names = [each.name for each in pack.versions]
    return Rulebook([pack], pack.versions[: names.index(version) + 1], lang)


def _cites(pack: Pack, old: Rulebook, moves: Mapping[str, str]) -> dict[str, str]:
    so_far = {first: now for version in old.in_force for first, now in version.deck.deck_cites.items()}
    numbers = {first: so_far.get(first, first) for first in (pack.deck.cited() if pack.deck else ())}
    return {first: moves[now] for first, now in numbers.items() if now in moves and {now, moves[now]} != {first}}


def _followed(book: Rulebook, old: Entry, new: Entry, keys: dict[str, Any], lang: str) -> tuple[dict[str, Any], Fate]:
    """A parameter takes the number that stands in its place, where the two texts have as many numbers."""
    text = new.text.get(lang, "")
    counts_ones = 1 in old.params.values()
    before = list(_numbers(old.text.get(lang) or next(iter(old.text.values()), ""), old.params, counts_ones))
    after = list(_numbers(text, {}, counts_ones))
    if len(before) != len(after):
        return keys, "unsure"
    pairs = [(found["name"], was, now, place) for (found, was), (place, now) in zip(before, after, strict=True)]
    params, followed = dict(old.params), set()
    for name, value in old.params.items():
        own = [each for each in pairs if each[0] == name] or [each for each in pairs if each[:2] == (None, value)]
        if len(values := {now for _, _, now, _ in own}) == 1:
            params[name] = values.pop()
            followed |= {place for _, _, _, place in own}
    for name, _, _, place in reversed(pairs):
        text = f"{text[: place.start()]}{{{name}}}{text[place.end() :]}" if name and place in followed else text
    keys = keys | ({"params": params, "text": text} if params else {})
    is_reworded = wording(filled(book, old.text, old)) != wording(filled(book, {lang: text}, old))
    # Numbers that only changed places tell nothing of which is which.
    is_shuffled = params != old.params and sorted(n for _, n in before) == sorted(n for _, n in after)
    bounds = [set(_BOUNDS.findall(each.lower())) for each in (text, old.text.get(lang, text))]
    if (
        is_shuffled
        or bounds[0] != bounds[1]
        or any(was != now and place not in followed for _, was, now, place in pairs)
    ):
        return keys, "unsure"
    return keys, "updated" if params != old.params else "reworded" if is_reworded else "kept"


def _numbers(text: str, params: Mapping[str, int], counts_ones: bool) -> Iterator[tuple[re.Match[str], int]]:
    """In figures, in words or as parameters. "One" and "une" are seldom numbers."""
    for found in _TOKEN.finditer(text):
        word = (found["word"] or "").lower()
        if found["name"] in params and found["one"] is None and not found["rule"]:
            yield found, params[found["name"]]
        elif word.isascii() and word.isdigit() and len(word) < 7:
            yield found, int(word)
        elif _FIGURES.get(word, 0) > (not counts_ones):
            yield found, _FIGURES[word]
