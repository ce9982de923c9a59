"""Messages in French and English.

Each package has one `messages.toml`. A module's messages stand in it under the module's name:

    [copies.too-many]
    en = "{name} is limited to {limit} {limit|copy|copies}."
    fr = "{name} est limitée à {limit} {limit|exemplaire|exemplaires}."
"""

import os
import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("fr", "en")

Text = dict[str, str]
"""One text by language."""

ANY_LANGUAGE = "*"
MESSAGES = "messages.toml"

_PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}")


def pick(text: Mapping[str, str], lang: str) -> str:
    """The text in `lang`, or else in the language that it has."""
    return text.get(lang) or next(iter(text.values()), "")


def is_singular(count: object, lang: str) -> bool:
    return count == 1 or (count == 0 and lang == "fr")


class Message(NamedTuple):
    """Something to say, before the language is known."""

    section: tuple[Path, str]
    key: str
    values: Mapping[str, object]

    def text(self, lang: str) -> str:
        def fill(placeholder: re.Match[str]) -> str:
            name, one, many = placeholder.groups()
            value = self.values[name]
            if one is None:
                return _spell(value, lang)
            return one if is_singular(value, lang) else many

        wordings = _read(*self.section)[self.key]
        return _PLACEHOLDER.sub(fill, wordings.get(lang) or wordings["en"])


class Catalog:
    """The messages of one module: `say = Catalog(__file__)`, then `say("too-many", name=name, limit=1)`.

    A value may be another message, a `Text`, or a list, which is joined with commas.
    """

    def __init__(self, module_file: str, name: str | None = None) -> None:
        module = Path(module_file)
        self._section = (module.with_name(MESSAGES), name or module.stem)

    def beside(self, name: str) -> "Catalog":
        """The messages of another module of the same package."""
        return Catalog(str(self._section[0]), name)

    def __call__(self, key: str, /, **values: object) -> Message:
        return Message(self._section, key, values)

    def __contains__(self, key: str) -> bool:
        return key in _read(*self._section)

    def wordings(self, lang: str) -> dict[str, str]:
        """Every message with its placeholders left in, for a page's script to fill."""
        return {key: text.get(lang) or text["en"] for key, text in _read(*self._section).items()}


def locale_language() -> str:
    """French where the user's system is set to French, else English. As in gettext, `LANGUAGE` ranks first."""
    preferred = (name.lower()[:2] for name in os.environ.get("LANGUAGE", "").split(":"))
    if first := next((name for name in preferred if name in LANGUAGES), None):
        return first
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(variable):
            return "fr" if setting.lower().startswith("fr") else "en"
    if sys.platform == "win32":
        import ctypes

        french, primary_language = 0x0C, 0x3FF
        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & primary_language == french:
            return "fr"
    return "en"


def _spell(value: object, lang: str) -> str:
    if isinstance(value, Message):
        return value.text(lang)
    if isinstance(value, dict):
        return pick(value, lang)
    if isinstance(value, list | tuple):
        return ", ".join(_spell(item, lang) for item in value)
    return str(value)


@cache
def _read(file: Path, name: str) -> dict[str, Text]:
    """Only that module's tables are parsed: a whole file would take a tenth of an answer's time."""
    import tomllib

    tables = re.split(r"\n(?=\[\w+\.)", file.read_text(encoding="utf-8"))
    own = "\n".join(table for table in tables if table.startswith(f"[{name}."))
    messages: dict[str, Text] = tomllib.loads(own).get(name, {})
    return messages
