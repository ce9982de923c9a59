"""A check's result in the reader's language.

A game's `results` messages translate the fields of its results and the fixed values that they take.
"""

from collections.abc import Mapping

from rulings.text.language import Catalog

say = Catalog(__file__)


def result_in_words(result: Mapping[str, object], words: Catalog, lang: str) -> list[tuple[str, list[str]]]:
    """Each field's label and its value; for a list of records, a value for each."""

    def spell(value: object) -> str:
        if isinstance(value, dict) and value:
            return ", ".join(f"{spell(key)} {spell(item)}" for key, item in value.items())
        if isinstance(value, list | tuple) and value:
            return ", ".join(map(spell, value))
        if isinstance(value, bool):
            return say("yes" if value else "no").text(lang)
        if value in (None, [], (), {}):
            return say("none").text(lang)
        return words(value).text(lang) if isinstance(value, str) and value in words else str(value)

    def rows(value: object) -> list[str]:
        if isinstance(value, list | tuple) and value and all(isinstance(item, dict) for item in value):
            return [spell(list(record.values())) for record in value]
        return [spell(value)]

    return [(say("label", field=spell(field)).text(lang), rows(value)) for field, value in result.items()]
