"""Leading from a glossary term, where a rule first uses it, to its definition."""

import re
from collections.abc import Sequence
from html import escape
from itertools import groupby

from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of
from rulings.site.addresses import Addresses

_NOT_PROSE = re.compile(r"(<a .*?</a>|<code.*?</code>|<[^<>]*>)", re.S)
_SHORTEST_TERM = 3


class Glossary:
    def __init__(self, book: Rulebook, addresses: Addresses) -> None:
        self._addresses = addresses
        names = ((title_of(book, term).partition(" (")[0].lower(), term) for term in book.of_kind("term"))
        self._terms = {escape(name, quote=False): term for name, term in names if len(name) >= _SHORTEST_TERM}
        findable = sorted(name for name in self._terms if name[0].isalnum())
        self._uses = re.compile(rf"(?<![&\w])({_longest_of(findable)})s?+(?!\w)") if findable else None

    def linked(self, html: str, defined: set[str], rule: str | None) -> str:
        """Each term that is not in `defined` yet becomes a link, and joins it."""
        if self._uses is None:
            return html
        pieces = _NOT_PROSE.split(html)
        pieces[::2] = [piece and self._linked(self._uses, piece, defined, rule) for piece in pieces[::2]]
        return "".join(pieces)

    def _linked(self, uses: re.Pattern[str], text: str, defined: set[str], rule: str | None) -> str:
        pieces, done = [], 0
        # İ alone grows longer in lower case, which would shift every place after it.
        for use in uses.finditer(text.replace("İ", "I").lower()):
            if (term := self._terms[use[1]]).number in defined:
                continue
            words = text[use.start() : use.end()]
            # One word in lower case may have its everyday sense, unless the term itself cites the rule.
            if rule in term.rules or not (words.isalpha() and words.islower()):
                defined.add(term.number)
                href = self._addresses.href(term.number)
                pieces += [text[done : use.start()], f'<a class="term" href="{href}">{words}</a>']
                done = use.end()
        return "".join([*pieces, text[done:]])


def _longest_of(names: Sequence[str], letters: int = 2) -> str:
    """A pattern for these sorted names. It branches on their first `letters`, so a word is held against few of them."""
    if not letters:
        return "|".join(map(re.escape, reversed(names)))
    branches = groupby(names, key=lambda name: name[0])
    return "|".join(
        f"{re.escape(first)}(?:{_longest_of([name[1:] for name in alike], letters - 1)})" for first, alike in branches
    )
