"""The names of a check, its fields and its choices, in each language.

A game's `words` messages have them under `check-NAME`, `WORD`, or `NAME--WORD` where one check needs its own. The
first name of each language is the one shown; those after a comma are only understood.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from rulings.checks.shapes import bare, fields_of
from rulings.text.language import LANGUAGES, Catalog
from rulings.text.spelling import fold

_TRUTH = {"en": {True: "yes", False: "no"}, "fr": {True: "oui", False: "non"}}
_TRUTHS = dict.fromkeys(("yes", "y", "true", "oui", "o", "vrai", "1"), True)
_TRUTHS |= dict.fromkeys(("no", "n", "false", "non", "faux", "0"), False)


class Words(Struct, frozen=True):
    check: str
    catalog: Catalog

    def own_name(self, lang: str) -> str:
        return self.name(f"check-{self.check}", lang).removeprefix("check-")

    def is_called(self, typed: str) -> bool:
        return _plain(typed) in _spellings(self, f"check-{self.check}")

    def name(self, word: str, lang: str) -> str:
        return word if lang == "en" else self.names(word, lang)[0]

    def names(self, word: str, lang: str) -> list[str]:
        key = next((key for key in (f"{self.check}--{word}", word) if key in self.catalog), None)
        return self.catalog(key).text(lang).split(", ") if key else [word]

    def choose(self, typed: str, choices: Iterable[str]) -> str:
        """The choice that `typed` spells, whatever its case, accents, hyphens or language. Else `typed` itself."""
        choices, word = list(choices), _plain(typed)
        own = (choice for choice in choices if _plain(choice) == word)
        return next(own, None) or next((choice for choice in choices if word in _spellings(self, choice)), typed)

    def understood(self, value: Any, shape: inspect.Type) -> Any:
        """A situation, or a part of one, with its fields and choices under their English names."""
        return _renamed(value, shape, self.choose)

    def translated(self, value: Any, shape: inspect.Type, lang: str) -> Any:
        """The other way round."""
        return _renamed(value, shape, lambda word, known: self.name(word, lang) if word in known else word)

    def shape_in(self, shape: inspect.Type, lang: str) -> inspect.Type:
        """The shape of what `translated` gives."""
        match shape:
            case inspect.StructType():
                fields = (
                    replace(each, encode_name=self.name(each.encode_name, lang), type=self.shape_in(each.type, lang))
                    for each in shape.fields
                )
                return replace(shape, fields=tuple(fields))
            case inspect.LiteralType():
                return inspect.LiteralType(tuple(self.name(str(value), lang) for value in shape.values))
            case inspect.UnionType():
                return inspect.UnionType(tuple(self.shape_in(part, lang) for part in shape.types))
            case inspect.Metadata():
                return replace(shape, type=self.shape_in(shape.type, lang))
            case inspect.CollectionType():
                return replace(shape, item_type=self.shape_in(shape.item_type, lang))
            case inspect.DictType():
                return replace(shape, value_type=self.shape_in(shape.value_type, lang))
        return shape


def truth_of(typed: str) -> bool | None:
    return _TRUTHS.get(fold(typed))


def truth_in(truth: bool, lang: str) -> str:
    return _TRUTH[lang][truth]


def _renamed(value: Any, shape: inspect.Type, rename: Callable[[str, Collection[str]], str]) -> Any:
    shape = bare(shape)
    if isinstance(shape, inspect.UnionType):
        return next((new for part in shape.types if (new := _renamed(value, part, rename)) != value), value)
    if isinstance(shape, inspect.LiteralType) and isinstance(value, str):
        return rename(value, [str(choice) for choice in shape.values])
    if isinstance(shape, inspect.CollectionType) and isinstance(value, list | tuple):
        return [_renamed(item, shape.item_type, rename) for item in value]
    if isinstance(shape, inspect.StructType) and isinstance(value, Mapping):
        fields, renamed = fields_of(shape), {}
        for key, item in value.items():
            name = rename(key, fields) if isinstance(key, str) else key
            inner = fields.get(key) or fields.get(name) or inspect.AnyType()
            # A field that is given under two names keeps both, and the second is then refused as unknown.
            renamed[key if name != key and (name in value or name in renamed) else name] = _renamed(item, inner, rename)
        return renamed
    return value


def _plain(word: str) -> str:
    return fold(word).replace("_", "-").replace("'", "")


@cache
def _spellings(words: Words, word: str) -> frozenset[str]:
    return frozenset(_plain(name) for lang in LANGUAGES for name in words.names(word, lang))
