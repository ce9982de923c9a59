"""The cards that a question names, and whether it is about them. `search-3-named.js` is its twin."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from typing import Literal

from rulings.cards.finder import LINKS, LONGEST_NAME, Mention, finder_of, slips_in
from rulings.cards.names import words_of
from rulings.rules.rulebook import Rulebook
from rulings.search.index import Index
from rulings.text.spelling import fold, within

Interest = Literal["asked", "likely", "perhaps", "passing"]

FEW_OTHER_WORDS = 3

_ENOUGH_OF_A_NAME = 3
_AT_THE_TABLE = re.compile(r" (?:in play|on (?:my|his|her)|sur (?:mon|son))\b|[0-9] .* [0-9]+ .* [0-9]")
"""What speaks of a game under way, though each of its words could be asked of a card."""
_SPACED_NUMBER = re.compile(r"^\W*([A-Za-z]{1,4}) ?([0-9]+)\W*$")


def mentions_in(text: str, book: Rulebook, index: Index) -> list[Mention]:
    """By itself, `ni 8` is a card's number, though in a sentence it would not be.

    A lone word that is only near a name, or part of one, is left to the rules if they use it in another form.
    """
    if not _may_name_a_card(text, book, index):
        return []
    found = finder_of(book.cards).mentions(_SPACED_NUMBER.sub(r"\1-\2", text), index.is_ordinary)
    lone = [each for each in found if len(each.words) == 1 and (each.slipped or each.fit == "part")]
    found = [each for each in found if each not in lone or not index.has_an_ordinary_form(each.words[0])]
    # "Pyrus" is part of some names, but beside a card it is a faction.
    factions = index.stored.card_asking.factions
    return sorted(found, key=lambda each: each.fit == "part" and factions.issuperset(each.words))


def plain_names(book: Rulebook, known: Collection[str]) -> list[list[str]]:
    """The words of the names that `_may_name_a_card` must look for, among a game's `known` words."""
    names = ([word for word in dict.fromkeys(words_of(name)) if word not in LINKS] for name, _ in book.cards.names)
    return [
        name
        for name in names
        if len(name) == 1
        or sum(any(map(known.__contains__, _forms(word))) for word in name) >= min(len(name), _ENOUGH_OF_A_NAME)
    ]


def _may_name_a_card(text: str, book: Rulebook, index: Index) -> bool:
    """Reading the cards' names takes longer than the search, and most questions plainly hold none."""
    words = words_of(text)
    is_extended = bool(book.house.cards) or any(pack.cards for pack in book.packs[1:])
    if is_extended or not all(map(str.isalpha, words)) or _may_be_of_a_name(words, index):
        return True
    typed = {form for word in words for form in _forms(word)} | {"".join(pair) for pair in pairwise(words)}
    return any(len(typed.intersection(name)) >= min(len(name), _ENOUGH_OF_A_NAME) for name in index.stored.card_names)


def _may_be_of_a_name(words: Sequence[str], index: Index) -> bool:
    """Whether a word that is not ordinary is in a name, is a slip for one that is, or makes one with its neighbours."""
    unusual = [word for word in words if not index.is_ordinary(word)]
    if not unusual:
        return False
    known, keys = index.stored.name_words.split(), set(index.stored.name_keys.split())
    joined = (key for start in range(len(words)) for key in accumulate(words[start : start + LONGEST_NAME]))
    return (
        not {form for word in unusual for form in _forms(word)}.isdisjoint(known)
        or not keys.isdisjoint(joined)
        or any(within(word, known, slips_in(word)) for word in unusual)
    )


def _forms(word: str) -> set[str]:
    return {word, word.removesuffix("s"), word + "s"}


def interest_in(mentions: Sequence[Mention], text: str, book: Rulebook, index: Index) -> Interest:
    """Whether the question asks about the card itself, by how little else it holds and how it asks."""
    if not mentions:
        return "passing"
    mention, asking = mentions[0], index.stored.card_asking
    rest = [word for typed in mention.rest for word in index.analyser.content_words(typed)]
    # How many copies a deck may hold is for the rules to say, unless the card has a limit of its own.
    is_limited = any(card.number in book.limits for card in mention.cards)
    said = " ".join(index.analyser.words(text))
    is_asked = bool(re.search(asking.pattern, said))
    of_rules = frozenset() if is_limited or is_asked else asking.of_decks
    rest = [word for word in rest if not re.fullmatch("x?[0-9]+x?", word)]
    others = sum(word in of_rules or word not in asking.words for word in rest)
    unknown = [word for word in rest if word not in asking.facts]
    is_mostly_facts = False
    if _AT_THE_TABLE.search(said) and mention.fit != "number":
        others += 1
    elif (mention.fit != "part" or not unknown) and is_distinct(mention) and of_rules.isdisjoint(rest):
        # People say names as they play, but give a number when they have the card itself in mind.
        spare = int(mention.fit == "number")
        others = 0 if len(unknown) <= spare else others
        is_alone = all(each.fit == "part" for each in mentions[1:])
        if is_alone and len(unknown) <= min(spare + 1, len(rest) - 1):
            is_mostly_facts = not re.search(asking.in_play, " ".join(unknown))
    if not is_distinct(mention):
        return "asked" if mention.fit == "name" and not others and (is_asked or not mention.rest) else "passing"
    if not others or (is_asked and others <= (1 if mention.ordinary else FEW_OTHER_WORDS)):
        return "asked"
    if is_asked or is_mostly_facts or (others == 1 and len(mention.words) > 1):
        return "likely"
    return "perhaps" if mention.fit != "part" and others <= len(mention.words) else "passing"


def asks_of_copies(text: str, index: Index) -> bool:
    return not index.stored.card_asking.of_decks.isdisjoint(index.analyser.words(text))


def is_distinct(mention: Mention) -> bool:
    """Whether these words can hardly mean anything but a card. Some card is called "Ordre"."""
    own = [word for word in mention.words if word not in LINKS and not word.isdigit()]
    if mention.fit == "number" or len(own) > 1:
        return not mention.ordinary or mention.cover == 1 or len(own) > 2
    return bool(own) and not mention.ordinary


def in_other_words(mentions: Sequence[Mention], book: Rulebook, index: Index) -> dict[str, list[str]]:
    """What to read in place of each word that names a card: the rules speak of its type, and seldom of it."""
    meant: dict[str, list[str]] = {}
    for mention in mentions:
        own = [word for word in mention.words if not index.is_ordinary(word)]
        if own and mention.cards and _is_by_its_name(mention):
            kept = [word for word in own if any(card.number in index.ruled_cards for card in mention.cards)]
            meant |= {word: [word] if word in kept else [] for word in own}
            # The game's own name may only say which game is meant.
            if own != [book.game]:
                meant[own[0]] += index.analyser.content_words(book.cards.type_of(mention.cards[0]))
    return meant


def _is_by_its_name(mention: Mention) -> bool:
    """One word out of the middle of a name, or a slip for one, is as likely a word that the index lacks."""
    return len(mention.words) > 1 or (not mention.slipped and fold(mention.cards[0].name).startswith(mention.words[0]))
