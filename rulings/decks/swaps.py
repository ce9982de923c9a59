"""A change that a player asked for in words, such as "I replace X with Y", once the head judge has spelt it out."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.verdicts import note
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.lines import LineReader
from rulings.decks.listing import Held, Listing
from rulings.decks.matching import Fit, Match
from rulings.decks.terms import Terms
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)


class Swap(Struct, frozen=True, forbid_unknown_fields=True):
    """So many copies of `card` come in, and as many of `instead_of` go out. Either may be empty."""

    card: str
    instead_of: str
    count: int


def make_swaps(listing: Listing, swaps: Iterable[tuple[int, Swap]], reader: LineReader, terms: Terms) -> None:
    """Each swap comes with the line that asks for it. One that the list does not allow raises `JudgeError`."""
    for line, swap in swaps:
        new, old = (_known(typed, reader) if typed else None for typed in (swap.card, swap.instead_of))
        gone = _take_out(listing, old, swap.count) if old else None
        if new:
            home = terms.homes.get(min(new.types), MAIN) if len(new.types) == 1 else MAIN
            section = SIDE if gone and gone.section == SIDE else home
            place = line or (gone or listing.held[-1]).line
            listing.held.append(Held(place, new.label, section, new, swap.count, swap.count, swap.count))
        key = "swapped" if new and gone else "added" if new else "removed"
        said = say(key, count=swap.count, new=new and new.label, old=gone and gone.match.label)
        listing.steps.append(note(None, said, line or None))


def _known(typed: str, reader: LineReader) -> Match:
    match = reader.row("", typed)
    if match is None or match.fit not in (Fit.EXACT, Fit.UNLISTED):
        raise JudgeError(reader.matcher.cards.why_not(typed))
    return match


def _take_out(listing: Listing, card: Match, count: int) -> Held:
    """From the main deck before the side board. Gives the first line that lost a copy."""
    holders = [each for each in listing.held if not set(each.match.cards).isdisjoint(card.cards)]
    holders.sort(key=lambda each: each.section == SIDE)
    if (copies := sum(each.count for each in holders)) < count:
        raise JudgeError(say("too-few" if copies else "absent", card=card.label, count=copies))
    if (labels := [*dict.fromkeys(each.match.label for each in holders)])[1:] and len(card.cards) > 1:
        raise JudgeError(say("which", cards=labels))
    first = replace(holders[0])
    for each in holders:
        taken = min(count, each.count)
        each.count, each.low, each.high = each.count - taken, max(0, each.low - taken), each.high - taken
        count -= taken
    listing.held[:] = [each for each in listing.held if each.count or each.high]
    return first
