"""A rulebook's entries in words: in its language, and with the numbers in force."""

import re

from rulings.rules.entries import PARAMETER, Entry
from rulings.rules.limits import limit_list
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Text, is_singular, pick
from rulings.text.markup import parse, plain

say = Catalog(__file__)


def title_of(book: Rulebook, entry: Entry) -> str:
    """Plain text, on one line."""
    return filled(book, entry.title, entry).replace("\\{", "{")


def markdown_of(book: Rulebook, entry: Entry) -> str:
    """The entry's text. The rule of the limited list is followed by its cards."""
    text = filled(book, entry.text, entry)
    if book.deck and entry.number == book.deck.limited:
        return "\n\n".join([text, limit_list(book.limits.values(), book.cards, book.lang)])
    return text


def text_of(book: Rulebook, entry: Entry) -> str:
    """The entry's text, without its Markdown."""
    return plain(parse(markdown_of(book, entry)))


def source_of(book: Rulebook, entry: Entry) -> str:
    """The titles of the entry's sources."""
    return "; ".join(pick(book.sources[s].title, book.lang) if s in book.sources else s for s in entry.sources)


def filled(book: Rulebook, text: Text, entry: Entry) -> str:
    """One of an entry's texts, with its numbers."""

    def value(found: re.Match[str]) -> str:
        rule, name, one, many = found.groups()
        try:
            count = book.param(rule, name) if rule else entry.params[name]
        except (JudgeError, KeyError):
            return found[0]
        if one is None:
            return str(count)
        return one if is_singular(count, book.lang) else many

    return PARAMETER.sub(value, pick(text, book.lang))


def notices_of(book: Rulebook) -> list[str]:
    """What an answer must say of the rules that it went by."""
    notices = list(book.remarks)
    if book.house.name is not None:
        notices.append(say("event", name=book.house.name))
    if damaged := book.house.damaged_notes:
        notices.append(say("damaged-notes", numbers=damaged, count=len(damaged)))
    if book.day and len(book.versions) == 1:
        notices.append(say("game-on-day", game=book.name, day=book.day))
    elif book.day or book.version != book.versions[-1] or len(book.packs) > 1:
        notices.append(say("on-day" if book.day else "as-of", version=book.version.name, day=book.day))
    if book.day and (undated := [version.name for version in book.in_force if version.after]):
        notices.append(say("undated", versions=undated, count=len(undated)))
    return [book.say(notice) for notice in notices]
