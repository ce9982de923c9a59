"""The data that a game's pages load. Each is a classic script, since a page opened from a file can fetch nothing."""

from typing import Any

import msgspec

from rulings.search.page import search_data
from rulings.site.addresses import PAGE_OF_KIND
from rulings.site.pages import GameSite


def data_scripts(site: GameSite) -> dict[str, bytes]:
    search = {
        "index": search_data(site.book),
        "chapters": {page: [entry.number for entry in entries] for page, entries in site.addresses.chapters.items()},
        "pages": PAGE_OF_KIND,
        "guides": [{"name": guide.name, "title": guide.title, "rules": guide.rules} for guide in site.guides],
        "cites": {entry.number: entry.rules[0] for entry in site.book.entries.values() if entry.rules},
        "announced": list(site.announced),
    }
    scripts = {"search-data.js": _script("JudgeSearchData", search)}
    if site.book.deck:
        from rulings.decks.page import deck_data

        hrefs = {number: site.addresses.href(number) for number in site.book.deck.enforced()}
        scripts["deck-data.js"] = _script("JudgeDeckData", {"rules": deck_data(site.book), "hrefs": hrefs})
    return scripts


def _script(name: str, data: Any) -> bytes:
    # A browser reads JSON faster than the same data written as a script.
    text = msgspec.json.encode(data).decode().replace("\\", "\\\\").replace("'", "\\'").replace("<", "\\x3c")
    return f"window.{name} = JSON.parse('{text}');\n".encode()
