"""The situations that differ from a given one by a single field, to find out what a ruling turns on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import inspect

from rulings.checks.shapes import Given, bare

_NUMBERS = (0, 1, 2, 3, 4, 5, 9, 1000)


class Variation(NamedTuple):
    field: str
    was_given: bool
    situation: Given


def variations(record: inspect.StructType, given: Mapping[str, Any]) -> Iterator[Variation]:
    """Each field, at any depth, with each of a few other values. Names are taken from the situation itself."""
    return _varied(record, given, list(dict.fromkeys(_texts(given))) or ["A"])


def _varied(record: inspect.StructType, given: Mapping[str, Any], names: Sequence[str]) -> Iterator[Variation]:
    for field in record.fields:
        name, shape = field.encode_name, bare(field.type)
        value = given.get(name)
        if isinstance(shape, inspect.StructType):
            for each in _varied(shape, value or {}, names):
                yield each._replace(situation={**given, name: each.situation})
        elif isinstance(shape, inspect.CollectionType) and isinstance(
            play := bare(shape.item_type), inspect.StructType
        ):
            plays = list(value or ())
            for at, item in enumerate(plays):
                yield Variation(name, True, {**given, name: plays[:at] + plays[at + 1 :]})
                for each in _varied(play, item, names):
                    yield each._replace(situation={**given, name: [*plays[:at], each.situation, *plays[at + 1 :]]})
        else:
            others = (other for other in _samples(shape, names) if other != value)
            yield from (Variation(name, value is not None, {**given, name: other}) for other in others)


def _samples(shape: inspect.Type, names: Sequence[str]) -> list[Any]:
    match shape := bare(shape):
        case inspect.UnionType():
            return [value for part in shape.types for value in _samples(part, names)]
        case inspect.BoolType():
            return [True, False]
        case inspect.LiteralType():
            return list(shape.values)
        case inspect.IntType() | inspect.FloatType():
            return [number for number in (-9, *_NUMBERS) if (shape.ge or 0) <= number <= (shape.le or number)]
        case inspect.StrType():
            return list(names)
        case inspect.CollectionType():
            items = _samples(shape.item_type, names)
            return [[], *([item] * count for item in items for count in (1, 2)), items[:4]]
        case inspect.DictType():
            return [dict.fromkeys(keys, value) for value in _samples(shape.value_type, names) for keys in ("A", "AB")]
    return []


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        # Of the keys, only a table's are names; a field's is in lower case.
        yield from (key for key in value if not key.islower())
        yield from _texts(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _texts(item)
