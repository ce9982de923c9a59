"""The parts of an entry that `ask` and `show` both print."""

from collections.abc import Iterator, Sequence

from judge_cli import terminal
from rulings.api.views import QUOTED, Bearing, Brief, EntryView
from rulings.api.words import Catalog, Message

say = Catalog(__file__)


def tags(entry: Brief, lang: str) -> list[terminal.Piece]:
    """What follows an entry's title."""
    return [*_tags(entry, lang), *([(f" – {entry.detail}", "quiet")] if entry.detail else [])]


def _tags(entry: Brief, lang: str) -> list[terminal.Piece]:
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
    if entry.date:
        yield labelled(lang, say("date"), entry.date)
    for bearing in entry.bearings:
        yield from _in_full(bearing.full) if bearing.full else [_in_a_line(bearing, lang)]
    if entry.brief.kind == "gap":
        yield from _what_to_do(entry)
    if entry.printings:
        yield labelled(lang, say("printings"), "")
        yield from lines(entry.printings, 4, lang)
    if entry.more_printings:
        yield terminal.paragraph(say("more-cards", count=entry.more_printings).text(lang), "quiet", indent=4)


def lines(entries: Sequence[Brief], indent: int, lang: str) -> Iterator[str]:
    """Each entry by its number and title, in columns."""
    column = max((len(entry.number) for entry in entries), default=0) + 2
    for entry in entries:
        pieces = [(entry.title, ""), *tags(entry, lang)] if entry.title else [(entry.detail, ""), *_tags(entry, lang)]
        yield terminal.paragraph(pieces, indent=indent, lead=[(entry.number.ljust(column), "number")])


def _in_a_line(bearing: Bearing, lang: str) -> str:
    other = bearing.brief
    label = say(other.kind, number=other.number)
    if other.kind in QUOTED:
        return labelled(lang, label, [(f"{bearing.gist} ({other.title})", ""), *tags(other, lang)], "warning")
    if other.kind == "open_point":
        summary = say("open-point-summary", title=other.title, reading=bearing.gist)
        return labelled(lang, label, summary.text(lang), "warning")
    return labelled(lang, label, [(other.title, ""), *tags(other, lang)])


def _in_full(entry: EntryView) -> Iterator[str]:
    about, lang = entry.brief, entry.lang
    yield labelled(lang, say(about.kind, number=about.number), [(about.title, "strong"), *tags(about, lang)], "warning")
    if entry.blocks:
        yield terminal.blocks(entry.blocks, indent=4)
    for paragraph in (*remarks(entry), *([source_line(entry)] if entry.source else [])):
        yield "  " + paragraph.replace("\n", "\n  ")


def _what_to_do(gap: EntryView) -> Iterator[str]:
    lang = gap.lang
    if gap.nearest:
        yield labelled(lang, say("nearest"), "")
        yield from lines(gap.nearest, 4, lang)
    if any(bearing.brief.kind in QUOTED for bearing in gap.bearings):
        return
    yield terminal.paragraph(say("head-judge").text(lang), "warning", indent=2)
    decision, folder = say("decision").text(lang), say("folder").text(lang)
    command = f'judge event note "{decision}" --event {folder} --game {gap.game} --rule {gap.brief.number}'
    yield "    " + terminal.styled(command, "code")


def source_line(entry: EntryView) -> str:
    return labelled(entry.lang, say("source"), [(entry.source, "quiet")])
