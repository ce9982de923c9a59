"""The one mechanism of deck rules: choose cards, add them up, compare. `deck-5-counts.js` is its twin."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from msgspec import Struct

from rulings.cards.card_list import Card
from rulings.cards.names import name_key, number_key
from rulings.checks.verdicts import Step, note
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.matching import Match
from rulings.rules.entries import Standing
from rulings.text.language import Catalog, Message

if TYPE_CHECKING:
    from rulings.decks.listing import Held, Listing

say = Catalog(__file__)

UNBOUNDED = 10**15
LINES_SHOWN = 12
ANY_UNLISTED = "#*"

_T = TypeVar("_T")


class Worth(NamedTuple):
    """What one copy adds, at the least and at the most. Where each card counts once, `card` says which it is."""

    low: int
    high: int
    card: str = ""


NOTHING, MAYBE, ONE = Worth(0, 0), Worth(0, 1), Worth(1, 1)


class Count(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rule: str | None
    also: tuple[str, ...] = ()
    standing: Standing | None = None
    sections: tuple[str, ...]
    worth: dict[str, Worth] | None = None
    """The chosen cards, by number, or by `unlisted` key. None takes every line, whatever its card."""
    per: Literal["copy", "card", "either"] = "copy"
    bound: int
    is_floor: bool = False
    """Whether the sum must reach the bound, rather than stay within it."""
    strays: dict[str, int] = {}
    """How many cards of each other section may be among these, in a list that does not tell them apart."""
    wording: Literal["size", "side-size", "quota", "copies", "total", "each"]
    """Which messages tell of it. With `each`, every line is judged alone."""
    words: dict[str, Message | str] = {}


def unlisted(number: str, name: str) -> tuple[str, str]:
    """The keys by which a card that no list has is chosen."""
    return f"#{number_key(number)}", f"#{name_key(name)}"


def counted(counts: Iterable[Count], listing: "Listing") -> Iterator[Step]:
    keys = {key for each in listing.held for card in each.match.cards for key in _keys(card, each.match)}
    for count in counts:
        if count.worth is None or count.is_floor or not count.worth.keys().isdisjoint(keys):
            held = [each for each in listing.held if each.section in count.sections]
            parts = [[each] for each in held] if count.wording == "each" else [held]
            yield from restated(count.also, (step for part in parts for step in _compared(count, part, listing)))


def restated(also: Sequence[str], steps: Iterable[Step]) -> Iterator[Step]:
    """The steps of a rule and, after a breach, the other rules that say the same."""
    found = list(steps)
    yield from found
    if broken := next((step for step in found if step.status == "illegal"), None):
        yield from (note(other, say("restated", rule=broken.rule)) for other in also)


def _keys(card: Card, match: Match) -> tuple[str, ...]:
    return (*unlisted(card.number, card.name), ANY_UNLISTED) if card in match.made_up else (card.number,)


def look_up(table: Mapping[str, _T], card: Card, match: Match) -> _T | None:
    return next((table[key] for key in _keys(card, match) if key in table), None)


def _worth(count: Count, held: "Held") -> Worth:
    """That of a line, which may stand for any of several cards, or for none that is known."""
    if count.worth is None:
        return ONE
    options = [look_up(count.worth, card, held.match) or NOTHING for card in held.match.cards]
    if not options or (count.is_floor and held.match.made_up):
        return Worth(0, UNBOUNDED * count.is_floor)
    cards = sorted({each.card for each in options if each.high})
    low = min(each.low for each in options) if len(cards) == 1 else 0
    return Worth(low, max(each.high for each in options), "|".join(cards))


def _sum(terms: Iterable[tuple[int, int, str]], *, once: bool) -> int:
    """Of copies, each with its worth and its card."""
    if not once:
        return sum(copies * worth for copies, worth, _ in terms)
    return sum({card: worth for copies, worth, card in sorted(terms, key=lambda term: term[1]) if copies}.values())


def _compared(count: Count, held: Sequence["Held"], listing: "Listing") -> Iterator[Step]:
    lines = [(each, worth) for each in held if (worth := _worth(count, each)).high]
    once, surely_once = count.per != "copy", count.per == "card"
    if count.is_floor:
        read = _sum(((each.count, worth.low, worth.card) for each, worth in lines), once=once)
        if read >= count.bound or (count.wording == "side-size" and not held):
            return
        most = _sum(((each.high, worth.high, worth.card) for each, worth in lines), once=surely_once)
        most += sum(listing.slack if key == MAIN else UNBOUNDED * (key in listing.unsorted) for key in count.sections)
        may_be_absent = count.wording == "side-size" and not any(each.low for each in held)
        is_sure = most < count.bound and not listing.unsure and not may_be_absent
        yield _step(count, "under" if is_sure else "maybe", read, [each for each, _ in lines], None)
        return
    read = _sum(((each.count, worth.high, worth.card) for each, worth in lines), once=surely_once)
    if read <= count.bound:
        return
    least = _sum(((each.low, worth.low, worth.card) for each, worth in lines), once=once)
    sure = [each for each, worth in lines if each.low and worth.low]
    if count.worth is None:
        least -= sum(count.strays.get(key, 0) for key in listing.unsorted)
        is_sure = least > count.bound and not listing.unsure
        yield _step(count, "over" if is_sure else "maybe", read, held, None)
    elif least > count.bound:
        yield _step(count, "over", least, sure, line_over(sure, UNBOUNDED if once else count.bound))
    else:
        unsure = next((each for each, worth in lines if not (each.low and worth.low)), lines[-1][0])
        yield _step(count, "maybe", read, [each for each, _ in lines], unsure.line)


def _step(count: Count, outcome: str, total: int, held: Sequence["Held"], line: int | None) -> Step:
    values: Mapping[str, object] = {
        "count": total,
        "copies": with_lines(total, held),
        "excess": abs(total - count.bound),
        "card": held[0].match.name if held else "",
        **count.words,
    }
    message = say(f"{count.wording}-{outcome}", **values)
    line = None if count.wording == "quota" else line
    return Step("review" if outcome == "maybe" else "illegal", count.rule, message, line, count.standing)


def line_over(held: Sequence["Held"], most: int) -> int:
    """The line at which the copies become too many."""
    count = 0
    for each in held:
        count += each.low
        if count > most:
            break
    return each.line


def with_lines(count: int, held: Sequence["Held"]) -> Message | int:
    """The count, and the lines that make it up where they are several."""
    lines = [str(line) for line in sorted({each.line for each in held})]
    if len(lines) < 2:
        return count
    listed = lines if len(lines) <= LINES_SHOWN else [*lines[:LINES_SHOWN], "…"]
    return say("with-side" if {each.section for each in held} >= {MAIN, SIDE} else "lines", count=count, lines=listed)
