"""What the last build of the same games worked out, so that the next one does only what has changed."""

import zlib

from msgspec import msgpack

from rulings.files import cache


class Memo:
    """A key must follow from all that its content does. What a build does not ask for is forgotten."""

    def __init__(self, name: str) -> None:
        self._name = name
        stored = cache.fetch("pages", name)
        self._before = msgpack.decode(stored, type=dict[str, bytes]) if stored else {}
        self._now: dict[str, bytes] = {}

    def recall(self, key: str) -> bytes | None:
        if packed := self._before.get(key):
            self._now[key] = packed
        return zlib.decompress(packed) if packed else None

    def keep(self, key: str, content: bytes) -> bytes:
        self._now[key] = zlib.compress(content, 1)
        return content

    def save(self) -> None:
        cache.store("pages", self._name, msgpack.encode(self._now))
