"""Dates as people type them."""

import datetime
import re

from rulings.errors import JudgeError
from rulings.language import Catalog
from rulings.spelling import fold

say = Catalog(__file__)

_MONTHS = (
    ("jan",),
    ("fev", "feb"),
    ("mar",),
    ("avr", "apr"),
    ("mai", "may"),
    ("juin", "jun"),
    ("juil", "jul"),
    ("aou", "aug"),
    ("sep",),
    ("oct",),
    ("nov",),
    ("dec",),
)


def parse_day(typed: str) -> datetime.date | None:
    """The day that `typed` names, or None. One whose day and month could be swapped is an error."""
    words = re.findall(r"[0-9]+|[a-z]+", re.sub(r"(?<=[0-9])(er|st|nd|rd|th)\b", "", fold(typed[:100])))
    numbers = [int(word) for word in words if word.isdigit()]
    months = [month for word in words for month, starts in enumerate(_MONTHS, 1) if word.startswith(starts)]
    if len(words) != 3 or len(numbers) + len(months) != 3 or len(numbers) < 2 or max(numbers) < 1000:
        return None
    if months:
        orders = [(max(numbers), months[0], min(numbers))]
    elif numbers[0] >= 1000:
        orders = [(numbers[0], numbers[1], numbers[2])]
    else:
        orders = [(numbers[2], numbers[1], numbers[0]), (numbers[2], numbers[0], numbers[1])]
    days = sorted({day for order in orders if (day := _day(*order))})
    if len(days) > 1:
        raise JudgeError(say("ambiguous", typed=typed, first=days[0], second=days[1]))
    return days[0] if days else None


def _day(year: int, month: int, day: int) -> datetime.date | None:
    try:
        return datetime.date(year, month, day)
    except (ValueError, OverflowError):
        return None
