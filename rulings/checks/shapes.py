"""Looking into the types of a situation's fields."""

from functools import cache
from typing import Any

from msgspec import Meta, inspect

Given = dict[str, Any]
"""A situation as JSON would give it."""


@cache
def shape_of(situation: type) -> inspect.StructType:
    shape = inspect.type_info(situation)
    assert isinstance(shape, inspect.StructType)
    return shape


def fields_of(record: inspect.StructType) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in record.fields}


def bare(shape: inspect.Type) -> inspect.Type:
    """A shape without its annotations and without the choice of leaving it out."""
    if isinstance(shape, inspect.Metadata):
        return bare(shape.type)
    if isinstance(shape, inspect.UnionType):
        parts = [part for part in shape.types if not isinstance(part, inspect.NoneType)]
        return bare(parts[0]) if len(parts) == 1 else shape
    return shape


def is_marked(shape: inspect.Type, mark: Meta) -> bool:
    return isinstance(shape, inspect.Metadata) and shape.extra == mark.extra


def item_of(shape: inspect.Type) -> inspect.Type:
    shape = bare(shape)
    return bare(shape.item_type) if isinstance(shape, inspect.CollectionType) else shape
