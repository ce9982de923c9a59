"""The table of contents: which heading or rule each rule stands under."""

import re
from collections.abc import Iterator

from rulings.rules.entries import Entry, number_order
from rulings.rules.rulebook import Rulebook

_LAST_PART = re.compile(r"(?<=[0-9])[a-z]+$|\.(?![0-9]+[a-z]+$)[^.]*$")


def is_title_only(entry: Entry) -> bool:
    """Whether the entry only names what stands under it, as "702.9 Flying" does."""
    return not entry.text or entry.text == entry.title


class Contents:
    def __init__(self, book: Rulebook) -> None:
        self._entries = {entry.number: entry for entry in book.of_kind("heading", "rule")}
        self._parents: dict[str, Entry] = {}
        self._children: dict[str | None, list[Entry]] = {}
        for entry in sorted(self._entries.values(), key=lambda entry: number_order(entry.number)):
            parent = self._find_parent(entry)
            if parent and entry not in (parent, *self.ancestors(parent)):
                self._parents[entry.number] = parent
            else:
                parent = None
            self._children.setdefault(parent.number if parent else None, []).append(entry)

    def children(self, entry: Entry | None = None) -> list[Entry]:
        """What stands directly under an entry; with none, the chapters."""
        return self._children.get(entry.number if entry else None, [])

    def ancestors(self, entry: Entry) -> list[Entry]:
        """From the chapter down to the entry's parent."""
        found: list[Entry] = []
        while parent := self._parents.get((found[0] if found else entry).number):
            found.insert(0, parent)
        return found

    def walk(self, entry: Entry | None = None) -> Iterator[Entry]:
        """Everything under an entry, in reading order."""
        waiting = self.children(entry)[::-1]
        while waiting:
            yield (child := waiting.pop())
            waiting += self.children(child)[::-1]

    def _find_parent(self, entry: Entry) -> Entry | None:
        if entry.under:
            return self._entries.get(entry.under)
        number = entry.number
        while (shorter := _LAST_PART.sub("", number)) != number:
            if shorter in self._entries:
                return self._entries[shorter]
            number = shorter
        return None
