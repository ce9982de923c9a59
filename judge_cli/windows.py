"""What a Windows console and its shell leave to the program."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import cache

_ESCAPE_CODES = 0x0004
"""ENABLE_VIRTUAL_TERMINAL_PROCESSING, in SetConsoleMode."""


def is_here() -> bool:
    return sys.platform == "win32"


def expanded(words: Sequence[str]) -> Iterator[str]:
    """The command line as a Unix shell would hand it over. Click would also take `ana[1].txt` for a pattern.

    Only `deck` takes several files, and in a question `?` is no pattern.
    """
    import glob

    for word in words:
        path = os.path.expanduser(word) if word.startswith(("~/", "~\\")) else word  # noqa: PTH111
        is_pattern = words[0] == "deck" and not {"*", "?"}.isdisjoint(path)
        yield from (is_pattern and sorted(glob.glob(path.replace("[", "[[]")))) or [path]  # noqa: PTH207


@cache
def shows_colour(descriptor: int) -> bool:
    """Ask the console to obey escape codes. The classic one prints them as text until then, and an old one refuses."""
    import ctypes

    kernel, mode = getattr(ctypes, "windll").kernel32, ctypes.c_ulong()  # noqa: B009
    kernel.GetStdHandle.restype = ctypes.c_void_p
    console = ctypes.c_void_p(kernel.GetStdHandle(-10 - descriptor))
    return bool(
        kernel.GetConsoleMode(console, ctypes.byref(mode))
        and kernel.SetConsoleMode(console, mode.value | _ESCAPE_CODES)
    )
