"""`judge import`: telling what a file holds, and putting it into a pack."""

import datetime
import re
import unicodedata
from pathlib import Path
from typing import Literal

from rulings.cards.columns import ROLES
from rulings.files.disk import StrPath
from rulings.importing.answer_tables import answer_rows
from rulings.importing.answers import ImportedAnswers, add_answers, questions_among
from rulings.importing.ban_lists import ImportedBans, add_ban_list, is_ban_list, read_ban_list
from rulings.importing.card_lists import ImportedCards, add_cards
from rulings.importing.destination import RESERVED, Destination, destination
from rulings.importing.records import Upload
from rulings.importing.rulebooks import Imported, add_edition, draft_of
from rulings.packs.compiling import LANGUAGE_CODE
from rulings.rules.entries import Version
from rulings.rules.pack import MANIFEST
from rulings.text.dates import parse_day
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

FileKind = Literal["rules", "cards", "bans", "answers"]

_VERSION_NAME = re.compile(r"[^\W_](?:[\w. -]{0,58}[^\W_])?")
_RULE = re.compile(r"(?:[^\W\d]{4,8} |§ ?)?(?:[0-9]+[.-][0-9]\S*|[0-9]+[.):]|[A-Z]\.[0-9]\S*) ")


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
    done = import_file(
        file, into, kind="rules", game=game, version=version, lang=lang, effective=effective, force=force
    )
    assert isinstance(done, Imported)
    return done


def import_file(
    file: StrPath,
    into: StrPath,
    *,
    kind: FileKind | None = None,
    game: str | None = None,
    version: str | None = None,
    lang: str | None = None,
    effective: datetime.date | str | None = None,
    card: str | None = None,
    force: bool = False,
) -> Imported | ImportedCards | ImportedBans | ImportedAnswers:
    """Put a rulebook, a card list, a ban list or official answers into the pack `into`. Its content tells which."""
    day = _day(effective) if isinstance(effective, str) else effective
    if lang is not None and not LANGUAGE_CODE.fullmatch(lang):
        raise JudgeError(say("language-code", code=lang))
    upload = Upload(Path(file))
    kind = kind or _kind(upload)
    with destination(Path(into), game, force=force) as place:
        if kind == "cards":
            return add_cards(upload.content, upload.path, place)
        if kind == "answers":
            return add_answers(upload, place, card, day, lang)
        if kind == "bans":
            bans = read_ban_list(upload, version)
            name = re.sub(r"[^\w. -]+", " ", bans.name or str(day or bans.effective or upload.path.stem))[:60]
            chosen = _version(place, name.strip("._- ") if version is None else version, day)
            return add_ban_list(bans, upload, place, chosen, lang, force=force)
        draft = draft_of(upload.prose(), upload.path)
        if version is None and any(entry.since for entry in (place.pack.entries if place.pack else ())):
            raise JudgeError(say("which-version", versions=[each.name for each in place.versions]))
        return add_edition(draft, upload.path, place, _version(place, "1" if version is None else version, day), lang)


def _kind(upload: Upload) -> FileKind:
    if any("rotated" in each and "date_start" in each for each in upload.objects or ()):
        raise JudgeError(say("rotations"), upload.path)
    if any(answer_rows(upload, is_said=False)):
        return "answers"
    card = next(upload.rows(ROLES, lambda columns: "name" in columns), None)
    columns = card.titles if card else {}
    # A rulebook may be a table too: of numbers, titles and texts, and of nothing that only cards have.
    if card and "text" in columns and columns.keys().isdisjoint(("type", "series", "factions")):
        is_titled = columns["name"].lower() in ("title", "titre") and upload.objects is None
        return "rules" if is_titled or re.fullmatch(r"[0-9]+\.[0-9.]*", str(card.cells.get("number"))) else "cards"
    asked, rules = questions_among(upload.opening_lines), sum(map(_is_a_rule, upload.opening_lines))
    if len(columns) < 2 and (rules > asked or 20 * asked > len(upload.opening_lines)):
        return "rules" if rules > asked else "answers"
    if is_ban_list(upload):
        return "bans"
    return "cards" if card or upload.objects is not None else "answers" if asked else "rules"


def _is_a_rule(line: str) -> bool:
    is_sentence = line.endswith((".", ":")) or line.count(" ") > 7
    return is_sentence and bool(_RULE.match(line)) and not questions_among([line])


def _day(typed: str) -> datetime.date:
    if day := parse_day(typed):
        return day
    raise JudgeError(say("not-a-date", typed=typed))


def _version(place: Destination, typed: str, day: datetime.date | None) -> Version:
    """Under the name that the pack already has for it, if it has one."""
    name = unicodedata.normalize("NFC", typed.strip())
    if not _VERSION_NAME.fullmatch(name) or RESERVED.fullmatch(name):
        raise JudgeError(say("version-name", name=name))
    known = place.version(name)
    if known and day and known.first_day not in (None, day):
        raise JudgeError(
            say("other-date", version=known.name, day=known.first_day), place.folder / MANIFEST, known.line
        )
    return Version(name=known.name if known else name, effective=day)
