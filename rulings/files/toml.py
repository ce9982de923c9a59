"""A TOML file as a person typed it: each fault is named in their words, with its line."""

import re
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

# The source of `tomllib`, compiled: three times as fast on a long book.
import tomli

from rulings.files.toml_lines import Lines
from rulings.files.typed_records import KeyPath, ShapeError, convert
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

say = Catalog(__file__)

T = TypeVar("T")

_PLACE = re.compile(r"(.*?)(?: \(at (?:line (\d+), column \d+|end of document)\))?", re.DOTALL)


class TomlFile:
    def __init__(self, path: Path | str, text: str) -> None:
        self.path = path
        self.text = text
        try:
            self.data: dict[str, Any] = tomli.loads(text)
        except (ValueError, RecursionError) as error:
            spaced = with_plain_spaces(text)
            if spaced == text:
                raise self._syntax_error(str(error)) from None
            self.text, self.data = spaced, TomlFile(path, spaced).data

    def convert(self, record: type[T]) -> T:
        try:
            return convert(self.data, record)
        except ShapeError as fault:
            raise self.error(self._likely_slip(fault.path) or fault.message, *fault.path) from None

    def _likely_slip(self, path: KeyPath) -> Message | None:
        """The misfits that come from TOML's own spelling."""
        written = self.text.split("\n")[self.line(*path) - 1].partition("#")[0].strip()
        if found := re.fullmatch(r"(number|id|under|name) *= *([0-9.]+)", written):
            return say("needs-quotes", key=found[1], value=found[2]) if path[-1:] == (found[1],) else None
        if path[-1:] == ("limited",) and (found := re.match(r'limited *=[ \[]*("[^"]+")', written)):
            return say("limited-table", example=f"{{ {found[1]} = 1 }}")
        if found := re.fullmatch(
            r"\[(version|source|heading|rule|erratum|ruling|open_point|faq|gap|term|twins)\]", written
        ):
            return say("double-brackets", key=found[1]) if path == (found[1],) else None
        return None

    def require_format(self, newest: int) -> None:
        """Refuse a file of a later release before its keys are judged: they may be right there."""
        found = self.data.get("format")
        if isinstance(found, int) and not 1 <= found <= newest:
            key = "newer-format" if found > newest else "no-such-format"
            raise self.error(say(key, found=found, newest=newest), "format")

    def error(self, message: Message, *path: str | int) -> JudgeError:
        return JudgeError(message, self.path, self.line(*path))

    def line(self, *path: str | int) -> int:
        return self._lines.of(*path)

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self.text)

    def _syntax_error(self, report: str) -> JudgeError:
        place = _PLACE.fullmatch(report)
        reason, number = place.groups() if place else (report, None)
        lines = self.text.rstrip("\n").split("\n")
        line = min(int(number or len(lines)), len(lines))
        faulty = lines[line - 1]
        if re.match("Cannot (overwrite|declare|redefine|mutate)|Duplicate", reason):
            key = "twice"
        elif re.search("=[\\s\\[{]*[“”«‘’]", faulty):
            key = "curly-quotes"
        elif re.search(r"=\s*\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}", faulty):
            key = "date-spelling"
        elif re.search("Unescaped|Invalid hex", reason):
            key = "backslash"
        elif re.search(r"=[\s\[]*[^\W\d]", faulty) and not re.search(r"=\s*(true|false)\b", faulty):
            key = "no-quotes"
        elif reason.startswith("Unclosed array"):
            key = "commas"
        elif reason.startswith("Expected '='"):
            key = "equals"
        else:
            key = "syntax"
        return JudgeError(say(key, reason=reason), self.path, line)


def with_plain_spaces(text: str) -> str:
    """Text pasted from a forum or a French word processor has no-break spaces, which TOML takes only in quotes."""
    return re.sub("[\xa0\u202f]", " ", text)
