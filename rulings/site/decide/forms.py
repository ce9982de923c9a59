"""A check's form, from the types of its fields.

`labels/GAME.toml` words it for a page and says which fields are rare or name cards. A check or a field that is not in
there still has its form, under its own name and description.
"""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, inspect

from rulings.checks.definition import SELDOM, Check
from rulings.checks.shapes import is_marked, shape_of
from rulings.text.language import Catalog, Text, pick
from rulings.text.spelling import fold

say = Catalog(__file__, "page")


class _Manner(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """How a field is filled in."""

    rare: bool = False
    """Folded away until it is asked for."""
    only: tuple[str, ...] = ()
    """In a list of records, the values of the record's kind that it goes with."""
    among: tuple[str, ...] = ()
    """The fields whose names it repeats; `NAME.keys` for the keys of a table."""
    cards: tuple[str, ...] | None = None
    """The types of the cards to suggest; none for any."""
    by_number: bool = False
    """Whether a card is given by its number, since its values count."""
    sums: bool = False
    """Whether the stepper may add to a card, as in `NI-023+1`."""
    terms: bool = False
    """Whether the items after the first are changes to it, and are shown with their sign."""
    step: int = 1
    quick: tuple[int, ...] = ()
    """The numbers that one tap gives."""


class _Label(_Manner, frozen=True, kw_only=True):
    en: str = ""
    fr: str = ""
    hint: Text = {}
    choices: dict[str, Text] = {}
    """In the order to show them."""
    item: Text = {}
    """On the key that adds one to a list."""
    row: Text = {}
    """What a row of a table is."""
    none: Text = {}
    """On the key that says that a list is empty."""
    unnamed: Text = {}
    """The name of one that nobody names, with `{n}` for a number or `{a}` for a letter."""
    marks: dict[str, Text] = {}
    """What may follow a card's number, as `:i` does for an injured Ninja."""


class _CheckLabels(Struct, frozen=True, forbid_unknown_fields=True):
    en: str = ""
    fr: str = ""
    leads: bool = False
    start: dict[str, Any] = {}
    fields: dict[str, _Label] = {}


class _Labels(Struct, frozen=True, forbid_unknown_fields=True):
    card_line: str = ""
    """What tells a card from its namesakes, with its values in braces."""
    choices: dict[str, Text] = {}
    """Those that several fields share."""
    checks: dict[str, _CheckLabels] = {}


class _Shape(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    pass


class Number(Struct, frozen=True):
    least: float | None
    most: float | None
    whole: bool


class Single(_Shape, frozen=True, tag="single"):
    """One value: a number, a choice or free text, or any of those that it allows."""

    number: Number | None = None
    choices: Sequence[tuple[object, str]] = ()
    text: bool = False


class Several(_Shape, frozen=True, tag="list"):
    item: "Shape"


class Named(_Shape, frozen=True, tag="table"):
    item: "Shape"


class Record(_Shape, frozen=True, tag="record"):
    fields: Sequence["Field"]
    lead: str
    """The record's own first field, which says what kind of item it is or whose."""


class Either(_Shape, frozen=True, tag="either"):
    """A count, or the things counted."""

    single: Single
    several: "Shape"


Shape = Single | Several | Named | Record | Either


class Field(_Manner, frozen=True, kw_only=True):
    name: str
    label: str
    shape: Shape
    required: bool = False
    default: object = None
    hint: str = ""
    item: str = ""
    row: str = ""
    none: str = ""
    unnamed: str = ""
    marks: Sequence[tuple[str, str]] = ()


class Form(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    about: str
    leads: bool
    """Whether it is one of the few that a judge needs most."""
    start: dict[str, Any]
    fields: Sequence[Field]
    typed: dict[str, str]
    """The label of each field by the names that a terminal knows it by, for the messages that say `name=value`."""


@cache
def labels_of(game: str) -> _Labels:
    file = Path(__file__).parent / "labels" / f"{game}.toml"
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), _Labels) if file.is_file() else _Labels()


def form_of(game: str, check: Check, lang: str) -> Form:
    labels = labels_of(game).checks.get(check.name, _CheckLabels())
    fields = _Drafter(check, labels.fields, labels_of(game).choices, lang).fields(shape_of(check.situation))
    return Form(
        name=check.name,
        title=getattr(labels, lang, labels.en) or _readable(check.words.name(check.name, lang)),
        about=check.about().text(lang),
        leads=labels.leads,
        start=labels.start,
        fields=fields,
        typed={
            fold(name).replace("_", "-"): field.label
            for field in _all_fields(Record(fields, ""))
            for name in check.words.names(field.name, lang)
        },
    )


def _all_fields(shape: Shape) -> Iterator[Field]:
    """The outer ones last."""
    match shape:
        case Record():
            yield from (inner for field in shape.fields for inner in _all_fields(field.shape))
            yield from shape.fields
        case Several(item=inner) | Named(item=inner) | Either(several=inner):
            yield from _all_fields(inner)


class _Drafter(Struct, frozen=True):
    check: Check
    labels: dict[str, _Label]
    shared_choices: dict[str, Text]
    lang: str

    def fields(self, record: inspect.StructType) -> list[Field]:
        """In the order of their labels, and then of the record."""
        ranks = {name: rank for rank, name in enumerate(self.labels)}
        ordered = sorted(record.fields, key=lambda field: ranks.get(field.encode_name, len(ranks)))
        return [self._field(field) for field in ordered]

    def _field(self, field: inspect.Field) -> Field:
        name, lang = field.encode_name, self.lang
        label = self.labels.get(name, _Label())
        default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
        manner = {each: getattr(label, each) for each in _Manner.__struct_fields__}
        manner["rare"] = label.rare or is_marked(field.type, SELDOM)
        return Field(
            name=name,
            label=getattr(label, lang, label.en) or self._named(name),
            shape=self._shape(field.type, label),
            required=field.required,
            default=None if field.required else default,
            hint=pick(label.hint, lang) if name in self.labels else self.check.about_field(name).text(lang),
            item=pick(label.item, lang),
            row=pick(label.row, lang),
            none=pick(label.none, lang),
            unnamed=pick(label.unnamed, lang),
            marks=[(mark, pick(text, lang)) for mark, text in label.marks.items()],
            **manner,
        )

    def _shape(self, shape: inspect.Type, label: _Label) -> Shape:
        parts = _alternatives(shape)
        singles = [part for part in parts if not isinstance(part, _COMPOUND)]
        single = self._single(singles, label)
        match next((part for part in parts if isinstance(part, _COMPOUND)), None):
            case inspect.StructType() as record:
                return Record(self.fields(record), record.fields[0].encode_name)
            case inspect.DictType(value_type=item):
                return Named(self._shape(item, label))
            case inspect.CollectionType(item_type=item):
                several = Several(self._shape(item, label))
                # One name or several is just a list.
                return Either(single, several) if singles and single != several.item else several
        return single

    def _single(self, parts: Sequence[inspect.Type], label: _Label) -> Single:
        number, text = None, False
        choices: list[tuple[object, str]] = []
        for part in parts:
            match part:
                case inspect.IntType() | inspect.FloatType():
                    number = Number(part.ge, part.le, whole=isinstance(part, inspect.IntType))
                case inspect.BoolType():
                    choices += [(True, say("yes").text(self.lang)), (False, say("no").text(self.lang))]
                case inspect.LiteralType():
                    choices += self._choices(part.values, label)
                case _:
                    text = True
        return Single(number, tuple(choices), text)

    def _choices(self, values: Sequence[object], label: _Label) -> list[tuple[object, str]]:
        words = label.choices | {
            value: text for value, text in self.shared_choices.items() if value not in label.choices
        }
        ranks = {value: rank for rank, value in enumerate(words)}
        ordered = sorted(values, key=lambda value: ranks.get(str(value), len(ranks)))
        return [(value, pick(words.get(str(value), {}), self.lang) or self._named(str(value))) for value in ordered]

    def _named(self, word: str) -> str:
        return _readable(self.check.words.name(word, self.lang))


_COMPOUND = (inspect.StructType, inspect.DictType, inspect.CollectionType)


def _alternatives(shape: inspect.Type) -> list[inspect.Type]:
    """What a type allows, without its annotations and without the choice of leaving it out."""
    match shape:
        case inspect.Metadata():
            return _alternatives(shape.type)
        case inspect.UnionType():
            return [inner for part in shape.types for inner in _alternatives(part)]
        case inspect.NoneType():
            return []
    return [shape]


def _readable(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").capitalize()
