"""Which versions hold on a day, and what they make of a game's entries."""

import datetime
import re
from collections.abc import Mapping, Sequence
from itertools import product, takewhile

from msgspec.structs import replace

from rulings.rules.entries import PARAMETER, Entry, Version
from rulings.rules.pack import Pack
from rulings.text.errors import JudgeError
from rulings.text.language import LANGUAGES, Catalog, Message, pick

say = Catalog(__file__)

_SLOT = 10**12
"""Above any number that a rule states, so it can mark a parameter's place in a text."""
_COUNT = re.compile("[0-9]{1,6}")
_REPLACED = ("title", "text", "caution", "see", "under", "unchecked", "rules", "cards", "was", "now")


def timeline(packs: Sequence[Pack]) -> list[Version]:
    """The versions of a pack and its amendments, oldest first."""
    dated: list[tuple[datetime.date, Version]] = []
    day = datetime.date.min
    for version in packs[0].versions:
        day = max(day, version.first_day or day)
        dated.append((day, version))
    first = dated[0][0]
    for version in (version for amendment in packs[1:] for version in amendment.versions):
        if any(version.name == other.name for _, other in dated):
            raise JudgeError(say("version-taken", name=version.name), version.file, version.line)
        dated.append((max(first, version.first_day or first), version))
    return [version for _, version in sorted(dated, key=lambda pair: pair[0])]


def versions_on(versions: Sequence[Version], day: datetime.date) -> list[Version]:
    """A version that bears no date cannot hold before those that it follows."""
    return list(takewhile(lambda version: (version.first_day or day) <= day, versions))


def entries_in_force(packs: Sequence[Pack], versions: Sequence[Version]) -> dict[str, Entry]:
    names = {version.name for version in versions}
    entries = {
        entry.number: entry
        for entry in packs[0].entries
        if (entry.since is None or entry.since in names) and entry.until not in names
    }
    for version in versions:
        patches = [entry for amendment in packs[1:] for entry in amendment.entries if entry.since == version.name]
        patches = [_with_stated_numbers(entries.get(patch.number), patch) for patch in patches]
        reworded = {patch.number for patch in patches if _rewords(entries.get(patch.number), patch)}
        for number in version.repealed:
            entries.pop(number, None)
        if reworded or version.repealed:
            _warn_of_stale_answers(entries, reworded | set(version.repealed))
        for patch in patches:
            old = entries.get(patch.number)
            entries[patch.number] = _amended(old, patch, patch.number in reworded) if old else patch
    return entries


def _amended(old: Entry, patch: Entry, reworded: bool) -> Entry:
    stated = {field: value for field in _REPLACED if (value := getattr(patch, field))}
    if patch.text and not reworded:
        # The old words keep their parameters, and so follow the next change of number too.
        stated["text"] = old.text
    return replace(
        old,
        **{"caution": {} if reworded else old.caution, **stated},
        params=old.params | patch.params,
        asks={lang: old.asks.get(lang, ()) + patch.asks.get(lang, ()) for lang in old.asks | patch.asks},
        also=old.also | patch.also,
        readings=old.readings | patch.readings,
        default=patch.default or old.default,
        topic=patch.topic or old.topic,
        examples=patch.examples,
        reworded_by=None if patch.check_holds else patch.since if reworded else old.reworded_by,
        sources=patch.sources,
        standing=patch.standing,
        since=patch.since,
        file=patch.file,
        line=patch.line,
    )


def _with_stated_numbers(old: Entry | None, patch: Entry) -> Entry:
    """A patch that copies a rule's words with another number in them changes that parameter."""
    if old is None or not old.params:
        return patch
    slots = {name: _SLOT + position for position, name in enumerate(old.params)}
    names = {str(slot): name for name, slot in slots.items()}
    for theirs, ours in product(old.text.values(), patch.text.values()):
        copied = _bare(ours, old.params | patch.params)
        pairs = zip(_bare(theirs, slots).split(), copied.split(), strict=False)
        stated = {names[slot]: int(word) for slot, word in pairs if slot in names and _COUNT.fullmatch(word)}
        if copied in _spellings(theirs, old.params | stated):
            return replace(patch, params=stated | patch.params)
    return patch


def _rewords(old: Entry | None, patch: Entry) -> bool:
    """Whether the patch's text says more than the old text does with the new numbers in it."""
    if old is None:
        return False
    params = old.params | patch.params
    old_texts = {spelling for words in old.text.values() for spelling in _spellings(words, params)}
    return any(_bare(words, params) not in old_texts for words in patch.text.values())


def _spellings(words: str, params: Mapping[str, int]) -> set[str]:
    """Someone who copies a rule with another number may or may not make its nouns agree."""
    return {_bare(words, params, form) for form in (None, "one", "many")}


def _bare(words: str, params: Mapping[str, int], form: str | None = None) -> str:
    """The text with its own numbers in it, in lower case and without punctuation. `form` overrules agreement."""

    def filled(found: re.Match[str]) -> str:
        count = None if found["rule"] else params.get(found["name"])
        if found["one"] is not None:
            return found[form or ("one" if count == 1 else "many")]
        return found[0] if count is None else str(count)

    return " ".join(re.findall(r"[^\W_]+", PARAMETER.sub(filled, words).lower()))


def _warn_of_stale_answers(entries: dict[str, Entry], changed: set[str]) -> None:
    for entry in list(entries.values()):
        if entry.kind in ("faq", "ruling", "term") and (rules := [f"[[{n}]]" for n in entry.rules if n in changed]):
            entries[entry.number] = with_caution(entry, say("stale", rules=rules))


def with_caution(entry: Entry, warning: Message) -> Entry:
    """The entry with a warning before the one that it has."""
    caution = {lang: f"{warning.text(lang)} {pick(entry.caution, lang)}".strip() for lang in LANGUAGES}
    return replace(entry, caution=caution)
