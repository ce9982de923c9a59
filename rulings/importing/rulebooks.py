"""Turning a numbered rulebook into a pack, or into one more edition of a pack."""

import datetime
import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from rulings.games.shipped import shipped_games
from rulings.importing.carrying import Additions, additions, earlier_edition
from rulings.importing.destination import Destination
from rulings.importing.draft import Carried, Doubt, Draft, Unused
from rulings.importing.edition import edition_file
from rulings.importing.manifest import with_source, with_version
from rulings.importing.reading import read_rulebook
from rulings.rules.entries import Version
from rulings.rules.pack import EDITIONS, Pack
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__, "importer")

_MOST_LINES = 500_000


class Imported(Struct, frozen=True, kw_only=True):
    kind: str = "rules"
    game: str
    version: str
    lang: str
    effective: datetime.date | None
    rules: int
    headings: int
    terms: int
    unused: list[Unused]
    doubts: list[Doubt]
    replaced: bool
    hides_shipped: bool
    """Whether the pack bears the name of a shipped game, and so takes its place."""
    versions: list[str]
    """The pack's versions, oldest first."""
    carried: list[Carried] = []
    """What became of each rule that people had added to, or that `[deck]` cites."""


def draft_of(text: str, file: Path) -> Draft:
    if text.count("\n") > _MOST_LINES:
        raise JudgeError(say("too-many-lines", most=_MOST_LINES), file)
    if re.match(r"(?i)\s*(?:<!doctype|<html|<\?xml|\{\\rtf)", text):
        raise JudgeError(say("not-plain"), file)
    draft = read_rulebook(text)
    if all(section.is_heading for section in draft.sections):
        raise JudgeError(say("no-rules"), file)
    return draft


def add_edition(draft: Draft, file: Path, place: Destination, edition: Version, lang: str | None) -> Imported:
    lang = _language(lang, draft, place.pack, file)
    version, source = edition.name, f"rulebook-{edition.name}"
    name = f"{EDITIONS}/{version}/rules.toml"
    place.require_unedited(name, version)
    edition = replace(edition, effective=edition.effective or draft.effective, source=source)
    manifest = with_version(place.manifest(lang), place.versions, edition, lang)
    manifest = with_source(manifest, source, say("source", version=version), file, lang)
    order = [each["name"] for each in manifest.data["version"]]

    added = Additions()
    if earlier := earlier_edition(place, version, order):
        plain = place.with_files(place.files(name, edition_file(draft, lang, source, added), manifest.text))
        added = additions(place, earlier, plain, version, lang)
        del plain
    after = place.put(name, edition_file(draft, lang, source, added), manifest.text)

    headings = sum(section.is_heading for section in draft.sections)
    return Imported(
        game=place.game,
        version=version,
        lang=lang,
        effective=next(each.effective for each in after.versions if each.name == version),
        rules=len(draft.sections) - headings,
        headings=headings,
        terms=len(draft.terms),
        unused=draft.unused,
        doubts=draft.doubts,
        replaced=place.version(version) is not None and name in place.contents,
        hides_shipped=place.game in shipped_games(),
        versions=order,
        carried=added.report,
    )


def _language(chosen: str | None, draft: Draft, pack: Pack | None, file: Path) -> str:
    lang = chosen or draft.lang or (pack.languages[0] if pack else "en")
    if pack and pack.entries and lang not in pack.languages:
        raise JudgeError(say("other-language", lang=lang, languages=pack.languages), file)
    return lang
