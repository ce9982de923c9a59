"""A day as someone types it in an option or a setting."""

import datetime
import re

from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.timestamps import read_timestamps

say = Catalog(__file__)

# Without a year in full, "1.2.30" and "40000" are a version's name rather than a day.
_FULL_YEAR = re.compile(r"(?<![0-9])[0-9]{4}(?:[0-9]{4})?(?![0-9])")


def parse_day(typed: str) -> datetime.date | None:
    """The day that `typed` names, or None. One whose day and month could be swapped is an error."""
    found = read_timestamps([typed]).get(typed) if _FULL_YEAR.search(typed) else None
    if found and found.other:
        first, second = sorted((found.time.date(), found.other.date()))
        raise JudgeError(say("ambiguous", typed=typed, first=first, second=second))
    return found.time.date() if found else None
