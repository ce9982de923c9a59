"""What it takes to put the library's records, and a front end's own messages, into words."""

from rulings.files.disk import file_error
from rulings.text.errors import JudgeError
from rulings.text.language import LANGUAGES, Catalog, Message, locale_language, pick
from rulings.text.markup import Block, Span, plain
from rulings.text.spelling import printable, unknown

__all__ = [
    "LANGUAGES",
    "Block",
    "Catalog",
    "JudgeError",
    "Message",
    "Span",
    "file_error",
    "locale_language",
    "pick",
    "plain",
    "printable",
    "unknown",
]
