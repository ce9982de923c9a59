"""When two spellings are one card name or one number, and how far a slip may go. `deck-0-words.js` is its twin."""

import re
from functools import lru_cache

from rulings.text.spelling import fold

SLIP_LENGTHS = (5, 12, 24)
"""From how many letters a name may be wrong by one edit, by two, and by three."""

SMALL_WORDS = ("le", "la", "les", "l", "un", "une", "de", "du", "des", "d", "the", "of")

_FIGURES = {"deux": "2", "trois": "3", "quatre": "4", "cinq": "5", "neuf": "9", "mille": "1000", "milles": "1000"}
_FIGURES |= {"premier": "1e", "deuxieme": "2e", "troisieme": "3e", "quatrieme": "4e", "cinquieme": "5e"}
_OTHER_FORM = _FIGURES | {figure: word for word, figure in reversed(_FIGURES.items())}
_SAME_WORDS = {"&": "et", "and": "et"}
_WORD = re.compile(r"[^\W_]+|&")
_ORDINAL = re.compile(r"(?<=[0-9])(?:i?eme|ere?|re|st|nd|rd|th)(?![a-z0-9])")
_NUMBER_PART = re.compile(r"0*([0-9]+)|([^\W\d_]+)")
_SHAPE = re.compile(r"([a-z]*)([0-9]+)([a-z]?)")
_DIGITS = re.compile(r"[0-9]+")


@lru_cache(maxsize=16384)
def words_of(name: str) -> tuple[str, ...]:
    words = _WORD.findall(_ORDINAL.sub("e", fold(name)))
    return tuple(map(_SAME_WORDS.get, words, words))


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """The same for `Hokage le 3ème` and `hokage le 3e`, or `Konoha-Maru` and `Konohamaru`."""
    return "".join(words_of(name))


def with_figures_swapped(name: str) -> str:
    """`Équipe de 3` for `Équipe de trois`, and the reverse. Empty if there is none but first, where a count stands."""
    words = words_of(name)
    if _OTHER_FORM.keys().isdisjoint(words[1:]):
        return ""
    return " ".join([words[0], *map(_OTHER_FORM.get, words[1:], words[1:])])


def loose_key(name: str) -> str:
    """The same whatever the articles and the order of the words."""
    return " ".join(sorted(word for word in words_of(name) if word not in SMALL_WORDS))


@lru_cache(maxsize=16384)
def number_key(number: str) -> str:
    """The same for `NI-008`, `ni 8` and `[NI08]`."""
    key = ""
    for digits, letters in _NUMBER_PART.findall(fold(number)):
        key += f"-{digits}" if digits and key[-1:].isdigit() else digits or letters
    return key


@lru_cache(maxsize=16384)
def number_parts(number: str) -> tuple[str, str]:
    """The prefix and the rest: `ni` and `8`. Both are empty for a number of another shape."""
    shape = _SHAPE.fullmatch(number_key(number))
    return (shape[1], shape[2] + shape[3]) if shape else ("", "")


def text_key(text: str) -> str:
    """The same whatever the case, the spaces and the full stops. Other signs carry meaning: +2 is not -2."""
    return "".join(fold(text).replace(".", "").split())


def digits_of(text: str) -> list[str]:
    return _DIGITS.findall(text)


def with_digits_padded(text: str) -> str:
    """A sort key by which player 2 comes before player 10."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), text)


def slip_allowance(key: str) -> int:
    return sum(len(key) >= length for length in SLIP_LENGTHS)


def has_words(text: str, words: str) -> bool:
    """`Basic Snow Land` has the words `Basic Land`. `Non-Basic Land` has not."""
    held = words_of(text)
    affirmed = {word for before, word in zip(("", *held), held, strict=False) if before != "non"}
    wanted = words_of(words)
    return bool(wanted) and set(wanted) <= (set(held) if "non" in wanted else affirmed)
