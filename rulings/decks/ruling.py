"""Holding a list that has been read against the deck rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulings.checks.verdicts import Step, Steps, doubt, note
from rulings.decks.checked import SIDE
from rulings.decks.copies import copies
from rulings.decks.counts import counted
from rulings.decks.listing import Listing
from rulings.decks.matching import Fit
from rulings.decks.team import misplaced, team_rules
from rulings.decks.terms import Terms
from rulings.rules.deck_rules import Choice, DeckRules
from rulings.text.language import Catalog

say = Catalog(__file__, "seat")

MOST_FINDINGS = 100
"""How many findings of one status are listed."""


def points_of(listing: Listing, deck: DeckRules) -> Iterator[str]:
    """The open points that can bear on this list."""
    if isinstance(deck.side_apart, Choice) and any(each.section == SIDE for each in listing.held):
        yield deck.side_apart.point
    if deck.copies and deck.copies.factions_apart:
        factions = {(each.match.kin, card.factions) for each in listing.held for card in each.match.cards}
        if len(factions) > len({kin for kin, _ in factions}) or any(len(kin) > 1 for kin, _ in factions):
            yield deck.copies.factions_apart.point


def steps_of(listing: Listing, terms: Terms) -> Steps:
    sections = listing.by_section(terms.titles)
    found = [*counted(terms.limits.counts, listing), *copies(sections, terms), *terms.doubts]
    found += [*counted(terms.counts, listing), *misplaced(sections, terms)]
    found += team_rules(sections, terms) if terms.matcher.has_list else [unchecked(terms)]
    if not terms.declared:
        found.append(doubt(None, say("no-rules")))
    found += _candidates(found, listing)
    found += sorted(listing.steps, key=lambda step: step.line or 0)
    for status in ("illegal", "review", "note"):
        steps = [step for step in found if step.status == status]
        yield from steps[:MOST_FINDINGS]
        if len(steps) > MOST_FINDINGS:
            yield replace(steps[MOST_FINDINGS], message=say("more", count=len(steps) - MOST_FINDINGS))
    return None


def _candidates(steps: list[Step], listing: Listing) -> list[Step]:
    """The numbers to choose from, for each name that several cards bear and that a rule is in doubt about."""
    doubted = {step.line for step in steps if step.status == "review"}
    held = [each for each in listing.held if each.line in doubted and each.match.fit <= Fit.CLOSE] if doubted else []
    return [
        note(
            None, say("candidates", name=each.match.name, numbers=[card.number for card in each.match.cards]), each.line
        )
        for each in held
        if len(each.match.cards) > 1
    ]


def unchecked(terms: Terms) -> Step:
    """What is said where the game has no card list."""
    deck = terms.deck
    needing = [deck.copies, *deck.quota, deck.factions, deck.cores]
    rules = [*(count.rule for count in terms.limits.counts), *(each.rule for each in needing if each)]
    numbers = list(dict.fromkeys(filter(None, rules)))
    message = say("no-card-list-for" if numbers else "no-card-list", rules=numbers, count=len(numbers))
    return Step("review", None, message, for_judges=True)
