"""The line of each key of a TOML text, so that every fault can be pointed at. `tomllib` keeps none."""

import re
from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path

from rulings.files.disk import MB, read_text
from rulings.files.typed_records import KeyPath
from rulings.text.errors import JudgeError
from rulings.text.language import Message

_PART = r"""[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'"""
_KEY = rf"(?:{_PART})(?:[ \t]*\.[ \t]*(?:{_PART}))*"
# Compiled when first used, which a command that finds its packs in the cache never does.
_TOKEN = (
    "(?ms)"
    rf"^[ \t]*(?P<open>\[\[?)[ \t]*(?P<header>{_KEY})[ \t]*\]\]?[ \t]*(?=#|$)"
    rf"|^[ \t]*(?P<key>{_KEY})[ \t]*="
    r'''|"""(?:[^"\\]+|\\.|"(?!""))*+"{3,5}|'{3}.*?'{3,5}|"(?:[^"\\\n]+|\\.)*+"|'[^'\n]*'|#[^\n]*'''
    r"|(?P<bracket>[\[\]])"
)


class Lines:
    def __init__(self, text: str) -> None:
        self._text = text.split("\n")
        self._keys: dict[KeyPath, int] = {}
        self._tables: list[tuple[int, KeyPath]] = [(0, ())]
        repeats: dict[KeyPath, int] = {}
        line, position, open_brackets = 1, 0, 0
        for token in re.finditer(_TOKEN, text):
            if token["bracket"]:
                open_brackets += 1 if token["bracket"] == "[" else -1
            elif not open_brackets and (token["header"] or token["key"]):
                line += text.count("\n", position, token.start())
                position = token.start()
                if token["header"]:
                    self._tables.append((line, _table_path(_parts(token["header"]), token["open"] == "[[", repeats)))
                path = (*self._tables[-1][1], *_parts(token["key"] or ""))
                while path and path not in self._keys:
                    self._keys[path] = line
                    path = path[:-1]

    def of(self, *path: str | int) -> int:
        """The line of a key, or else of the nearest table that holds it."""
        while path and path not in self._keys:
            path = path[:-1]
        return self._keys.get(path, 1)

    def holding(self, words: str, start: int) -> int:
        """The first line from `start` on that holds `words`, within the same table; or else `start`."""
        at = bisect_right(self._tables, start, key=lambda table: table[0])
        table = self._tables[at - 1][1]
        ends = (line - 1 for line, path in islice(self._tables, at, None) if path[: len(table)] != table)
        lines = list(enumerate(self._text[start - 1 : next(ends, None)], start))
        spellings = (f'"{words}"', f"[[{words}]]", words)
        return next((line for spelling in spellings for line, text in lines if spelling in text), start)


def error_near(message: Message, file: str, line: int, words: str) -> JudgeError:
    """An error at the line that holds `words`, for a fault that is found after its file was read."""
    with suppress(JudgeError, OSError):
        line = _reopened(file, Path(file).stat().st_mtime_ns).holding(words, line)
    return JudgeError(message, file, line)


@lru_cache(maxsize=1)
def _reopened(file: str, _modified: int) -> Lines:
    return Lines(read_text(Path(file), 50 * MB))


@lru_cache
def _parts(key: str) -> tuple[str, ...]:
    return tuple(part.strip("\"'") for part in re.findall(_PART, key))


def _table_path(parts: tuple[str, ...], repeated: bool, repeats: dict[KeyPath, int]) -> KeyPath:
    path: KeyPath = ()
    for depth, part in enumerate(parts, 1):
        path = (*path, part)
        if repeated and depth == len(parts):
            repeats[path] = repeats.get(path, -1) + 1
        if path in repeats:
            path = (*path, repeats[path])
    return path
