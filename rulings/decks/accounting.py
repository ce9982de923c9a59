"""Nothing is dropped in silence: text that was not counted, and speaks of a card or a count, is a reason for review.

Every reader hands what it does not read to this one place, as an `Aside`.
"""

from collections.abc import Sequence

from rulings.cards.card_list import Cards
from rulings.cards.names import words_of
from rulings.checks.verdicts import doubt
from rulings.decks.listing import Held, Listing
from rulings.decks.mentions import Mention, Mentions
from rulings.decks.spellings import shown
from rulings.decks.submissions import Aside
from rulings.text.language import Catalog, Message

say = Catalog(__file__)

_MOST_TEXT = 250_000
"""Past so many different characters, the text is not searched, and is a doubt by itself."""
_SHOWN_CARDS = 6


def account_for(listing: Listing, mentions: Mentions, player: str | None) -> None:
    """Add a doubt for each such text. As it may amend the list, no breach then rests on the cards that it names."""
    if sum(map(len, {aside.text for aside in listing.asides})) > _MOST_TEXT:
        listing.steps.append(doubt(None, say("too-much")))
        listing.unsure = True
        return
    by_line: dict[int | None, list[Held]] = {}
    for each in listing.held if listing.asides else ():
        by_line.setdefault(each.line, []).append(each)
    played = {card for each in listing.held for card in each.match.cards} if listing.asides else set()
    signature = set(words_of(player or listing.player or ""))
    doubted: set[int | None] = set()
    shaken: set[str] = set()
    everything = False
    for aside in listing.asides:
        mention = mentions.of(aside.text, aside.place)
        own = by_line.get(aside.line, []) if aside.place in ("beside", "field") else []
        names = [cards for cards in mention.names if not any(_is_among(cards, each) for each in own)]
        is_plain = not (mention.counts or mention.changes or (mention.numbered and not mention.names))
        # A deck may be named after its cards.
        is_a_title = aside.place == "title" and not mention.numbered and not any(map(played.isdisjoint, names))
        if aside.place == "hearsay":
            # It cannot amend the list, but may be what the player was told to change.
            listing.steps += [doubt(None, _message(aside, mention, names), aside.line)] if names else []
            continue
        if is_plain and (not names or is_a_title or set(words_of(aside.text)) <= signature):
            continue
        if aside.line not in doubted:
            doubted.add(aside.line)
            listing.steps.append(doubt(None, _message(aside, mention, names), aside.line))
        for each in own:
            each.low = 0
        shaken.update(mentions.matcher.kin_of(card) for cards in names for card in cards)
        everything |= mention.changes and not names and not own
    if doubted:
        listing.unsure = True
        listing.steps[:] = [step for step in listing.steps if step.status != "note" or step.line not in doubted]
        for each in listing.held:
            if everything or not shaken.isdisjoint(each.match.kin):
                each.low = 0


def _is_among(cards: Cards, held: Held) -> bool:
    return any(card in held.match.cards for card in cards)


def _message(aside: Aside, mention: Mention, names: Sequence[Cards]) -> Message:
    text = shown(" ".join(aside.text.split()))
    labels = list(dict.fromkeys(cards[0].label if len(cards) == 1 else cards[0].name for cards in names))
    if labels:
        return say("names", text=text, cards=labels[:_SHOWN_CARDS])
    return say("changes" if mention.changes else "counts", text=text)
