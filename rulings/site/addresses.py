"""Where each entry stands in the site. An address follows from the entry's number, never from a page's size."""

import re
from urllib.parse import quote

from rulings.rules.contents import Contents
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.text.spelling import fold

CONTENTS = "rules"
PAGE_OF_KIND = {
    "erratum": "errata",
    "ruling": "rulings",
    "open_point": "open-points",
    "gap": "gaps",
    "faq": "faq",
    "term": "glossary",
    "card": "cards",
    "note": "event",
    "policy": "event",
}

_AS_IT_IS = re.compile(r"[\w.:-]+", re.ASCII)
_DIGITS = re.compile(r"[0-9]+")


class Addresses:
    def __init__(self, book: Rulebook, contents: Contents) -> None:
        self._book = book
        self._pages: dict[str, str] = {}
        self.chapters: dict[str, list[Entry]] = {}
        """The headings and rules of each page of rules, in reading order."""
        for entry in contents.walk():
            self._pages[entry.number] = page = self._rule_page(entry, contents)
            self.chapters.setdefault(page, []).append(entry)

    def page(self, entry: Entry) -> str:
        return self._pages.get(entry.number) or PAGE_OF_KIND[entry.kind]

    def opens_page(self, entry: Entry) -> bool:
        page = self.page(entry)
        return page != CONTENTS and self.chapters[page][0] is entry

    def href(self, number: str) -> str | None:
        """From any page of the game. None for an entry that is not in force."""
        entry = self._book.entries.get(number)
        return anchor(self.page(entry), number) if entry else None

    @staticmethod
    def card_href(number: str) -> str:
        return anchor(PAGE_OF_KIND["card"], number)

    def _rule_page(self, entry: Entry, contents: Contents) -> str:
        """5.2.5 is in `rules-5` and 702.19e in `rules-702`. A rule with a name stays with what it stands under."""
        first, dot, _ = entry.number.partition(".")
        in_a_series = bool(dot or entry.kind == "heading" or contents.children(entry))
        if in_a_series and _DIGITS.fullmatch(first):
            return f"{CONTENTS}-{first}"
        if ancestors := contents.ancestors(entry):
            return self._pages[ancestors[-1].number]
        name = "-".join(re.findall("[a-z0-9]+", fold(first)))
        return f"{CONTENTS}-{name}" if in_a_series and name else CONTENTS


def anchor(page: str, name: str) -> str:
    return f"{page}.html#{name if _AS_IT_IS.fullmatch(name) else quote(name, safe=':')}"
