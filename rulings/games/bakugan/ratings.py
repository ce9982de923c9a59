"""A Bakugan's B-Power or Damage Rating, from its printed value and what modifies it."""

from collections.abc import Generator, Sequence
from typing import Annotated

from msgspec import Meta

from rulings.checks.kit import (
    TERM,
    Catalog,
    JudgeError,
    Message,
    Name,
    Rules,
    Step,
    find_card,
    note,
    number_on,
    terms_of,
)

say = Catalog(__file__)

Signed = Annotated[int, Meta(ge=-100_000, le=100_000)]
Rating = Annotated[tuple[Annotated[Signed | Name, TERM], ...], Meta(min_length=1)]
"""The printed value or the card that bears it, then each modifier."""


_RULES = {"b_power": "2.9.1", "damage": "2.10.1"}


def figures(rating: Sequence[int | str], column: str, book: Rules) -> Generator[Step, None, list[int]]:
    """The rating with its card, if it starts with one, replaced by the `b_power` or the `damage` on that card."""
    first, *modifiers = rating
    if isinstance(first, str):
        first, changes = terms_of(first)
        modifiers = [*changes, *modifiers]
    if stray := [each for each in modifiers if isinstance(each, str)]:
        raise JudgeError(say("not-a-modifier", typed=stray[0][:60]))
    if isinstance(first, str):
        printed = find_card(book.cards, first, {column: say(column)}, "Character", "Evo")
        first = yield from number_on(printed, column, say(column), _RULES[column])
    return [first, *map(int, modifiers)]


def total(rating: Sequence[int], what: Message, floor_rule: str, *, shadow_strike: bool) -> Generator[Step, None, int]:
    printed, *modifiers = rating
    if shadow_strike and (reductions := [change for change in modifiers if change < 0]):
        yield note("7.3.2.1", say("shadow-strike", what=what, reductions=reductions))
        modifiers = [change for change in modifiers if change >= 0]
    value = printed + sum(modifiers)
    if modifiers:
        terms = " ".join(f"{'-' if change < 0 else '+'} {abs(change)}" for change in modifiers)
        yield note(
            "1.8.1.1" if min(modifiers) < 0 else "1.8.1", say("sum", what=what, sum=f"{printed} {terms} = {value}")
        )
    if value < 0:
        yield note(floor_rule, say("floor", what=what, value=value))
    return max(value, 0)
