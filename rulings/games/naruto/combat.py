"""The outcome of one combat, and what its injuries do."""

import re
from collections import Counter
from collections.abc import Generator, Iterator, Sequence, Sized
from typing import Annotated

from rulings.checks.kit import (
    SELDOM,
    Catalog,
    Count,
    JudgeError,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    find_card,
    note,
    number_on,
    suppose,
    terms_of,
)
from rulings.games.naruto.formation import team_size
from rulings.games.naruto.names import known_as

say = Catalog(__file__)

_INJURED = re.compile(r" ?(\*|[:/][ib]|[ :/(](injured|bless[eé]e?)\)?)(?=$| ?[+-] ?[0-9])", re.IGNORECASE)
_ONLY_PLUSES = re.compile(r"[0-9]+( ?\+ ?[0-9]+){1,2}")


class Combat(Situation, frozen=True):
    attack: list[Count | Name]
    defence: list[Count | Name] | None = None
    wiped_out: Annotated[bool, SELDOM] = False


class Injury(Situation, frozen=True):
    injuries: Count
    injured: bool = False


@check("combat", Combat, say, enforces=["3.1", "7.1", "7.2", "7.3.1", "7.3.2", "7.3.3"])
def combat(teams: Combat, book: Rules) -> Steps:
    attack, defence = teams.attack, teams.defence or []
    if teams.wiped_out:
        if attack and defence:
            raise JudgeError(say("wiped-out-or-fighting"))
        if attack or defence:
            yield from _force("attack" if attack else "defence", attack or defence, book)
        yield doubt("7.2", say("wiped-out" if attack else "attack-wiped-out"))
        return {
            "gains": None if attack else 0,
            "attack_injuries": _spread(attack),
            "defence_injuries": _spread(defence),
        }
    attacking = yield from _force("attack", attack, book)
    if not defence:
        yield assume("3.1", say("if-unopposed"), "defence", rare=True)
        gains = (yield from _gains(attacking, book)) if attack else 0
        return {"gains": gains, "attack_injuries": _spread(attack), "defence_injuries": []}
    defending = yield from _force("defence", defence, book)
    gap = abs(attacking - defending)
    attack_hurt, defence_hurt = attacking <= defending, defending <= attacking
    loser = say("attack" if attack_hurt else "defence")
    if gap == 0:
        front, back = book.param("7.3.3", "front_injuries"), 0
        yield note("7.3.3", say("tie", front=front))
    elif gap < book.param("7.3.2", "outstanding_gap"):
        front, back = book.param("7.3.1", "front_injuries"), 0
        yield note("7.3.1", say("defeat", gap=gap, loser=loser, front=front))
    else:
        front, back = book.param("7.3.2", "front_injuries"), book.param("7.3.2", "back_injuries")
        yield note("7.3.2", say("complete-defeat", gap=gap, loser=loser, front=front, back=back))
        yield from _lone_sum(attack if attack_hurt else defence)
    return {
        "gains": 0,
        "attack_injuries": _spread(attack, front, back) if attack_hurt else _spread(attack),
        "defence_injuries": _spread(defence, front, back) if defence_hurt else _spread(defence),
    }


@check("injury", Injury, say, enforces=["7.4"])
def injury(ninja: Injury, book: Rules) -> Steps:
    total = ninja.injuries + ninja.injured
    state = "discarded" if total >= book.param("7.4", "fatal_injuries") else "injured" if total else "healthy"
    yield note("7.4", say(state, total=total))
    if state != "discarded":
        yield suppose("7.4", say("if-healthy"), "injured")
    return {"state": state}


def _lone_sum(team: Sequence[int | str]) -> Iterator[Step]:
    """A team typed as `5+2+1` may have meant three Ninjas. It has the same force, but nobody behind to be injured."""
    if len(team) == 1 and _ONLY_PLUSES.fullmatch(typed := str(team[0])):
        yield suppose("7.3.2", say("if-one-ninja", typed=typed))


def _force(side: str, team: Sequence[int | str], book: Rules) -> Generator[Step, None, int]:
    yield from team_size(say(side), len(team), book)
    values, names = [], Counter[str]()
    for place, ninja in enumerate(team):
        typed, is_injured = _INJURED.subn("", str(ninja))
        first, changes = terms_of(typed)
        if isinstance(first, str):
            column = ("injured_" if is_injured else "") + ("support" if place else "combat")
            printed = find_card(book.cards, first, {column: say(column)}, "Ninja")
            first = yield from number_on(printed, column, say(column), "7.4" if is_injured else "7.1")
            names[known_as(printed.cards[0].name, book)] += len({card.name for card in printed.cards}) == 1
        elif first < 0:
            raise JudgeError(say("not-a-value", field=say(f"{side}-field"), typed=ninja))
        values.append((yield from _changed(first, changes)))
    if any(count > 1 for count in names.values()):
        yield breach("2.2.2", say("namesakes", team=say(side)))
    working = " + ".join(map(str, values)) + " = " if values[1:] else ""
    yield note("7.1", say("force", team=say(side), force=f"{working}{sum(values)}"))
    return sum(values)


def _changed(first: int, changes: Sequence[int]) -> Generator[Step, None, int]:
    """One Ninja's Combat or Renfort, after its bonuses and penalties."""
    value, working = first + sum(changes), str(first) + "".join(f"{change:+}" for change in changes)
    if value < 0:
        yield doubt("7.1", say("below-zero", typed=working))
    elif changes:
        yield note("7.1", say("one-ninja", typed=working, value=value))
    return max(value, 0)


def _gains(force: int, book: Rules) -> Generator[Step, None, int]:
    threshold = book.param("7.2", "outstanding_force")
    outstanding = force >= threshold
    gains = book.param("7.2", "outstanding_gains" if outstanding else "gains")
    yield note("7.2", say("outstanding-victory" if outstanding else "victory", threshold=threshold, gains=gains))
    return gains


def _spread(team: Sized, front: int = 0, back: int = 0) -> list[int]:
    """The injuries of each Ninja, front first."""
    return [back if place else front for place in range(len(team))]
