"""What the shell offers after Tab. A fault in a pack gives no offers, rather than an error in mid-line."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

    from rulings.rulebook import Rulebook

Offers = Iterable[tuple[str, str]]
Completer = Callable[[click.Context, click.Parameter, str], list["CompletionItem"]]


def _completer(offers: Callable[["Rulebook"], Offers]) -> Completer:
    def complete(ctx: click.Context, _parameter: click.Parameter, typed: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        from rulings.errors import JudgeError
        from rulings.library import open_rulebooks
        from rulings.spelling import printable

        given = {name: value for name in ("game", "lang", "event", "packs") if (value := ctx.params.get(name))}
        try:
            found = {
                f"{book.game}/{word}" if "/" in typed else word: about
                for book in open_rulebooks(**given)
                for word, about in offers(book)
            }
        except JudgeError:
            return []
        return [
            # click's script for fish cuts a description at its first comma.
            CompletionItem(printable(word), help=printable(" ".join(about.replace(",", " ").split())))
            for word, about in found.items()
            if word.lower().startswith(typed.lower())
        ]

    return complete


def _checks(book: "Rulebook") -> Offers:
    from rulings.checks import checks_in

    return ((name, book.say(check.about())) for name, check in checks_in(book).items())


games = _completer(lambda book: [(book.game, book.name)])
versions = _completer(lambda book: ((version.name, book.name) for version in book.versions))
numbers = _completer(lambda book: ((number, book.title(entry)) for number, entry in book.entries.items()))
checks = _completer(_checks)
