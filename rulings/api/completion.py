"""What a shell can offer after Tab: the names of one kind of thing, each with a few words about it."""

from collections.abc import Callable, Iterable, Sequence

from rulings.games.shipped import checks_in
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import title_of

_OFFERS: dict[str, Callable[[Rulebook], Iterable[tuple[str, str]]]] = {
    "games": lambda book: [(book.game, book.name)],
    "versions": lambda book: ((version.name, book.name) for version in book.versions),
    "numbers": lambda book: ((number, title_of(book, entry)) for number, entry in book.entries.items()),
    "checks": lambda book: (
        (name, book.say(check.about()))
        for check in checks_in(book).values()
        for name in (check.name, check.words.own_name(book.lang))
    ),
}


def offers(books: Sequence[Rulebook], kind: str, typed: str) -> dict[str, str]:
    found = ((f"{b.game}/{word}" if "/" in typed else word, about) for b in books for word, about in _OFFERS[kind](b))
    return {word: about for word, about in found if word.lower().startswith(typed.lower())}
