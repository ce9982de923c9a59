"""An event's `policy.md`, as one entry a section. A section on a subject that the sources leave open answers it."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from rulings.events.folder import POLICY, find_file
from rulings.files.disk import MB, read_text
from rulings.packs.links import Links
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.text.language import ANY_LANGUAGE, LANGUAGES, Catalog
from rulings.text.sections import Section, sections_of
from rulings.text.spelling import fold

say = Catalog(__file__)

_CONDUCT = "gap-conduct-"
_JOINED = re.compile(r"[,/&]| (?:and|et|or|ou) ")
_SMALL_WORDS = frozenset(
    ["a", "an", "the", "of", "on", "le", "la", "les", "l", "de", "des", "du", "d", "un", "une", "en", "au", "aux"]
)


def read_policy(folder: Path, book: Rulebook, held: Mapping[str, bool]) -> Iterator[Entry]:
    """`held` has the entries that a link may name."""
    path = find_file(folder, POLICY)
    if path is None:
        return
    # An unfilled section keeps its number, so that filling it moves no other.
    sections = enumerate(_with_titles(sections_of(read_text(path, MB))), 1)
    filled = {f"policy-{n}": (section, title) for n, (section, title) in sections if _says_something(section)}
    links = Links({**held, **dict.fromkeys(filled, True)}, book.cards)
    gaps = {gap.number for gap in book.of_kind("gap")}
    untitled = {lang: say("untitled").text(lang) for lang in LANGUAGES}
    for number, (section, title) in filled.items():
        heading, body = links.read([(section.line, title)], path), links.read(section.body, path)
        about = dict.fromkeys([*_subjects_of(section.title), *heading.entries, *body.entries])
        yield Entry(
            game=book.game,
            number=number,
            kind="policy",
            title={ANY_LANGUAGE: heading.as_title()} if title else untitled,
            text={ANY_LANGUAGE: body.markdown or links.read([(section.line, section.title)], path).markdown},
            sources=(EVENT_SOURCE,),
            standing="local",
            rules=tuple(gap for gap in about if gap in gaps),
            cards=tuple(dict.fromkeys([*heading.cards, *body.cards])),
            file=str(path),
            line=section.line,
        )


def blank_policy(book: Rulebook) -> str:
    """A heading for each usual subject, with nothing decided."""
    parts = [book.say(say("opening"))]
    for name, headings in _subjects().items():
        gap = book.entries.get(_CONDUCT + name)
        question = title_of(book, gap) if gap else book.say(say("to-fill"))
        parts.append(f"## {(headings.get(book.lang) or headings['en'])[0]}\n\n<!-- {question} -->\n")
    return "\n\n".join(parts)


def _says_something(section: Section) -> bool:
    """A heading may be a rule by itself, "No phones", unless it only names a subject."""
    return bool(section.text) or not (section.comments or _subjects_of(section.title))


def _with_titles(sections: list[Section]) -> Iterator[tuple[Section, str]]:
    """A heading that only groups others goes into their titles, unless it is the title of the whole file."""
    groups: list[Section] = []
    for position, section in enumerate(sections):
        groups = [group for group in groups if group.level < section.level]
        has_parts = position + 1 < len(sections) and sections[position + 1].level > section.level
        if section.text or (section.title and not has_parts):
            yield section, " › ".join(part.title for part in (*groups, section))
        elif section.title and (position > 1 or any(other.level <= section.level for other in sections[2:])):
            groups.append(section)


def _subjects_of(heading: str) -> list[str]:
    """The gaps that a heading names. "Lateness and slow play" names two, and "Late lists" none."""
    keys = map(_key, [heading, *_JOINED.split(fold(heading))])
    return [_CONDUCT + _by_heading()[key] for key in keys if key in _by_heading()]


def _key(heading: str) -> str:
    return " ".join(word.rstrip("sx") for word in re.findall("[a-z]+", fold(heading)) if word not in _SMALL_WORDS)


@cache
def _by_heading() -> dict[str, str]:
    return {_key(each): name for name, headings in _subjects().items() for said in headings.values() for each in said}


@cache
def _subjects() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(Path(__file__).with_name("subjects.toml").read_text(encoding="utf-8"))
