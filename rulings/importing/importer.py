"""Turning a numbered rulebook into a pack, or into one more edition of a pack."""

import datetime
import re
import unicodedata
from pathlib import Path

from msgspec import Struct

from rulings.files.disk import MB, StrPath, decode, read_bytes, read_text, too_large
from rulings.files.toml import TomlFile
from rulings.games.shipped import shipped_games
from rulings.importing.draft import Doubt, Draft, Unused
from rulings.importing.edition import edition_text, is_untouched, slug
from rulings.importing.manifest import new_manifest, with_edition
from rulings.importing.reading import read_rulebook
from rulings.importing.saving import is_vacant, save
from rulings.packs.compiling import GAME_NAME, LANGUAGE_CODE
from rulings.packs.loading import PACK_LIMIT, compiled, read_folder
from rulings.packs.soundness import unsound
from rulings.rules.entries import Version
from rulings.rules.pack import EDITIONS, MANIFEST, UNFINISHED, Pack
from rulings.text.dates import parse_day
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold, printable

say = Catalog(__file__)

_RULEBOOK_LIMIT = 20 * MB
_MOST_LINES = 500_000
_VERSION_NAME = re.compile(r"[^\W_](?:[\w. -]{0,58}[^\W_])?")
# Windows keeps these for its devices, and a pack's `messages` folders are not read.
_RESERVED = re.compile(r"(?i)(?:con|prn|aux|nul|com\d|lpt\d) *(?:\..*)?|messages")


class Imported(Struct, frozen=True, kw_only=True):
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


def import_rulebook(
    file: StrPath,
    into: StrPath,
    *,
    game: str,
    version: str,
    lang: str | None = None,
    effective: datetime.date | str | None = None,
    force: bool = False,
) -> Imported:
    """Store the rulebook whole as `version` of the pack `into`. `force` replaces that version even if it was edited."""
    file, folder = Path(file), Path(into)
    effective = _day(effective) if isinstance(effective, str) else effective
    name, version = printable(game.strip()), unicodedata.normalize("NFC", version.strip())
    game = fold(name) if GAME_NAME.fullmatch(fold(name)) else slug(name)
    _require_names(game, name, version, lang)
    contents, pack = _existing(folder, game)
    draft = _read(file)
    lang = _language(lang, draft, pack, file)
    path = folder / MANIFEST
    manifest = TomlFile(path, decode(contents[MANIFEST], path) if pack else new_manifest(game, name, lang))
    listed = pack.versions if pack and "version" in manifest.data else ()
    known = next((each for each in listed if fold(each.name) == fold(version)), None)
    if known and effective and known.first_day not in (None, effective):
        raise JudgeError(say("other-date", version=known.name, day=known.first_day), path, known.line)
    version = known.name if known else version
    source = f"rulebook-{version}"
    edition = Version(name=version, effective=effective or draft.effective, source=source)

    inside = f"{EDITIONS}/{version}/rules.toml"
    if inside in contents and not force and not is_untouched(decode(contents[inside], folder / inside)):
        raise JudgeError(say("edited", version=version), folder / inside)
    text = with_edition(manifest, listed, edition, printable(file.name), lang)
    written = {inside: edition_text(draft, lang, source).encode()}
    if text.strip() != manifest.text.strip():
        written[MANIFEST] = text.replace("\n", "\r\n" if b"\r\n" in contents.get(MANIFEST, b"") else "\n").encode()
    finished = contents | written
    finished.pop(f"{EDITIONS}/{version}/{UNFINISHED}", None)
    after = _tried(folder, finished)
    if (read_bytes(path, PACK_LIMIT) if path.exists() else None) != contents.get(MANIFEST):
        raise JudgeError(say("changed-meanwhile"), path)
    save(folder, folder / inside, written[inside], written.get(MANIFEST), is_listed=known is not None)

    headings = sum(section.is_heading for section in draft.sections)
    return Imported(
        game=game,
        version=version,
        lang=lang,
        effective=next(each.effective for each in after.versions if each.name == version),
        rules=len(draft.sections) - headings,
        headings=headings,
        terms=len(draft.terms),
        unused=draft.unused,
        doubts=draft.doubts,
        replaced=known is not None and inside in contents,
        hides_shipped=game in shipped_games(),
        versions=[each.name for each in after.versions],
    )


def _day(typed: str) -> datetime.date:
    if day := parse_day(typed):
        return day
    raise JudgeError(say("not-a-date", typed=typed))


def _require_names(game: str, name: str, version: str, lang: str | None) -> None:
    if not game or _RESERVED.fullmatch(game):
        raise JudgeError(say("game-name", name=name))
    if not _VERSION_NAME.fullmatch(version) or _RESERVED.fullmatch(version):
        raise JudgeError(say("version-name", name=version))
    if lang is not None and not LANGUAGE_CODE.fullmatch(lang):
        raise JudgeError(say("language-code", code=lang))


def _existing(folder: Path, game: str) -> tuple[dict[str, bytes], Pack | None]:
    if not (folder / MANIFEST).exists():
        if not is_vacant(folder):
            raise JudgeError(say("not-a-pack"), folder)
        return {}, None
    contents = read_folder(folder)
    pack = compiled(folder, contents)
    if pack.is_amendment or pack.game != game:
        raise JudgeError(say("amendment" if pack.is_amendment else "other-game", game=pack.game), folder)
    return contents, pack


def _read(file: Path) -> Draft:
    text = read_text(file, _RULEBOOK_LIMIT)
    if text.count("\n") > _MOST_LINES:
        raise JudgeError(say("too-many-lines", most=_MOST_LINES), file)
    if re.match(r"(?i)\s*(?:<!doctype|<html|<\?xml|\{\\rtf)", text):
        raise JudgeError(say("not-plain"), file)
    draft = read_rulebook(text)
    if all(section.is_heading for section in draft.sections):
        raise JudgeError(say("no-rules"), file)
    return draft


def _language(chosen: str | None, draft: Draft, pack: Pack | None, file: Path) -> str:
    lang = chosen or draft.lang or (pack.languages[0] if pack else "en")
    if pack and lang not in pack.languages:
        raise JudgeError(say("other-language", lang=lang, languages=pack.languages), file)
    return lang


def _tried(folder: Path, contents: dict[str, bytes]) -> Pack:
    """The pack as the import would leave it, if it can be used."""
    if sum(map(len, contents.values())) > PACK_LIMIT:
        raise too_large(PACK_LIMIT, folder)
    try:
        pack = compiled(folder, contents)
        if not pack.sound:
            raise next(unsound([pack]))
    except JudgeError as fault:
        raise JudgeError(say("would-break", fault=fault.message), fault.file, fault.line) from None
    return pack
