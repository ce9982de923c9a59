"""The user's private cache of compiled packs and search indexes. Anything in it can be rebuilt."""

import os
import sys
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

from rulings.files.disk import write_whole
from rulings.text.errors import JudgeError

_MOST_BYTES = 200_000_000
_MOST_FILES = 200
_HOUR = 3600
_DAY = 24 * _HOUR
_STALE = 60 * _DAY


def digest(parts: Iterable[bytes]) -> str:
    hashed = blake2b(digest_size=16)
    for part in parts:
        hashed.update(len(part).to_bytes(8))
        hashed.update(part)
    return hashed.hexdigest()


def fetch(kind: str, key: str) -> bytes | None:
    """What was stored, unless it is missing or damaged, or another user could have written it."""
    path = _path(kind, key)
    try:
        with path.open("rb", buffering=0) as stream:
            facts = os.fstat(stream.fileno())
            if sys.platform != "win32" and facts.st_uid != os.getuid():
                return None
            checksum, content = stream.read(4), stream.read()
    except OSError:
        return None
    if time.time() - facts.st_mtime > _HOUR:
        with suppress(OSError):
            os.utime(path)
    return content if checksum == _checksum(path, content) else None


def store(kind: str, key: str, content: bytes) -> None:
    """Keep `content` if the cache can be written. If not, the next run builds it again."""
    path = _path(kind, key)
    with suppress(OSError, JudgeError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, _checksum(path, content) + content)
        _prune(path)


def _checksum(path: Path, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(path.name.encode())).to_bytes(4)


def _path(kind: str, key: str) -> Path:
    return folder() / f"{kind}-{digest([key.encode()])}-{_code_version()}.cache"


def folder() -> Path:
    if chosen := os.environ.get("JUDGE_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("judge", appauthor=False)


@cache
def _code_version() -> str:
    """Changes with the Python, and with any release or edit of a file of the package, wherever it lies."""
    stamps, folders = [], [os.fspath(Path(__file__).parents[1])]
    while folders:
        with os.scandir(folders.pop()) as listing:
            for each in listing:
                if not each.is_dir():
                    stamps.append((each.stat().st_mtime_ns, each.stat().st_size))
                elif each.name != "__pycache__":
                    folders.append(each.path)
    return digest([repr((sys.version_info[:2], sorted(stamps))).encode()])[:16]


def _prune(newest: Path) -> None:
    """Drop what lay unused for two months, or for a day if other code wrote it; then, past the bounds, the idlest."""
    now, size, count = time.time(), 0, 0
    files = [(file, file.stat()) for file in newest.parent.glob("*.cache")]
    for file, facts in sorted(files, key=lambda pair: (pair[0] != newest, -pair[1].st_mtime)):
        is_stale = now - facts.st_mtime > (_STALE if file.stem.endswith(_code_version()) else _DAY)
        if file != newest and (is_stale or size + facts.st_size > _MOST_BYTES or count >= _MOST_FILES):
            file.unlink(missing_ok=True)
        else:
            size, count = size + facts.st_size, count + 1
    for unfinished in newest.parent.glob(".*.cache.*.tmp"):
        if now - unfinished.stat().st_mtime > _HOUR:
            unfinished.unlink(missing_ok=True)
