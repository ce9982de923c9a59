"""The one error that bad input raises."""

from pathlib import Path

from rulings.text.language import Catalog, Message

say = Catalog(__file__)


class JudgeError(Exception):
    """Input that cannot be used. `text(lang)` says why in one line, with the file and line where there is one."""

    def __init__(self, message: Message, file: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.message = message
        self.file = None if file is None else str(file)
        self.line = line

    def text(self, lang: str) -> str:
        if self.file is None:
            return self.message.text(lang)
        if self.line is None:
            return say("in-file", file=self.file, message=self.message).text(lang)
        return say("at-line", file=self.file, line=self.line, message=self.message).text(lang)

    def __str__(self) -> str:
        return self.text("en")
