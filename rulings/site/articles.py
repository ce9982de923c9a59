"""Entries made ready for a page: their words as HTML, and all that points to or from them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup
from msgspec import Struct

from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, Version
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import date_of, filled, markdown_of, title_of
from rulings.site.addresses import Addresses, anchor
from rulings.site.guides import Guide
from rulings.site.prose import Link, Prose
from rulings.site.worked import Worked, worked_examples
from rulings.text.language import pick
from rulings.text.word_diff import Run, word_diff

_DEEPEST_HEADING = 6
_ANSWERS = ("note", "policy", "faq", "ruling")
_HYPHENATED = re.compile(r"\w+(?:-\w+)+")
_SIGNED = ("erratum", "ruling")


class Brief(Struct, frozen=True):
    """An entry quoted away from its own page."""

    link: Link
    text: Markup
    about: Sequence[Link] = ()
    """What a note is about."""
    switched_off: bool = False


class Around(Struct, frozen=True, kw_only=True):
    """What bears on a rule, a card or a guide."""

    answers: Sequence[Brief] = ()
    """The event's or the club's own, the latest note first. They are quoted, since they prevail."""
    pointers: Sequence[Link] = ()
    announced: Sequence[Version] = ()
    guides: Sequence[Link] = ()

    def __bool__(self) -> bool:
        return bool(self.answers or self.pointers or self.announced or self.guides)


class Reading(Struct, frozen=True):
    role: str
    """`event`, `default` or `other`."""
    holds: bool
    text: Markup


class Step(Struct, frozen=True):
    status: str
    message: str
    rule: Link | None


class Illustration(Struct, frozen=True):
    worked: Worked
    says: Markup
    readings: list[Markup]
    steps: list[Step]


class Article(Struct, frozen=True, kw_only=True):
    link: Link
    level: int
    """Of its heading in the page."""
    text: Markup
    rewording: Sequence[Run]
    """What an erratum changes in a card's text."""
    readings: Sequence[Reading]
    caution: Markup
    also: Sequence[str]
    sources: Sequence[Link]
    day: str
    signed: bool
    """Whether its source and its day stand under its title, because whose word it is matters."""
    since: Link | None
    around: Around
    illustrations: Sequence[Illustration]
    cards: Sequence[Link]
    rules: Sequence[Link]
    see: Sequence[Link]
    cited_by: Sequence[Link]
    questions: Sequence[Link]
    terms: Sequence[Link]
    gaps: Sequence[Link]
    """The questions that this rule comes nearest to, and that no source answers."""

    @property
    def is_bare(self) -> bool:
        """Whether it has only its text and its source, as most rules of a large book do."""
        own = (self.signed, self.rewording, self.readings, self.caution, self.also, self.illustrations, self.cards)
        ties = (self.around, self.rules, self.see, self.cited_by, self.questions, self.terms, self.gaps)
        return not any(own) and not any(ties)


