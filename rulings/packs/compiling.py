"""From a pack's files to a `Pack`."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from rulings.cards.card_files import read_cards
from rulings.cards.card_list import Card, CardList
from rulings.files.disk import decode
from rulings.files.toml import TomlFile
from rulings.packs.layout import InVersionTable, Manifest, PackFile
from rulings.packs.reading import EntryReader, as_text, read_twins, with_asks
from rulings.packs.soundness import unsound
from rulings.rules.deck_rules import DeckChanges
from rulings.rules.entries import Entry, Source, Version, number_order
from rulings.rules.limits import with_card_numbers
from rulings.rules.pack import EDITIONS, FORMAT, MANIFEST, UNFINISHED, Pack, card_files
from rulings.text.language import ANY_LANGUAGE, Catalog, Text
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)

# These become folder names in the site.
GAME_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
LANGUAGE_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z]{2,4})?")


def compile_pack(folder: Path, contents: dict[str, bytes], digest: str, cards: Sequence[Card] | None = None) -> Pack:
    """`cards` stand for the card lists, which are otherwise read from the folder."""

    def parsed(name: str) -> TomlFile:
        return TomlFile(folder / name, decode(contents[name], folder / name))

    head = parsed(MANIFEST)
    head.require_format(FORMAT)
    manifest = head.convert(Manifest)
    files: dict[str, tuple[TomlFile, PackFile]] = {MANIFEST: (head, manifest)}
    unfinished = {_edition(name) for name in contents if name.endswith(f"/{UNFINISHED}")}
    unfinished -= {"", *(version.name for version in manifest.version)}
    for name in sorted(contents.keys() - {MANIFEST, *card_files(contents)}, key=number_order):
        if _edition(name) not in unfinished:
            toml = parsed(name)
            files[name] = toml, toml.convert(PackFile)
            # Only its text is needed from here on, to place faults. A long book's raw tables weigh much.
            toml.data = {}
    tables = [table for _, table in files.values()]

    game = _game(manifest, head, folder)
    versions = _versions(manifest, head)
    for toml, table in files.values():
        versions = _with_more(versions, table.in_version, toml) if table.in_version else versions
    if cards is None:
        cards = [card for name in card_files(contents) for card in read_cards(folder / name)]
    sources = [Source(s.id, as_text(s.title or s.id), as_text(s.note), s.url) for s in manifest.source]
    title = as_text(manifest.name or (versions[0].name if manifest.extends else game))
    if manifest.extends:
        versions = [replace(v, source=v.source or (sources[0].id if sources else v.name)) for v in versions]
        sources = sources or [Source(v.name, as_text(manifest.name) or v.title or as_text(v.name)) for v in versions]
    else:
        listed = CardList(cards)
        versions = [with_card_numbers(version, listed) for version in versions]

    reasons = {name: as_text(reason) for table in tables for name, reason in table.reasons.items()}
    spans = _edition_spans(files, versions)
    entries: list[Entry] = []
    for name, (toml, table) in files.items():
        reader = EntryReader(game, toml, versions, reasons, is_amendment=bool(manifest.extends))
        entries += reader.entries(table, *spans.get(_edition(name), (None, None)))
        # They are entries now, and a long book is not held twice.
        table.rule.clear()

    for toml, table in files.values():
        entries = with_asks(entries, toml, table)
    decks = [(toml, table.deck) for toml, table in files.values() if table.deck]
    if decks[1:]:
        raise decks[1][0].error(say("second-deck", first=decks[0][0].path), "deck")
    pack = Pack(
        game=game,
        is_amendment=bool(manifest.extends),
        name=title,
        about=as_text(manifest.about),
        languages=_languages(manifest, head, [entry.text for entry in entries]),
        no_checks=as_text(manifest.no_checks),
        sources=tuple(sources),
        versions=tuple(versions),
        entries=tuple(entries),
        twins=tuple(twins for toml, table in files.values() for twins in read_twins(toml, table)),
        same=tuple(tuple(group) for table in tables for group in table.same),
        topics={name: as_text(topic) for table in tables for name, topic in table.topics.items()},
        vocabulary={term: tuple(words) for table in tables for term, words in table.vocabulary.items()},
        shorthand={short: full for table in tables for short, full in table.shorthand.items()},
        deck=decks[0][1] if decks else None,
        deck_place=(str(decks[0][0].path), decks[0][0].line("deck")) if decks else ("", 0),
        cards=tuple(cards),
        folder=str(folder),
        digest=digest,
    )
    return replace(pack, sound=not pack.is_amendment and not any(unsound([pack])))


def _game(manifest: Manifest, head: TomlFile, folder: Path) -> str:
    if stated := manifest.extends or manifest.game:
        if not GAME_NAME.fullmatch(fold(stated)):
            raise head.error(say("game-name", name=stated), "extends" if manifest.extends else "game")
        return fold(stated)
    name = manifest.name if isinstance(manifest.name, str) and manifest.name else folder.absolute().name
    return "-".join(re.findall("[a-z0-9]+", fold(name)))[:64] or "game"


def _languages(manifest: Manifest, head: TomlFile, texts: list[Text]) -> tuple[str, ...]:
    used = [lang for text in texts for lang in text if lang != ANY_LANGUAGE]
    languages = tuple(dict.fromkeys(manifest.languages or (() if manifest.extends else used or ["en"])))
    for lang in languages:
        if not LANGUAGE_CODE.fullmatch(lang):
            raise head.error(say("language-code", code=lang), "languages")
    return languages


def _versions(manifest: Manifest, head: TomlFile) -> list[Version]:
    if not manifest.version:
        if manifest.extends:
            raise head.error(say("no-version"), "extends")
        return [Version(name="original")]
    versions: list[Version] = []
    for position, table in enumerate(manifest.version):
        if any(fold(version.name) == fold(table.name) for version in versions):
            raise head.error(say("version-twice", name=table.name), "version", position, "name")
        if manifest.extends and not table.effective:
            raise head.error(say("no-date", name=table.name), "version", position)
        named = Counter(map(str, [*table.freed, *table.banned, *table.limited]))
        if twice := next((card for card, times in named.items() if times > 1), None):
            raise head.error(say("card-twice", card=twice), "version", position)
        versions.append(
            Version(
                name=table.name,
                title=as_text(table.title),
                effective=table.effective,
                after=table.after,
                limits=_limits(table),
                deck=DeckChanges(**{key: getattr(table, key) for key in DeckChanges.__struct_fields__}),
                repealed=tuple(table.repealed),
                source=table.source,
                file=str(head.path),
                line=head.line("version", position),
            )
        )
    return versions


def _limits(table: InVersionTable) -> dict[str, int | None]:
    return {**dict.fromkeys(map(str, table.freed)), **dict.fromkeys(map(str, table.banned), 0), **table.limited}


def _with_more(versions: list[Version], more: InVersionTable, toml: TomlFile) -> list[Version]:
    """Where the two disagree, the manifest's word stands."""
    names = [version.name for version in versions]
    if more.name not in names:
        raise toml.error(unknown(say("unknown-edition"), more.name, names), "in_version", "name")

    def joined(own: Any, added: Any) -> Any:
        if isinstance(own, dict | tuple):
            return added | own if isinstance(own, dict) else added + own
        return added if own is None or own is False else own

    version = versions[names.index(more.name)]
    deck = DeckChanges(**{key: joined(own, getattr(more, key)) for key, own in asdict(version.deck).items()})
    version = replace(version, limits=_limits(more) | version.limits, deck=deck)
    return [version if each.name == more.name else each for each in versions]


def _edition(name: str) -> str:
    parts = name.split("/")
    return parts[1] if len(parts) > 2 and parts[0] == EDITIONS else ""


def _edition_spans(
    files: dict[str, tuple[TomlFile, PackFile]], versions: list[Version]
) -> dict[str, tuple[str, str | None]]:
    """An edition is kept whole, so each holds from its version until the next edition."""
    names = [version.name for version in versions]
    for name, (toml, _) in files.items():
        if _edition(name) not in ("", *names):
            raise toml.error(unknown(say("unknown-edition"), _edition(name), names))
    editions = sorted({_edition(name) for name in files} - {""}, key=names.index)
    return {since: (since, until) for since, until in pairwise([*editions, None]) if since}
