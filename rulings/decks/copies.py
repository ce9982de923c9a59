"""How many copies of a card a list holds, against the limited list and the general limit.

`deck-6-copies.js` is its twin.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.names import number_key
from rulings.checks.verdicts import Step, breach, doubt
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.listing import Held
from rulings.decks.matching import Match
from rulings.decks.terms import Cap, Terms, restated
from rulings.rules.deck_rules import Copies
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold

say = Catalog(__file__)

LINES_SHOWN = 12


class _Sameness(Struct, frozen=True):
    """What makes two cards one. Cards of one `key` are; an `open` card may also be any other of its name."""

    key: str | None
    open: bool


_Options = Mapping[Match, tuple[_Sameness, ...]]


def copies(sections: dict[str, list[Held]], terms: Terms) -> Iterator[Step]:
    main, side = sections[MAIN], sections[SIDE]
    others = [each for key, held in sections.items() if key not in (MAIN, SIDE) for each in held]
    for pool in (main, side) if terms.side_apart else (main + side,):
        yield from _caps(pool if pool is side else pool + others, terms)
        if rule := terms.deck.copies:
            sameness = partial(_sameness, rule, terms)
            yield from restated(rule, _over(pool, rule.rule, terms.number(rule, rule.at_most), sameness, "copies"))
    for key, section in terms.deck.sections.items():
        if section.distinct:
            yield from _over(sections[key], section.distinct, 1, _printing, "distinct")
    if terms.matcher.has_list:
        for cap in (cap for cap in terms.caps if not cap.cards):
            yield doubt(cap.rule, say("cap-unlisted", card=cap.typed))


def _caps(pool: Sequence[Held], terms: Terms) -> Iterator[Step]:
    suspects = [each for each in pool if each.match.made_up or not terms.capped_kin.isdisjoint(each.match.kin)]
    for cap in terms.caps if suspects else ():
        held = [each for each in suspects if any(terms.is_capped(cap, card) for card in each.match.cards)]
        if sum(each.count for each in held) > cap.copies:
            step = _cap(cap, held, terms)
            yield replace(step, standing="local") if cap.local else step


def _cap(cap: Cap, held: Sequence[Held], terms: Terms) -> Step:
    card = cap.cards[0].label if len(cap.cards) == 1 else cap.typed
    limit = say("limited" if cap.copies else "banned", card=card, most=cap.copies)
    if cap.local:
        limit = say("by-the-event", limit=limit)

    def is_sure(each: Held) -> bool:
        return each.low > 0 and all(terms.is_capped(cap, card) for card in each.match.cards)

    sure = list(filter(is_sure, held))
    if sum(each.low for each in sure) > cap.copies:
        return _breach(cap.rule, limit, sure, cap.copies)
    count = sum(each.count for each in held)
    unsure = next(each for each in held if not is_sure(each))
    return doubt(cap.rule, say("maybe-over", limit=limit, count=_copies(count, held)), unsure.line)


def _sameness(rule: Copies, terms: Terms, card: Card) -> _Sameness:
    name = terms.matcher.name_of(card)
    if rule.by == "name":
        return _Sameness(name, open=True)
    if card.text is None:
        return _Sameness(_printing(card).key, open=True)
    factions = sorted(map(fold, card.factions)) if terms.factions_apart else []
    return _Sameness("\n".join([name, text_key(card.text), *factions]), open=False)


def text_key(text: str) -> str:
    """The same whatever the case, the spaces and the full stops. Other signs carry meaning: +2 is not -2."""
    return "".join(fold(text).replace(".", "").split())


def _printing(card: Card) -> _Sameness:
    return _Sameness(number_key(card.number) or None, open=not card.number)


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
            if breaches:
                step = _breach(rule, limit, lines, allowed)
            else:
                count = sum(each.count for each in lines)
                step = doubt(rule, say("maybe-over", limit=limit, count=_copies(count, lines)), lines[-1].line)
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


def _breach(rule: str | None, limit: Message, held: Sequence[Held], allowed: int) -> Step:
    count = sum(each.low for each in held)
    message = say("over", limit=limit, count=_copies(count, held), excess=count - allowed)
    return breach(rule, message, _line_over(held, allowed))


def _line_over(held: Sequence[Held], most: int) -> int:
    """The line at which the copies become too many."""
    count = 0
    for each in held:
        count += each.low
        if count > most:
            break
    return each.line


def _copies(count: int, held: Sequence[Held]) -> Message | int:
    """The count, and the lines that make it up where they are several."""
    lines = [str(line) for line in sorted({each.line for each in held})]
    if len(lines) == 1:
        return count
    listed = lines if len(lines) <= LINES_SHOWN else [*lines[:LINES_SHOWN], "…"]
    return say("with-side" if {each.section for each in held} >= {MAIN, SIDE} else "lines", count=count, lines=listed)
