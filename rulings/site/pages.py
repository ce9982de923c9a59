"""The pages of one game in one language, each with the plain records that its template shows."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from rulings.games.shipped import checks_in
from rulings.rules.contents import Contents
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.site import groups
from rulings.site.addresses import CONTENTS, Addresses
from rulings.site.articles import Articles, version_title
from rulings.site.card_pages import card_pages
from rulings.site.decide.page import page_words
from rulings.site.drawings import drawing
from rulings.site.errata import differences, histories
from rulings.site.frame import game_of
from rulings.site.guides import guides_of
from rulings.site.limits import event_limits, limit_lines, restriction_lines
from rulings.site.prose import Prose
from rulings.site.revisions import announced_by_entry, revisions
from rulings.site.sheet import sheet
from rulings.text.language import Catalog, pick

say = Catalog(__file__)

_MOST_LIMITS_AT_HOME = 12
_MOST_ERRATA_AT_HOME = 3


class Page(Struct, frozen=True):
    name: str
    template: str
    title: str
    content: dict[str, Any]
    section: str
    """The line of the menu that it belongs to."""


class GameSite:
    def __init__(self, book: Rulebook, engine: str | None = None) -> None:
        self.book = book
        self.engine = engine if engine and checks_in(book) else None
        """The name of the script that runs the checks in the Decide page, if the site has it."""
        self.contents = Contents(book)
        self.addresses = Addresses(book, self.contents)
        self.prose = Prose(book, self.addresses)
        self.guides = guides_of(book)
        self.revisions = revisions(book)
        self.announced = announced_by_entry(book, self.revisions)
        self.articles = Articles(book, self.prose, self.guides, self.announced)
        self.game = game_of(book, self.contents, self.addresses, self.prose, self._menu())

    def pages(self) -> Iterator[Page]:
        """Pages that have nothing to show are built too, so that no address ever dies."""
        book = self.book
        yield self._home()
        yield from self._rules()
        yield from self._errata()
        yield self._grouped("faq", groups.faq_topics(book))
        yield self._grouped("gaps", groups.gaps_by_chapter(book, self.contents))
        yield self._grouped("rulings", groups.rulings_by_author(book))
        yield self._grouped("glossary", groups.glossary_letters(book))
        yield self._page("open-points", "entries", articles=self.articles.listed(book.of_kind("open_point")))
        yield self._page("guides", guides=[drawing(guide, self.prose, self.articles) for guide in self.guides])
        yield from (self._decide(), self._deck(), self._sheet(), self._limited())
        yield from (*self._cards(), self._sources(), self._event())

    def _menu(self) -> dict[str, str]:
        book = self.book
        has = {
            "event": book.house.name is not None,
            CONTENTS: True,
            "decide": self.engine,
            "faq": book.of_kind("faq"),
            "guides": self.guides,
            "deck": book.deck,
            "limited": book.limits or book.restrictions or (book.deck and book.deck.limited),
            "errata": self.revisions or book.of_kind("erratum"),
            "sheet": True,
            "open-points": book.of_kind("open_point"),
            "gaps": book.of_kind("gap"),
            "rulings": book.of_kind("ruling"),
            "glossary": book.of_kind("term"),
            "cards": len(book.cards),
            "sources": True,
        }
        return {name: self._title(name) for name, content in has.items() if content}

    def _title(self, name: str) -> str:
        is_shared = name == "rulings" and any(entry.standing == "local" for entry in self.book.of_kind("ruling"))
        return self.book.say(say("all-rulings" if is_shared else name))

    def _page(self, name: str, template: str | None = None, /, **content: Any) -> Page:
        return Page(name, template or name, self._title(name), content, name)

    def _grouped(self, name: str, found: groups.Groups) -> Page:
        listed = [(anchor, title, self.articles.listed(entries, 3)) for anchor, title, entries in found]
        return self._page(name, groups=listed)

    def _home(self) -> Page:
        book = self.book
        limits = limit_lines(book, book.limits.values())
        order = {version.name: position for position, version in enumerate(book.versions)}
        errata = sorted(book.of_kind("erratum"), key=lambda entry: -order.get(entry.since or "", 0))
        content = {
            "limits": limits[:_MOST_LIMITS_AT_HOME],
            "has_more_limits": bool(limits[_MOST_LIMITS_AT_HOME:] or book.restrictions),
            "errata": [self.prose.link(entry) for entry in errata[:_MOST_ERRATA_AT_HOME]],
            "has_more_errata": bool(errata[_MOST_ERRATA_AT_HOME:]),
            "about": self.prose.html(pick(book.pack.about, book.lang)),
        }
        return Page("index", "game", book.name, content, "index")

    def _rules(self) -> Iterator[Page]:
        chapters = dict(self.addresses.chapters)
        yield self._page(CONTENTS, loose=self.articles.outlined(chapters.pop(CONTENTS, []), self.contents))
        titles = {name: self._chapter_title(entries[0]) for name, entries in chapters.items()}
        order = [None, *titles.items(), None]
        for at, (name, entries) in enumerate(chapters.items()):
            content = self._chapter(entries) | {"previous": order[at], "following": order[at + 2]}
            yield Page(name, "chapter", titles[name], content, CONTENTS)

    def _chapter(self, entries: list[Entry]) -> dict[str, Any]:
        first, headed = entries[0], entries[0].kind == "heading"
        sections = [entry for entry in self.contents.children(first) if entry.kind == "heading"]
        return {
            "heading": self.articles.listed([first], 1)[0] if headed else None,
            "articles": self.articles.outlined(entries[headed:], self.contents),
            "above": list(map(self.prose.link, self.contents.ancestors(first))),
            "sections": list(map(self.prose.link, sections)),
            "sections_are_pages": bool(sections) and self.addresses.opens_page(sections[0]),
        }

    def _chapter_title(self, first: Entry) -> str:
        if first.kind == "heading":
            return f"{self.prose.link(first).number} {title_of(self.book, first)}".strip()
        return self.book.say(say("rules-from", number=first.number))

    def _errata(self) -> Iterator[Page]:
        book = self.book
        dated = {revision.version.name for revision in self.revisions}
        others = self.articles.listed((entry for entry in book.of_kind("erratum") if entry.since not in dated), 3)
        yield self._page(
            "errata", undated=others, histories=histories(book, self.revisions, self.addresses, self.articles)
        )
        for revision in self.revisions:
            title = book.say(say("changes-of", version=version_title(revision.version, book.lang)))
            for name, changes in revision.pages.items():
                found = differences(changes, self.addresses if revision.same_numbers else None)
                content = {"version": revision.version, "announced": revision.announced, "differences": found}
                yield Page(name, "changes", title, content, "errata")

    def _decide(self) -> Page:
        guides = [(guide.name, guide.title) for guide in self.guides]
        has_checks = bool(checks_in(self.book))
        return self._page(
            "decide", words=page_words(self.book.lang), engine=self.engine, has_checks=has_checks, guides=guides
        )

    def _deck(self) -> Page:
        book = self.book
        checked = filter(None, map(book.entries.get, dict.fromkeys(book.deck.enforced()))) if book.deck else ()
        return self._page("deck", has_rules=book.deck is not None, rules=list(map(self.articles.brief, checked)))

    def _sheet(self) -> Page:
        book, articles = self.book, self.articles
        chosen = sheet(book, self.guides, self.contents)
        return self._page(
            "sheet",
            points=chosen.points,
            guides=[drawing(guide, self.prose, articles) for guide in chosen.guides],
            local=list(map(articles.brief, chosen.local)),
            rules=list(map(articles.brief, chosen.rules)),
            headings=[(self.prose.link(entry), not self.contents.ancestors(entry)) for entry in chosen.headings],
            limits=limit_lines(book, chosen.limits),
            readings=[(articles.reading(point), point.number in book.house.readings) for point in chosen.open_points],
            left_out=chosen.left_out,
        )

    def _limited(self) -> Page:
        book = self.book
        rule = book.entries.get(book.deck.limited or "") if book.deck else None
        coming = [
            (revision.version, differences((each for each in revision.changes if each.entry_kind == "limit"), None))
            for revision in reversed(self.revisions)
            if revision.announced and any(each.entry_kind == "limit" for each in revision.changes)
        ]
        return self._page(
            "limited",
            limits=limit_lines(book, book.limits.values()),
            restrictions=restriction_lines(book),
            rule=self.articles.listed([rule])[0] if rule else None,
            rule_text=self.prose.of(rule, rule.text) if rule else "",
            coming=coming,
        )

    def _cards(self) -> Iterator[Page]:
        for name, content in card_pages(self.book, self.prose, self.articles):
            yield Page(name, "cards", self._title("cards"), content, "cards")

    def _sources(self) -> Page:
        book = self.book
        return self._page(
            "sources",
            sources=[(source, self.prose.html(pick(source.note, book.lang))) for source in book.sources.values()],
            versions=[version for version in book.versions if version in (*book.in_force, *book.announced)],
        )

    def _event(self) -> Page:
        book, house, articles = self.book, self.book.house, self.articles
        changed = filter(None, map(book.entries.get, dict.fromkeys([*house.adopted, *house.switched_off])))
        return self._page(
            "event",
            limits=event_limits(book),
            rules=list(map(articles.brief, changed)),
            readings=[articles.reading(book.entries[point]) for point in house.readings if book.holds(point)],
            notes=articles.listed(book.of_kind("note")[::-1], 3),
            questions=[self.prose.link(entry) for entry in house.entries if entry.kind == "faq"],
            policy=articles.listed(book.of_kind("policy"), 3),
        )
