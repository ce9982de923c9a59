"""A pack once it is read: every version of every entry, with the game's cards and words."""

from msgspec import Struct

from rulings.cards import Card
from rulings.decks.declared import DeckRules
from rulings.entries import Entry, Source, Version
from rulings.language import Text

FORMAT = 1
MANIFEST = "pack.toml"
EDITIONS = "editions"
UNFINISHED = "unfinished-import.toml"
"""Marks an edition that counts only once the manifest lists it."""
CARD_FILES = ("cards.tsv", "cards.csv")


class Pack(Struct, frozen=True, kw_only=True):
    game: str
    is_amendment: bool
    name: Text
    about: Text
    languages: tuple[str, ...]
    no_checks: Text
    sources: tuple[Source, ...]
    versions: tuple[Version, ...]
    entries: tuple[Entry, ...]
    topics: dict[str, Text]
    vocabulary: dict[str, tuple[str, ...]]
    shorthand: dict[str, str]
    deck: DeckRules | None
    deck_place: tuple[str, int]
    """The file and line of the `[deck]` table."""
    cards: tuple[Card, ...]
    folder: str
    digest: str
    sound: bool = False
    """Whether the pack is known to hold together: no duplicate id, broken reference or unknown parameter."""
