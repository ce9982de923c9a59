"""The patterns and words of `spellings.toml`, which the deck page's script reads too."""

import re
import tomllib
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any

from rulings.cards.names import name_key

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
NUMBERS = {word: int(number) for number, words in SPELLINGS["numbers"].items() for word in words}
WORDS = {name: frozenset(map(name_key, words)) for name, words in SPELLINGS["words"].items()}

EDGES = " -:;,.=*_~/>→`"
LINE_LIMIT = 2000
SHOWN_LIMIT = 80

_FIRST_SURROGATE = 0xD800
_GARBLED = re.compile("Ã([\xa0-\xbf])")


def clean(raw: str) -> str:
    """The line without its markup, and with one kind of digit, dash and space."""
    if "&" in raw:
        raw = PATTERNS["entity"].sub(_unescaped, raw)
    if not raw.isascii():
        # A spreadsheet that opens UTF-8 as Windows-1252 makes "Ã©" of "é".
        raw = _GARBLED.sub(lambda found: chr(ord(found[1]) + 64), raw.replace("Ã‰", "É").replace("â€™", "'"))
        raw = unicodedata.normalize("NFKC", PATTERNS["invisible"].sub("", raw))
        raw = PATTERNS["times"].sub(" x ", PATTERNS["dash"].sub("-", raw))
    return " ".join(PATTERNS["markup"].sub(" ", raw).split())


@cache
def entities() -> dict[str, str]:
    """HTML's names for characters, and the numbers that pages take from Windows-1252."""
    from html.entities import name2codepoint

    windows = {str(code): bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
    return {name: chr(code) for name, code in name2codepoint.items()} | {"apos": "'"} | windows


def _unescaped(entity: re.Match[str]) -> str:
    decimal, hexadecimal, name = entity.groups()
    if name:
        return entities().get(name, entity[0])
    code = int(decimal) if decimal else int(hexadecimal, 16)
    return entities().get(str(code), chr(code)) if code < _FIRST_SURROGATE else entity[0]


def shown(text: str) -> str:
    return text if len(text) <= SHOWN_LIMIT else text[:SHOWN_LIMIT] + "…"
