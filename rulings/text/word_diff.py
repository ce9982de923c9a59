"""The differences between two plain texts, word by word."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple
from rapidfuzz.distance import Indel

# A word keeps the space before it. "5.2.5", "NI-138" and "1/1" are one word each; "l'équipe" is two.
_WORD = re.compile(r"\s*+(?:\w+(?:[./-]\w+)*|\S)")
_TYPOGRAPHY = str.maketrans("’‘ʼ“”–—−", "'''\"\"---")
# Aligning takes the product of the two lengths, in time and in bits.
_MOST_WORD_PAIRS = 10**8
# Fewer shared words than this, between two longer changes, are a coincidence.
_FEWEST_WORDS_KEPT = 4


class Run(Struct, frozen=True, gc=False):
    kind: Literal["same", "removed", "added"]
    text: str


class _Edit(Struct):
    """The words `old:old_end` give way to the words `new:new_end`."""

    old: int
    old_end: int
    new: int
    new_end: int

    def size(self) -> int:
        return max(self.old_end - self.old, self.new_end - self.new)


def word_diff(old: str, new: str) -> list[Run]:
    """Runs that spell `new` without those removed, and `old` without those added, spacing and typography aside."""
    before, after = _WORD.findall(f" {old.strip()}".rstrip()), _WORD.findall(f" {new.strip()}".rstrip())
    runs: list[Run] = []
    done = 0
    edits = _joined(_edits(_keys(before), _keys(after)))
    for edit, following in pairwise([*edits, _Edit(len(before), 0, len(after), 0)]):
        _slide_to_a_line(edit, before, after, edit.new - done, following.new - edit.new_end)
        runs += [
            Run("same", "".join(after[done : edit.new])),
            Run("removed", "".join(before[edit.old : edit.old_end])),
            Run("added", "".join(after[edit.new : edit.new_end])),
        ]
        done = edit.new_end
    runs.append(Run("same", "".join(after[done:])))
    return _spaced([run for run in runs if run.text])


def wording(text: str) -> str:
    """The text with one kind of space, quote and dash: a change of typography changes no word."""
    return " ".join((text if text.isascii() else text.translate(_TYPOGRAPHY)).split())


def _keys(words: Sequence[str]) -> list[str]:
    return [" " * word[0].isspace() + wording(word) for word in words]


def _edits(old: list[str], new: list[str]) -> Iterator[_Edit]:
    if len(old) * len(new) > _MOST_WORD_PAIRS:
        if old != new:
            yield _Edit(0, len(old), 0, len(new))
        return
    for step in Indel.opcodes(old, new):
        if step.tag != "equal":
            yield _Edit(step.src_start, step.src_end, step.dest_start, step.dest_end)


def _joined(edits: Iterator[_Edit]) -> list[_Edit]:
    joined: list[_Edit] = []
    for edit in edits:
        while joined:
            last = joined[-1]
            between = edit.old - last.old_end
            if between >= _FEWEST_WORDS_KEPT or between > min(last.size(), edit.size()):
                break
            edit = _Edit(joined.pop().old, edit.old_end, last.new, edit.new_end)
        joined.append(edit)
    return joined


def _slide_to_a_line(edit: _Edit, before: list[str], after: list[str], room_left: int, room_right: int) -> None:
    """An item added to a list starts or ends as its neighbours do. Mark its line, not the halves of two."""
    if edit.old < edit.old_end and edit.new < edit.new_end:
        return
    words, start, end = (
        (after, edit.new, edit.new_end) if edit.old == edit.old_end else (before, edit.old, edit.old_end)
    )
    left = takewhile(lambda by: _same(words, start + by, end + by), range(-1, -room_left - 1, -1))
    right = takewhile(lambda by: _same(words, start + by - 1, end + by - 1), range(1, room_right))
    shift = next((by for by in chain([0], left, right) if "\n" in words[start + by]), 0)
    edit.old, edit.old_end, edit.new, edit.new_end = (at + shift for at in astuple(edit))


def _same(words: list[str], one: int, other: int) -> bool:
    return _keys([words[one]]) == _keys([words[other]])


def _spaced(runs: list[Run]) -> list[Run]:
    """The space before a replacement belongs to both texts, and neither text starts with one."""
    spaced: list[Run] = []
    for run in runs:
        last = spaced[-1] if spaced else None
        replaces = last is not None and (last.kind, run.kind) == ("removed", "added")
        if replaces and len(spaced) == 1:
            run = Run("added", run.text.lstrip())
        elif last and replaces and last.text[0].isspace() and run.text[0].isspace():
            words = run.text.lstrip()
            spaced[-2:] = [Run("same", spaced[-2].text + run.text[: -len(words)]), Run("removed", last.text.lstrip())]
            run = Run("added", words)
        spaced.append(run if last else Run(run.kind, run.text.lstrip()))
    return spaced
