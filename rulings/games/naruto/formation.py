"""Forming teams, and sending them to attack and to defend."""

from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, field

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Message,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    note,
    of_another_type,
)
from rulings.games.naruto.names import is_several, known_as, resembling

say = Catalog(__file__)


class Formation(Situation, frozen=True):
    teams: dict[str, Count | list[Name]]
    camp: list[Name] | None = None
    called: Name | None = None


class Declaration(Situation, frozen=True):
    attackers: Count
    defenders: Count | None = None
    blocks: dict[str, list[Annotated[int, Meta(ge=1)]]] = field(default_factory=dict)
    turn: Count | None = None
    player: Literal["first", "second"] | None = None


def not_ninjas(rule: str, names: Iterable[str], book: Rules) -> Generator[Step, None, None]:
    """The names that are not each one Ninja's."""
    for name in dict.fromkeys(names):
        if other := of_another_type(book.cards, name, "Ninja"):
            yield breach(rule, say("not-a-ninja", card=other.label, type=book.cards.type_of(other.cards[0])))
        elif is_several(name, book):
            yield doubt(rule, say("several-ninjas", name=name))


def team_size(team: str | Message, size: int, book: Rules) -> Iterator[Step]:
    least, most = book.param("3.1", "min_ninjas"), book.param("3.1", "max_ninjas")
    if not least <= size <= most:
        yield breach("3.1", say("wrong-size", team=team, size=size, least=least, most=most))


@check("formation", Formation, say, enforces=["3.1", "3.2", "3.3"])
def formation(formed: Formation, book: Rules) -> Steps:
    for team, members in formed.teams.items():
        size = members if isinstance(members, int) else len(members)
        wrong = list(team_size(say("team", name=team), size, book))
        yield from wrong or [note("3.1", say("size", team=team, size=size))]
    named = [ninja for members in formed.teams.values() if isinstance(members, list) for ninja in members]
    yield from not_ninjas("3.1", named, book)
    if any(isinstance(members, int) for members in formed.teams.values()) and (formed.camp or formed.called):
        raise JudgeError(say("names-needed"))
    named = list(_as_among(formed.camp or (), named, book))
    yield from _placed_once(named, book)
    placed, teams = {known_as(ninja, book) for ninja in named}, len(formed.teams)
    called = {known_as(ninja, book) for ninja in _as_among(formed.camp or named, filter(None, [formed.called]), book)}
    if called - placed:
        teams += 1
        yield note("3.3", say("stays-alone", ninja=formed.called))
    elif called:
        yield note("3.3", say("regrouped", ninja=formed.called))
    if formed.camp is not None:
        yield from _all_placed(formed.camp, named, called, book)
    yield assume("3.2", say("if-all-placed"), "camp")
    yield note("3.2", say("any-number", teams=teams))
    return {"teams": teams}


def _as_among(camp: Sequence[str], names: Iterable[str], book: Rules) -> Iterator[str]:
    """Each name as the camp has it, where it fits only one there, as "Naruto" may fit "Naruto Uzumaki"."""
    known = {known_as(ninja, book) for ninja in camp}
    for name in names:
        alike = [] if known_as(name, book) in known else resembling(name, camp, book)
        yield alike[0] if len(alike) == 1 else name


def _placed_once(named: Sequence[str], book: Rules) -> Iterator[Step]:
    places, earlier = Counter(known_as(ninja, book) for ninja in named), list[str]()
    for name, ninja in {known_as(ninja, book): ninja for ninja in named}.items():
        if places[name] > 1:
            yield breach("3.2", say("placed-twice", ninja=ninja))
        elif alike := resembling(ninja, earlier, book):
            yield doubt("3.2", say("maybe-placed-twice", ninja=ninja, other=alike[0]))
        earlier.append(ninja)


def _all_placed(camp: Sequence[str], named: Sequence[str], called: set[str], book: Rules) -> Iterator[Step]:
    """The Ninja just called belongs to the camp and has a team, whether or not it is listed."""
    for names, others, rule, fault in ((camp, named, "3.2", "no-team"), (named, camp, "3.1", "not-in-camp")):
        listed, found = set(names), called | {known_as(other, book) for other in others}
        spare = [other for other in others if other not in listed]
        for ninja in (ninja for ninja in names if known_as(ninja, book) not in found):
            yield (doubt if resembling(ninja, spare, book) else breach)(rule, say(fault, ninja=ninja))


@check("attack", Declaration, say, enforces=["4.2", "4.3", "4.4.1", "4.4.2", "4.5"])
def attack(declared: Declaration, book: Rules) -> Steps:
    attackers, limit = declared.attackers, book.param("4.3", "max_teams")
    defenders = len(declared.blocks) if declared.defenders is None else declared.defenders
    if declared.blocks and defenders != len(declared.blocks):
        raise JudgeError(say("blocks-disagree", defenders=defenders, blocks=len(declared.blocks)))
    if attackers and declared.turn == 0:
        yield _turn_zero(declared)
    elif attackers and declared.turn is None and declared.player != "second":
        yield assume("4.2", say("if-not-turn-0"), "turn", "player")
    if attackers > limit:
        yield breach("4.3", say("too-many-attackers", attackers=attackers, limit=limit))
    else:
        yield note("4.3", say("attackers", attackers=attackers, limit=limit))
    if defenders > attackers:
        yield breach("4.4.1", say("too-many-defenders", attackers=attackers, defenders=defenders))
    else:
        yield note("4.4.1", say("defenders", defenders=defenders))
    yield from _pairings(declared)
    faced = {number for numbers in declared.blocks.values() for number in numbers if number <= attackers}
    opposed = len(faced) if declared.blocks else min(attackers, defenders)
    if unopposed := attackers - opposed:
        yield note("4.5", say("unopposed", count=unopposed))
    return {"opposed": opposed, "unopposed": unopposed}


def _turn_zero(declared: Declaration) -> Step:
    if declared.player is None:
        return doubt("4.2", say("whose-turn-0"))
    return breach("4.2", say("first-turn-0")) if declared.player == "first" else note("4.2", say("second-turn-0"))


def _pairings(declared: Declaration) -> Iterator[Step]:
    if declared.defenders is None and not declared.blocks:
        yield assume("4.4.1", say("if-no-defence"), "defenders", "blocks", rare=True)
    elif declared.defenders:
        yield assume("4.4.2", say("if-one-on-one"), "blocks", rare=True)
    facing: dict[int, list[str]] = {}
    for team, numbers in declared.blocks.items():
        if len(set(numbers)) != 1:
            yield breach("4.4.2", say("not-one-attacker", team=team, count=len(set(numbers))))
        for number in set(numbers):
            facing.setdefault(number, []).append(team)
    for number, teams in sorted(facing.items()):
        if number > declared.attackers:
            yield breach("4.4.2", say("no-such-attacker", teams=teams, number=number))
        elif len(teams) > 1:
            yield breach("4.4.2", say("double-block", teams=teams, number=number))
        else:
            yield note("4.4.2", say("paired", team=teams[0], number=number))
