"""From the tables of one pack file to entries."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, replace

from rulings.files.toml import TomlFile
from rulings.files.typed_records import KeyPath
from rulings.packs.layout import Defaults, HeadingTable, Names, PackFile, Phrases, Remark, RuleTable, Table, Words
from rulings.rules.entries import Case, Entry, Example, Kind, Twins, Version
from rulings.text.language import ANY_LANGUAGE, Catalog, Text
from rulings.text.spelling import unknown

say = Catalog(__file__)

_KINDS: tuple[Kind, ...] = ("heading", "rule", "erratum", "ruling", "open_point", "faq", "gap", "term")
_NUMBER = re.compile(r"\w[\w.-]{0,99}")


def as_text(words: Words) -> Text:
    by_language = {ANY_LANGUAGE: words} if isinstance(words, str) else words
    return {lang: text.strip() for lang, text in by_language.items() if text.strip()}


def _as_names(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)


def _as_phrases(phrases: Phrases) -> dict[str, tuple[str, ...]]:
    by_language = {ANY_LANGUAGE: phrases} if isinstance(phrases, list) else phrases
    return {lang: tuple(each) for lang, each in by_language.items()}


_CONVERSIONS: dict[str, Any] = {
    **dict.fromkeys(("title", "text", "caution", "was", "now", "unchecked"), as_text),
    **dict.fromkeys(("source", "see", "rules", "cards"), _as_names),
    **dict.fromkeys(("asks", "also"), _as_phrases),
    **dict.fromkeys(("readings", "reading_names"), lambda texts: {name: as_text(text) for name, text in texts.items()}),
}
_RENAMED = {"id": "number", "source": "sources"}


def _fields(table: Table) -> dict[str, Any]:
    """The keys that a table states, as fields of an entry."""
    return {
        _RENAMED.get(key, key): _CONVERSIONS[key](value) if key in _CONVERSIONS else value
        for key, value in asdict(table).items()
        if value and key not in ("before", "example")
    }


def read_twins(toml: TomlFile, file: PackFile) -> Iterator[Twins]:
    for position, table in enumerate(file.twins):
        cases = (
            Case(rule=c.rule, when=as_text(c.when), then=as_text(c.then), cues=_as_phrases(c.cues)) for c in table.case
        )
        yield Twins(
            id=table.id,
            question=as_text(table.question),
            cases=tuple(cases),
            check=table.check,
            file=str(toml.path),
            line=toml.line("twins", position),
        )


def with_asks(entries: list[Entry], toml: TomlFile, file: PackFile) -> list[Entry]:
    """The entries with the phrasings that a file's `[asks]` adds to them. It also vouches for the file's `same`."""
    numbers = dict.fromkeys(entry.number for entry in entries) if file.asks or file.same else {}
    named = [("asks", number) for number in file.asks] + [("same", number) for group in file.same for number in group]
    for key, number in named:
        if number not in numbers:
            raise toml.error(unknown(say("unknown-entry"), number, numbers), key, number)

    def extended(entry: Entry) -> Entry:
        more = _as_phrases(file.asks[entry.number])
        return replace(entry, asks={lang: entry.asks.get(lang, ()) + more.get(lang, ()) for lang in entry.asks | more})

    return [extended(entry) if entry.number in file.asks else entry for entry in entries] if file.asks else entries


class EntryReader:
    def __init__(
        self, game: str, toml: TomlFile, versions: Sequence[Version], reasons: dict[str, Text], *, is_amendment: bool
    ) -> None:
        self._game = game
        self._toml = toml
        self._versions = {version.name: version for version in versions}
        self._reasons = reasons
        self._is_amendment = is_amendment

    def entries(self, file: PackFile, since: str | None, until: str | None) -> list[Entry]:
        defaults = {"since": since, "until": until, **_fields(file.defaults or Defaults())}
        found: list[Entry] = []
        for kind in _KINDS:
            for position, table in enumerate(getattr(file, kind)):
                entry = self._entry(kind, table, (kind, position), defaults)
                found += self._spans(entry, table, (kind, position)) if isinstance(table, RuleTable) else [entry]
        return sorted(found, key=lambda entry: entry.line)

    def _entry(self, kind: Kind, table: HeadingTable | Remark, path: KeyPath, defaults: dict[str, Any]) -> Entry:
        fields = {"number": "", **defaults, **_fields(table)}
        if not _NUMBER.fullmatch(fields["number"]):
            raise self._toml.error(say("bad-number", number=fields["number"]), *path)
        if fields["since"]:
            self._require_version(fields["since"], *path, "since")
        if self._is_amendment:
            if not fields["since"] and len(self._versions) > 1:
                raise self._toml.error(say("which-version", versions=list(self._versions)), *path)
            version = self._versions[fields["since"] or next(iter(self._versions))]
            fields = {"standing": "local", "sources": (version.source,), **fields, "since": version.name}
        return Entry(game=self._game, kind=kind, file=str(self._toml.path), line=self._toml.line(*path), **fields)

    def _spans(self, rule: Entry, table: RuleTable, path: KeyPath) -> Iterator[Entry]:
        """The rule as it stood in each period, the present one last."""
        if isinstance(table.unchecked, str) and table.unchecked in self._reasons:
            rule = replace(rule, unchecked=self._reasons[table.unchecked])
        if table.check_holds:
            rule = replace(rule, reworded_by=None)
        for position, before in enumerate(table.before):
            self._require_version(before.until, *path, "before", position, "until")
        order = list(self._versions)
        since = rule.since
        for position, before in sorted(enumerate(table.before), key=lambda pair: order.index(pair[1].until)):
            changed = {**_fields(before), "params": rule.params | before.params}
            if before.text:
                changed = {"caution": {}, "see": (), **changed}
            yield replace(rule, since=since, line=self._toml.line(*path, "before", position), **changed)
            since = before.until
        yield replace(rule, since=since, examples=tuple(self._examples(table, path)))

    def _examples(self, table: RuleTable, path: KeyPath) -> Iterator[Example]:
        for position, example in enumerate(table.example):
            fields: dict[str, Any] = asdict(example) | {"says": as_text(example.says)}
            if example.open_points is not None:
                fields["open_points"] = tuple(example.open_points)
            yield Example(line=self._toml.line(*path, "example", position), **fields)

    def _require_version(self, name: str, *path: str | int) -> None:
        if name not in self._versions:
            raise self._toml.error(unknown(say("unknown-version"), name, self._versions), *path)
