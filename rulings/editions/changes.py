"""What changed between two versions of a game's rules."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from rulings.editions.renumbering import CITATION, successors
from rulings.rules.entries import Entry, Kind, Version, number_order
from rulings.rules.event_rules import HouseRules
from rulings.rules.limits import describe_limit
from rulings.rules.pack import EDITIONS
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, markdown_of, title_of
from rulings.text.markup import parse, plain
from rulings.text.word_diff import wording

ChangeKind = Literal["added", "removed", "changed", "renumbered"]

_NUMBERED: tuple[Kind, ...] = ("heading", "rule")
_REMARKS: tuple[Kind, ...] = ("term", "erratum", "ruling", "faq", "open_point")
"""A gap is none of them: it tells what the sources leave out, and changes no rule."""


class Change(Struct, frozen=True, kw_only=True, gc=False):
    rule: str
    """The new number; of what was removed, its last one; of a limit, the card, or nothing if it binds several."""
    kind: ChangeKind
    was: str | None
    """The old number, whether or not it differs. None for what was added."""
    entry_kind: Kind | Literal["limit"]
    game: str
    version: str
    title: str = ""
    old_title: str = ""
    old: str = ""
    new: str = ""
    """Plain text, as is `old`."""
    references_only: bool = False
    """Whether the words differ only by references that followed a renumbering."""


def changes(book: Rulebook, start: Version, end: Version) -> list[Change]:
    """Headings and rules in their order, then limited cards, terms, and the errata and answers of amendments."""
    book = book.changed(house=HouseRules())
    comparison = _Comparison(book.at(start), book.at(end))
    numbered = sorted(comparison.of(*_NUMBERED), key=lambda change: number_order(change.rule))
    return [*numbered, *comparison.limits(), *comparison.restrictions(), *comparison.of(*_REMARKS)]


class _Comparison:
    def __init__(self, old: Rulebook, new: Rulebook) -> None:
        self._old, self._new = old, new
        self._crossed = {version.name for version in new.in_force} - {version.name for version in old.in_force}
        self._own_files = {entry.file for entry in new.pack.entries}
        self._moves = _moves(old, new)

    def of(self, *kinds: Kind) -> Iterator[Change]:
        origins = {new: old for old, new in self._moves.items()}
        for entry in self._old.of_kind(*kinds):
            if entry.number not in self._moves and self._matters(entry):
                yield self._change("removed", entry, None)
        for entry in filter(self._matters, self._new.of_kind(*kinds)):
            if entry.number not in origins:
                yield self._change("added", None, entry)
            elif change := self._compared(self._old.entries[origins[entry.number]], entry):
                yield change

    def limits(self) -> Iterator[Change]:
        for card in sorted(self._old.limits.keys() | self._new.limits.keys()):
            old, new = self._old.limits.get(card), self._new.limits.get(card)
            if not (old and new and old.copies == new.copies):
                yield Change(
                    rule=card,
                    kind="changed" if old and new else "added" if new else "removed",
                    was=card if old else None,
                    entry_kind="limit",
                    game=self._new.game,
                    version=(new.version if new and new.version else self._new.version).name,
                    title=known.name if (known := self._new.cards.one(card)) else "",
                    old=self._old.say(describe_limit(old, self._old.cards)) if old else "",
                    new=self._new.say(describe_limit(new, self._new.cards)) if new else "",
                )

    def restrictions(self) -> Iterator[Change]:
        old, new = (
            {book.say(each.message(book.cards, in_full=True)): each for each in book.restrictions}
            for book in (self._old, self._new)
        )
        for words, each in (old | new).items():
            if (words in old) != (words in new):
                yield Change(
                    rule="",
                    kind="added" if words in new else "removed",
                    was=None if words in new else "",
                    entry_kind="limit",
                    game=self._new.game,
                    version=(each.version if words in new else self._new.version).name,
                    old=words if words in old else "",
                    new=words if words in new else "",
                )

    def _matters(self, entry: Entry) -> bool:
        """A game's own FAQ and errata only retell the changes of its rules; an amendment's are news."""
        is_card_erratum = entry.kind == "erratum" and bool(entry.cards)
        return entry.kind in (*_NUMBERED, "term") or is_card_erratum or entry.file not in self._own_files

    def _compared(self, old: Entry, new: Entry) -> Change | None:
        before = wording(f"{title_of(self._old, old)} {_markdown(self._old, old)}")
        after = wording(f"{title_of(self._new, new)} {_markdown(self._new, new)}")
        moved = old.number != new.number
        if before == after or _words(self._old, old) == _words(self._new, new):
            return self._change("renumbered", old, new) if moved else None
        followed = _only_references_moved(before, after, self._moves)
        return self._change("renumbered" if moved and followed else "changed", old, new, references_only=followed)

    def _change(self, kind: ChangeKind, old: Entry | None, new: Entry | None, references_only: bool = False) -> Change:
        entry = new or old
        assert entry is not None
        brought_by = new.since if new else entry.until
        return Change(
            rule=entry.number,
            kind=kind,
            was=old.number if old else None,
            entry_kind=entry.kind,
            game=entry.game,
            version=brought_by if brought_by and brought_by in self._crossed else self._new.version.name,
            title=title_of(self._new if new else self._old, entry),
            old_title=title_of(self._old, old) if old else "",
            old=_text(self._old, old) if old else "",
            new=_text(self._new, new) if new else "",
            references_only=references_only,
        )


def _moves(old: Rulebook, new: Rulebook) -> dict[str, str]:
    """The new number of each entry that is still there. Only a whole new edition gives a number another meaning."""
    kept = {number: number for number in old.entries if number in new.entries}
    numbered = {number for book in (old, new) for number, entry in book.entries.items() if entry.kind in _NUMBERED}
    others = {number: number for number in kept if number not in numbered}
    if _edition(old) != _edition(new):
        return others | successors(old, new, {})
    settled = {n: n for n in kept if old.entries[n].kind in _NUMBERED and new.entries[n].kind in _NUMBERED}
    some_left_and_some_came = numbered - new.entries.keys() and numbered - old.entries.keys()
    return kept | successors(old, new, settled) if some_left_and_some_came else kept


def _edition(book: Rulebook) -> set[str | None]:
    folder = f"{Path(book.pack.folder, EDITIONS)}{os.sep}"
    return {entry.since for entry in book.entries.values() if entry.file.startswith(folder)}


def _markdown(book: Rulebook, entry: Entry) -> str:
    replaced = " → ".join(filled(book, words, entry) for words in (entry.was, entry.now) if words)
    return "\n\n".join(part for part in (markdown_of(book, entry), replaced) if part)


def _text(book: Rulebook, entry: Entry) -> str:
    return plain(parse(_markdown(book, entry)))


def _words(book: Rulebook, entry: Entry) -> str:
    return wording(f"{title_of(book, entry)} {_text(book, entry)}")


def _only_references_moved(before: str, after: str, moves: Mapping[str, str]) -> bool:
    def ends(text: str) -> list[str]:
        cited = [(linked or bare, last) for linked, bare, last in CITATION.findall(text)]
        stem = "abcdefghijklmnopqrstuvwxyz"
        return [end for first, last in cited for end in (first, first.rstrip(stem) + last if last else first)]

    if CITATION.sub("§", before) != CITATION.sub("§", after):
        return False
    old_ends, new_ends = ends(before), ends(after)
    return len(old_ends) == len(new_ends) and all(
        new in (old, moves.get(old)) for old, new in zip(old_ends, new_ends, strict=True)
    )
