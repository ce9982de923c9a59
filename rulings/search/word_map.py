"""A table by word that is decoded only where it is looked at: a question holds ten of an index's ten thousand words."""

from collections import defaultdict
from collections.abc import ItemsView, Iterator, Mapping
from typing import Any, TypeVar

import msgspec

V = TypeVar("V")

_OPENING = 2


class WordMap(Mapping[str, V]):
    """Stored, it is in parts, one for the words of each opening. Its values are plain strings, numbers and lists."""

    def __init__(self, words: dict[str, V], parts: dict[str, bytes] | None = None) -> None:
        self._words, self._parts = words, parts or {}

    def __getitem__(self, word: str) -> V:
        self._decode(word[:_OPENING])
        return self._words[word]

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())

    def items(self) -> ItemsView[str, V]:
        return self._whole().items()

    def _whole(self) -> dict[str, V]:
        for opening in list(self._parts):
            self._decode(opening)
        return self._words

    def _decode(self, opening: str) -> None:
        if part := self._parts.get(opening):
            self._words.update(msgspec.msgpack.decode(part))
            self._parts.pop(opening, None)


def in_parts(words: WordMap[Any]) -> dict[str, bytes]:
    """The `enc_hook` of a record that holds some."""
    parts: dict[str, dict[str, Any]] = defaultdict(dict)
    for word, value in words.items():
        parts[word[:_OPENING]][word] = value
    return {opening: msgspec.msgpack.encode(part) for opening, part in parts.items()}


def from_parts(_type: type, parts: dict[str, bytes]) -> WordMap[Any]:
    """Its `dec_hook`."""
    return WordMap({}, parts)
