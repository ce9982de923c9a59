"""What stands around every page of a game: its stamp, its menu and its contents."""

import datetime

from msgspec import Struct

from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, Version
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import notices_of, title_of
from rulings.site.addresses import Addresses, anchor
from rulings.site.prose import Link, Prose
from rulings.text.language import pick

_MOST_RULES_OUTLINED = 20
_MOST_CHAPTERS_IN_THE_MENU = 15


class Stamp(Struct, frozen=True, kw_only=True):
    """Which rules these are. The site's first page has one for each game and language."""

    id: str
    name: str
    lang: str
    version: str
    fingerprint: str
    day: datetime.date | None
    event: str | None
    latest_note: Link | None


class Game(Stamp, frozen=True, kw_only=True):
    """What a template knows as `game`."""

    announced: tuple[Version, ...]
    notices: str
    only_source: Link | None
    """Where all the rules come from one source, the foot of the page names it once."""
    can_decide: bool
    has_policy: bool
    menu: dict[str, str]
    """The title of each page that has something to show."""
    chapters: list[tuple[str, Link]]
    """Each with its page. None where they are too many for the menu."""
    outline: dict[str | None, list[Link]]
    """The lines of the contents under each entry, and under None the first ones."""


def short_fingerprint(book: Rulebook) -> str:
    """Short enough to read out across a table."""
    return book.fingerprint[:8]


def stamp_of(book: Rulebook) -> Stamp:
    notes = book.of_kind("note")
    return Stamp(
        id=book.game,
        name=book.name,
        lang=book.lang,
        version=book.version.name,
        fingerprint=short_fingerprint(book),
        day=book.day,
        event=book.house.name,
        latest_note=Link(anchor("event", notes[-1].number), title_of(book, notes[-1])) if notes else None,
    )


def game_of(book: Rulebook, contents: Contents, addresses: Addresses, prose: Prose, menu: dict[str, str]) -> Game:
    stamp, top = stamp_of(book), contents.children()
    cited = {entry.sources for entry in book.entries.values() if entry.kind not in ("heading", "note", "policy")}
    only = next((source for source in book.sources.values() if cited == {(source.id,)}), None)
    chapters = [entry for entry in top if entry.kind == "heading"] if len(top) <= _MOST_CHAPTERS_IN_THE_MENU else []
    outline: dict[str | None, list[Link]] = {}
    waiting: list[Entry | None] = [None]
    for under in waiting:
        lines = _lines_under(under, contents, addresses)
        outline[under.number if under else None] = list(map(prose.link, lines))
        waiting += lines
    return Game(
        **{field: getattr(stamp, field) for field in stamp.__struct_fields__},
        announced=book.announced,
        notices=" ".join(notices_of(book)),
        only_source=Link(anchor("sources", only.id), pick(only.title, book.lang), id=only.id) if only else None,
        can_decide="decide" in menu,
        has_policy=bool(book.of_kind("policy")),
        menu=menu,
        chapters=[(addresses.page(entry), prose.link(entry)) for entry in chapters],
        outline=outline,
    )


def _lines_under(under: Entry | None, contents: Contents, addresses: Addresses) -> list[Entry]:
    """Every heading and page, and rules too where they are few and have titles."""
    children = contents.children(under)
    if under and len(children) <= _MOST_RULES_OUTLINED and all(child.title for child in children):
        return children
    return [child for child in children if child.kind == "heading" or addresses.opens_page(child)]
