"""How many cards a section holds, and how many of one type. `deck-5-sizes.js` is its twin."""

from collections.abc import Iterator, Sequence

from rulings.cards.card_list import Card
from rulings.cards.names import name_key, words_of
from rulings.checks.verdicts import Step, breach, doubt
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.listing import Held, Listing
from rulings.decks.terms import UNBOUNDED, Terms, restated
from rulings.rules.deck_rules import Quota, Size
from rulings.text.language import Catalog

say = Catalog(__file__)


def sizes(listing: Listing, sections: dict[str, list[Held]], terms: Terms) -> Iterator[Step]:
    deck = terms.deck
    if deck.size:
        yield from restated(deck.size, _size(MAIN, deck.size, listing, sections, terms))
    if sections[SIDE] and deck.side:
        yield from restated(deck.side, _size(SIDE, deck.side, listing, sections, terms))
    elif sections[SIDE] and terms.declared:
        yield doubt(None, say("no-side"), sections[SIDE][0].line)
    for key, section in deck.sections.items():
        if section.size:
            yield from restated(section.size, _size(key, section.size, listing, sections, terms))
    for quota in deck.quota:
        yield from restated(quota, _quota(quota, sections[MAIN], terms))
    if terms.homes:
        yield from _misplaced(listing.held, terms)


def _size(key: str, size: Size, listing: Listing, sections: dict[str, list[Held]], terms: Terms) -> Iterator[Step]:
    held = sections[key]
    count = sum(each.count for each in held)
    least, most = terms.bounds(size)
    if least <= count <= most:
        return
    low, high = sum(each.low for each in held), sum(each.high for each in held)
    if key == MAIN:
        high += listing.slack
        homeless = (terms.deck.sections[other].size for other in listing.unsorted)
        low -= sum(terms.bounds(other)[1] if other else UNBOUNDED for other in homeless)
    elif key in listing.unsorted:
        high = UNBOUNDED
    bound, missed = ("at-least", least) if count < least else ("at-most", most)
    wanted = say("exactly" if least == most else bound, count=missed)
    place = say(key if key in (MAIN, SIDE) else "section", title=terms.titles[key])
    found = say("side-size" if key == SIDE else "size", place=place, count=count, wanted=wanted)
    if listing.unsure or (low <= most and high >= least) or (key == SIDE and low == 0):
        yield doubt(size.rule, say("unless", found=found))
    elif count < least:
        yield breach(size.rule, say("add", found=found, count=least - count))
    else:
        yield breach(size.rule, say("remove", found=found, count=count - most))


def _quota(quota: Quota, main: Sequence[Held], terms: Terms) -> Iterator[Step]:
    matcher = terms.matcher
    kind = matcher.type_key(quota.type)
    most = terms.number(quota, quota.at_most) if quota.at_most else 0
    suspects = [each for each in main if kind in each.match.types or ("" in each.match.types and matcher.has_list)]
    if sum(each.count for each in suspects) <= most:
        return
    exempt = set(map(name_key, quota.unless_named))

    def types(held: Held) -> set[str | None]:
        return {None if is_exempt(card) else matcher.type_of(card) for card in held.match.cards}

    def is_exempt(card: Card) -> bool:
        return not exempt.isdisjoint(words_of(card.name))

    sure = [each for each in suspects if types(each) == {kind} and each.low]
    count = sum(each.low for each in sure)
    possible = sum(each.count for each in suspects if types(each) & {kind, ""})
    if count > most and not most:
        for each in sure:
            yield breach(quota.rule, say("forbidden", card=each.match.name, type=quota.type), each.line)
    elif count > most:
        found = say("quota", count=count, type=quota.type, most=most)
        yield breach(quota.rule, say("remove", found=found, count=count - most))
    elif possible > most:
        yield doubt(quota.rule, say("maybe-quota", count=possible, type=quota.type, most=most))


def _misplaced(held: Sequence[Held], terms: Terms) -> Iterator[Step]:
    forbidden = {terms.matcher.type_key(quota.type) for quota in terms.deck.quota if not quota.at_most}
    for each in held:
        types = each.match.types
        if not types or "" in types:
            continue
        if section := terms.deck.sections.get(each.section):
            if terms.matcher.type_key(section.type) not in types:
                message = say("wrong-type", card=each.match.name, type=section.type, title=terms.titles[each.section])
                yield breach(section.size.rule, message, each.line) if section.size else doubt(None, message, each.line)
        elif types <= terms.homes.keys() and not (each.section == MAIN and types <= forbidden):
            title = terms.titles[terms.homes[min(types)]]
            yield doubt(None, say("wrong-section", card=each.match.name, title=title), each.line)
