"""The short notation for a situation: `attack=5,2,1 defence=3`, and one play an argument or a line.

A dot reaches inside a record or a table (`active.gains=10`). An argument that does not start with `name=` is the next
item of the situation's list of plays: `active Katon user=Sasuke`, `inactive pass`. Its first word is the play's first
field, and the words up to the first `name=` are its second field, or the name of a flag.
"""

import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, BinaryIO

from msgspec import inspect

from rulings.checks.definition import Check
from rulings.checks.shapes import Given, bare, fields_of, is_marked, item_of, shape_of
from rulings.checks.sums import TERM, terms_of
from rulings.checks.words import Words, truth_of
from rulings.files.disk import MB, decode, read_stream, read_text, too_large
from rulings.files.typed_records import KeyPath, describe, dotted
from rulings.text.errors import JudgeError
from rulings.text.language import LANGUAGES, Catalog, Message, Text
from rulings.text.spelling import fold

say = Catalog(__file__)

SITUATION_LIMIT = MB // 8


_ASSIGNMENT = re.compile(r"([^\s=]+)=(.*)", re.DOTALL)
_NEXT_ASSIGNMENT = re.compile(r"\s(?=[^\s=]+=)")
_NOTHING = ("none", "nobody", "nothing", "aucun", "aucune", "personne", "rien", "-")
_BETWEEN_VALUES = r"[,;]|(?<=[0-9])\s+(?=[0-9])"
_A_SUM = re.compile(r"[0-9]+( ?[+-] ?[0-9]+)+")
_THOUSANDS = re.compile(r"[0-9][,\s][0-9]{3}(?![0-9])")


def read_arguments(check: Check, words: Sequence[str], stdin: BinaryIO) -> Given:
    """The situation of a command line, whose first word may be a file, or `-` for `stdin`."""
    first = words[0] if words else ""
    if first == "-":
        text = decode(read_stream(stdin, SITUATION_LIMIT, first), first)
    # Unlike Path's own test, this one does not fail on a play too long to be a file's name.
    elif os.path.exists(first) or first.lower().endswith((".json", ".toml", ".txt")):  # noqa: PTH110
        text = read_text(Path(first), SITUATION_LIMIT)
    else:
        return read_words(check, words)
    return read_words(check, words[1:], read_document(check, text, first))


def read_words(check: Check, words: Iterable[str], given: Given | None = None) -> Given:
    """The situation that the words describe, added to `given`. What does not fit is left for the check to name."""
    words = list(words)
    if sum(map(len, words)) > SITUATION_LIMIT:
        raise too_large(SITUATION_LIMIT, check.name)
    given = dict(given or {})
    for word in filter(None, (word.strip() for word in words)):
        if _ASSIGNMENT.fullmatch(word):
            for assignment in _NEXT_ASSIGNMENT.split(word):
                _assign(given, record_of(check), assignment, check.words)
            continue
        plays = plays_field(check)
        if plays is None or not isinstance(given.setdefault(plays.encode_name, []), list):
            raise JudgeError(say("not-an-assignment", word=word[:60], fields=_names(record_of(check), check.words)))
        given[plays.encode_name] += _value(word.replace("\n", ";"), plays.type, check.words)
    return given


def read_document(check: Check, text: str, name: str) -> Given:
    """A situation from JSON, TOML, or the short notation with one argument a line."""
    if text.lstrip().startswith("{") or name.lower().endswith(".json"):
        return _read_json(text, name)
    from rulings.files.toml import TomlFile

    lines = [line for line in text.split("\n") if not line.lstrip().startswith("#")]
    try:
        document = TomlFile(name, text).data
    except JudgeError:
        if name.lower().endswith(".toml") or any(re.search(r"^\s*\[|=\s*[\[{\"]", line) for line in lines):
            raise
    else:
        # `defence=3` is TOML too, but there it means a list of one.
        if not all(_ASSIGNMENT.fullmatch(line.strip()) and not re.search("[\\[{\"']", line) for line in lines if line):
            return document
    return read_words(check, (re.sub(r" ?= ?", "=", line) for line in lines))


def record_of(check: Check) -> inspect.StructType:
    return shape_of(check.situation)


def plays_field(check: Check) -> inspect.Field | None:
    """The field that takes the arguments without a name: the situation's first list of records."""
    lists = (field for field in record_of(check).fields if isinstance(bare(field.type), inspect.CollectionType))
    return next((field for field in lists if isinstance(item_of(field.type), inspect.StructType)), None)


def inner_record(shape: inspect.Type) -> inspect.StructType | None:
    """The record that a field holds, alone or in a list or a table."""
    shape = bare(shape)
    inner = bare(shape.value_type) if isinstance(shape, inspect.DictType) else item_of(shape)
    return inner if isinstance(inner, inspect.StructType) else None


