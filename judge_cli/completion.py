"""What the shell offers after Tab. A fault in a pack gives no offers, rather than an error in mid-line."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

Completer = Callable[[click.Context, click.Parameter, str], list["CompletionItem"]]


def _completer(kind: str) -> Completer:
    def complete(ctx: click.Context, _parameter: click.Parameter, typed: str) -> list["CompletionItem"]:
        from click.shell_completion import CompletionItem

        from rulings.api.completion import offers
        from rulings.api.games import open_rulebooks
        from rulings.api.words import JudgeError, printable

        given = {name: value for name in ("game", "lang", "event", "packs") if (value := ctx.params.get(name))}
        try:
            found = offers(open_rulebooks(**given), kind, typed)
        except JudgeError:
            return []
        return [
            # click's script for fish cuts a description at its first comma.
            CompletionItem(printable(word), help=printable(" ".join(about.replace(",", " ").split())))
            for word, about in found.items()
        ]

    return complete


games, versions, numbers, checks = map(_completer, ("games", "versions", "numbers", "checks"))
