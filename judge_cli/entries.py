"""The parts of an entry that `ask` and `show` both print."""

from collections.abc import Iterator, Sequence

from judge_cli import terminal
from rulings.api.views import Brief, EntryView
from rulings.api.words import Catalog, Message

say = Catalog(__file__)


def tags(entry: Brief, lang: str) -> list[terminal.Piece]:
    return [(f" [{say(tag).text(lang)}]", "warning") for tag in entry.tags]


def labelled(lang: str, label: Message, text: str | Sequence[terminal.Piece], style: str = "quiet") -> str:
    pieces = [(text, "")] if isinstance(text, str) else text
    return terminal.paragraph([(say("label", label=label).text(lang) + " ", style), *pieces], indent=2)


def command_line(lang: str, command: str) -> str:
    """Never wrapped, so that it can be copied."""
    label = say("label", label=say("check")).text(lang)
    return f"  {terminal.styled(label, 'quiet')} {terminal.styled(command, 'code')}"


def remarks(entry: EntryView) -> Iterator[str]:
    """What a judge must know beside the entry's text."""
    lang = entry.lang
    yield from (labelled(lang, say(label), text) for label, text in (("was", entry.was), ("now", entry.now)) if text)
    yield from (labelled(lang, say(f"{each.role}-reading", name=each.name), each.text) for each in entry.readings)
    if entry.caution:
        yield labelled(lang, say("caution"), entry.caution, "warning")
    for bearing in entry.bearings:
        other = bearing.brief
        label = say(other.kind, number=other.number)
        if other.kind == "note":
            yield labelled(lang, label, [(f"{bearing.gist} ({other.title})", ""), *tags(other, lang)], "warning")
        elif other.kind == "open_point":
            summary = say("open-point-summary", title=other.title, reading=bearing.gist)
            yield labelled(lang, label, summary.text(lang), "warning")
        else:
            yield labelled(lang, label, [(other.title, ""), *tags(other, lang)])


def source_line(entry: EntryView) -> str:
    return labelled(entry.lang, say("source"), [(entry.source, "quiet")])
