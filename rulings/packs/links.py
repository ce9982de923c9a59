"""The `[[links]]` of a Markdown file, which tie a text to rules and cards."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rulings.cards.card_list import CardList
from rulings.rules.entries import PARAMETER
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import escape, is_plain, parse, plain
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)

_LINK = re.compile(r"(?<!\\)\[\[([^\[\]]{1,200})\]\]")


class Linked(NamedTuple):
    markdown: str
    entries: tuple[str, ...]
    cards: tuple[str, ...]

    def as_title(self) -> str:
        """A title is plain text."""
        # Read as a heading, "1. Lateness" starts no list.
        words = self.markdown if is_plain(self.markdown) else plain(parse(f"# {self.markdown}"))
        return words.replace("{", "\\{")


class Links:
    def __init__(self, held: Mapping[str, bool], cards: CardList) -> None:
        """`held` has each entry that may be named, and whether it is in force: if not, its number is left as text."""
        self._held, self._cards = held, cards
        self._numbers = {fold(number): number for number in held}

    def read(self, lines: Iterable[tuple[int, str]], path: Path) -> Linked:
        """The lines as an entry's text, in which a card is written out. A broken link raises an error with its line."""
        entries: list[str] = []
        cards: list[str] = []

        def written(line: int, found: re.Match[str]) -> str:
            typed = found[1].strip()
            if number := self._numbers.get(fold(typed).rstrip(".")):
                entries.extend([number] * self._held[number])
                return f"[[{number}]]" if self._held[number] else number
            named = self._cards.find(typed)
            if not named:
                raise self._broken(typed, path, line)
            cards.extend(card.number for card in named)
            beside = found.string[max(found.start() - 100, 0) : found.end() + 100]
            return escape(typed if fold(named[0].name) in fold(beside) else named[0].label)

        text = "\n".join(_LINK.sub(partial(written, line), words) for line, words in lines)
        return Linked(_braces_kept(text).strip("\n"), tuple(dict.fromkeys(entries)), tuple(dict.fromkeys(cards)))

    def _broken(self, typed: str, path: Path, line: int) -> JudgeError:
        is_a_rule = re.fullmatch(r"[0-9.]+[a-z]?", typed)
        cards = [] if is_a_rule else [card.number for card in self._cards.suggest(typed) or self._cards]
        return JudgeError(unknown(say("broken"), typed, [*self._held, *cards]), path, line)


def _braces_kept(text: str) -> str:
    """Only a named rule's number, `{9.2:size}`, is filled in."""
    return PARAMETER.sub(lambda found: found[0] if found["rule"] else f"\\{found[0]}", text)
