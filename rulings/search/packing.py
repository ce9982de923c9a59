"""An index's words, written small for a page to load. `search-2-weights.js` reads them back.

A page gets each document's words rather than the weights, which would be three times the size.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, takewhile
from typing import Any

from rulings.search.index import Index
from rulings.search.words import BREAK

# A word is written as one character. These offsets step over the marks, the quote and the surrogates.
_FIRST_CODE, _SURROGATES, _SURROGATE_COUNT = 0x23, 0xD800, 0x800
_TITLE_MARK = "!"


class Packer:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._characters = {word: _character(rank) for rank, word in enumerate(index.vocabulary)} | {BREAK: " "}

    def written(self, words: Iterable[str]) -> str:
        """A character a word, and a space between phrases."""
        return " ".join(filter(None, "".join(self._characters.get(word, "") for word in words).split(" ")))

    def index(self) -> dict[str, Any]:
        """A title that stands among its one entry's phrases is marked there, and not written again."""
        index = self._index
        titles = {self._title(title): numbers for title, numbers in index.titles.items() if numbers}

        def marked(phrase: str, number: str) -> str:
            return _TITLE_MARK + phrase if titles.get(phrase) == [number] and titles.pop(phrase) else phrase

        def phrases(number: str, weight: int) -> str:
            written = " ".join(text for each, text in runs[index.documents[number]] if each == weight)
            return " ".join(marked(phrase, number) for phrase in sorted(filter(None, written.split(" "))))

        runs = [each for segment in index.segments for each in segment.passages(self._characters)]
        weights = sorted({weight for each in runs for weight, _ in each})
        documents = [[phrases(number, weight) for weight in weights] for number in index.documents]
        return {
            "vocabulary": _front_coded(index.vocabulary),
            "storedWords": len(index.stored.vocabulary),
            "unusual": self.written(word for word in index.vocabulary if not index.is_ordinary(word)),
            "numbers": list(index.documents),
            "weights": weights,
            "documents": documents,
            "titles": [[title, *numbers] for title, numbers in titles.items()],
        }

    def _title(self, title: str) -> str:
        """One that has a word of no document is spelt out, after a space."""
        words = title.split(" ")
        return self.written(words) if all(map(self._characters.get, words)) else f" {title}"


def _character(rank: int) -> str:
    code = _FIRST_CODE + rank
    return chr(code if code < _SURROGATES else code + _SURROGATE_COUNT)


def _front_coded(words: Sequence[str]) -> str:
    """Each word after a capital that says how many letters it shares with the one before: A for none."""
    written = []
    for before, word in pairwise(["", *words]):
        alike = takewhile(lambda pair: pair[0] == pair[1] and pair[0].isascii(), zip(before[:25], word, strict=False))
        shared = len(list(alike))
        written.append(chr(ord("A") + shared) + word[shared:])
    return "".join(written)
