"""The list of a game's cards, in which each opens on all that is known of it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from markupsafe import Markup
from msgspec import Struct

from rulings.cards.card_list import Card
from rulings.cards.names import with_digits_padded
from rulings.library.views import date_in_words, in_date_order
from rulings.rules.card_entries import is_local, other_printings, sources_of, summary_of, tied_rules
from rulings.rules.card_facts import Fact, facts_of, kind_of, series_of
from rulings.rules.card_status import Status, status_of
from rulings.rules.entries import Version
from rulings.rules.rulebook import Rulebook
from rulings.site.addresses import Addresses, anchor
from rulings.site.articles import Article, Articles
from rulings.site.prose import Link, Prose
from rulings.text.language import Catalog, pick

say = Catalog(__file__)

CARDS_ON_A_PAGE = 1000
"""With their texts, so many cards weigh about 150 KB gzipped."""


class CardArticle(Struct, frozen=True, kw_only=True):
    card: Card
    href: str
    kind: str
    """Its type, factions and series."""
    type: str
    status: Status
    status_html: Markup
    local: bool
    facts: Sequence[Fact]
    announced: Sequence[Version]
    rulings: Sequence[tuple[Article, str]]
    """Each with its date."""
    rules: Sequence[Link]
    printings: Sequence[Link]
    sources: Sequence[Link]


def card_pages(book: Rulebook, prose: Prose, articles: Articles) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each page's name and content. A card's address is always on the first, whose script leads on to the others."""
    pages = _pages(book)
    shared = {
        "words": say.wordings(book.lang),
        "filters": _filters(book),
        "pages": [
            (name, f"{cards[0].number} – {cards[-1].number}") for name, cards in pages.items() if pages.keys() - {name}
        ],
    }
    describer = _Describer(book, prose, articles)
    for name, cards in pages.items():
        yield name, {"cards": list(map(describer.describe, cards)), **shared}


def card_index(book: Rulebook) -> list[list[str]]:
    """For the script of a list of several pages: each card's page, number, names, type, series and status."""
    pages = _pages(book)
    return [
        [
            name,
            card.number,
            card.name,
            card.english_name,
            book.cards.type_of(card),
            card.series,
            status_of(book, card).kind,
        ]
        for name, cards in (pages.items() if len(pages) > 1 else ())
        for card in cards
    ]


def _pages(book: Rulebook) -> dict[str, list[Card]]:
    cards = list(book.cards)
    starts = enumerate(range(0, len(cards) or 1, CARDS_ON_A_PAGE), 1)
    return {f"cards-{count}" if start else "cards": cards[start : start + CARDS_ON_A_PAGE] for count, start in starts}


def _filters(book: Rulebook) -> dict[str, dict[str, str]]:
    """For each filter that has a choice to offer, its values and their labels."""
    types = sorted({book.cards.type_of(card) for card in book.cards} - {""})
    series = sorted({card.series for card in book.cards} - {""}, key=with_digits_padded)
    held = {status_of(book, card).kind for card in book.cards}
    filters: dict[str, dict[str, str]] = {
        "type": dict(zip(types, types, strict=True)),
        "series": {each: series_of(each, book.lang) for each in series},
        "status": {kind: book.say(say(kind)) for kind in ("limited", "banned", "restricted", "free") if kind in held},
    }
    return {name: options for name, options in filters.items() if len(options) > 1}


class _Describer:
    def __init__(self, book: Rulebook, prose: Prose, articles: Articles) -> None:
        self._book, self._prose, self._articles = book, prose, articles
        self._html = cache(prose.html)
        self._printing = cache(self._link)

    def describe(self, card: Card) -> CardArticle:
        book, status = self._book, status_of(self._book, card)
        bearing = in_date_order(book, self._articles.bearings.get(card.number, ()))
        return CardArticle(
            card=card,
            href=Addresses.card_href(card.number),
            kind=", ".join(kind_of(card, book.cards, book.lang)),
            type=book.cards.type_of(card),
            status=status,
            status_html=self._html(status.markdown),
            local=is_local(book, card),
            facts=facts_of(card, book.lang),
            announced=self._articles.around(card.number).announced,
            rulings=list(
                zip(self._articles.listed(bearing), (date_in_words(book, each) for each in bearing), strict=True)
            ),
            rules=self._prose.links(tied_rules(book, card)),
            printings=list(map(self._printing, other_printings(book, card))),
            sources=list(map(self._source, sources_of(book, card))),
        )

    def _link(self, card: Card) -> Link:
        return Link(Addresses.card_href(card.number), summary_of(self._book, card), card.number)

    def _source(self, name: str) -> Link:
        source = self._book.sources.get(name)
        return Link(anchor("sources", name), pick(source.title, self._book.lang)) if source else Link("", name)
