"""The data that a game's pages load. Each is a classic script, since a page opened from a file can fetch nothing."""

from typing import Any

import msgspec

from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, text_of
from rulings.search.answers import HITS
from rulings.search.page import search_data
from rulings.site.addresses import PAGE_OF_KIND
from rulings.site.card_pages import card_index
from rulings.site.decide.address import addresses_by_rule
from rulings.site.decide.page import page_data
from rulings.site.pages import GameSite
from rulings.text.language import Catalog
from rulings.text.markup import parse, plain

_DESK_WORDS = Catalog(__file__, "desk")
_REHEARSED_RULES = 12
_REHEARSED_LETTERS = 30


def data_scripts(site: GameSite) -> dict[str, bytes]:
    scripts = {"search-data.js": _script("JudgeSearchData", _search(site))}
    if site.book.deck:
        from rulings.decks.page import deck_data

        rules = deck_data(site.book)
        for catalog in ("seat", "verdicts"):
            rules["messages"][catalog] |= _DESK_WORDS.wordings(site.book.lang)
        cited = [*site.book.deck.enforced(), *(point.number for point in site.book.of_kind("open_point"))]
        links = {link.id: (link.href, link.label) for link in site.prose.links(cited)}
        scripts["deck-data.js"] = _script("JudgeDeckData", {"rules": rules, "links": links})
    if index := card_index(site.book):
        scripts["cards-data.js"] = _script("JudgeCardIndex", index)
    if site.engine:
        scripts["decide-data.js"] = _script("JudgeDecideData", page_data(site.book, site.addresses))
    return scripts


def _search(site: GameSite) -> dict[str, Any]:
    book, entries = site.book, site.book.entries.values()
    cautions = {entry.number: filled(book, entry.caution, entry) for entry in entries}
    points = book.of_kind("open_point")
    readings = {p.number: filled(book, p.readings.get(book.reading(p.number) or "", {}), p) for p in points}
    return {
        "index": search_data(book),
        "mostHits": HITS,
        "chapters": {page: [entry.number for entry in listed] for page, listed in site.addresses.chapters.items()},
        "pages": PAGE_OF_KIND,
        "guides": [{"name": g.name, "title": g.title, "rules": g.rules if g.figures else []} for g in site.guides],
        "cautions": {number: plain(parse(text)) for number, text in cautions.items() if text},
        "readings": {number: plain(parse(text)) for number, text in readings.items() if text},
        "decide": addresses_by_rule(book) if site.engine else {},
        "switchedOff": book.house.switched_off,
        "announced": list(site.announced),
        "rehearsal": _rehearsal(book),
    }


def _rehearsal(book: Rulebook) -> list[str]:
    """Half-typed questions that find something, for the page to warm up on."""
    rules = book.of_kind("rule")
    return [text_of(book, rule)[:_REHEARSED_LETTERS] for rule in rules[:: len(rules) // _REHEARSED_RULES + 1]]


def _script(name: str, data: Any) -> bytes:
    # A browser reads JSON faster than the same data written as a script.
    text = msgspec.json.encode(data).decode().replace("\\", "\\\\").replace("'", "\\'").replace("<", "\\x3c")
    return f"window.{name} = JSON.parse('{text}');\n".encode()