class Articles:
    def __init__(
        self, book: Rulebook, prose: Prose, guides: Sequence[Guide], announced: Mapping[str, Sequence[Version]]
    ) -> None:
        self._book = book
        self._prose = prose
        self._announced = announced
        self.bearings = bearings(book)
        self._guides: dict[str, list[Link]] = {}
        for guide in guides:
            for number in guide.rules if guide.figures else ():
                self._guides.setdefault(number, []).append(Link(anchor("guides", guide.name), guide.title))
        self._citing: dict[str, list[Entry]] = {}
        for entry in book.entries.values():
            for number in entry.references():
                if number != entry.number:
                    self._citing.setdefault(number, []).append(entry)
        self._sources = {
            name: Link(anchor("sources", name), pick(source.title, book.lang)) for name, source in book.sources.items()
        }
        self._versions = {
            version.name: Link(version_href(version), version_title(version, book.lang))
            for version in book.versions[1:]
        }

    def listed(self, entries: Iterable[Entry], level: int = 2) -> list[Article]:
        return [self._article(entry, level, None) for entry in entries]

    def outlined(self, entries: Sequence[Entry], contents: Contents) -> list[Article]:
        """Rules under their headings. A glossary term is a link the first time that a section uses it."""
        headings = {entry.number for entry in entries if entry.kind == "heading"}
        defined: set[str] = set()
        articles = []
        for entry in entries:
            if entry.kind == "heading":
                defined = set()
            level = 2 + sum(above.number in headings for above in contents.ancestors(entry))
            articles.append(self._article(entry, min(level, _DEEPEST_HEADING), defined))
        return articles

    def brief(self, entry: Entry) -> Brief:
        about = [*self._prose.links(entry.rules), *self._cards(entry)] if entry.kind == "note" else ()
        text = self._prose.html(markdown_of(self._book, entry))
        return Brief(self._prose.link(entry), text, about, self._book.is_switched_off(entry.number))

    def reading(self, point: Entry) -> Brief:
        """An open point, with only the reading that holds."""
        text = point.readings.get(self._book.reading(point.number) or "", point.text)
        return Brief(self._prose.link(point), self._prose.of(point, text))

    def around(self, number: str) -> Around:
        """For a rule, a gap or a card."""
        gaps = (other.number for other in self._citing.get(number, ()) if other.kind == "gap" and number in other.rules)
        filling = (entry for gap in gaps for entry in self.bearings.get(gap, ()) if _is_answer(entry))
        found = {entry.number: entry for entry in (*self.bearings.get(number, ()), *filling)}
        return self.around_of(list(found.values()), self._announced.get(number, ()), self._guides.get(number, ()))

    def around_guide(self, guide: Guide) -> Around:
        """The local rulings and open points that may qualify what a guide shows."""
        found = {entry.number: entry for number in guide.rules for entry in self.bearings.get(number, ())}
        return self.around_of([entry for entry in found.values() if _is_answer(entry) or entry.kind == "open_point"])

    def around_of(
        self, entries: Sequence[Entry], announced: Sequence[Version] = (), guides: Sequence[Link] = ()
    ) -> Around:
        notes = [entry for entry in reversed(entries) if entry.kind == "note"]
        others = [entry for entry in entries if entry.kind != "note" and _is_answer(entry)]
        return Around(
            answers=list(map(self.brief, [*notes, *others])),
            pointers=[self._prose.link(entry) for entry in entries if not _is_answer(entry)],
            announced=announced,
            guides=guides,
        )

    def _article(self, entry: Entry, level: int, defined: set[str] | None) -> Article:
        book, prose = self._book, self._prose
        bearing = self.bearings.get(entry.number, ())
        citing = [prose.link(other) for other in self._citing.get(entry.number, ()) if other not in bearing]
        markdown = markdown_of(book, entry)
        was, now = (filled(book, text, entry) if text else "" for text in (entry.was, entry.now))
        signed = entry.kind in _SIGNED or (
            entry.standing == "local" and entry.kind not in ("note", "policy", "heading")
        )
        return Article(
            link=prose.link(entry),
            level=level,
            text=prose.html("" if markdown == title_of(book, entry) else markdown, defined, entry.number),
            rewording=word_diff(was, now) if was or now else (),
            readings=[self._reading(entry, name) for name in entry.readings],
            caution=prose.of(entry, entry.caution),
            also=entry.also.get(book.lang, ()),
            sources=[self._sources.get(name) or Link("", name) for name in entry.sources],
            day=str(date_of(book, entry) or "") if signed and not book.house.adopted.get(entry.number) else "",
            signed=signed,
            since=self._versions.get(entry.since or ""),
            around=self.around(entry.number),
            illustrations=[self._illustration(worked) for worked in worked_examples(book, entry)],
            cards=self._cards(entry),
            rules=prose.links(entry.rules),
            see=prose.links(entry.see),
            cited_by=[other for other in citing if other.kind not in ("faq", "term", "gap")],
            questions=[other for other in citing if other.kind == "faq"],
            terms=[other for other in citing if other.kind == "term"],
            gaps=[other for other in citing if other.kind == "gap" and not self._is_answered(other.id)],
        )

    def _is_answered(self, gap: str) -> bool:
        return any(map(_is_answer, self.bearings.get(gap, ())))

    def _reading(self, point: Entry, name: str) -> Reading:
        holds = name == self._book.reading(point.number)
        is_chosen = holds and point.number in self._book.house.readings
        role = "event" if is_chosen else "default" if name == point.default else "other"
        return Reading(role, holds, self._prose.of(point, point.readings[name]))

    def _cards(self, entry: Entry) -> list[Link]:
        found = ((typed, self._book.cards.one(typed)) for typed in entry.cards)
        return [
            Link(Addresses.card_href(card.number), card.label) if card else Link("", typed) for typed, card in found
        ]

    def _illustration(self, worked: Worked) -> Illustration:
        prose, points = self._prose, [self._book.entry(point) for point in worked.readings]
        return Illustration(
            worked,
            prose.html(worked.says),
            [prose.of(point, point.readings[worked.readings[point.number]]) for point in points],
            [
                Step(
                    finding.status,
                    self._titled(finding.message, worked),
                    self._cited(finding.rule) if finding.rule else None,
                )
                for finding in (worked.verdict.findings if worked.verdict else ())
            ],
        )

    def _titled(self, message: str, worked: Worked) -> str:
        """A message names an open point by its id, which means nothing to a reader."""
        named = worked.verdict.open_points if worked.verdict else ()
        for point in self._prose.links([*named, *_HYPHENATED.findall(message)]):
            if point.kind == "open_point":
                message = message.replace(f" {point.id}", f" ({point.title})")
        return message

    def _cited(self, number: str) -> Link:
        return self._prose.link(self._book.entries[number]) if self._book.holds(number) else Link("", number)


def version_href(version: Version) -> str:
    return anchor("errata", f"version:{version.name}")


def version_title(version: Version, lang: str) -> str:
    return pick(version.title, lang) or version.name


def _is_answer(entry: Entry) -> bool:
    return entry.standing == "local" and entry.kind in _ANSWERS
