"""Reading `judge.toml`, as far as it can be read before the game is known."""

import datetime
import re
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from rulings.events.folder import SETTINGS, find_file
from rulings.files.disk import MB, file_error, read_text
from rulings.files.toml import TomlFile, with_plain_spaces
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold, nearest, printable
from rulings.text.timestamps import has_clock, named_zone, read_timestamps, read_zone, zone_names, zone_of

say = Catalog(__file__)

FORMAT = 1

# TOML refuses "2009-02-06 20:00" and "25/03/2009", so these two values are read as text.
_BARE_TIME = re.compile(r"""^([ \t]*(?:date|deadline)[ \t]*=[ \t]*)([0-9][^#\n"'\\]*)(?=#|$)""", re.MULTILINE)
# In a Windows path, TOML would refuse "..\club" and read a tab in "..\tournoi".
_PATHS = re.compile(r"^[ \t]*(?:amendments|packs|cards)[ \t]*=[ \t]*(?:\[[^\]=]*|.*)", re.MULTILINE)

Names = str | list[str]


class Settings(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: int
    game: str | None = None
    name: str = ""
    date: str | None = None
    deadline: str | None = None
    timezone: str | None = None
    amendments: Names = []
    packs: Names = []
    cards: Names = []
    banned: Names = []
    limited: dict[str, Annotated[int, Meta(ge=0, le=1_000_000)]] = {}
    freed: Names = []
    readings: dict[str, str] = {}
    rules: dict[str, Any] = {}


class Event(Struct, frozen=True, kw_only=True):
    folder: Path
    name: str
    date: datetime.date | None
    deadline: datetime.datetime | None
    """On the event's own clock."""
    zone: datetime.tzinfo | None
    packs: tuple[Path, ...]
    card_files: tuple[Path, ...]
    settings: Settings
    toml: TomlFile

    def error(self, message: Message, *key: str) -> JudgeError:
        return self.toml.error(message, *key)


def read_event(folder: Path) -> Event:
    """The event of a folder. The path of its `judge.toml` will do too."""
    if folder.name.lower() == SETTINGS and folder.is_file():
        folder = folder.parent
    path = None if folder.is_file() else find_file(folder, SETTINGS)
    if path is None:
        raise JudgeError(say("no-event"), folder)
    # Before the two repairs below, which look for plain spaces.
    text = with_plain_spaces(read_text(path, MB))
    text = _PATHS.sub(lambda found: re.sub(r"\\{1,2}", "/", found[0]), text)
    toml = TomlFile(path, _BARE_TIME.sub(r'\1"\2"', text))
    toml.require_format(FORMAT)
    _refuse_stray_keys(toml)
    settings = toml.convert(Settings)
    date = _time(toml, "date", settings.date)
    deadline = _time(toml, "deadline", settings.deadline)
    if deadline and not has_clock(settings.deadline or ""):
        deadline = deadline.replace(hour=23, minute=59, second=59)
    zone, stated = _zone(toml, settings.timezone), zone_of(settings.deadline or "")
    if deadline and zone and stated:
        deadline = deadline.replace(tzinfo=stated).astimezone(zone).replace(tzinfo=None)
    return Event(
        folder=folder,
        name=printable(" ".join(settings.name.split()) or folder.resolve().name),
        date=date.date() if date else None,
        deadline=deadline,
        zone=zone or stated,
        packs=(*_paths(toml, "packs", settings.packs), *_paths(toml, "amendments", settings.amendments)),
        card_files=_paths(toml, "cards", settings.cards),
        settings=settings,
        toml=toml,
    )


def as_list(names: Names) -> list[str]:
    return [name.strip() for name in ([names] if isinstance(names, str) else names) if name.strip()]


def _refuse_stray_keys(toml: TomlFile) -> None:
    """A line added at the end of the file falls into the last table."""
    for table in ("limited", "readings", "rules"):
        inside = toml.data.get(table)
        for key in inside if isinstance(inside, dict) else ():
            if key in Settings.__struct_fields__:
                raise toml.error(say("stray-key", key=key, table=table), table, key)


def _time(toml: TomlFile, key: str, typed: str | None) -> datetime.datetime | None:
    if typed is None:
        return None
    stamp = read_timestamps([typed]).get(typed)
    if stamp is None:
        raise toml.error(say(f"bad-{key}", typed=typed.strip()[:80]), key)
    if stamp.other:
        raise toml.error(say("ambiguous", typed=typed.strip(), first=stamp.time.date(), second=stamp.other.date()), key)
    return stamp.time


def _zone(toml: TomlFile, typed: str | None) -> datetime.tzinfo | None:
    if typed is None:
        return None
    # As an event's zone, `CET` is the one that follows summer time.
    zone = (named_zone(typed) if typed.strip().isalpha() else None) or read_zone(typed)
    if zone is None:
        example = zone_names().get(nearest(fold(typed), zone_names()) or "", "Europe/Paris")
        raise toml.error(say("bad-zone", typed=typed.strip()[:80], example=example), "timezone")
    return zone


def _paths(toml: TomlFile, key: str, names: Names) -> tuple[Path, ...]:
    # The folder travels between systems, so either slash separates.
    paths = tuple(Path(toml.path).parent / printable(name).replace("\\", "/") for name in as_list(names))
    for path in paths:
        try:
            path.stat()
        except OSError as error:
            raise toml.error(say("bad-path", path=str(path), why=file_error(error, path).message), key) from None
    return paths
