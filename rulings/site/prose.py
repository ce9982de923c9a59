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
from rulings.text import markup
from rulings.text.language import Text

_TAG = re.compile(r"(<[^<>]*>)")
_WORD = re.compile(r"(?<![&\w])\w+")
_HEADING = re.compile(r"<(/?)h[1-6]>")
_A_NAME = re.compile(r"[^\W\d_]+([-_][^\W\d_]+)+|[^\W\d_]{5,}")
_SHORTEST_TERM = 3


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
        names = ((title_of(book, term).partition(" (")[0].lower(), term) for term in book.of_kind("term"))
        self._terms = {escape(name, quote=False): term for name, term in names if len(name) >= _SHORTEST_TERM}
        self._lengths: dict[str, list[int]] = {}
        """By first word, the lengths of the terms that start with it, longest first."""
        for name in sorted(self._terms, key=len, reverse=True):
            if first := _WORD.match(name):
                lengths = self._lengths.setdefault(first[0].removesuffix("s"), [])
                lengths += [] if len(name) in lengths else [len(name)]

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
        if entry := self._book.entries.get(number):
            href, label = (link := self.link(entry)).href, link.label
        elif card := self._book.cards.numbered(number):
            href, label = self._addresses.card_href(card.number), card.label
        else:
            return Markup(escape(number))
        return Markup(f'<a class="ref" href="{href}">{escape(label, quote=False)}</a>')

    def of(self, entry: Entry, text: Text) -> Markup:
        """One of an entry's texts."""
        return self.html(filled(self._book, text, entry)) if text else Markup()

    def html(self, markdown: str, defined: set[str] | None = None, rule: str | None = None) -> Markup:
        """With `defined`, each glossary term that is not in it yet becomes a link, and joins it."""
        if not markdown:
            return Markup()
        if markup.is_plain(markdown):
            rendered = f"<p>{escape(markdown, quote=False)}</p>"
        else:
            rendered = markup.html(markdown, lambda number: str(self.reference(number))).strip()
            # A text's own headings would break the page's outline.
            rendered = _HEADING.sub(lambda tag: "</p>" if tag[1] else '<p class="subhead">', rendered)
        if defined is None:
            return Markup(rendered)
        pieces = _TAG.split(rendered)
        verbatim = 0
        for at, piece in enumerate(pieces):
            if at % 2:
                verbatim += piece.startswith(("<a ", "<code")) - (piece in ("</a>", "</code>"))
            elif piece and not verbatim:
                pieces[at] = self._link_terms(piece, defined, rule)
        return Markup("".join(pieces))

    def _link_terms(self, text: str, defined: set[str], rule: str | None) -> str:
        pieces, done = [], 0
        for word in _WORD.finditer(text):
            lengths = self._lengths.get(word[0].lower().removesuffix("s"))
            if not lengths or (start := word.start()) < done:
                continue
            for length in lengths:
                end = start + length
                if (term := self._terms.get(text[start:end].lower())) is None:
                    continue
                end += text[end : end + 1] == "s"
                if text[end : end + 1].isalnum():
                    continue
                words = text[start:end]
                # One word in lower case may have its everyday sense, unless the term itself cites the rule.
                if term.number not in defined and (rule in term.rules or not (words.isalpha() and words.islower())):
                    defined.add(term.number)
                    words = f'<a class="term" href="{self._addresses.href(term.number)}">{words}</a>'
                pieces += [text[done:start], words]
                done = end
                break
        return "".join([*pieces, text[done:]])
