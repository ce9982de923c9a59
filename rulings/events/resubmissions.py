"""Several lists from one player: which counts, and how they differ."""

import datetime
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rulings.decks.checked import MAIN, CheckedDeck
from rulings.events.notes import clock
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold
from rulings.text.timestamps import after_clock, zone_of

say = Catalog(__file__)

_SHOWN = 20
_DAY = datetime.timedelta(days=1)


class Pick(NamedTuple):
    """The list that counts. With a `doubt`, only the likeliest: the judge must choose."""

    position: int
    doubt: Message | None = None


def on_one_clock(
    decks: Sequence[CheckedDeck], written: Sequence[str], zone: datetime.tzinfo | None
) -> list[CheckedDeck]:
    """The decks with times that can be compared, given each as it was `written`.

    The clock is the event's `zone`, or else that of the last time that states one. Any other is on it already.
    """
    zoned = [(with_zone(d.sent, text), with_zone(d.sent_or, text)) for d, text in zip(decks, written, strict=True)]
    last = max((time for time, _ in zoned if time and time.tzinfo), default=None)
    common = zone or (last.tzinfo if last else None)

    def moved(time: datetime.datetime | None) -> datetime.datetime | None:
        if time and time.tzinfo and datetime.MINYEAR < time.year < datetime.MAXYEAR:
            time = time.astimezone(common)
        return time and time.replace(tzinfo=None)

    return [replace(d, sent=moved(one), sent_or=moved(other)) for d, (one, other) in zip(decks, zoned, strict=True)]


def with_zone(time: datetime.datetime | None, written: str) -> datetime.datetime | None:
    return time.replace(tzinfo=zone_of(written)) if time and not time.tzinfo else time


def pick_list(decks: Sequence[CheckedDeck], written: Sequence[str], deadline: datetime.datetime | None) -> Pick:
    """The last list before the deadline, where the times leave no doubt. They must be on one clock."""
    one = _pick(decks, [deck.sent for deck in decks], deadline)
    other = _pick(decks, [deck.sent_or or deck.sent for deck in decks], deadline)
    if one.position != other.position or bool(one.doubt) != bool(other.doubt):
        return Pick(one.position, say("day-or-month"))
    text = written[one.position]
    if deadline and text and not one.doubt and _is_unread(decks[one.position].sent, text, deadline):
        return Pick(one.position, say("unread-time", time=text[:80], deadline=clock(deadline)))
    return one


def _is_unread(time: datetime.datetime | None, written: str, deadline: datetime.datetime) -> bool:
    """Words after the clock that name no known zone may move it by up to a day."""
    return not time or (deadline - time < _DAY and bool(after_clock(written)) and not zone_of(written))


def _pick(
    decks: Sequence[CheckedDeck], times: Sequence[datetime.datetime | None], deadline: datetime.datetime | None
) -> Pick:
    timed = sorted((time, position) for position, time in enumerate(times) if time)
    in_time = [(time, position) for time, position in timed if not deadline or _latest(time) <= deadline]
    readable = [position for position, deck in enumerate(decks) if deck.verdict != "unreadable"]
    order = [*range(len(decks)), *(position for _, position in (*timed, *in_time))]
    last = next((position for position in reversed(order) if position in readable), order[-1])
    cards = _cards(decks[last])
    differing = {position for position, deck in enumerate(decks) if len(decks) > 1 and _cards(deck) != cards}
    late = {position for _, position in timed} - {position for _, position in in_time}
    if deadline and (last in late or late & differing):
        surely = any(time > deadline for time, _ in timed)
        return Pick(last, say("late" if surely else "perhaps-late", deadline=clock(deadline)))
    if not differing:
        return Pick(last)
    if len(timed) < len(decks):
        return Pick(last, say("no-time", count=len(decks)))
    if any(position in differing and _latest(time) >= (times[last] or time) for time, position in timed):
        return Pick(last, say("unclear-order", count=len(decks)))
    return Pick(last)


def _latest(time: datetime.datetime) -> datetime.datetime:
    """A date alone is read as midnight, and may be any time of that day."""
    return time.replace(hour=23, minute=59, second=59) if time.time() == datetime.time.min else time


def when(deck: CheckedDeck) -> Message:
    return say("sent", time=clock(deck.sent).removesuffix(" 00:00")) if deck.sent else say("undated")


def differences(old: CheckedDeck, new: CheckedDeck) -> Message:
    """What `new` has more of, and less of, than `old`."""
    labels = {}
    for deck in (old, new):
        for line in deck.lines:
            card = line.card
            label = f"{card.number} {card.name}" if card and card.number != card.name else line.name
            place = "" if line.section == MAIN else f" ({deck.titles[line.section]})"
            labels[line.section, card.number if card else fold(line.name)] = label + place

    def spelt(cards: Counter[tuple[str, str]]) -> list[str]:
        listed = [f"{count} × {labels[key]}" for key, count in sorted(cards.items())]
        return [*listed[:_SHOWN], "…"] if len(listed) > _SHOWN else listed

    added, removed = spelt(_cards(new) - _cards(old)), spelt(_cards(old) - _cards(new))
    if added and removed:
        return say("changed", added=added, removed=removed)
    if added:
        return say("added", added=added)
    return say("removed", removed=removed) if removed else say("same")


def _cards(deck: CheckedDeck) -> Counter[tuple[str, str]]:
    cards: Counter[tuple[str, str]] = Counter()
    for line in deck.lines:
        cards[line.section, line.card.number if line.card else fold(line.name)] += line.count
    return cards
