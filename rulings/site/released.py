"""`book`, `books` and `site`, which a user's own templates were promised. The site's templates have no use for them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from rulings.rules import wording
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.site.frame import short_fingerprint
from rulings.site.pages import GameSite
from rulings.text.word_diff import word_diff

_WORDINGS: dict[str, Callable[..., object]] = {
    "title": wording.title_of,
    "markdown": wording.markdown_of,
    "text": wording.text_of,
    "source": wording.source_of,
    "fill": wording.filled,
    "notices": wording.notices_of,
}


class _Extended:
    def __init__(self, inner: object, **more: object) -> None:
        self._inner = inner
        vars(self).update(more)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._inner, name)


def for_every_page(books: Sequence[Rulebook]) -> dict[str, object]:
    return {"books": list(map(_book, books)), "fingerprint": short_fingerprint, "word_diff": word_diff}


def for_a_game(site: GameSite) -> dict[str, object]:
    book, game = site.book, site.game

    def outline(under: Entry | None) -> list[Entry]:
        return [book.entries[link.id] for link in game.outline.get(under.number if under else None, ())]

    more = {"menu": list(game.menu), "fingerprint": game.fingerprint, "notes": book.of_kind("note")[::-1]}
    only_source = book.sources[game.only_source.id] if game.only_source else None
    return {"book": _book(book), "site": _Extended(site, outline=outline, only_source=only_source, **more)}


def _book(book: Rulebook) -> _Extended:
    return _Extended(book, **{name: partial(words, book) for name, words in _WORDINGS.items()})
