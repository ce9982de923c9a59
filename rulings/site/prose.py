"""A rulebook's words as HTML: references become links, and glossary terms lead to their definitions."""

import re
from html import escape

from markupsafe import Markup

from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.site.addresses import Addresses
from rulings.text import markup

_TAG = re.compile(r"(<[^<>]*>)")
_WORD = re.compile(r"(?<![&\w])\w+")
_HEADING = re.compile(r"<(/?)h[1-6]>")
# French sets a space inside these marks, and a line must not break there.
_SPACED_MARK = re.compile(r" [?!:;»]|« ")
_SHORTEST_TERM = 3


def line(text: str) -> Markup:
    """Plain text that wraps as it should."""
    return Markup(_keep_marks_attached(escape(text, quote=False)))


class Prose:
    def __init__(self, book: Rulebook, addresses: Addresses) -> None:
        self._book = book
        self._addresses = addresses
        names = ((title_of(book, term).partition(" (")[0].lower(), term) for term in book.of_kind("term"))
        self._terms = {escape(name, quote=False): term for name, term in names if len(name) >= _SHORTEST_TERM}
        self._lengths: dict[str, list[int]] = {}
        """By first word, the lengths of the terms that start with it, longest first."""
        for name in sorted(self._terms, key=len, reverse=True):
            if first := _WORD.match(name):
                lengths = self._lengths.setdefault(first[0].removesuffix("s"), [])
                lengths += [] if len(name) in lengths else [len(name)]

    def reference(self, number: str) -> Markup:
        """A rule by its number; anything else by its title, since its id means nothing to a reader."""
        entry = self._book.entries.get(number)
        if entry is None:
            return Markup("{}").format(number)
        numbered = entry.kind in ("rule", "heading", "note") and any(map(str.isdigit, number))
        label = number if numbered else title_of(self._book, entry) or number
        return Markup('<a class="ref" href="{}">{}</a>').format(self._addresses.href(number), label)

    def html(self, markdown: str, defined: set[str] | None = None, rule: str | None = None) -> Markup:
        """With `defined`, each glossary term that is not in it yet becomes a link, and joins it."""
        if not markdown:
            return Markup()
        if markup.is_plain(markdown):
            rendered = f"<p>{escape(markdown, quote=False)}</p>"
        else:
            rendered = markup.html(markdown, lambda number: str(self.reference(number)))
        # A text's own headings would break the page's outline.
        rendered = _HEADING.sub(lambda tag: "</p>" if tag[1] else '<p class="subhead">', rendered)
        pieces = _TAG.split(rendered.strip())
        verbatim = 0
        for at, piece in enumerate(pieces):
            if at % 2:
                verbatim += piece.startswith(("<a ", "<code")) - (piece in ("</a>", "</code>"))
            elif piece and not verbatim:
                pieces[at] = _keep_marks_attached(piece if defined is None else self._link_terms(piece, defined, rule))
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


def _keep_marks_attached(html: str) -> str:
    return _SPACED_MARK.sub(r'<span class="nb">\g<0></span>', html)
