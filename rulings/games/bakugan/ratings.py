"""A Bakugan's B-Power or Damage Rating, from its printed value and what modifies it."""

from collections.abc import Generator
from typing import Annotated

from msgspec import Meta

from rulings.checks.kit import TERM, Catalog, Message, Step, note

say = Catalog(__file__)

Signed = Annotated[int, Meta(ge=-100_000, le=100_000)]
Rating = Annotated[tuple[Annotated[Signed, TERM], ...], Meta(min_length=1)]
"""The printed value, then each modifier."""


def total(rating: Rating, what: Message, floor_rule: str, *, shadow_strike: bool) -> Generator[Step, None, int]:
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
