"""A game's search index, kept in the user's cache and built again whenever the rules or the code change."""

import re

import msgspec
from msgspec import Struct

from rulings.files import cache
from rulings.rules.event_rules import HouseRules
from rulings.rules.rulebook import Rulebook
from rulings.search.weights import Collection
from rulings.search.words import WORD, Analyser
from rulings.text.markup import Block, parse
from rulings.text.spelling import fold


class Index(Struct, frozen=True, kw_only=True):
    analyser: Analyser
    numbers: list[str]
    """The entry of each document."""
    collection: Collection
    vocabulary: list[str]
    """Every word, the commonest first."""
    by_sound: dict[str, str]
    """The commonest word that has each sound."""
    stem_shares: dict[str, float]
    """Each stem's share of all the words, by which a question's game is told."""
    frenchness: dict[str, int]
    """From 100 for a word that only the French uses to -100 for one that only the English does."""
    synonyms: dict[str, list[list[str]]]
    """For the stems of what players say, the stems of the rules' terms for it."""
    terms: list[str]
    """The stems of each name of each glossary term."""
    card_names: dict[str, str]
    """A card's number or name, by the `name_key` of each way to write it."""
    card_prefixes: dict[str, str]
    """The prefix that each other edition's stands for."""
    commands: dict[str, dict[str, str]]
    """By rule, the command that runs each of its checks."""
    parsed: dict[str, msgspec.Raw]
    """The entries' Markdown, ready parsed: the parser takes longer to import than a search to run."""
    files: dict[str, bytes]

    def parse(self, markdown: str) -> tuple[Block, ...]:
        ready = self.parsed.get(markdown_key(markdown))
        return msgspec.msgpack.decode(ready, type=tuple[Block, ...]) if ready else parse(markdown)


def open_index(book: Rulebook) -> Index:
    # An event's notes are searched beside the index, so that a new one costs no rebuild.
    rules = indexed_rules(book)
    if stored := cache.fetch("index", rules.fingerprint):
        return msgspec.msgpack.decode(stored, type=Index)
    from rulings.search.indexing import build_index

    index = build_index(rules)
    cache.store("index", rules.fingerprint, msgspec.msgpack.encode(index))
    return index


def indexed_rules(book: Rulebook) -> Rulebook:
    return book.changed(house=HouseRules(cards=book.house.cards), lang="en")


def markdown_key(markdown: str) -> str:
    return cache.digest([markdown.encode(errors="replace")])


def name_key(typed: str) -> str:
    """The same for `NI-008`, `ni 8` and `[ni-08]`, and for a name whatever its accents and punctuation."""
    return "".join(re.sub(r"(?<![0-9])0+(?=[0-9])", "", word) for word in WORD.findall(fold(typed)))
