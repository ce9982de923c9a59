"""Leading from a glossary term, where a rule first uses it, to its definition."""

import re
from html import escape
from itertools import groupby

from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.site.addresses import Addresses

_NOT_PROSE = re.compile(r"(<a .*?</a>|<code.*?</code>|<[^<>]*>)", re.S)
_WORD = re.compile(r"\w+")
_SHORTEST_TERM = 3


class Glossary:
    def __init__(self, book: Rulebook, addresses: Addresses) -> None:
        self._addresses = addresses
        names = ((title_of(book, term).partition(" (")[0].lower(), term) for term in book.of_kind("term"))
        self._terms = {escape(name, quote=False): term for name, term in names if len(name) >= _SHORTEST_TERM}
        self._lengths: dict[str, list[int]] = {}
        """By first word, with and without an s, the lengths of the terms that start with it, longest first."""
        for name in sorted(self._terms, key=len, reverse=True):
            first = _WORD.match(name)
            for word in (first[0], f"{first[0]}s") if first else ():
                lengths = self._lengths.setdefault(word, [])
                lengths += [] if len(name) in lengths else [len(name)]
        # By initial, so that a word is held against few of them.
        initials = groupby(sorted(self._lengths), key=lambda word: word[0])
        choices = (f"{initial}(?:{'|'.join(word[1:] for word in words)})" for initial, words in initials)
        self._first_words = re.compile(rf"(?<![&\w])(?:{'|'.join(choices)})(?!\w)")

    def linked(self, html: str, defined: set[str], rule: str | None) -> str:
        """Each term that is not in `defined` yet becomes a link, and joins it."""
        if not self._lengths:
            return html
        pieces = _NOT_PROSE.split(html)
        pieces[::2] = [piece and self._linked(piece, defined, rule) for piece in pieces[::2]]
        return "".join(pieces)

    def _linked(self, text: str, defined: set[str], rule: str | None) -> str:
        # İ alone grows longer in lower case, which would shift every place after it.
        lower = text.replace("İ", "I").lower()
        pieces, done, read = [], 0, 0
        for first in self._first_words.finditer(lower):
            start = first.start()
            if start < read or not (found := self._term_at(lower, start, self._lengths[first[0]])):
                continue
            name, read = found
            term, words = self._terms[name], text[start:read]
            # One word in lower case may have its everyday sense, unless the term itself cites the rule.
            if term.number not in defined and (rule in term.rules or not (words.isalpha() and words.islower())):
                defined.add(term.number)
                pieces += [text[done:start], f'<a class="term" href="{self._addresses.href(term.number)}">{words}</a>']
                done = read
        return "".join([*pieces, text[done:]])

    def _term_at(self, lower: str, start: int, lengths: list[int]) -> tuple[str, int] | None:
        """The longest, and where it ends."""
        for length in lengths:
            if (name := lower[start : start + length]) in self._terms:
                end = start + length + lower.startswith("s", start + length)
                if not lower[end : end + 1].isalnum():
                    return name, end
        return None
