"""Asking, at a terminal, for the fields that a situation lacks."""

import click
from msgspec.inspect import DictType, StructType

from judge_cli import terminal
from rulings.checks import Check
from rulings.examples import command_for
from rulings.language import Catalog
from rulings.notation import Given, plays_field, read_words, record_of
from rulings.rulebook import Rulebook

say = Catalog(__file__)


def ask_for_missing(book: Rulebook, check: Check, given: Given) -> Given:
    """Ask for what is required; and where nothing at all was given, for the optional fields too."""
    record = record_of(check)
    if given.keys() - {field.encode_name for field in record.fields}:
        return given
    if not given:
        terminal.warn(book.say(say("example", command=command_for(book, None, check.name))))
    plays = plays_field(check)
    tables = {field.encode_name for field in record.fields if isinstance(field.type, DictType)}
    for path, required in _missing(record, given, everything=not given):
        about = book.say(check.about_field(path[-1]))
        if plays and path == [plays.encode_name]:
            terminal.warn(book.say(say("plays", about=about)))
            while play := _prompt(plays.encode_name, required=False):
                given = read_words(check, [play], given)
        elif path[0] in tables:
            terminal.warn(book.say(say("table", about=about)))
            while row := _prompt(path[0], required=False):
                name, _, value = row.removeprefix(f"{path[0]}.").partition("=")
                given = read_words(check, [f"{path[0]}.{'-'.join(name.split())}={value}"], given)
        elif typed := _prompt(f"{about}\n{'.'.join(path)}", required):
            given = read_words(check, [f"{'.'.join(path)}={typed}"], given)
    return given


def _missing(record: StructType, given: Given, *, everything: bool) -> list[tuple[list[str], bool]]:
    missing: list[tuple[list[str], bool]] = []
    for field in record.fields:
        name, value = field.encode_name, given.get(field.encode_name)
        if isinstance(field.type, StructType) and field.required and isinstance(value, dict | None):
            inner = _missing(field.type, value or {}, everything=False)
            missing += [([name, *path], required) for path, required in inner]
        elif value is None and (field.required or everything):
            missing.append(([name], field.required))
    return missing


def _prompt(label: str, required: bool) -> str:
    typed: str = click.prompt(label, default=None if required else "", show_default=False, err=True)
    return typed.strip()
