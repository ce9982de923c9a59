"""A check's result in the reader's language.

A game's `messages/results.toml` translates the fields of its results and the fixed values that they take.
"""

from collections.abc import Mapping

from rulings.language import Catalog
from rulings.library import SHIPPED
from rulings.rulebook import Rulebook

say = Catalog(__file__)


def result_in_words(book: Rulebook, result: Mapping[str, object]) -> list[tuple[str, list[str]]]:
    """Each field's label and its value; for a list of records, a value for each."""
    words = Catalog(str(SHIPPED / book.game / "results"))

    def spell(value: object) -> str:
        if isinstance(value, dict) and value:
            return ", ".join(f"{spell(key)} {spell(item)}" for key, item in value.items())
        if isinstance(value, list | tuple) and value:
            return ", ".join(map(spell, value))
        if isinstance(value, bool):
            return book.say(say("yes" if value else "no"))
        if value in (None, [], (), {}):
            return book.say(say("none"))
        return book.say(words(value)) if isinstance(value, str) and value in words else str(value)

    def rows(value: object) -> list[str]:
        if isinstance(value, list | tuple) and value and all(isinstance(item, dict) for item in value):
            return [spell(list(record.values())) for record in value]
        return [spell(value)]

    return [(book.say(say("label", field=spell(field))), rows(value)) for field, value in result.items()]
