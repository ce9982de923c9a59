"""The parts of an entry that `ask` and `show` both print."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from judge_cli import terminal
from rulings.api.views import QUOTED, Bearing, Brief, EntryView, shared_traits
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
        yield from _namesakes([(say("printings").text(lang), "quiet")], entry.printings, 2, lang)
    if entry.more_printings:
        yield terminal.paragraph(say("more-cards", count=entry.more_printings).text(lang), "quiet", indent=4)


def lines(entries: Sequence[Brief], indent: int, lang: str) -> Iterator[str]:
    """Each entry by its number and title, in columns. Namesakes stand under their name and what they all are."""
    column = max((len(entry.number) for entry in entries), default=0)
    for title, run in groupby(entries, key=lambda entry: entry.title):
        same = list(run)
        if same[1:] and all(entry.traits for entry in same):
            yield from _namesakes([(title, "strong")], same, indent, lang)
        else:
            yield from (_numbered(entry, [(title, ""), *tags(entry, lang)], indent, column) for entry in same)


def _namesakes(heading: list[terminal.Piece], cards: Sequence[Brief], indent: int, lang: str) -> Iterator[str]:
    traits = [card.traits for card in cards if card.traits]
    shared, column = shared_traits(traits), max(len(card.number) for card in cards)
    said = [", ".join(shared.kind), say("unconfirmed-values").text(lang) if shared.unconfirmed else ""]
    yield terminal.paragraph([*heading, *((f" · {each}", "quiet") for each in said if each)], indent=indent)
    for card, own in zip(cards, traits, strict=True):
        yield _numbered(card, [(own.beyond(shared).in_words(lang), ""), *_tags(card, lang)], indent + 2, column)


def _numbered(entry: Brief, pieces: list[terminal.Piece], indent: int, column: int) -> str:
    return terminal.paragraph(pieces, indent=indent, lead=[(entry.number.ljust(column + 2), "number")])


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
