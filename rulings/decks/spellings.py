"""The patterns and words of `spellings.toml`, which the deck page's script reads too."""

import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from rulings.card_names import name_key

SPELLINGS: dict[str, Any] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("{alnum}", r"(?u:[^\W_])"), re.IGNORECASE | re.ASCII)


class _Patterns(dict[str, re.Pattern[str]]):
    """Each is compiled when first used: most lists need few, and together they take longer than a check."""

    def __missing__(self, name: str) -> re.Pattern[str]:
        return self.setdefault(name, _compile(SPELLINGS["patterns"][name]))


PATTERNS = _Patterns()
COUNTS = [
    (_compile(each["pattern"]), each.get("firm", False), each.get("after", False)) for each in SPELLINGS["counts"]
]
WORDS = {name: frozenset(map(name_key, words)) for name, words in SPELLINGS["words"].items()}

EDGES = " -:;,.=*_~/>→`"
LINE_LIMIT = 2000
SHOWN_LIMIT = 80

_GARBLED = re.compile("Ã([\xa0-\xbf])")


def clean(raw: str) -> str:
    """The line without its markup, and with one kind of digit, dash and space."""
    if not raw.isascii():
        # A spreadsheet that opens UTF-8 as Windows-1252 makes "Ã©" of "é".
        raw = _GARBLED.sub(lambda found: chr(ord(found[1]) + 64), raw.replace("Ã‰", "É").replace("â€™", "'"))
        raw = unicodedata.normalize("NFKC", PATTERNS["invisible"].sub("", raw))
        raw = PATTERNS["times"].sub(" x ", PATTERNS["dash"].sub("-", raw))
    return " ".join(PATTERNS["markup"].sub(" ", raw).split())


def shown(text: str) -> str:
    return text if len(text) <= SHOWN_LIMIT else text[:SHOWN_LIMIT] + "…"
