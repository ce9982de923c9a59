"""A check and its fields, described to whoever must fill them in."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.inspect import StructType

from rulings.checks.definition import Check
from rulings.checks.examples import command_of, sample_examples
from rulings.checks.notation import describe_field, inner_record, plays_field, record_of
from rulings.rules.rulebook import Rulebook
from rulings.text.language import pick


class FieldHelp(Struct, frozen=True, kw_only=True):
    name: str
    about: str
    required: bool
    takes: str
    """Empty for a field that holds a record, whose `fields` say it."""
    other_names: Sequence[str]
    """Its English name, where that is not the one shown."""
    fields: Sequence["FieldHelp"]


class CheckHelp(Struct, frozen=True, kw_only=True):
    name: str
    english_name: str
    game_name: str
    lang: str
    about: str
    rules: Sequence[str]
    fields: Sequence[FieldHelp]
    plays: str | None
    """The field that takes the arguments without a name."""
    examples: Sequence[tuple[str, str]]
    """Each one's sentence and command."""


def help_of(book: Rulebook, check: Check) -> CheckHelp:
    plays = plays_field(check)
    return CheckHelp(
        name=check.words.own_name(book.lang),
        english_name=check.name,
        game_name=book.name,
        lang=book.lang,
        about=book.say(check.about()),
        rules=check.enforces,
        fields=_fields(check, record_of(check), book.lang),
        plays=check.words.name(plays.encode_name, book.lang) if plays else None,
        examples=[
            (pick(each.says, book.lang), command_of(each, check, book.lang) or "")
            for each in sample_examples(book, check.name)
        ],
    )


def _fields(check: Check, record: StructType, lang: str) -> list[FieldHelp]:
    return [
        FieldHelp(
            name=check.words.name(field.encode_name, lang),
            about=check.about_field(field.encode_name).text(lang),
            required=field.required,
            takes="" if inner else describe_field(check, field, lang).text(lang),
            other_names=[field.encode_name] * (check.words.name(field.encode_name, lang) != field.encode_name),
            fields=_fields(check, inner, lang) if inner else (),
        )
        for field, inner in ((field, inner_record(field.type)) for field in record.fields)
    ]
