"""The errata page: each version, newest first, with its errata and what it changed, word by word."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rulings.editions.changes import Change
from rulings.files import cache
from rulings.rules.entries import Version
from rulings.rules.rulebook import Rulebook
from rulings.site.addresses import Addresses, anchor
from rulings.site.articles import Article, Articles, version_title
from rulings.site.prose import Link, shown_number
from rulings.site.revisions import Revision
from rulings.text.language import pick
from rulings.text.word_diff import Run, word_diff

_REWORDINGS_FIRST = ("changed", "renumbered", "added", "removed")


class Difference(Struct, frozen=True, kw_only=True):
    id: str
    kind: str
    link: Link
    former_number: str
    titles: Sequence[Run]
    words: Sequence[Run]
    old: str
    """With `new`, the whole texts of what was reworded."""
    new: str


class History(Struct, frozen=True, kw_only=True):
    version: Version
    title: str
    announced: bool
    local: bool
    source: Link | None
    count: int
    errata: list[Article]
    differences: list[Difference]
    pages: list[tuple[str, str, str]]
    """Where the changes are too many: each page of them, with its first and last."""


def histories(book: Rulebook, revisions: Sequence[Revision], addresses: Addresses, articles: Articles) -> list[History]:
    found = []
    for revision in revisions:
        version = revision.version
        errata = [entry for entry in book.of_kind("erratum") if entry.since == version.name]
        told = {entry.number for entry in errata}
        changes = [] if revision.pages else [change for change in revision.changes if change.rule not in told]
        changes.sort(key=lambda change: (change.entry_kind == "limit", _REWORDINGS_FIRST.index(change.kind)))
        source = book.sources.get(version.source or "")
        history = History(
            version=version,
            title=version_title(version, book.lang),
            announced=revision.announced,
            local=all(version.name != own.name for own in book.pack.versions),
            source=Link(anchor("sources", source.id), pick(source.title, book.lang)) if source else None,
            count=len(revision.changes),
            errata=articles.listed(errata, 3),
            differences=differences(changes, addresses if revision.same_numbers else None),
            pages=[(name, _link(part[0]).label, _link(part[-1]).label) for name, part in revision.pages.items()],
        )
        found.append(history)
    return found


def differences(changes: Iterable[Change], addresses: Addresses | None) -> list[Difference]:
    """Without `addresses`, none leads to its rule."""
    return [_difference(change, addresses) for change in changes]


def _difference(change: Change, addresses: Addresses | None) -> Difference:
    href = addresses.href(change.rule) if addresses and change.kind != "removed" else None
    retitled = change.old_title != change.title and (change.old if change.new else not change.old)
    reworded = change.kind == "changed" and change.old != change.new and change.entry_kind != "limit"
    return Difference(
        id=f"change:{change.version}:{change.kind}:{change.rule or cache.digest([(change.old + change.new).encode()])}",
        kind=change.kind,
        link=_link(change, href or ""),
        former_number=change.was if change.was and change.was != change.rule else "",
        titles=word_diff(change.old_title, change.title) if retitled else (),
        words=word_diff(change.old, change.new) if change.old != change.new else (),
        old=change.old if reworded else "",
        new=change.new if reworded else "",
    )


def _link(change: Change, href: str = "") -> Link:
    is_card = change.entry_kind == "limit" and change.rule != change.title
    number = change.rule if is_card else shown_number(change.rule, change.entry_kind, change.title)
    return Link(href, change.title if number else change.title or change.rule, number)
