"""A rulebook's words as HTML: references become links, and glossary terms lead to their definitions."""

import re
from collections.abc import Iterable
from html import escape

from markupsafe import Markup
from msgspec import Struct

from rulings.rules.entries import Entry, Kind, Standing
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, title_of
from rulings.site.addresses import Addresses
from rulings.site.glossary import Glossary
from rulings.text import markup
from rulings.text.language import Text

_HEADING = re.compile(r"<(/?)h[1-6]>")
_A_NAME = re.compile(r"[^\W\d_]+([-_][^\W\d_]+)+|[^\W\d_]{5,}")


class Link(Struct, frozen=True, gc=False):
    href: str
    title: str
    number: str = ""
    """The number to cite. Empty where the entry only has a name, which means nothing to a reader."""
    id: str = ""
    kind: Kind = "rule"
    standing: Standing = "official"

    @property
    def label(self) -> str:
        return self.number or self.title


def shown_number(number: str, kind: str, title: str) -> str:
    """A rule shows its number, unless that is a name such as `distinct-characters` and it has a title."""
    return number if kind in ("rule", "heading") and not (title and _A_NAME.fullmatch(number)) else ""


class Prose:
    def __init__(self, book: Rulebook, addresses: Addresses) -> None:
        self._book = book
        self._addresses = addresses
        self._links: dict[str, Link] = {}
        self._glossary = Glossary(book, addresses)

    def link(self, entry: Entry) -> Link:
        if (link := self._links.get(entry.number)) is None:
            title = title_of(self._book, entry)
            number = shown_number(entry.number, entry.kind, title)
            href = self._addresses.href(entry.number) or ""
            link = Link(
                href, title if number else title or entry.number, number, entry.number, entry.kind, entry.standing
            )
            self._links[entry.number] = link
        return link

    def links(self, numbers: Iterable[str]) -> list[Link]:
        """To those that are in force."""
        return [self.link(entry) for entry in map(self._book.entries.get, numbers) if entry]

    def reference(self, number: str) -> Markup:
        return Markup(self._reference(number))

    def _reference(self, number: str) -> str:
        if entry := self._book.entries.get(number):
            href, label = (link := self.link(entry)).href, link.label
        elif card := self._book.cards.numbered(number):
            href, label = self._addresses.card_href(card.number), card.label
        else:
            return escape(number)
        return f'<a class="ref" href="{href}">{escape(label, quote=False)}</a>'

    def of(self, entry: Entry, text: Text) -> Markup:
        """One of an entry's texts."""
        return self.html(filled(self._book, text, entry)) if text else Markup()

    def html(self, markdown: str, defined: set[str] | None = None, rule: str | None = None) -> Markup:
        """With `defined`, each glossary term that is not in it yet becomes a link, and joins it."""
        if not markdown:
            return Markup()
        rendered = markup.html(markdown, self._reference).strip()
        if "<h" in rendered:
            # A text's own headings would break the page's outline.
            rendered = _HEADING.sub(lambda tag: "</p>" if tag[1] else '<p class="subhead">', rendered)
        return Markup(rendered if defined is None else self._glossary.linked(rendered, defined, rule))
