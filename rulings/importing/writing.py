"""The TOML that an import writes."""

import datetime
import json
import re

from rulings.files.cache import digest
from rulings.text.language import Catalog
from rulings.text.spelling import fold

say = Catalog(__file__, "edition")

_SEAL = "# imported: "
_BARE_KEY = re.compile("[A-Za-z_][A-Za-z0-9_-]*")
_SHORT_LIST = 3


def sealed(text: str, lang: str) -> bytes:
    text = f"# {say('editable').text(lang)}\n{text}\n"
    return f"{_SEAL}{_seal(text)}\n{text}".encode()


def is_untouched(text: str) -> bool:
    """Whether a file is still as an import wrote it."""
    first, _, rest = text.partition("\n")
    return first == _SEAL + _seal(rest)


def _seal(text: str) -> str:
    return digest([text.strip().encode()])


def toml_string(text: str) -> str:
    lines = [json.dumps(line, ensure_ascii=False)[1:-1].replace("\x7f", "") for line in text.split("\n")]
    return f'"{lines[0]}"' if len(lines) == 1 else '"""\n' + "\n".join(lines) + '"""'


def toml_title(text: str) -> str:
    """A title is not Markdown, but parameters and references are looked for in it."""
    return toml_string(re.sub(r"\[(?=\[)", "[ ", text.replace("{", "\\{")))


def toml_pair(key: str, value: object) -> str:
    return f"{key if _BARE_KEY.fullmatch(key) else toml_string(key)} = {_value(value)}"


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(toml_pair(key, each) for key, each in value.items()) + " }"
    if isinstance(value, list | tuple):
        items = list(map(_value, value))
        return f"[{', '.join(items)}]" if len(items) <= _SHORT_LIST else "[\n  " + ",\n  ".join(items) + ",\n]"
    if isinstance(value, datetime.date):
        return value.isoformat()
    return toml_string(value) if isinstance(value, str) else json.dumps(value)


def slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", fold(name)))[:60].rstrip("-")
