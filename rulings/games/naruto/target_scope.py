"""The situation of the check `target`, and which of its teams a card's wording keeps to."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import field

from rulings.checks.kit import (
    SELDOM,
    Catalog,
    Count,
    JudgeError,
    Name,
    Rules,
    Situation,
    Step,
    assume,
    breach,
    doubt,
    unknown,
)
from rulings.games.naruto.names import spelt
from rulings.games.naruto.target_wording import Noun, Wording

say = Catalog(__file__)


class Targeting(Situation, frozen=True, dict=True):
    teams: dict[str, list[Name]] = field(default_factory=dict)
    noun: Noun | None = None
    number: Count | Literal["all"] | None = None
    wording: Name | None = None
    untargetable: list[Name] | None = None
    chosen: list[Name] | None = None
    when: Literal["use", "resolution"] = "use"
    user: Annotated[Name | None, SELDOM] = None
    own: Annotated[list[Name] | None, SELDOM] = None
    facing: Annotated[Name | None, SELDOM] = None
    techniques: Annotated[list[Name] | None, SELDOM] = None
    gains: Annotated[Count | None, SELDOM] = None

    def team_of(self, name: str | None) -> str | None:
        """The team of that name, or else the first that holds a Ninja of that name."""
        return self._teams_by_name.get(spelt(name or ""))

    @cached_property
    def _teams_by_name(self) -> dict[str, str]:
        holding = {spelt(ninja): team for team, members in reversed(self.teams.items()) for ninja in members}
        return holding | {spelt(team): team for team in self.teams}


def cited(rule: str, book: Rules) -> str:
    """Before the erratum on targeting, all that was said is that the target is chosen on use."""
    return rule if book.holds("erratum-2") else "5.1.3"


def teams_meant(aim: Targeting, wording: Wording, book: Rules) -> Generator[Step, None, list[str]]:
    """The teams that the wording leaves, as far as the situation tells whose they are."""
    for name in (*(aim.own or ()), *filter(None, [aim.facing])):
        if aim.team_of(name) is None:
            raise JudgeError(unknown(say("unknown-team"), name, aim.teams))
    users, facing = aim.team_of(aim.user), aim.team_of(aim.facing)
    if known := {"users": users, "facing": facing}.get(wording.scope or ""):
        return [known]
    side = {"users": "own", "facing": "opposing"}.get(wording.scope or "", wording.side)
    own = {users, *map(aim.team_of, aim.own or ())}
    opposing = {facing} if aim.own is None else aim.teams.keys() - own
    teams = [team for team in aim.teams if team not in {"own": opposing, "opposing": own}.get(side or "", ())]
    if wording.scope in ("users", "facing") or (side and set(teams) - own - opposing):
        clause = say(f"if-{wording.scope if wording.scope in ('users', 'facing') else side}")
        fields = [name for name in ("user", "own", "facing") if getattr(aim, name) is None]
        yield assume(cited("6.2", book), clause, *fields)
        if wording.scope == "each" and len(teams) > 1:
            yield doubt(cited("6.2", book), say("whose-teams"))
            reached = set(map(aim.team_of, aim.chosen or teams))
            return [team for team in teams if team in reached]
    return teams


def narrowed_by_choice(
    aim: Targeting, wording: Wording, teams: list[str], book: Rules
) -> Generator[Step, None, list[str] | None]:
    """For "all the Ninjas of a team", the teams that `chosen` names. None if it names no teams."""
    rule, keeps_to_one = cited("6.2", book), wording.scope in ("one", "users", "facing")
    keys = set(map(spelt, aim.chosen or ()))
    named = [team for team in aim.teams if spelt(team) in keys]
    is_unsure = keeps_to_one or (wording.side and aim.own is None)
    if not is_unsure or not named or len(named) < len(keys):
        if is_unsure and len(teams) > 1:
            yield doubt(rule, say("which-teams", line=aim.wording))
        return None
    if keeps_to_one and len(named) > 1:
        yield breach(rule, say("one-team-only", teams=named))
    yield from (breach(rule, say("not-that-team", name=team)) for team in named if team not in teams)
    return named


def spread(aim: Targeting, wording: Wording, teams: Sequence[str], hit: Sequence[str], book: Rules) -> Iterator[Step]:
    """Whether the targets, of which `hit` has the teams, are as many and as spread out as the wording asks."""
    rule, chosen, counts = cited("6.2", book), len(aim.chosen or ()), Counter(hit)
    # By the resolution, an effect may have moved a Ninja that was rightly chosen.
    misplaced = breach if aim.when == "use" else doubt
    if wording.scope != "each":
        if chosen != wording.number:
            yield breach(rule, say("wrong-count", number=wording.number, count=chosen))
        if wording.scope and len(counts) > 1:
            yield misplaced(rule, say("one-team-only", teams=sorted(counts)))
        return
    protected, due = set(map(spelt, aim.untargetable or ())), int(wording.number or 0)
    for team in teams:
        said = {"team": team, "count": counts[team], "number": due}
        if counts[team] > due:
            yield misplaced(rule, say("per-team", **said))
        elif counts[team] < due and aim.when == "use":
            is_all_it_has = counts[team] == sum(spelt(ninja) not in protected for ninja in aim.teams[team])
            yield (
                doubt(rule, say("team-runs-short", **said)) if is_all_it_has else breach(rule, say("per-team", **said))
            )
