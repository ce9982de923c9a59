"""Entries made ready for a page: their words as HTML, and all that points to or from them."""

from collections.abc import Iterable, Mapping, Sequence

from markupsafe import Markup
from msgspec import Struct

from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, Version
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, markdown_of, title_of
from rulings.site.guides import Guide
from rulings.site.prose import Prose
from rulings.site.worked import Worked, worked_examples

_DEEPEST_HEADING = 6


class Article(Struct, frozen=True, kw_only=True):
    entry: Entry
    level: int
    """Of its heading in the page."""
    title: str
    text: Markup
    caution: Markup
    bearings: Sequence[Entry]
    announced: Sequence[Version]
    guides: Sequence[Guide]
    examples: Sequence[Worked]
    rules: Sequence[str]
    see: Sequence[str]
    cited_by: Sequence[str]
    questions: Sequence[str]
    terms: Sequence[str]


class Articles:
    def __init__(
        self, book: Rulebook, prose: Prose, guides: Sequence[Guide], announced: Mapping[str, Sequence[Version]]
    ) -> None:
        self._book = book
        self._prose = prose
        self._guides = guides
        self._announced = announced
        self.bearings = bearings(book)
        self._citing: dict[str, list[Entry]] = {}
        for entry in book.entries.values():
            for number in entry.references():
                if number != entry.number:
                    self._citing.setdefault(number, []).append(entry)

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

    def bearing_on(self, guide: Guide) -> list[Entry]:
        """The local rulings and open points that may qualify what a guide shows."""
        found = {entry.number: entry for number in guide.rules for entry in self.bearings.get(number, ())}
        return [entry for entry in found.values() if entry.kind in ("note", "open_point")]

    def _article(self, entry: Entry, level: int, defined: set[str] | None) -> Article:
        book = self._book
        bearing = self.bearings.get(entry.number, ())
        citing = [other for other in self._citing.get(entry.number, ()) if other not in bearing]
        title, markdown = title_of(book, entry), markdown_of(book, entry)
        return Article(
            entry=entry,
            level=level,
            title=title,
            text=self._prose.html("" if markdown == title else markdown, defined, entry.number),
            caution=self._prose.html(filled(book, entry.caution, entry)),
            bearings=bearing,
            announced=self._announced.get(entry.number, ()),
            guides=[guide for guide in self._guides if guide.figures and entry.number in guide.rules],
            examples=worked_examples(book, entry),
            rules=[number for number in entry.rules if book.holds(number)],
            see=[number for number in entry.see if book.holds(number)],
            cited_by=[other.number for other in citing if other.kind not in ("faq", "term")],
            questions=[other.number for other in citing if other.kind == "faq"],
            terms=[other.number for other in citing if other.kind == "term"],
        )
