"""The rules that hold a deck against its other sections. `deck-7-team.js` is its twin."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from math import prod

from rulings.cards.card_list import Card
from rulings.cards.names import name_key
from rulings.checks.verdicts import Step, breach, doubt, note
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.counts import restated
from rulings.decks.listing import Held
from rulings.decks.terms import Terms
from rulings.rules.deck_rules import Cores, Factions, Team
from rulings.text.language import Catalog

say = Catalog(__file__)

LARGEST_TEAM = 12
MOST_TEAMS = 2000
"""How many of the teams that bare names may stand for are tried."""


def misplaced(sections: dict[str, list[Held]], terms: Terms) -> Iterator[Step]:
    """A side board may hold the cards of any section."""
    deck, type_key = terms.deck, terms.matcher.type_key
    if sections[SIDE] and not deck.side and terms.declared:
        yield doubt(None, say("no-side"), sections[SIDE][0].line)
    for key in (MAIN, *deck.sections) if deck.sections else ():
        section = deck.sections.get(key)
        for each in (each for each in sections[key] if each.match.types and "" not in each.match.types):
            types, card = each.match.types, each.match.name
            if section and type_key(section.type) not in types:
                message = say("wrong-type", card=card, type=section.type, title=terms.titles[key])
                yield breach(section.size.rule, message, each.line) if section.size else doubt(None, message, each.line)
            elif not section and types <= terms.homes.keys() and not types <= terms.forbidden:
                yield doubt(
                    None, say("wrong-section", card=card, title=terms.titles[terms.homes[min(types)]]), each.line
                )


def team_rules(sections: dict[str, list[Held]], terms: Terms) -> Iterator[Step]:
    deck, played = terms.deck, sections[MAIN] + sections[SIDE]
    if deck.factions and (team := sections[deck.factions.team]):
        held = [each for key, part in sections.items() if key != deck.factions.team for each in part]
        yield from restated(deck.factions.also, _factions(deck.factions, held, team, terms))
    if deck.cores and (team := sections[deck.cores.team]):
        yield from restated(deck.cores.also, _cores(deck.cores, sections[deck.cores.section], team, terms))
    if deck.evolutions and (team := sections[deck.evolutions.team]):
        yield from _evolutions(deck.evolutions, played, team, terms)


def _factions(rule: Factions, played: Sequence[Held], team: Sequence[Held], terms: Terms) -> Iterator[Step]:
    needs_all, neutral = rule.match == "all", _keys(rule.neutral)
    is_known = (card.factions or (needs_all and terms.has_factions) for each in team for card in each.match.cards)
    if not all(is_known) or not all(each.match.cards for each in team):
        yield doubt(rule.rule, say("team-unknown"), team[0].line)
        return
    members = [[_keys(card.factions) for card in each.match.cards] for each in team]
    possible = frozenset().union(*(factions for member in members for factions in member))
    certain = frozenset().union(*(frozenset.intersection(*member) for member in members))
    names = sorted({faction for each in team for card in each.match.cards for faction in card.factions}) or ["-"]

    @cache
    def fits(factions: tuple[str, ...]) -> tuple[bool, bool]:
        """Whether a card of these factions surely does, and whether it may."""
        own = _keys(factions) - neutral
        if needs_all or (factions and not own):
            return own <= certain, own <= possible
        return any(all(own & each for each in member) for member in members), not own or bool(own & possible)

    for each in played:
        found = [fits(card.factions) for card in each.match.cards]
        factions = sorted({faction for card in each.match.cards for faction in card.factions})
        homes = {terms.homes.get(kind) for kind in each.match.types}
        if all(surely for surely, _ in found) or homes == {rule.team} or not (factions or None in homes):
            continue
        values = {"card": each.match.name, "factions": factions, "team": names}
        if not factions:
            yield doubt(rule.rule, say("no-faction", **values), each.line)
        elif each.low and not any(may for _, may in found):
            yield breach(rule.rule, say("outside" if needs_all else "foreign", **values), each.line)
        else:
            yield doubt(rule.rule, say("maybe-foreign", **values), each.line)


def _cores(rule: Cores, brought: Sequence[Held], team: Sequence[Held], terms: Terms) -> Iterator[Step]:
    matcher, size = terms.matcher, terms.deck.sections[rule.team].size
    count = sum(each.count for each in team)
    least, most = terms.bounds(size) if size else (0, LARGEST_TEAM)
    if not brought or not least <= count <= most:
        return

    def core(name: str) -> str:
        cards = matcher.cards.named(name)
        return cards[0].name if cards else name

    members = [
        list(dict.fromkeys(tuple(map(core, card.cores)) for card in each.match.cards))
        for each in team
        for _ in range(min(each.count, LARGEST_TEAM))
    ]
    if not all(member and all(member) for member in members) or prod(map(len, members)) > MOST_TEAMS:
        yield doubt(rule.rule, say("cores-unknown"), team[0].line)
        return
    have: Counter[str] = Counter()
    for each in (each for each in brought if each.low and len(each.match.kin) == 1):
        have[each.match.cards[0].name] += each.count
    vague = sum(each.count for each in brought) - have.total()
    needs = [Counter(name for cores in choice for name in cores) for choice in product(*members)]
    fitting = [need for need in needs if have <= need and need.total() - have.total() <= vague]
    if len(fitting) == len(needs):
        return
    if fitting:
        yield doubt(rule.rule, say("maybe-cores"), team[0].line)
        return
    need = min(needs, key=lambda need: (need - have).total())
    extra = have - need
    line = next((each.line for each in brought if each.match.name in extra), brought[0].line)
    yield breach(rule.rule, say("cores", need=_tally(need), have=_tally(have) or ["0"]), line)


def _evolutions(rule: Team, played: Sequence[Held], team: Sequence[Held], terms: Terms) -> Iterator[Step]:
    if not all(each.match.cards and not each.match.made_up for each in team):
        return
    members = list(dict.fromkeys(card for each in team for card in each.match.cards))
    name = terms.matcher.cards.shared_name

    def is_playable(card: Card) -> bool:
        bases = (other for other in members if name(other.name) == name(card.evolves_from))
        return any(not card.factions or _keys(card.factions) & _keys(other.factions) for other in bases)

    for each in played:
        cards = each.match.cards
        if cards and all(card.evolves_from and not is_playable(card) for card in cards):
            base = " ".join([*cards[0].factions, cards[0].evolves_from]) if len(cards) == 1 else cards[0].evolves_from
            yield note(rule.rule, say("unplayable", card=each.match.name, base=base), each.line)


def _keys(factions: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(name_key, factions))


def _tally(cores: Counter[str]) -> list[str]:
    return [f"{count} {name}" for name, count in sorted(cores.items())]
