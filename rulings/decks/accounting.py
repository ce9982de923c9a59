"""Nothing is dropped in silence: text that was not counted, and speaks of a card or a count, is a reason for review.

Every reader hands what it does not read to this one place, as an `Aside`.
"""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulings.cards.card_list import Card, Cards
from rulings.cards.names import name_key, words_of
from rulings.checks.verdicts import Step, doubt
from rulings.decks.listing import Held, Listing, with_numbers
from rulings.decks.matching import Matcher
from rulings.decks.mentions import Mention, Mentions
from rulings.decks.spellings import shown
from rulings.decks.submissions import Aside
from rulings.text.language import Catalog, Message

say = Catalog(__file__)

_MOST_TEXT = 100_000
"""Past so many characters, the text is not searched, and is a doubt by itself."""
_SHOWN_CARDS = 6
_DECK = re.compile("deck|list", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


def account_for(listing: Listing, mentions: Mentions, player: str | None) -> None:
    """Add a doubt for each such text. As it may amend the list, no breach then rests on the cards that it names."""
    if sum(len(aside.text) for aside in listing.asides) > _MOST_TEXT:
        listing.steps.append(doubt(None, say("too-much")))
        listing.unsure = True
        return
    doubts: dict[object, Step] = {}
    shaken: set[str] = set()
    everything = False
    for aside, mention, own in _telling(listing, mentions, player or listing.player or ""):
        if aside.place != "unknown":
            doubts.setdefault(
                aside.line or aside.text, doubt(None, _message(aside, mention, mentions.matcher), aside.line)
            )
        if aside.place != "hearsay":
            listing.unsure = True
            shaken.update(mentions.matcher.kin_of(card) for cards in mention.names for card in cards)
            everything |= mention.changes and not mention.names and not own
            for each in own:
                each.low = 0
    for each in listing.held if shaken or everything else ():
        if everything or not shaken.isdisjoint(each.match.kin):
            each.low = 0
    if doubts:
        kept = (step for step in listing.steps if step.status != "note" or step.line not in doubts)
        listing.steps = [*kept, *doubts.values()]


def _telling(listing: Listing, mentions: Mentions, player: str) -> Iterator[tuple[Aside, Mention, list[Held]]]:
    """The asides that matter, each with what it speaks of and the cards that it stands beside."""
    by_line: dict[int | None, list[Held]] = {}
    for each in listing.held if listing.asides else ():
        by_line.setdefault(each.line, []).append(each)
    played = {card for each in listing.held for card in each.match.cards} if listing.asides else set()
    for aside in listing.asides:
        mention = mentions.of(aside.text, aside.place)
        if mention.names and aside.place != "field":
            mention = mentions.of(_unsigned(aside.text, player), aside.place)
        own = by_line.get(aside.line, []) if aside.place in ("beside", "field", "detail") else []
        others = tuple(cards for cards in mention.names if not any(_is_among(cards, each) for each in own))
        if _matters(aside, mention, others, played):
            yield aside, replace(mention, names=others), own


def _matters(aside: Aside, mention: Mention, others: Sequence[Cards], played: set[Card]) -> bool:
    if aside.place == "hearsay":
        return bool(others)
    if aside.place == "unknown":
        return mention.changes
    if mention.counts or mention.changes or (mention.numbered and not mention.names):
        return True
    # "Deck Gaara" is named after a card that it holds.
    if aside.place == "title" and not mention.numbered and _DECK.search(aside.text):
        return any(map(played.isdisjoint, others))
    return bool(others)


def _unsigned(text: str, player: str) -> str:
    """The text without the player's name, which may be a card's too."""
    own = set(words_of(player))
    return _WORD.sub(lambda word: "" if word[0].isalpha() and name_key(word[0]) in own else word[0], text)


def _is_among(cards: Cards, held: Held) -> bool:
    return any(card in held.match.cards for card in cards)


def _message(aside: Aside, mention: Mention, matcher: Matcher) -> Message:
    text = shown(" ".join(aside.text.split()))
    labels = [label for cards in dict.fromkeys(mention.names) for label in with_numbers(cards, matcher)]
    if labels:
        return say("names", text=text, cards=labels[:_SHOWN_CARDS])
    return say("changes" if mention.changes else "counts", text=text)
