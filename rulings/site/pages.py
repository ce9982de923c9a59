"""The pages of one game in one language."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from rulings.rules.contents import Contents
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.site.addresses import CONTENTS, Addresses
from rulings.site.articles import Articles
from rulings.site.guides import guides_of
from rulings.site.prose import Prose
from rulings.site.revisions import announced_by_entry, revisions
from rulings.site.sheet import sheet
from rulings.text.language import Catalog, pick
from rulings.text.spelling import fold

say = Catalog(__file__)

_MOST_RULES_OUTLINED = 20


class Page(Struct, frozen=True):
    name: str
    template: str
    title: str
    content: dict[str, Any]
    section: str
    """The line of the menu that it belongs to."""


def short_fingerprint(book: Rulebook) -> str:
    """Short enough to read out across a table."""
    return book.fingerprint[:8]


class GameSite:
    """What the templates know as `site`."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.contents = Contents(book)
        self.addresses = Addresses(book, self.contents)
        self.prose = Prose(book, self.addresses)
        self.guides = guides_of(book)
        self.revisions = revisions(book)
        self.announced = announced_by_entry(book, self.revisions)
        self.articles = Articles(book, self.prose, self.guides, self.announced)
        self.notes = book.of_kind("note")[::-1]
        """Newest first."""
        self.fingerprint = short_fingerprint(book)
        cited = {entry.sources for entry in book.entries.values() if entry.kind not in ("heading", "note", "policy")}
        self.only_source = next((source for source in book.sources.values() if cited == {(source.id,)}), None)
        has = {
            "event": book.house.name is not None,
            CONTENTS: True,
            "faq": book.of_kind("faq"),
            "guides": self.guides,
            "deck": book.deck,
            "sheet": True,
            "errata": self.revisions or book.of_kind("erratum"),
            "limited": book.limits or (book.deck and book.deck.limited),
            "open-points": book.of_kind("open_point"),
            "gaps": book.of_kind("gap"),
            "rulings": book.of_kind("ruling"),
            "glossary": book.of_kind("term"),
            "cards": len(book.cards),
            "sources": True,
        }
        self.menu = [name for name, content in has.items() if content]

    def pages(self) -> Iterator[Page]:
        """Pages that have nothing to show are built too, so that no address ever dies."""
        book, listed = self.book, self.articles.listed
        yield Page("index", "game", book.name, {}, "index")
        yield from self._rules()
        yield self._page("faq", topics=[(name, title, listed(faq, 3)) for name, title, faq in self._topics()])
        yield self._page("guides")
        yield self._page("deck")
        yield self._page("sheet", sheet=sheet(book, self.guides, self.contents))
        yield self._page("errata", errata=listed(book.of_kind("erratum"), 3))
        for revision in self.revisions:
            title = book.say(say("changes-of", version=revision.version.title or revision.version.name))
            for name, changes in revision.pages.items():
                yield Page(name, "changes", title, {"revision": revision, "changes": changes}, "errata")
        yield self._page("limited")
        yield self._page("open-points", "entries", articles=listed(book.of_kind("open_point")))
        yield self._page("gaps", "entries", articles=listed(book.of_kind("gap")))
        yield self._page("rulings", "entries", articles=listed(book.of_kind("ruling")))
        yield self._page("glossary", letters=[(letter, listed(terms, 3)) for letter, terms in self._letters().items()])
        yield self._page("cards")
        yield self._page("sources")
        yield self._page("event", notes=listed(self.notes, 3), policy=listed(book.of_kind("policy"), 3))

    def outline(self, under: Entry | None) -> list[Entry]:
        """The lines of the contents: every heading and page, and rules too where they are few and have titles."""
        children = self.contents.children(under)
        if under and len(children) <= _MOST_RULES_OUTLINED and all(child.title for child in children):
            return children
        return [child for child in children if child.kind == "heading" or self.addresses.opens_page(child)]

    def _page(self, name: str, template: str | None = None, /, **content: Any) -> Page:
        return Page(name, template or name, self.book.say(say(name)), content, name)

    def _rules(self) -> Iterator[Page]:
        chapters = dict(self.addresses.chapters)
        loose = self.articles.outlined(chapters.pop(CONTENTS, []), self.contents)
        titles = {name: self._title(entries[0]) for name, entries in chapters.items()}
        yield self._page(CONTENTS, loose=loose)
        order = [None, *titles.items(), None]
        for at, (name, entries) in enumerate(chapters.items()):
            headed = entries[0].kind == "heading"
            content = {
                "heading": self.articles.listed(entries[:1], 1)[0] if headed else None,
                "articles": self.articles.outlined(entries[headed:], self.contents),
                "above": self.contents.ancestors(entries[0]),
                "previous": order[at],
                "following": order[at + 2],
            }
            yield Page(name, "chapter", titles[name], content, CONTENTS)

    def _title(self, first: Entry) -> str:
        if first.kind == "heading":
            return f"{first.number} {title_of(self.book, first)}".strip()
        return self.book.say(say("rules-from", number=first.number))

    def _topics(self) -> list[tuple[str, str, list[Entry]]]:
        titles = {name: pick(title, self.book.lang) for pack in self.book.packs for name, title in pack.topics.items()}
        asked: dict[str, list[Entry]] = {name: [] for name in titles}
        for entry in self.book.of_kind("faq"):
            asked.setdefault(entry.topic or "", []).append(entry)
        other = self.book.say(say("other-questions" if titles else "questions"))
        return [(name, titles.get(name) or name or other, entries) for name, entries in asked.items() if entries]

    def _letters(self) -> dict[str, list[Entry]]:
        spelt = {term.number: fold(title_of(self.book, term)).lstrip("«“\"' ") for term in self.book.of_kind("term")}
        letters: dict[str, list[Entry]] = {}
        for number in sorted(spelt, key=spelt.__getitem__):
            initial = spelt[number][:1].upper()
            letters.setdefault(initial if initial.isalpha() else "#", []).append(self.book.entries[number])
        return letters
