"""From text to search terms. `search-1-words.js` is its twin.

Whoosh's own French analyser misses unaccented typing and drops negations, so the terms are made here.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from msgspec import Struct

from rulings.text.spelling import fold

# Without phrasings there are no runs of letters to tell "flash" from "flashback", so the stem must.
_STEM_LETTERS, _STEM_LETTERS_UNPHRASED = 5, 8
GRAM_LETTERS = 4
PAIR_REACH = 2
PAIR, GRAM, EXACT = "+", "#", "="
"""What a pair of stems, a run of letters and a word as it is spelt start with, among the terms."""
BREAK = ""
"""What stands between two phrases among a passage's words, once for each step that a pair could reach across."""

WORD = re.compile(r"[^\W_]{1,40}")
_WORD_OR_END = re.compile(rf"{WORD.pattern}|\0")
_CONTRACTIONS = ((re.compile(r"\bcan(?:no|')t\b"), "can not"), (re.compile(r"n't\b"), " not"))


class Analyser(Struct, frozen=True, dict=True):
    phrased: bool
    """Whether the pack's rules come with the ways people ask for them."""
    stop: dict[str, str]
    """The words to leave out, each with its language."""
    endings: tuple[str, ...]
    stem_letters: int
    sounds: list[tuple[str, str]]
    replacements: dict[str, tuple[str, ...]]

    def words(self, text: str) -> list[str]:
        """Every word, folded, with chat spellings and numerals replaced."""
        return [word for typed in _split(text) for word in self.replacements.get(typed, (typed,))]

    def content_words(self, text: str) -> list[str]:
        return [word for word in self.words(text) if word not in self.stop]

    def passage(self, phrases: Iterable[str]) -> list[str]:
        """The content words of many phrases, each phrase followed by breaks."""
        typed = _split(" \0".join(phrases) + "\0", _WORD_OR_END)
        return list(chain.from_iterable(map(self._kept.get, typed, zip(typed, strict=True))))

    @cached_property
    def _kept(self) -> dict[str, tuple[str, ...]]:
        kept = {short: tuple(w for w in full if w not in self.stop) for short, full in self.replacements.items()}
        return dict.fromkeys(self.stop, ()) | kept | {"\0": (BREAK,) * PAIR_REACH}

    def stems(self, text: str) -> list[str]:
        return [self.stem(word) for word in self.content_words(text)]

    def sound(self, words: str) -> str:
        """Of one word, or of one on each line."""
        for pattern, letters in self.sounds:
            words = re.sub(pattern, letters, words, flags=re.MULTILINE)
        return words

    def stem(self, word: str) -> str:
        if "0" <= word[0] <= "9":
            return word
        for ending in self._endings_by_last_letter.get(word[-1], ()):
            if word.endswith(ending) and len(word) - len(ending) >= 3:
                word = word.removesuffix(ending)
                break
        if len(word) > 3 and word[-1] == word[-2]:
            word = word[:-1]
        return word[: self.stem_letters]

    @cached_property
    def _endings_by_last_letter(self) -> dict[str, list[str]]:
        return {last: [each for each in self.endings if each[-1] == last] for last in {e[-1] for e in self.endings}}


@cache
def word_lists() -> dict[str, Any]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def make_analyser(shorthand: Mapping[str, str], *, phrased: bool, languages: Sequence[str] = ()) -> Analyser:
    """An analyser for French and English that also knows a game's own shorthand."""
    data = word_lists()
    numerals: dict[str, str] = data["numerals"]
    replaced = {**numerals, **data["shorthand"], **{fold(short): full for short, full in shorthand.items()}}
    left_out = [*data["stop"].items(), *(() if phrased else data["asking"].items())]
    endings = data["english_endings" if not phrased and list(languages) == ["en"] else "endings"]
    return Analyser(
        phrased=phrased,
        stop={word: lang for lang, words in left_out for word in words.split()},
        endings=tuple(sorted(endings.split(), key=len, reverse=True)),
        stem_letters=_STEM_LETTERS if phrased else _STEM_LETTERS_UNPHRASED,
        sounds=[(pattern, letters) for pattern, letters in data["sounds"]],
        replacements={short: tuple(numerals.get(w, w) for w in _split(full)) for short, full in replaced.items()},
    )


def pairs(stems: Sequence[str]) -> Iterator[str]:
    """A term for each two stems that stand close together, in either order."""
    for position, first in enumerate(stems):
        for second in stems[position + 1 : position + 1 + PAIR_REACH]:
            yield f"{PAIR}{min(first, second)} {max(first, second)}"


def grams(word: str) -> list[str]:
    """The word's runs of letters, by which it matches its other forms and its misspellings."""
    padded = f"_{word}_"
    return [GRAM + padded[at : at + GRAM_LETTERS] for at in range(max(1, len(padded) - GRAM_LETTERS + 1))]


def _split(text: str, word: re.Pattern[str] = WORD) -> list[str]:
    folded = fold(text)
    for contraction, words in _CONTRACTIONS if "n'" in folded or "cannot" in folded else ():
        folded = contraction.sub(words, folded)
    return word.findall(folded)
