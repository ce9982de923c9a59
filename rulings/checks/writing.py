"""A situation written back in the short notation, in the words of a language."""

import re
import shlex
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import inspect

from rulings.checks.definition import Check
from rulings.checks.notation import plays_field, read_words, record_of
from rulings.checks.shapes import Given, bare, fields_of, is_marked, item_of
from rulings.checks.sums import TERM
from rulings.checks.words import truth_in
from rulings.text.errors import JudgeError


def as_typed(check: Check, given: Given, lang: str) -> str | None:
    """The arguments of `judge check NAME`. None for a situation that they would not give back whole."""
    record, plays = check.words.shape_in(record_of(check), lang), plays_field(check)
    assert isinstance(record, inspect.StructType)
    words: list[str] = []
    for name, value in check.words.translated(given, record_of(check), lang).items():
        shape = fields_of(record).get(name, inspect.AnyType())
        if plays and name == check.words.name(plays.encode_name, lang):
            words += (_play(play, item_of(shape), lang) for play in value)
        else:
            words += _assignments(name, value, shape, lang)
    try:
        is_whole = read_words(check, words) == given
    except JudgeError:
        return None
    return " ".join(map(_quoted, words)) if is_whole else None


def _assignments(name: str, value: Any, shape: inspect.Type, lang: str) -> Iterator[str]:
    shape = bare(shape)
    if isinstance(value, Mapping):
        inner = fields_of(shape) if isinstance(shape, inspect.StructType) else {}
        for key, item in value.items():
            yield from _assignments(f"{name}.{key}", item, inner.get(key, inspect.AnyType()), lang)
    elif isinstance(shape, inspect.CollectionType) and is_marked(shape.item_type, TERM) and value:
        yield f"{name}={value[0]}" + "".join(f"{change:+}" for change in value[1:])
    elif isinstance(value, list):
        yield f"{name}={','.join(map(str, value)) or '-'}"
    elif isinstance(value, bool):
        yield f"{name}={truth_in(value, lang)}"
    else:
        yield f"{name}={value:g}" if isinstance(value, float) else f"{name}={value}"


def _play(play: Mapping[str, Any], record: inspect.Type, lang: str) -> str:
    """Its first two fields go without their names, and so does a flag that is all that it says."""
    fields = fields_of(record) if isinstance(record, inspect.StructType) else {}
    unnamed = [name for name in list(fields)[:2] if name in play]
    rest = {name: value for name, value in play.items() if name not in unnamed}
    lead = [str(play[name]) for name in unnamed]
    if len(lead) == 1 and [value is True for value in rest.values()] == [True]:
        return " ".join([*lead, *rest])
    return " ".join([*lead, *(each for name in rest for each in _assignments(name, rest[name], fields[name], lang))])


def _quoted(word: str) -> str:
    """In double quotes, which every shell takes."""
    if re.search(r'["$`\\!]', word):
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w=.,:+-]+", word) else f'"{word}"'
