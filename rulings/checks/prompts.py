"""Asking a person for the fields that a situation lacks."""

from typing import Protocol

from msgspec.inspect import DictType, StructType

from rulings.checks.definition import SELDOM, Check, MissingField
from rulings.checks.examples import command_for
from rulings.checks.notation import describe_field, plays_field, read_words, record_of
from rulings.checks.shapes import Given, fields_of, is_marked
from rulings.checks.verdicts import Verdict
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Catalog

say = Catalog(__file__)


class Person(Protocol):
    def tell(self, text: str) -> None: ...
    def answer(self, question: str, required: bool) -> str: ...


def run_asking(book: Rulebook, check: Check, given: Given, person: Person) -> Verdict:
    given = _ask_for_missing(book, check, given, person)
    while True:
        try:
            return check.run(book, given)
        except MissingField as lack:
            before, given = given, _ask(book, check, [lack.field], given, person, required=True)
            if given == before:
                raise


def _ask_for_missing(book: Rulebook, check: Check, given: Given, person: Person) -> Given:
    """Ask for what is required; and where nothing at all was given, for the optional fields too."""
    record = record_of(check)
    if given.keys() - {field.encode_name for field in record.fields}:
        return given
    if not given:
        person.tell(book.say(say("example", command=command_for(book, None, check.name, check))))
    for path, required in _missing(record, given, everything=not given):
        given = _ask(book, check, path, given, person, required=required)
    return given


def _ask(book: Rulebook, check: Check, path: list[str], given: Given, person: Person, *, required: bool) -> Given:
    plays, about = plays_field(check), book.say(check.about_field(path[-1]))
    name = check.words.name(path[0], book.lang)
    if plays and path == [plays.encode_name]:
        person.tell(book.say(say("plays", about=about)))
        while play := person.answer(name, required=False):
            given = read_words(check, [play], given)
    elif isinstance(fields_of(record_of(check))[path[0]], DictType):
        person.tell(book.say(say("table", about=about)))
        while row := person.answer(name, required=False):
            key, _, value = row.removeprefix(f"{name}.").partition("=")
            given = read_words(check, [f"{path[0]}.{'-'.join(key.split())}={value}"], given)
    elif typed := person.answer(_question(book, check, path), required):
        given = read_words(check, [f"{'.'.join(path)}={typed}"], given)
    return given


def _missing(record: StructType, given: Given, *, everything: bool) -> list[tuple[list[str], bool]]:
    missing: list[tuple[list[str], bool]] = []
    for field in record.fields:
        name, value = field.encode_name, given.get(field.encode_name)
        if isinstance(field.type, StructType) and field.required and isinstance(value, dict | None):
            inner = _missing(field.type, value or {}, everything=False)
            missing += [([name, *path], required) for path, required in inner]
        elif value is None and (field.required or (everything and not is_marked(field.type, SELDOM))):
            missing.append(([name], field.required))
    return missing


def _question(book: Rulebook, check: Check, path: list[str]) -> str:
    fields = (field for field in record_of(check).fields if [field.encode_name] == path)
    takes = [f"({book.say(describe_field(check, field, book.lang))})" for field in fields]
    name = ".".join(check.words.name(field, book.lang) for field in path)
    return " ".join([book.say(check.about_field(path[-1])), *takes]) + "\n" + name
