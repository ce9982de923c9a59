"""The count that is made once for each card: its copies. `deck-6-copies.js` is its twin."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card, CardList
from rulings.cards.names import number_key
from rulings.checks.verdicts import Step, breach, doubt
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.counts import line_over, look_up, restated, say, with_lines
from rulings.decks.listing import Held
from rulings.decks.matching import Match
from rulings.decks.terms import Terms
from rulings.rules.deck_rules import Copies
from rulings.text.spelling import fold


class _Sameness(Struct, frozen=True):
    """What makes two cards one. Cards of one `key` are; an `open` card may also be any other of its name."""

    key: str | None
    open: bool


_Options = Mapping[Match, tuple[_Sameness, ...]]


def copies(sections: dict[str, list[Held]], terms: Terms) -> Iterator[Step]:
    if rule := terms.deck.copies:
        held = [bound for part in sections.values() for each in part if (bound := _bound(each, terms))]
        side = [each for each in held if each.section == SIDE]
        for pool in ([each for each in held if each.section != SIDE], side) if terms.side_apart else (held,):
            steps = _over(pool, rule.rule, int(rule.at_most), partial(_sameness, rule, terms), "copies")
            yield from restated(rule.also, steps)
    for key, section in terms.deck.sections.items():
        if section.distinct:
            yield from _over(sections[key], section.distinct, 1, partial(_printing, terms.matcher.cards), "distinct")


def _bound(held: Held, terms: Terms) -> Held | None:
    """The line as the general limit sees it. One that it may not bind has no sure copy."""
    exempt, section = terms.limits.exempt, terms.deck.sections.get(held.section)
    if not exempt and not section:
        return held
    free = [look_up(exempt, card, held.match) for card in held.match.cards]
    if all(free) or (section and section.copies is False):
        return None
    return replace(held, low=0) if any(each is not None for each in free) or (section and not section.copies) else held


def _sameness(rule: Copies, terms: Terms, card: Card) -> _Sameness:
    name, cards = terms.matcher.name_of(card), terms.matcher.cards
    if rule.by == "name":
        return _Sameness(name, open=True)
    if rule.by == "number":
        return _printing(cards, card)
    if (text := cards.text_of(card)) is None:
        return _Sameness(_printing(cards, card).key, open=True)
    factions = sorted(map(fold, card.factions)) if terms.factions_apart else []
    return _Sameness("\n".join([name, text, *factions]), open=False)


def _printing(cards: CardList, card: Card) -> _Sameness:
    return _Sameness(number_key(cards.original(card).number) or None, open=not card.number)


def _over(
    pool: Sequence[Held], rule: str, most: int, sameness: Callable[[Card], _Sameness], wording: str
) -> Iterator[Step]:
    namesakes: dict[str, list[Held]] = {}
    totals: dict[str, int] = {}
    for each in pool:
        for kin in each.match.kin:
            namesakes.setdefault(kin, []).append(each)
            totals[kin] = totals.get(kin, 0) + each.count
    reported: set[tuple[str, int | None, str]] = set()
    for held in (namesakes[kin] for kin, total in totals.items() if total > most):
        options = {match: tuple(map(sameness, match.cards)) for match in {each.match for each in held}}
        breaches = list(_breaches(held, options, most))
        for lines, allowed in breaches or _suspects(held, options, most):
            limit = say(wording, card=lines[0].match.name, most=most)
            count = sum(each.low if breaches else each.count for each in lines)
            values = {"limit": limit, "copies": with_lines(count, lines), "excess": count - allowed}
            if breaches:
                step = breach(rule, say("copies-over", **values), line_over(lines, allowed))
            else:
                in_section = wording == "copies" and any(each.section not in (MAIN, SIDE) for each in lines)
                advice = say("section-copies" if in_section else "check-numbers")
                step = doubt(rule, say("copies-maybe", **values, advice=advice), lines[-1].line)
            # A line that may be either of two cards is among the namesakes of both.
            if (found := (step.status, step.line, lines[0].match.name)) not in reported:
                reported.add(found)
                yield step


def _breaches(held: Sequence[Held], options: _Options, most: int) -> Iterator[tuple[list[Held], int]]:
    """Lines whose copies are too many however they are shared among their cards, and how many would do."""
    keys = {match: frozenset(each.key for each in cards) for match, cards in options.items()}
    broken: list[frozenset[str | None]] = []
    for cards in sorted(dict.fromkeys(keys[each.match] for each in held), key=len):
        if None in cards or any(other <= cards for other in broken):
            continue
        sure, allowed = [each for each in held if each.low and keys[each.match] <= cards], most * len(cards)
        if sum(each.low for each in sure) <= allowed:
            # Whichever card a numbered line is, all its copies are that card.
            sure, allowed = [each for each in sure if each.match.numbered and each.low > most][:1], most
        if sure:
            broken.append(cards)
            yield sure, allowed


def _suspects(held: Sequence[Held], options: _Options, most: int) -> Iterator[tuple[list[Held], int]]:
    """The first lines whose copies would be too many if they were all one card, as they may be."""
    for card in dict.fromkeys(option for each in held for option in options[each.match]):
        lines = [each for each in held if card in options[each.match] or any(o.open for o in options[each.match])]
        if sum(each.count for each in lines) > most:
            yield lines, most
            return
