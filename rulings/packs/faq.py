"""A club's `faq.md`, in an event's folder or an amendment's: each `##` heading is a question."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from rulings.cards.card_list import CardList
from rulings.files import cache
from rulings.files.disk import MB, file_error, read_text
from rulings.packs.links import Linked, Links
from rulings.rules.entries import Entry
from rulings.rules.pack import Pack
from rulings.text.errors import JudgeError
from rulings.text.language import ANY_LANGUAGE, LANGUAGES, Catalog
from rulings.text.sections import Section, sections_of
from rulings.text.spelling import fold

say = Catalog(__file__)

FAQ = "faq.md"
FAQ_LIMIT = MB
PREFIX = "faq-local-"

_FILE = re.compile(r"faq(?:[._-]([a-z]{2}))?\.md(?:\.txt)?")
_ADDRESS = re.compile(r"\{ ?#([^{}]*)\}$")
_LONGEST_ADDRESS = 60


class Question(NamedTuple):
    path: Path
    section: Section
    title: str
    number: str


class _Answer(NamedTuple):
    question: Question
    title: str
    linked: Linked


def faq_files(folder: Path) -> dict[str, Path]:
    """By language: `faq.md` first, which serves for any, then `faq.fr.md` and `faq.en.md`."""
    try:
        found = [(named, path) for path in sorted(folder.iterdir()) if (named := _FILE.fullmatch(path.name.lower()))]
    except OSError as error:
        raise file_error(error, folder) from None
    files = {named[1] or ANY_LANGUAGE: path for named, path in reversed(found)}
    return {lang: files[lang] for lang in (ANY_LANGUAGE, *LANGUAGES, *files) if lang in files}


def questions_in(path: Path) -> list[Question]:
    sections = sections_of(read_text(path, FAQ_LIMIT), deepest=2, underlined=False)
    questions: dict[str, Question] = {}
    for section in (section for section in sections if section.level == 2):
        stated = _ADDRESS.search(section.title)
        title = section.title[: stated.start()].strip("*_ \t") if stated else section.title
        number = PREFIX + address(stated[1].removeprefix(PREFIX) if stated else title)
        if not (title and section.text):
            raise JudgeError(say("no-answer" if title else "no-question"), path, section.line)
        if number in questions:
            raise JudgeError(say("twice", line=questions[number].section.line), path, section.line)
        questions[number] = Question(path, section, title, number)
    # Text under a title is a foreword, but with no question after it, it was surely meant as one.
    if not questions and (lost := next((section for section in sections if section.text), None)):
        raise JudgeError(say("no-questions"), path, lost.line)
    return list(questions.values())


def address(words: str) -> str:
    """It depends on these words alone, so it survives any other change to the file."""
    spelt = "-".join(re.findall("[a-z0-9]+", fold(words)))
    if spelt and len(spelt) <= _LONGEST_ADDRESS:
        return spelt
    return f"{spelt[: _LONGEST_ADDRESS - 9].rpartition('-')[0]}-{zlib.crc32(fold(words).encode()):08x}".lstrip("-")


def read_faq(folder: Path, blank: Entry, held: Mapping[str, bool], cards: CardList) -> list[Entry]:
    """One entry a question, each filled in from `blank`. `held` and `cards` are what a link may name."""
    files = {lang: questions_in(path) for lang, path in faq_files(folder).items()}
    if not files:
        return []
    links = Links(held, cards)
    joined: dict[str, dict[str, _Answer]] = {}
    for lang, questions in files.items():
        answers = [_answer(question, links) for question in questions]
        originals = dict(_translated(joined, answers))
        for answer in answers:
            joined.setdefault(originals.get(answer.question.number, answer.question.number), {})[lang] = answer
    return [_entry(replace(blank, number=number), answers) for number, answers in joined.items()]


def with_faq(amendment: Pack, packs: Sequence[Pack], cards: CardList) -> Pack:
    """The amendment with the questions of its folder, which hold from its first version. `packs` are the game's."""
    first = amendment.versions[0]
    blank = Entry(game=amendment.game, number="", since=first.name, sources=(first.source or first.name,))
    held = {entry.number: True for pack in packs for entry in pack.entries}
    entries = read_faq(Path(amendment.folder), blank, held, cards)
    if not entries:
        return amendment
    said = repr([replace(entry, file="", line=0) for entry in entries]).encode()
    return replace(
        amendment, entries=(*amendment.entries, *entries), digest=cache.digest([amendment.digest.encode(), said])
    )


def _answer(question: Question, links: Links) -> _Answer:
    title = links.read([(question.section.line, question.title)], question.path)
    body = links.read(question.section.body, question.path)
    entries, cards = (tuple(dict.fromkeys((*one, *other))) for one, other in zip(title[1:], body[1:], strict=True))
    return _Answer(question, title.as_title(), Linked(body.markdown, entries, cards))


def _translated(earlier: Mapping[str, Mapping[str, _Answer]], answers: Sequence[_Answer]) -> Iterator[tuple[str, str]]:
    """Each question that has no address in common with an earlier file's, with the one that it translates.

    They have the same links. Where several do, they are paired in order, if both files have as many.
    """
    groups: dict[frozenset[str], tuple[list[str], list[str]]] = {}
    originals = {number: next(iter(each.values())) for number, each in earlier.items()}
    ours = {answer.question.number: answer for answer in answers}
    for side, (these, others) in enumerate([(ours, originals), (originals, ours)]):
        for number, answer in these.items():
            if number not in others:
                links = frozenset((*answer.linked.entries, *answer.linked.cards))
                groups.setdefault(links, ([], []))[side].append(number)
    for new, old in groups.values():
        if len(new) == len(old):
            yield from zip(new, old, strict=True)


def _entry(blank: Entry, answers: Mapping[str, _Answer]) -> Entry:
    first = next(iter(answers.values())).question
    return replace(
        blank,
        kind="faq",
        standing="local",
        title={lang: answer.title for lang, answer in answers.items()},
        text={lang: answer.linked.markdown for lang, answer in answers.items()},
        rules=tuple(dict.fromkeys(number for answer in answers.values() for number in answer.linked.entries)),
        cards=tuple(dict.fromkeys(number for answer in answers.values() for number in answer.linked.cards)),
        file=str(first.path),
        line=first.section.line,
    )
