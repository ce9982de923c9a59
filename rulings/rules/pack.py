"""A pack once it is read: every version of every entry, with the game's cards and words."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from rulings.cards.card_list import Card, CardList
from rulings.rules.deck_rules import DeckRules
from rulings.rules.entries import Entry, Source, Twins, Version
from rulings.text.language import Text

FORMAT = 1
MANIFEST = "pack.toml"
EDITIONS = "editions"
UNFINISHED = "unfinished-import.toml"
"""Marks an edition that counts only once the manifest lists it."""
CARD_FILES = ("cards.tsv", "cards.csv", "cards.json")
CARD_FOLDER = "card-lists"
"""Every file in it is a card list too."""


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
    twins: tuple[Twins, ...]
    same: tuple[tuple[str, ...], ...]
    """Groups of rules that give the same answer, the one to cite first."""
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


def cards_of(packs: Iterable[Pack], more: Iterable[Card] = ()) -> CardList:
    """A game's cards, completed by those of its amendments, and then by an event's or an organiser's."""
    return CardList([*(card for pack in packs for card in pack.cards), *more])


def card_files(names: Collection[str]) -> list[str]:
    """The card lists among a pack's files. Each completes those before it, so the one beside the manifest is last."""
    imported = sorted(name for name in names if name.startswith(f"{CARD_FOLDER}/") and not name.endswith(".toml"))
    return [*imported, *(name for name in CARD_FILES if name in names)]
