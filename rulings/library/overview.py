"""Which games are loaded, and what each holds."""

import datetime
from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from rulings.files.disk import StrPath
from rulings.games.folders import is_shipped, shipped_games
from rulings.library.opening import open_rulebooks
from rulings.rules.rulebook import Rulebook
from rulings.text.language import pick


class VersionSummary(Struct, frozen=True):
    name: str
    title: str
    effective: datetime.date | None
    after: datetime.date | None
    current: bool
    announced: bool


class GameSummary(Struct, frozen=True):
    game: str
    name: str
    languages: tuple[str, ...]
    versions: tuple[VersionSummary, ...]
    counts: dict[str, int]
    """The entries in force, by kind, and the cards."""
    packs: tuple[str, ...]
    """The folders that were given for this game."""


def games(*, lang: str | None = None, event: StrPath | None = None, packs: Iterable[StrPath] = ()) -> list[GameSummary]:
    """The games of the event and the packs, then the other shipped games."""
    folders = list(packs)
    given = open_rulebooks(lang=lang, event=event, packs=folders) if folders or event else []
    others = [name for name in shipped_games() if all(book.game != name for book in given)]
    return [_summary(book) for book in [*given, *(book for name in others for book in open_rulebooks(name, lang=lang))]]


def _summary(book: Rulebook) -> GameSummary:
    versions = tuple(
        VersionSummary(v.name, pick(v.title, book.lang), v.effective, v.after, v == book.version, v in book.announced)
        for v in book.versions
    )
    kinds: Counter[str] = Counter(entry.kind for entry in book.entries.values())
    counts = {"rule": 0, **kinds, "card": len(book.cards)}
    folders = tuple(pack.folder for pack in book.packs if not is_shipped(pack))
    return GameSummary(book.game, book.name, book.pack.languages, versions, counts, folders)
