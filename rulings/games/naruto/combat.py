"""The outcome of one combat, and what its injuries do."""

from collections.abc import Generator, Sequence

from rulings.checks.kit import Catalog, Count, Rules, Situation, Step, Steps, check, note
from rulings.games.naruto.formation import team_size

say = Catalog(__file__)

_ALIASES = {"attaque": "attack", "defense": "defence"}


class Combat(Situation, frozen=True):
    attack: list[Count]
    defence: list[Count] | None = None


class Injury(Situation, frozen=True):
    injuries: Count
    injured: bool = False


@check("combat", Combat, say, enforces=["3.1", "7.1", "7.2", "7.3.1", "7.3.2", "7.3.3"], aliases=_ALIASES)
def combat(teams: Combat, book: Rules) -> Steps:
    attack, defence = teams.attack, teams.defence or []
    attacking = yield from _force("attack", attack, book)
    if not defence:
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
    return {
        "gains": 0,
        "attack_injuries": _spread(attack, front, back) if attack_hurt else _spread(attack),
        "defence_injuries": _spread(defence, front, back) if defence_hurt else _spread(defence),
    }


@check("injury", Injury, say, enforces=["7.4"], aliases={"blessures": "injuries", "blesse": "injured"})
def injury(ninja: Injury, book: Rules) -> Steps:
    total = ninja.injuries + ninja.injured
    state = "discarded" if total >= book.param("7.4", "fatal_injuries") else "injured" if total else "healthy"
    yield note("7.4", say(state, total=total))
    return {"state": state}


def _force(side: str, team: Sequence[int], book: Rules) -> Generator[Step, None, int]:
    yield from team_size(say(side), len(team), book)
    working = " + ".join(map(str, team)) + " = " if team[1:] else ""
    yield note("7.1", say("force", team=say(side), force=f"{working}{sum(team)}"))
    return sum(team)


def _gains(force: int, book: Rules) -> Generator[Step, None, int]:
    threshold = book.param("7.2", "outstanding_force")
    outstanding = force >= threshold
    gains = book.param("7.2", "outstanding_gains" if outstanding else "gains")
    yield note("7.2", say("outstanding-victory" if outstanding else "victory", threshold=threshold, gains=gains))
    return gains


def _spread(team: Sequence[int], front: int = 0, back: int = 0) -> list[int]:
    """The injuries of each Ninja, front first."""
    return [back if place else front for place in range(len(team))]
