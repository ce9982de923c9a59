"""What each version changed, for the errata page."""

from itertools import pairwise

from msgspec import Struct

from rulings.editions.changes import Change, changes
from rulings.rules.entries import Version
from rulings.rules.rulebook import Rulebook

_MOST_IN_THE_ERRATA_PAGE = 60
_CHANGES_A_PAGE = 250


class Revision(Struct, frozen=True):
    version: Version
    announced: bool
    changes: list[Change]
    pages: dict[str, list[Change]]
    """Where the changes are too many for the errata page, the pages that hold them."""
    same_numbers: bool
    """Whether its numbers mean what they do in the rules in force: no edition in between has renumbered any."""


def revisions(book: Rulebook) -> list[Revision]:
    """The versions in force and those announced, but for the first, newest first."""
    found: list[Revision] = []
    renumbered_since = False
    for position, (before, version) in reversed(list(enumerate(pairwise(book.versions), 2))):
        announced = version in book.announced
        if announced or version in book.in_force:
            made = changes(book, before, version)
            starts = range(0, len(made), _CHANGES_A_PAGE) if len(made) > _MOST_IN_THE_ERRATA_PAGE else ()
            pages = {f"changes-{position}-{n}": made[at : at + _CHANGES_A_PAGE] for n, at in enumerate(starts, 1)}
            renumbers = any(change.was not in (None, change.rule) for change in made)
            found.append(Revision(version, announced, made, pages, not (renumbers if announced else renumbered_since)))
            renumbered_since |= renumbers and not announced
    return found


def announced_by_entry(book: Rulebook, found: list[Revision]) -> dict[str, list[Version]]:
    """The announced versions that will change each entry or card, by its present number."""
    versions: dict[str, list[Version]] = {}
    for revision in (revision for revision in reversed(found) if revision.announced):
        later = book.at(revision.version)
        touched: list[str | None] = []
        for change in revision.changes:
            if change.entry_kind == "limit":
                touched += [change.rule, book.deck.limited if book.deck else None]
            elif change.kind != "added":
                touched.append(change.was)
            elif added := later.entries.get(change.rule):
                touched += [*added.rules, *(card.number for typed in added.cards if (card := later.cards.one(typed)))]
        for number in filter(None, dict.fromkeys(touched)):
            versions.setdefault(number, []).append(revision.version)
    return versions
