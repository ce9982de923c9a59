"""The address that opens a check, filled in."""

from urllib.parse import quote, urlencode

from msgspec import json

from rulings.checks.examples import situation_of
from rulings.games.shipped import checks_in
from rulings.rules.entries import Example
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError

PAGE = "decide.html"


def address_of(book: Rulebook, example: Example) -> str | None:
    """From any page of the game. None for an example that no form can hold."""
    if (check := checks_in(book).get(example.check or "")) is None:
        return None
    try:
        situation = json.encode(situation_of(check, example))
    except JudgeError:
        return None
    readings = json.encode(example.readings) if example.readings else None
    parts = {"check": check.name, "situation": situation, "as_of": example.as_of, "readings": readings}
    return f"{PAGE}#" + urlencode({name: value for name, value in parts.items() if value}, safe=":,", quote_via=quote)


def addresses_by_rule(book: Rulebook) -> dict[str, str]:
    """For each entry that has one, its first worked example under the rules as they stand."""
    found = {}
    for entry in book.entries.values():
        plain = (address_of(book, each) for each in entry.examples if not each.as_of and not each.readings)
        if address := next(filter(None, plain), None):
            found[entry.number] = address
    return found
