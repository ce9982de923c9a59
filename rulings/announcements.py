"""What the versions that are announced, but not yet in force, will make of an entry."""

from collections.abc import Iterator
from itertools import pairwise

from rulings.entries import Entry, Version
from rulings.language import Catalog
from rulings.rulebook import Rulebook

say = Catalog(__file__)


def announcements(book: Rulebook, entry: Entry) -> Iterator[tuple[Version, str]]:
    """Each version that will change the entry, with the change in plain text."""
    for before, after in pairwise([book, *book.upcoming]):
        old, new = before.entries.get(entry.number), after.entries.get(entry.number)
        changes = [*_limit_changes(before, after, entry)]
        if old and not new:
            changes.append(book.say(say("repealed")))
        elif old and new and before.fill(old.text, old) != after.fill(new.text, new):
            changes.append(after.text(new))
        for added in (other for number, other in after.entries.items() if number not in before.entries):
            cards = [card.number for typed in added.cards if (card := after.cards.one(typed))]
            if entry.number in (*added.rules, *cards):
                changes.append(f"{added.number} {after.title(added)}. {after.text(added)}")
        if changes:
            yield after.version, "; ".join(changes)


def _limit_changes(before: Rulebook, after: Rulebook, entry: Entry) -> Iterator[str]:
    is_the_list = after.deck is not None and entry.number == after.deck.limited
    for card in before.limits | after.limits:
        old, new = before.limits.get(card), after.limits.get(card)
        if (is_the_list or card == entry.number) and (old and old.copies) != (new and new.copies):
            yield after.say(after.describe_limit(new) if new else say("freed", card=card))
