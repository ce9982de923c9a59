"""The faults that would make a pack's answers wrong. A pack that has one is not used."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from rulings.files.toml_lines import error_near
from rulings.rules.entries import PARAMETER, Entry, Twins, Version
from rulings.rules.history import entries_in_force, timeline
from rulings.rules.pack import Pack
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import unknown

say = Catalog(__file__)


def unsound(packs: Sequence[Pack]) -> Iterator[JudgeError]:
    """The faults of a game's pack and its amendments. Each entry is judged in the last version in which it holds."""
    for pack in packs:
        yield from _duplicates(pack)
    versions = timeline(packs)
    yield from _points_without_a_cap(versions)
    judged: set[tuple[str, int, str]] = set()
    later: dict[str, Entry] = {}
    repealed = {number for version in versions for number in version.repealed}
    for count in range(len(versions), 0, -1):
        entries = entries_in_force(packs, versions[:count])
        if count < len(versions):
            yield from _unknown_repeals(versions[count], entries)
        # A text that outlives a version may point to what came later, or to what was repealed.
        later = entries | later
        for entry in entries.values():
            if (entry.file, entry.line, entry.number) not in judged:
                judged.add((entry.file, entry.line, entry.number))
                yield from _entry_faults(entry, later, repealed)
    for pack in packs:
        yield from _deck_faults(pack, later)
        yield from (fault for twins in pack.twins for fault in _twins_faults(twins, later, repealed))
        if pack.is_amendment:
            yield from _unknown_parameters(pack, packs)


def _unknown_repeals(version: Version, entries: Mapping[str, Entry]) -> Iterator[JudgeError]:
    for number in version.repealed:
        if number not in entries:
            yield error_near(unknown(say("unknown-rule"), number, entries), version.file, version.line, number)


def _points_without_a_cap(versions: Sequence[Version]) -> Iterator[JudgeError]:
    has_cap = False
    for version in versions:
        has_cap = version.deck.max_points is not None or (has_cap and not version.deck.whole_list)
        if version.deck.points and not has_cap:
            yield error_near(say("needs-max-points"), version.file, version.line, "points")


def _duplicates(pack: Pack) -> Iterator[JudgeError]:
    order = {version.name: position for position, version in enumerate(pack.versions)}
    earlier: dict[str, list[tuple[range, Entry]]] = {}
    for entry in pack.entries:
        first = order.get(entry.since or "", 0)
        span = range(first, first + 1 if pack.is_amendment else order.get(entry.until or "", len(order)))
        for other_span, other in earlier.setdefault(entry.number, []):
            if span.start < other_span.stop and other_span.start < span.stop:
                message = say("duplicate", number=entry.number, file=other.file, line=other.line)
                yield JudgeError(message, entry.file, entry.line)
                break
        earlier[entry.number].append((span, entry))


def _entry_faults(entry: Entry, entries: Mapping[str, Entry], repealed: set[str]) -> Iterator[JudgeError]:
    def fault(message: Message, near: str) -> JudgeError:
        return error_near(message, entry.file, entry.line, near)

    if not entry.text and entry.kind != "heading" and not entry.now:
        yield fault(unknown(say("no-text"), entry.number, entries.keys() - {entry.number}), entry.number)
    for number in [*entry.references(), *filter(None, [entry.under])]:
        if number not in entries and number not in repealed:
            yield fault(unknown(say("broken-reference", number=entry.number), number, entries), number)
    used = {found[:2] for text in entry.texts() for words in text.values() for found in PARAMETER.findall(words)}
    for number, name in sorted(used):
        owner = entries.get(number) if number else entry
        if not (owner and name in owner.params) and number not in repealed:
            written = f"{number}:{name}" if number else name
            yield fault(unknown(say("unknown-parameter"), written, owner.params if owner else ()), "{" + written)
    if entry.kind == "open_point" and entry.default not in entry.readings:
        yield fault(unknown(say("unknown-reading"), entry.default or "", entry.readings), "default")


def _twins_faults(twins: Twins, entries: Mapping[str, Entry], repealed: set[str]) -> Iterator[JudgeError]:
    """A case is held to what an entry is, as if it were a text of its rule's."""
    for case in twins.cases:
        params = entries[case.rule].params if case.rule in entries else {}
        said = Entry(game="", number=twins.id, title=case.when, text=case.then, rules=(case.rule,), params=params)
        yield from _entry_faults(replace(said, file=twins.file, line=twins.line), entries, repealed)


def _deck_faults(pack: Pack, entries: Mapping[str, Entry]) -> Iterator[JudgeError]:
    if not pack.deck:
        return
    deck = pack.deck.following(version.deck for version in pack.versions)
    for number in deck.enforced():
        if number not in entries:
            yield error_near(unknown(say("unknown-rule"), number, entries), *pack.deck_place, number)
    for name in deck.sections_used():
        if name not in deck.sections:
            yield error_near(unknown(say("unknown-section"), name, deck.sections), *pack.deck_place, name)
    for choice in deck.choices():
        readings = entries[choice.point].readings if choice.point in entries else {}
        if choice.reading not in readings:
            yield error_near(unknown(say("unknown-reading"), choice.reading, readings), *pack.deck_place, choice.point)
    for number, name in deck.parameters():
        if number in entries and name not in entries[number].params:
            yield error_near(say("needs-parameter", number=number, name=name), *pack.deck_place, number)


def _unknown_parameters(amendment: Pack, packs: Sequence[Pack]) -> Iterator[JudgeError]:
    """A misspelt parameter in an amendment would leave the old number in force."""
    texts: dict[str, list[str]] = {}
    for entry in (entry for pack in packs for entry in pack.entries):
        texts.setdefault(entry.number, []).extend(entry.text.values())
    of_the_game = {entry.number for entry in packs[0].entries}
    for patch in (entry for entry in amendment.entries if entry.params and entry.number in of_the_game):
        used = (found for words in texts[patch.number] for found in PARAMETER.finditer(words))
        known = sorted({found["name"] for found in used if not found["rule"]})
        for name in patch.params:
            if name not in known:
                yield error_near(unknown(say("unknown-parameter"), name, known), patch.file, patch.line, name)
