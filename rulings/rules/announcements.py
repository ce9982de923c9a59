"""What the versions that are announced, but not yet in force, will make of an entry."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from rulings.rules.entries import Entry
from rulings.rules.limits import describe_limit
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, text_of, title_of
from rulings.text.language import Catalog

say = Catalog(__file__)


def announcements(book: Rulebook, entry: Entry) -> Iterator[str]:
    """What each version that changes the entry will make of it."""
    for before, after in pairwise([book, *book.upcoming]):
        old, new = before.entries.get(entry.number), after.entries.get(entry.number)
        changes = [*_limit_changes(before, after, entry)]
        if old and not new:
            changes.append(book.say(say("repealed")))
        elif old and new and filled(before, old.text, old) != filled(after, new.text, new):
            changes.append(text_of(after, new))
        changes += [_in_full(after, added) for added in _added_by_subject(before, after).get(entry.number, ())]
        if changes:
            yield _dated(after, "; ".join(changes))


def announced_entries(book: Rulebook) -> Iterator[tuple[Rulebook, Entry, str]]:
    """Each entry that is still to come, with the rulebook that will hold it and its announcement."""
    for before, after in pairwise([book, *book.upcoming]):
        yield from ((after, added, _dated(after, _in_full(after, added))) for added in _added(before, after))


def _added(before: Rulebook, after: Rulebook) -> Iterator[Entry]:
    return (entry for number, entry in after.entries.items() if number not in before.entries)


@lru_cache(maxsize=32)
def _added_by_subject(before: Rulebook, after: Rulebook) -> dict[str, list[Entry]]:
    """Kept, because a whole rulebook is announced one entry at a time."""
    found: dict[str, list[Entry]] = {}
    for added in _added(before, after):
        cards = [card.number for typed in added.cards if (card := after.cards.one(typed))]
        for number in dict.fromkeys([*added.rules, *cards]):
            found.setdefault(number, []).append(added)
    return found


def _in_full(book: Rulebook, entry: Entry) -> str:
    return " ".join(filter(None, [entry.number, title_of(book, entry), "–", text_of(book, entry)]))


def _dated(later: Rulebook, change: str) -> str:
    return later.say(say("announced", day=later.version.first_day, version=later.version.name, change=change))


def _limit_changes(before: Rulebook, after: Rulebook, entry: Entry) -> Iterator[str]:
    is_the_list = after.deck is not None and entry.number == after.deck.limited
    for card in before.limits | after.limits if is_the_list else [entry.number]:
        old, new = before.limits.get(card), after.limits.get(card)
        if (old and old.copies) != (new and new.copies):
            yield after.say(describe_limit(new, after.cards) if new else say("freed", card=card))
