"""What version 1.0 gave a user's templates, beside today's records. The site's own templates have no use for it.

A page and the macros that it calls may each be of either version, so a record answers to the names of both.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from markupsafe import Markup
from msgspec.structs import asdict, replace

from rulings.rules import wording
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.site.articles import Around, Article, Brief
from rulings.site.drawings import Drawing, LinkedPhase, LinkedTurn, linked
from rulings.site.errata import History, differences
from rulings.site.frame import short_fingerprint
from rulings.site.guides import Guide
from rulings.site.limits import LimitLine, limit_lines
from rulings.site.pages import GameSite, Page
from rulings.site.prose import Link
from rulings.site.sheet import sheet
from rulings.text.word_diff import word_diff

_WORDINGS: dict[str, Callable[..., object]] = {
    "text": wording.text_of,
    "source": wording.source_of,
    "fill": wording.filled,
    "notices": wording.notices_of,
}
_LINKS = ("rules", "see", "cited_by", "questions", "terms")


class _Extended:
    def __init__(self, inner: Any, **more: object) -> None:
        self._inner = inner
        vars(self).update(more)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner, name)


class _Bearings(list[Entry]):
    """An `Around` that is also the list of its entries."""

    def __init__(self, around: Around, book: Rulebook) -> None:
        super().__init__(book.entries[link.id] for link in (*(a.link for a in around.answers), *around.pointers))
        vars(self).update(asdict(around))

    def __bool__(self) -> bool:
        return any(vars(self).values())


class _Number(str):
    """A link that is also its entry's number."""

    def __new__(cls, link: Link) -> "_Number":
        number = super().__new__(cls, link.id)
        vars(number).update(asdict(link), label=link.label)
        return number


def for_every_page(books: Sequence[Rulebook]) -> dict[str, object]:
    return {"books": list(map(_book, books)), "fingerprint": short_fingerprint, "word_diff": word_diff}


def for_a_game(site: GameSite) -> dict[str, object]:
    book, game = site.book, site.game

    def outline(under: Entry | str | None) -> list[Entry]:
        lines = game.outline.get(under.number if isinstance(under, Entry) else under, ())
        return [book.entries[link.id] for link in lines]

    def html(markdown: str, *more: Any) -> Markup:
        return markdown if isinstance(markdown, Markup) else site.prose.html(markdown, *more)

    def bearing_on(guide: Guide) -> _Bearings:
        return _Bearings(site.articles.around_guide(guide), book)

    more = {
        "menu": list(game.menu),
        "fingerprint": game.fingerprint,
        "notes": book.of_kind("note")[::-1],
        "only_source": book.sources[game.only_source.id] if game.only_source else None,
        "outline": outline,
        "prose": _Extended(site.prose, html=html),
        "articles": _Extended(site.articles, bearing_on=bearing_on),
        # For the macros in `site_templates/released`.
        "differences": differences,
        "limit_lines": partial(limit_lines, book),
        "linked": partial(linked, prose=site.prose),
    }
    return {"book": _book(book), "site": _Extended(site, **more)}


def _book(book: Rulebook) -> _Extended:
    """It is also asked for the words of a link or of a brief, which stand where entries did."""

    def title(entry: Any) -> str:
        return wording.title_of(book, entry) if isinstance(entry, Entry) else str(entry.title)

    def markdown(entry: Any) -> str:
        return wording.markdown_of(book, entry) if isinstance(entry, Entry) else Markup(entry.text)

    wordings = {name: partial(words, book) for name, words in _WORDINGS.items()}
    return _Extended(book, title=title, markdown=markdown, **wordings)


def pages(site: GameSite) -> Iterator[Page]:
    for page in site.pages():
        content = page.content | _former_content(site, page)
        yield replace(page, content={name: _aliased(site, value) for name, value in content.items()})


def _former_content(site: GameSite, page: Page) -> dict[str, object]:
    match page.template:
        case "faq":
            return {"topics": [(name.removeprefix("topic:"), *rest) for name, *rest in page.content["groups"]]}
        case "glossary":
            return {"letters": [(letter, terms) for _, letter, terms in page.content["groups"]]}
        case "errata":
            return {"errata": site.articles.listed(site.book.of_kind("erratum"), 3)}
        case "sheet":
            return {"sheet": sheet(site.book, site.guides, site.contents)}
        case "changes":
            revision = next(each for each in site.revisions if page.name in each.pages)
            return {"revision": revision, "changes": revision.pages[page.name]}
    return {}


def _aliased(site: GameSite, value: Any) -> Any:
    match value:
        case list() | tuple():
            return [_aliased(site, each) for each in value]
        case Article():
            return _article(site, value)
        case Brief():
            entry = site.book.entries[value.link.id]
            return _Extended(entry, title=wording.title_of(site.book, entry), **asdict(value))
        case History():
            return _Extended(value, errata=_aliased(site, value.errata))
        case LimitLine():
            return _Extended(value, version=not value.local)
        case Drawing():
            return _Extended(value, figures=_aliased(site, value.figures), around=_Bearings(value.around, site.book))
        case LinkedTurn():
            return _Extended(value, phases=_aliased(site, value.phases))
        case LinkedPhase():
            names = {step.id: step.title for step in value.steps}
            return _Extended(value, number=value.link.id, steps=_numbers(value.steps), names=names)
    return value


def _article(site: GameSite, article: Article) -> _Extended:
    entry = site.book.entries[article.link.id]
    around = _Bearings(article.around, site.book)
    return _Extended(
        article,
        entry=entry,
        title=wording.title_of(site.book, entry),
        around=around,
        bearings=around,
        announced=article.around.announced,
        guides=[guide for guide in site.guides if guide.figures and entry.number in guide.rules],
        examples=[each.worked for each in article.illustrations],
        **{name: _numbers(getattr(article, name)) for name in _LINKS},
    )


def _numbers(links: Iterable[Link]) -> list[_Number]:
    return list(map(_Number, links))
