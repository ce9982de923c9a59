"""The parts of an entry that `ask` and `show` both print."""

from collections.abc import Callable, Iterator, Sequence

from judge_cli import terminal
from rulings.entries import Entry
from rulings.language import Catalog, Message
from rulings.markup import Block, plain
from rulings.rulebook import Rulebook

say = Catalog(__file__)

Parser = Callable[[str], Sequence[Block]]


def tags(book: Rulebook, entry: Entry) -> list[terminal.Piece]:
    """What must be said wherever the entry is: that it is not official, or not applied."""
    words: list[str] = [] if entry.standing == "official" else [entry.standing]
    words += ["private"] if entry.private else []
    words += ["switched-off"] if entry.number in book.house.switched_off else []
    return [(f" [{book.say(say(word))}]", "warning") for word in words]


def labelled(book: Rulebook, label: Message, text: str | Sequence[terminal.Piece], style: str = "quiet") -> str:
    pieces = [(text, "")] if isinstance(text, str) else text
    return terminal.paragraph([(book.say(say("label", label=label)) + " ", style), *pieces], indent=2)


def command_line(book: Rulebook, command: str) -> str:
    """Never wrapped, so that it can be copied."""
    label = book.say(say("label", label=say("check")))
    return f"  {terminal.styled(label, 'quiet')} {terminal.styled(command, 'code')}"


def remarks(book: Rulebook, entry: Entry, bearing: Sequence[Entry], parse: Parser) -> Iterator[str]:
    """What a judge must know beside the entry's text."""
    for label, text in (("was", entry.was), ("now", entry.now)):
        if text:
            yield labelled(book, say(label), plain(parse(book.fill(text, entry))))
    yield from (_reading(book, entry, name, parse) for name in entry.readings)
    if entry.caution:
        yield labelled(book, say("caution"), plain(parse(book.fill(entry.caution, entry))), "warning")
    for other in bearing:
        if other.kind == "note":
            ruled = f"{plain(parse(book.markdown(other)))} ({book.title(other)})"
            yield labelled(book, say("note", number=other.number), [(ruled, ""), *tags(book, other)], "warning")
        elif other.kind == "open_point":
            summary = say("open-point-summary", title=book.title(other), reading=book.reading(other.number))
            yield labelled(book, say("open_point", number=other.number), book.say(summary), "warning")
        else:
            yield labelled(book, say(other.kind, number=other.number), [(book.title(other), ""), *tags(book, other)])


def _reading(book: Rulebook, point: Entry, name: str, parse: Parser) -> str:
    chosen = "chosen-reading" if point.number in book.house.readings else "default-reading"
    label = say(chosen if name == book.reading(point.number) else "other-reading", name=name)
    return labelled(book, label, plain(parse(book.fill(point.readings[name], point))))


def source_line(book: Rulebook, entry: Entry) -> str:
    return labelled(book, say("source"), [(book.source(entry), "quiet")])
