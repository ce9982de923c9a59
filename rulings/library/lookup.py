"""Finding an entry by what a person calls it: an id, a number, a card or a term."""

from collections.abc import Sequence

from rulings.cards.card_list import Card
from rulings.cards.finder import finder_of
from rulings.rules.card_entries import card_entries, card_entry, limited_first
from rulings.rules.contents import Contents
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, pick
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)

_SUGGESTED = 6

Found = list[tuple[Rulebook, Entry]]


def look_up(books: Sequence[Rulebook], typed: str) -> Found:
    """The entries that `typed` names, in each game that has one. A name may be that of several cards."""
    game, _, rest = typed.partition("/")
    if named := [book for book in books if rest and book.game == fold(game).strip()]:
        books, typed = named, rest
    wanted = fold(typed).strip().removeprefix("§").strip().rstrip(".")
    for find in (_by_number, _by_name, _by_card_outside_the_list):
        if found := [(book, entry) for book in books for entry in find(book, wanted)]:
            return found
    if found := _by_part_of_a_name(books, typed):
        return found
    raise _not_found(books, typed, wanted)


def every_entry(book: Rulebook) -> list[Entry]:
    """The rules in reading order, then the other entries. A note on a player is given only when it is asked for."""
    others = (entry for entry in book.entries.values() if entry.kind not in ("heading", "rule") and not entry.player)
    return [*Contents(book).walk(), *others]


def _by_number(book: Rulebook, wanted: str) -> list[Entry]:
    return [entry for number, entry in book.entries.items() if fold(number) == wanted]


def _by_name(book: Rulebook, wanted: str) -> list[Entry]:
    def titled(kind: str) -> list[Entry]:
        return [entry for entry in book.of_kind(kind) if wanted in map(fold, entry.names())]

    return [*(titled("term") or titled("heading")), *card_entries(book, wanted)]


def _by_card_outside_the_list(book: Rulebook, wanted: str) -> list[Entry]:
    return [entry for entry in book.entries.values() if wanted in map(fold, entry.cards)]


def _by_part_of_a_name(books: Sequence[Rulebook], typed: str) -> Found:
    """A game that has these very words goes before one in which they would be a slip."""
    named = {book: mention for book in books if (mention := finder_of(book.cards).find(typed))}
    is_slip = all(mention.slipped for mention in named.values())
    return [
        (book, card_entry(book, card))
        for book, mention in named.items()
        if is_slip or not mention.slipped
        for cards in mention.names
        for card in limited_first(book, cards)
    ]


def games_named(books: Sequence[Rulebook], names: Sequence[str]) -> list[Rulebook]:
    """The games that `names` ask for as a whole: all of them where nothing is named, and none for an entry."""
    wanted = fold(" ".join(names)).strip().removesuffix("/")
    return [book for book in books if not names or wanted in (book.game, fold(book.name))]


def _nearest_cards(book: Rulebook, wanted: str) -> Sequence[Card]:
    digits = wanted.removeprefix("#").strip()
    return book.cards.ending_in(digits) if digits.isdigit() else book.cards.suggest(wanted)


def _not_found(books: Sequence[Rulebook], typed: str, wanted: str) -> JudgeError:
    for book in books:
        for entry in (entry for pack in book.packs for entry in pack.entries if fold(entry.number) == wanted):
            key = "since" if entry.since and entry.since not in [v.name for v in book.in_force] else "no-longer"
            return JudgeError(say(key, id=entry.id, version=book.version.name, since=entry.since))
    if cards := [card for book in books for card in _nearest_cards(book, wanted)]:
        return JudgeError(
            say("nearest-cards", typed=typed[:80], cards=[f"{c.number} {c.name}" for c in cards[:_SUGGESTED]])
        )
    terms = [pick(term.title, book.lang) for book in books for term in book.of_kind("term")]
    return JudgeError(unknown(say("unknown"), typed, [*(number for book in books for number in book.entries), *terms]))