def describe_field(check: Check, field: inspect.Field, lang: str) -> Message:
    """What a field takes. Its bounds only keep out nonsense, and are left for the error that names them."""
    if isinstance(bare(field.type), inspect.BoolType):
        return say("yes-or-no")
    return describe(check.words.shape_in(field.type, lang), bounds=False)


def _read_json(text: str, name: str) -> Given:
    try:
        given = json.loads(text)
    except (ValueError, RecursionError) as error:
        reason = getattr(error, "msg", type(error).__name__)
        raise JudgeError(say("not-json", reason=reason), name, getattr(error, "lineno", None)) from None
    if not isinstance(given, dict):
        raise JudgeError(say("not-an-object"), name)
    return given


def _assign(table: Given, shape: inspect.Type, assignment: str, names: Words) -> None:
    key, _, typed = assignment.strip().partition("=")
    path: KeyPath = ()
    parts = key.split(".")
    for depth, part in enumerate(parts, 1):
        shape = bare(shape)
        if isinstance(shape, inspect.StructType):
            fields = fields_of(shape)
            part = names.choose(part, fields)
            shape = fields.get(part, inspect.AnyType())
        else:
            shape = shape.value_type if isinstance(shape, inspect.DictType) else inspect.AnyType()
        path = (*path, part)
        if part in table and (depth == len(parts) or not isinstance(table[part], dict)):
            raise JudgeError(say("given-twice", field=dotted(path)))
        if depth == len(parts):
            table[part] = _value(typed.strip(), shape, names)
        else:
            table = table.setdefault(part, {})


def _value(typed: str, shape: inspect.Type, names: Words) -> Any:
    match shape := bare(shape):
        case inspect.UnionType():
            readings = (_value(typed, part, names) for part in shape.types)
            return next((value for value in readings if value != typed), typed)
        case inspect.CollectionType():
            return [_value(item, shape.item_type, names) for item in _items(typed, shape.item_type)]
        case inspect.StructType():
            return _play(typed, shape, names)
        case inspect.IntType() if re.fullmatch(r"[+-]?[0-9]{1,18}", typed):
            return int(typed)
        case inspect.FloatType() if re.fullmatch(r"[+-]?[0-9]{1,18}([.,][0-9]{1,18})?", typed):
            return float(typed.replace(",", "."))
        case inspect.BoolType():
            return typed if (truth := truth_of(typed)) is None else truth
        case inspect.LiteralType():
            return names.choose(typed, [str(choice) for choice in shape.values])
    return typed


def _names(record: inspect.StructType, names: Words) -> list[Text]:
    return [{lang: names.name(field, lang) for lang in LANGUAGES} for field in fields_of(record)]


def _items(typed: str, item: inspect.Type) -> list[str]:
    """The items of a list. Whether `+` parts two of them or adds them up depends on what the list holds."""
    kind = bare(item)
    kinds = {type(bare(part)) for part in (kind.types if isinstance(kind, inspect.UnionType) else [kind])}
    if inspect.StructType in kinds:
        return _split(";", typed)
    if fold(typed) in _NOTHING:
        return []
    if kinds == {inspect.StrType} and _A_SUM.fullmatch(typed):
        raise JudgeError(say("names-not-a-sum", typed=typed[:60]))
    if inspect.IntType not in kinds or inspect.LiteralType in kinds:
        return _split("[,;+]", typed)
    if _THOUSANDS.match(typed):
        raise JudgeError(say("thousands", typed=typed[:60]))
    if is_marked(item, TERM):
        return [str(term) for part in _split(_BETWEEN_VALUES, typed) for term in _terms(part)]
    return _split(_BETWEEN_VALUES, typed)


def _terms(typed: str) -> list[int | str]:
    first, changes = terms_of(typed)
    return [first, *changes]


def _split(separator: str, typed: str) -> list[str]:
    return [item.strip() for item in re.split(separator, typed) if item.strip()]


def _play(typed: str, record: inspect.StructType, names: Words) -> Given:
    lead, *assignments = _NEXT_ASSIGNMENT.split(" " + typed)
    fields = fields_of(record)
    unnamed = list(fields)
    play: Given = {}
    words = lead.split()
    if words and isinstance(choice := bare(fields[unnamed[0]]), inspect.LiteralType):
        first = words.pop(0).rstrip(":")
        by_initial = [value for value in choice.values if str(value)[0] == fold(first)]
        play[unnamed.pop(0)] = by_initial[0] if len(by_initial) == 1 else _value(first, choice, names)
    if rest := " ".join(words).lstrip(": "):
        flag = names.choose(rest, fields)
        if flag in fields and isinstance(bare(fields[flag]), inspect.BoolType):
            play[flag] = True
        elif unnamed:
            play[unnamed[0]] = _value(rest, fields[unnamed[0]], names)
        else:
            raise JudgeError(say("not-an-assignment", word=rest[:60], fields=_names(record, names)))
    for assignment in assignments:
        _assign(play, record, assignment, names)
    return play
