"""The sizes and quotas of `[deck]`, as counts."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.columns import column_key
from rulings.cards.names import name_key, words_of
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.choosing import has_all, has_any, is_of_type, slips, spelt
from rulings.decks.counts import NOTHING, UNBOUNDED, Count, Worth, say
from rulings.decks.matching import Matcher
from rulings.rules.deck_rules import DeckRules, Quota, Size
from rulings.text.language import Message


def bounds(size: Size) -> tuple[int, int]:
    """Of a rule whose parameters have been looked up."""
    least, most = (size.at_least, size.at_most) if size.exactly is None else (size.exactly, size.exactly)
    return int(least or 0), UNBOUNDED if most is None else int(most)


def size_counts(deck: DeckRules, titles: Mapping[str, str]) -> Iterator[Count]:
    sizes = {key: section.size for key, section in deck.sections.items()}
    strays = {key: bounds(size)[1] if size else UNBOUNDED for key, size in sizes.items()}
    for key, size in {MAIN: deck.size, SIDE: deck.side, **sizes}.items():
        if size:
            words: dict[str, Message | str] = {
                "place": say(key if key in (MAIN, SIDE) else "section", title=titles[key])
            }
            count = Count(rule=size.rule, also=size.also, sections=(key,), bound=0, wording="size", words=words)
            count = replace(count, wording="side-size" if key == SIDE else "size", strays=strays if key == MAIN else {})
            yield from _bounded(count, size)


def quota_slips(quota: Quota, matcher: Matcher) -> list[Message]:
    named = [*quota.where.items(), *quota.unless.items()]
    named += [*([("type", quota.type)] if quota.type else []), *([(quota.sum, ())] if quota.sum else [])]
    return [slip for column, wanted in named for slip in slips(column, wanted, matcher)]


def quota_counts(quota: Quota, matcher: Matcher, *, has_a_home: bool) -> Iterator[Count]:
    """Cards that are not allowed are kept from the side board too, unless a section is there for them."""
    sections = quota.sections or ((MAIN, SIDE) if quota.forbids() and not has_a_home else (MAIN,))
    worth = {card.number: found for card in matcher.cards if (found := _worth(quota, card, matcher)).high}
    count = Count(rule=quota.rule, also=quota.also, sections=sections, worth=worth, bound=0, wording="quota")
    described = [f"{column} = {' / '.join(spelt(each))}" for column, each in quota.where.items()]
    described += [f"{column} ≠ {' / '.join(spelt(each))}" for column, each in quota.unless.items()]
    which = ", ".join([*filter(None, [quota.type]), *described])
    if quota.forbids():
        yield replace(count, wording="each", words={"limit": say("forbidden", which=which)})
        return
    what = say("sum" if quota.sum else f"per-{quota.per}", column=quota.sum)
    what = say("which", what=what, which=which) if which else what
    yield from _bounded(replace(count, per=quota.per, words={"what": what}), quota)


def _bounded(count: Count, size: Size) -> Iterator[Count]:
    least, most = bounds(size)
    for bound, name in ((least, "at-least"), (most, "at-most")):
        if bound != (0 if name == "at-least" else UNBOUNDED):
            wanted = say("exactly" if least == most else name, count=bound)
            yield replace(count, bound=bound, is_floor=name == "at-least", words={**count.words, "wanted": wanted})


def _worth(quota: Quota, card: Card, matcher: Matcher) -> Worth:
    chosen = [has_all(card, quota.where, matcher), is_of_type(card, quota.type, matcher) if quota.type else True]
    spared = [has_any(card, column, wanted, matcher) for column, wanted in quota.unless.items()]
    if False in chosen or True in spared or any(name_key(word) in words_of(card.name) for word in quota.unless_named):
        return NOTHING
    value = card.values.get(column_key(quota.sum), 0) if quota.sum else 1
    # A value such as X may be anything.
    low, high = (value, value) if isinstance(value, int) and value >= 0 else (0, 10**6)
    return Worth(0 if None in (*chosen, *spared) else low, high, matcher.name_of(card) if quota.per == "card" else "")
