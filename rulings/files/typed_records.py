"""Turning parsed TOML or JSON into typed records, and naming the field at fault when it does not fit."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from rulings.text.language import Catalog, Message
from rulings.text.spelling import unknown

if TYPE_CHECKING:
    from msgspec.inspect import CollectionType, StructType, Type

say = Catalog(__file__)

T = TypeVar("T")
KeyPath = tuple[str | int, ...]


class ShapeError(Exception):
    """The value at `path` is not what its record takes."""

    def __init__(self, path: KeyPath, message: Message) -> None:
        super().__init__(path, message)
        self.path = path
        self.message = message


def convert(data: object, record: type[T]) -> T:
    try:
        return msgspec.convert(data, record)
    except (msgspec.ValidationError, UnicodeError) as error:
        # msgspec words its errors in English and hides a table's keys, so the fault is looked for again.
        from msgspec.inspect import type_info

        raise first_fault(data, type_info(record)) or ShapeError((), say("invalid", reason=str(error))) from None


def first_fault(data: object, shape: "Type") -> ShapeError | None:
    return next(_faults(data, shape, ()), None)


def dotted(path: KeyPath) -> str:
    """A path as a person counts it: `plays[2].player` is the second play."""
    return "".join(f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")


def describe(shape: "Type", *, bounds: bool = True) -> Message:
    """What a field takes, in words."""
    from msgspec import inspect

    def inner(part: "Type") -> Message:
        return describe(part, bounds=bounds)

    match shape:
        case inspect.Metadata():
            return inner(shape.type)
        case inspect.UnionType():
            return reduce(_either, (inner(part) for part in shape.types if not isinstance(part, inspect.NoneType)))
        case inspect.LiteralType():
            return say("one-of", choices=[str(value) for value in shape.values])
        case inspect.BoolType():
            return _either("true", "false")
        case inspect.IntType() | inspect.FloatType():
            kind = say("whole-number" if isinstance(shape, inspect.IntType) else "number")
            return _within(kind, shape.ge, shape.le) if bounds else kind
        case inspect.CollectionType():
            items = say("list", item=inner(shape.item_type))
            return _counted(items, shape.min_length, shape.max_length) if bounds else items
        case inspect.DictType():
            return say("table", item=inner(shape.value_type))
        case inspect.StructType():
            return say("record", fields=[field.encode_name for field in shape.fields])
    return say({inspect.DateType: "date", inspect.DateTimeType: "time"}.get(type(shape), "text"))


def _either(first: Message | str, second: Message | str) -> Message:
    return say("either", first=first, second=second)


def _within(kind: Message, least: float | None, most: float | None) -> Message:
    if least is None:
        return kind
    return say("at-least" if most is None else "between", kind=kind, least=least, most=most)


def _counted(items: Message, least: int | None, most: int | None) -> Message:
    if most is not None:
        return say("items-between", items=items, least=least or 0, most=most)
    return say("items-at-least", items=items, least=least) if least else items


def _faults(value: Any, shape: "Type", path: KeyPath) -> Iterator[ShapeError]:
    from msgspec import inspect

    match shape:
        case inspect.Metadata():
            yield from _faults(value, shape.type, path)
        case inspect.UnionType():
            faults = [next(_faults(value, part, path), None) for part in shape.types]
            if all(faults):
                inner = [fault for fault in faults if fault and fault.path != path]
                yield inner[0] if inner else _misfit(value, shape, path)
        case inspect.StructType() if isinstance(value, Mapping):
            yield from _field_faults(value, shape, path)
        case inspect.DictType() if isinstance(value, Mapping):
            for key, item in value.items():
                yield from _faults(item, shape.value_type, (*path, key))
        case inspect.CollectionType() if isinstance(value, list | tuple):
            yield from _item_faults(value, shape, path)
        case _ if not _fits(value, shape):
            yield _misfit(value, shape, path)


def _item_faults(items: Sequence[Any], shape: "CollectionType", path: KeyPath) -> Iterator[ShapeError]:
    if not (shape.min_length or 0) <= len(items) <= (shape.max_length or len(items)):
        yield _misfit(items, shape, path)
    for position, item in enumerate(items):
        yield from _faults(item, shape.item_type, (*path, position))


def _field_faults(table: Mapping[str, Any], shape: "StructType", path: KeyPath) -> Iterator[ShapeError]:
    fields = {field.encode_name: field for field in shape.fields}
    for key in table:
        if key not in fields:
            yield ShapeError((*path, key), unknown(say("unknown-field"), str(key), fields))
    for name, field in fields.items():
        if name in table:
            yield from _faults(table[name], field.type, (*path, name))
        elif field.required:
            inner = (*path, name)
            yield ShapeError(inner, say("missing", field=dotted(inner), takes=describe(field.type)))


def _fits(value: Any, shape: "Type") -> bool:
    from datetime import date, datetime

    from msgspec import inspect

    match shape:
        case inspect.AnyType():
            return True
        case inspect.LiteralType():
            return any(value == choice and type(value) is type(choice) for choice in shape.values)
        case inspect.IntType() | inspect.FloatType():
            kinds = (int,) if isinstance(shape, inspect.IntType) else (int, float)
            if type(value) not in kinds:
                return False
            return (shape.ge is None or value >= shape.ge) and (shape.le is None or value <= shape.le)
        case inspect.StrType():
            return isinstance(value, str) and len(value) >= (shape.min_length or 0)
        case inspect.DateType() | inspect.DateTimeType():
            try:
                msgspec.convert(value, date if isinstance(shape, inspect.DateType) else datetime)
            except msgspec.ValidationError:
                return False
            return True
        case inspect.BoolType():
            return isinstance(value, bool)
    return isinstance(shape, inspect.NoneType) and value is None


def _misfit(value: object, shape: "Type", path: KeyPath) -> ShapeError:
    # Without its quotes, the text "1" would look like the very number that is asked for.
    written = f'"{value}"' if isinstance(value, str) and value.isdecimal() else str(value)
    given = written if len(written) <= 60 else written[:60] + "…"
    key = "misfit" if path else "whole-misfit"
    return ShapeError(path, say(key, field=dotted(path), takes=describe(shape), given=given))
