"""Comparing what people type: accents, case and punctuation aside, and the nearest match for a slip."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from rulings.text.language import Catalog, Message

say = Catalog(__file__)

_PLAIN = {"œ": "oe", "æ": "ae", "ß": "ss", "’": "'", "‘": "'", "ʼ": "'", "`": "'", "´": "'"}
_MARKS = re.compile("[\u0300-\u036f\u00ad\u200b-\u200f\u2060\ufeff]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_LISTED = 8


def fold(text: str) -> str:
    """Lower case, without accents, ligatures or invisible characters, and with one kind of apostrophe."""
    if text.isascii():
        return text.lower().replace("`", "'")
    text = text.lower()
    # Several times quicker than `translate`.
    for letter, plain in _PLAIN.items():
        text = text.replace(letter, plain)
    return _MARKS.sub("", unicodedata.normalize("NFKD", text)).lower()


def printable(text: str) -> str:
    """The text without the characters that would steer a terminal. Line ends and tabs stay."""
    return _CONTROLS.sub("\ufffd", text)


def nearest(typed: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `typed` most looks like, if one is close."""
    from rapidfuzz import fuzz, process

    match = process.extractOne(typed[:200], list(candidates), scorer=fuzz.ratio, processor=fold, score_cutoff=60)
    return match[0] if match else None


def unknown(what: Message, typed: str, candidates: Iterable[str]) -> Message:
    """That `typed` is no such thing, with the nearest match and, where they are few, all the choices."""
    choices = list(candidates)
    message = say("unknown", what=what, typed=typed if len(typed) <= 80 else typed[:80] + "…")
    if match := nearest(typed, choices):
        message = say("nearest", message=message, nearest=match)
    if 0 < len(choices) <= _LISTED or (not match and 0 < len(choices) <= 3 * _LISTED):
        message = say("choices", message=message, choices=choices)
    return message


def within(key: str, keys: Sequence[str], edits: int) -> list[tuple[int, str]]:
    """The keys at most `edits` away, nearest first. An edit adds, drops or changes a letter, or swaps two."""
    if not edits or not keys:
        return []
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    found = extract(key, keys, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return sorted((int(distance), other) for other, distance, _ in found)
