"""Dates and times as spreadsheets and forms write them, in French or English."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import NamedTuple

from rulings.text.spelling import fold

_MONTHS = ("jan", "fev|feb", "mar", "avr|apr", "ma[iy]", "juin|jun", "juil|jul", "aou|aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(
    r"(?<!\d)(\d{1,2}) ?(?::|h(?:eures?)?|(?=[ap]\.?m))(?: ?(\d\d)(?:(?::| ?m(?:in|n)? ?)(\d\d)(?:[.,]\d+)?)?)?"
    r"(?: ?(?:h|min|mn|m|s)\b)? ?(?:([ap])\.? ?m\b\.?)?",
    re.ASCII,
)
_CLOCK_WORDS = {
    r"(?:du soir|de l.apres.midi|in the (?:afternoon|evening))": "pm",
    r"(?:du matin|in the morning)": "am",
    r"(?<!apres.)\b(?:midi|noon)\b": "12h",
    r"\b(?:minuit|midnight)\b(?! ?[0-9]{2}\b(?![/.-]))|(?<![0-9:])24 ?(?::00(?::00)?|h(?: ?00)?)(?![0-9])": "23:59:59",
    r"\b([ap]m) ([0-9]{1,2}:[0-9:]{2,5})(?![0-9])": r"\2 \1",
}
"""Midnight ends its day."""
_DOTTED_CLOCK = re.compile(r"(?<![0-9./])([0-9]{1,2})\.([0-5][0-9])(?:\.([0-5][0-9]))?(?![0-9./])")
_COMPACT_CLOCK = re.compile(r"(?<=[0-9]{2}t)([0-2][0-9])([0-5][0-9])([0-5][0-9])?(?![0-9:])")
_ZONE = re.compile(r"(?:(?:gmt|utc?|tu|z)|(?:gmt|utc)? ?([+−-]) ?([01]?[0-9])(?:[:h]?([0-5][0-9])|h)?)(?: ?[(\[].*)?")
_ZONE_NAMES = {"wet": 0, "west": 1, "bst": 1, "cet": 1, "hnec": 1, "cest": 2, "haec": 2, "eet": 2, "eest": 3, "jst": 9}
_ZONE_NAMES |= {"est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7}
_ZONE_NAMES |= {"hne": -5, "hae": -4}
_PLACE = re.compile(r"(?:heure d[eu] |heure d')?(.+?)(?: time)?")
_TOKEN = re.compile(r"[0-9]+|[a-z]+")
_SERIAL = re.compile(r"[3-6][0-9]{4}(?:[.,][0-9]+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)


class Timestamp(NamedTuple):
    """A time on its writer's clock, without a zone. `other` is the reading with day and month swapped, if in doubt."""

    time: datetime
    other: datetime | None = None


def read_timestamps(cells: Iterable[str], day_first: bool = False) -> dict[str, Timestamp]:
    """The cells of one column that are dates. A single 25/03 among them settles the order of day and month for all.

    `day_first` says that the table is known to be French, which settles it too, unless a cell shows otherwise.
    """
    readings = {cell: _readings(cell) for cell in set(cells)}
    shows_day_first = any(day and not month for day, month in readings.values())
    shows_month_first = any(month and not day for day, month in readings.values())
    timestamps = {}
    for cell, (day, month) in readings.items():
        if not (day and month) or day == month:
            if time := day or month:
                timestamps[cell] = Timestamp(time)
        elif shows_day_first != shows_month_first:
            timestamps[cell] = Timestamp(day if shows_day_first else month)
        else:
            timestamps[cell] = Timestamp(day, None if day_first and not shows_month_first else month)
    return timestamps


def after_clock(cell: str) -> str:
    """What a time says after its clock: its zone, or else words that leave it in doubt."""
    return _split(_plain(cell))[2].strip(" .,]")


def zone_of(cell: str) -> tzinfo | None:
    """The zone that a time states after its clock."""
    return read_zone(words) if (words := after_clock(cell)) else None


def read_zone(typed: str) -> tzinfo | None:
    """`+01:00`, `GMT+1`, `CET`, `Europe/Paris` or `heure de Paris`."""
    text = _plain(typed).strip("[]")
    text = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    if text in _ZONE_NAMES:
        return timezone(timedelta(hours=_ZONE_NAMES[text]))
    if found := _ZONE.fullmatch(text):
        offset = timedelta(hours=int(found[2] or 0), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    place = _PLACE.fullmatch(text)
    return named_zone(place[1]) if place else None


def named_zone(typed: str) -> tzinfo | None:
    """A zone that follows summer time, by its name or its city."""
    import zoneinfo

    name = zone_names().get("_".join(fold(typed).split()))
    return zoneinfo.ZoneInfo(name) if name else None


@cache
def zone_names() -> dict[str, str]:
    import zoneinfo

    names = sorted(zoneinfo.available_timezones())
    return {fold(name.rpartition("/")[2]): name for name in reversed(names)} | {fold(name): name for name in names}


def has_clock(cell: str) -> bool:
    text = _plain(cell)
    return _split(text)[0] != text


def _plain(cell: str) -> str:
    return " ".join(fold(cell[:80]).split())


def _split(text: str) -> tuple[str, tuple[int, int, int], str]:
    """The date, the clock, and what follows them both."""
    for words, clock in _CLOCK_WORDS.items():
        text = re.sub(words, clock, text)
    # 21.00 is a clock only after a date, which may have dots of its own.
    dotted = (each for each in _DOTTED_CLOCK.finditer(text) if len(re.findall("[0-9]+", text[: each.start()])) >= 2)
    if odd := next(dotted, None) or _COMPACT_CLOCK.search(text):
        text = text[: odd.start()] + ":".join(filter(None, odd.groups())) + text[odd.end() :]
    match = _CLOCK.search(text)
    if match is None:
        return text, (0, 0, 0), ""
    hour = int(match[1]) % 12 + 12 * (match[4] == "p") if match[4] else int(match[1])
    before, after = text[: match.start()], text[match.end() :]
    clock_read = hour, int(match[2] or 0), int(match[3] or 0)
    return (before, clock_read, after) if any(map(str.isdigit, before)) else (after, clock_read, "")


def _readings(cell: str) -> tuple[datetime | None, datetime | None]:
    """The time if the day comes first, and if the month does."""
    text = _plain(cell)
    if _SERIAL.fullmatch(text):
        time = _SPREADSHEET_EPOCH + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
        return time, time
    text, clock, _ = _split(text)
    tokens = _TOKEN.findall(text)
    numbers = [token for token in tokens if token.isdigit()]
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    # The last such word, because "mardi" starts like "mars".
    named = [str(rank) for token in tokens for rank, start in enumerate(_MONTHS, 1) if re.match(start, token)][-1:]
    if named and len(numbers) == 2:
        day, year = numbers[::-1] if len(numbers[0]) == 4 else numbers
        time_named = _time(year, named[0], day, clock)
        return time_named, time_named
    if named or len(numbers) != 3:
        return None, None
    first, second, third = numbers
    if len(first) == 4:
        return _time(first, second, third, clock), _time(first, second, third, clock)
    return _time(third, second, first, clock), _time(third, first, second, clock)


def _time(year: str, month: str, day: str, clock: tuple[int, int, int]) -> datetime | None:
    if len(year) not in (2, 4):
        return None
    try:
        return datetime(int(year) + 2000 * (len(year) == 2), int(month), int(day), *clock)
    except (ValueError, OverflowError):
        return None
