"""Pointing at the very line of a fault that is found after its file was read."""

from functools import lru_cache
from pathlib import Path

from rulings.errors import JudgeError
from rulings.files import MB, read_text
from rulings.language import Message

_LOOK_AHEAD_LINES = 80


def error_near(message: Message, file: str, line: int, words: str) -> JudgeError:
    """An error at the first line that holds `words`, in the table that starts at `line`."""
    try:
        following = _lines(file, Path(file).stat().st_mtime_ns)[line - 1 : line + _LOOK_AHEAD_LINES]
    except (JudgeError, OSError):
        following = []
    for spelling in (f'"{words}"', f"[[{words}]]", words):
        for offset, text in enumerate(following):
            if offset and text.strip() == following[0].strip():
                break
            if spelling in text:
                return JudgeError(message, file, line + offset)
    return JudgeError(message, file, line)


@lru_cache(maxsize=1)
def _lines(file: str, _modified: int) -> list[str]:
    return read_text(Path(file), 50 * MB).split("\n")
