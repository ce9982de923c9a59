"""A rulebook's entries in words: in its language, and with the numbers in force."""

import datetime
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from rulings.rules.entries import PARAMETER, Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.limits import Limit, limit_list
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Text, is_singular, pick
from rulings.text.markup import escape, parse, plain

say = Catalog(__file__)

_NAMED = 10


def title_of(book: Rulebook, entry: Entry) -> str:
    """Plain text, on one line."""
    return filled(book, entry.title, entry).replace("\\{", "{")


def markdown_of(book: Rulebook, entry: Entry) -> str:
    """The entry's text. The rule of the limited list comes with its cards, after the local limits that overrule it."""
    text = filled(book, entry.text, entry)
    if not _is_the_list(book, entry):
        return text
    local = _local_limits(book)
    paragraphs = []
    for source, limits in local.items():
        paragraphs.append(book.say(say("own-limits", source=escape(_source_title(book, source)))))
        paragraphs.append("\n".join(_local_line(book, limit) for limit in limits))
    several = [escape(limit.card) for limits in local.values() for limit in limits if limit.copies > 1]
    key = "other-cards-than" if 0 < len(several) <= _NAMED else "other-cards"
    paragraphs.append(book.say(say(key, text=text, cards=several)) if local else text)
    usual = [limit for limit in book.limits.values() if not is_local(book, limit)]
    if usual or book.restrictions or not local:
        paragraphs.append(limit_list(usual, book.cards, book.lang, book.restrictions))
    return "\n\n".join(paragraphs)


def text_of(book: Rulebook, entry: Entry) -> str:
    """The entry's text, without its Markdown."""
    return plain(parse(markdown_of(book, entry)))


def source_of(book: Rulebook, entry: Entry) -> str:
    """The titles of the entry's sources."""
    sources = dict.fromkeys([*(_local_limits(book) if _is_the_list(book, entry) else ()), *entry.sources])
    return "; ".join(_source_title(book, source) for source in sources)


def date_of(book: Rulebook, entry: Entry) -> datetime.date | None:
    """The day that the entry bears, or else that of the version that brought it."""
    return entry.date or next((version.effective for version in book.versions if version.name == entry.since), None)


def is_local(book: Rulebook, limit: Limit) -> bool:
    """Whether the event or an amendment sets the limit."""
    return limit.version is None or all(limit.version.name != version.name for version in book.pack.versions)


def limit_source(book: Rulebook, limit: Limit) -> str:
    """Whose limit it is."""
    return _source_title(book, _source_id(limit))


def _source_id(limit: Limit) -> str:
    return (limit.version.source or limit.version.name) if limit.version else EVENT_SOURCE


def _source_title(book: Rulebook, source: str) -> str:
    return pick(book.sources[source].title, book.lang) if source in book.sources else source


def _is_the_list(book: Rulebook, entry: Entry) -> bool:
    return book.deck is not None and entry.number == book.deck.limited


def _local_limits(book: Rulebook) -> dict[str, list[Limit]]:
    """By source, the event's first."""
    found: dict[str, list[Limit]] = {}
    for limit in sorted(book.limits.values(), key=lambda limit: limit.version is not None):
        if is_local(book, limit):
            found.setdefault(_source_id(limit), []).append(limit)
    return found


def _local_line(book: Rulebook, limit: Limit) -> str:
    card = book.cards.one(limit.card)
    said = say("limited" if limit.copies else "banned", card=card.label if card else limit.card, copies=limit.copies)
    return f"- {escape(book.say(said))}"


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

    words = pick(text, book.lang) if text else ""
    return PARAMETER.sub(value, words) if "{" in words else words


def notices_of(book: Rulebook, about: Iterable[str] | None = None) -> list[str]:
    """What an answer must say of the rules that it went by. `about` has the entries and cards that it rests on."""
    notices = list(book.remarks)
    if book.house.name is not None:
        notices.append(say("event", name=book.house.name))
    if damaged := book.house.damaged_notes:
        numbers = [*damaged[:_NAMED], "…"] if damaged[_NAMED:] else damaged
        notices.append(say("damaged-notes", numbers=numbers, count=len(damaged)))
    if doubted := book.house.doubted_notes:
        notices.append(say("doubted-notes", numbers=doubted[:_NAMED], count=len(doubted)))
    if book.day and len(book.versions) == 1:
        notices.append(say("game-on-day", game=book.name, day=book.day))
    elif book.day or book.version != book.versions[-1] or len(book.packs) > 1:
        notices.append(say("on-day" if book.day else "as-of", version=book.version.name, day=book.day))
    if undated := _undated(book, about):
        notices.append(say("undated", versions=undated, count=len(undated)))
    return [book.say(notice) for notice in notices]


def _undated(book: Rulebook, about: Iterable[str] | None) -> list[str]:
    """The versions that may not have held yet on the day asked for. One that a dated version follows surely did."""
    own = [version for version in reversed(book.pack.versions) if version in book.in_force] if book.day else []
    undated = [version.name for version in takewhile(lambda version: not version.effective, own) if version.after]
    if undated and about is not None:
        used = {name for number in about for name in _versions_behind(book, number)}
        undated = [name for name in undated if name in used]
    return undated[::-1]


def _versions_behind(book: Rulebook, number: str) -> Iterator[str | None]:
    if (limit := book.limits.get(number)) and limit.version:
        yield limit.version.name
    if entry := book.entries.get(number):
        yield entry.since
        if entry.kind == "faq":
            yield from (book.entries[rule].since for rule in entry.rules if book.holds(rule))
