"""What a Technique targets, and which Ninjas it reaches."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.kit import (
    Catalog,
    JudgeError,
    Message,
    MissingField,
    Rules,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    in_doubt,
    note,
    suppose,
)
from rulings.games.naruto.formation import not_ninjas, team_size
from rulings.games.naruto.names import known_as, resembling, spelt
from rulings.games.naruto.resolution import LOST_TARGET, survives
from rulings.games.naruto.target_scope import Targeting, cited, narrowed_by_choice, spread, teams_meant
from rulings.games.naruto.target_wording import Wording, read_wording

say = Catalog(__file__)


_RULES = ("5.1.3", "6.1", "6.2", "6.3", "6.4", "6.5")


class _Candidate(Struct, frozen=True):
    """A Ninja, a team or a Technique, with its team and the Ninjas that a Technique reaches through it."""

    name: str
    team: str = ""
    reaches: Sequence[str] = ()


_Targets = Generator[Step, None, list[_Candidate]]


@check("target", Targeting, say, enforces=_RULES, open_points=[LOST_TARGET])
def target(aim: Targeting, book: Rules) -> Steps:
    aim = _spelt_as_the_teams(aim, book)
    wording = yield from _wording(aim, book)
    if wording.noun is None or wording.number is None:
        return {"targets": [], "affected": []}
    # Words that were not applied may allow what the others forbid, as in "Un Ninja et un autre Ninja".
    steps = _targets(aim, wording, wording.noun, wording.number, book)
    return (yield from in_doubt(steps) if wording.unread else steps)


def _targets(aim: Targeting, wording: Wording, noun: str, number: int | str, book: Rules) -> Steps:
    if book.holds("6.2"):
        yield note("6.2", say("read", noun=say(noun), number=say("all") if number == "all" else number))
    yield from _unclear_protections(aim)
    if wording.side and noun in ("technique", "gain"):
        yield assume(cited("6.2", book), say(f"if-{wording.side}-cards"))
    if noun == "gain":
        return {"targets": [], "affected": [], "gains": (yield from _gains(aim, number, book))}
    targets = yield from {"user": _the_user, "technique": _techniques}.get(noun, _in_teams)(aim, wording, book)
    affected = [ninja for each in targets for ninja in each.reaches]
    yield from _protections_of_the_other_kind(aim, wording, affected, book)
    return {"targets": [each.name for each in targets], "affected": affected}


def _spelt_as_the_teams(aim: Targeting, book: Rules) -> Targeting:
    given = _names(aim)
    ninjas = {
        known_as(ninja, book): ninja for members in (*aim.teams.values(), aim.techniques or ()) for ninja in members
    }

    def respelt(names: list[str] | None) -> list[str] | None:
        return names and [name if spelt(name) in given else ninjas.get(known_as(name, book), name) for name in names]

    user = respelt([aim.user]) if aim.user else None
    return replace(
        aim, untargetable=respelt(aim.untargetable), chosen=respelt(aim.chosen), user=user[0] if user else None
    )


def _wording(aim: Targeting, book: Rules) -> Generator[Step, None, Wording]:
    """What the card targets, from its printed line or from the noun and number given."""
    printed = read_wording(aim.wording) if aim.wording else Wording()
    for given, read in ((aim.noun, printed.noun), (aim.number, printed.number)):
        if given is not None and read is not None and given != read:
            raise JudgeError(
                say("wording-disagrees", given=given if isinstance(given, int) else say(given), line=aim.wording)
            )
    noun, number = aim.noun or printed.noun, printed.number if aim.number is None else aim.number
    if noun == "user":
        if aim.number not in (None, 1):
            raise JudgeError(say("one-user"))
        number = 1
    unread = printed.unread if printed.noun else aim.wording or ""
    if noun is None or number is None:
        if not aim.wording:
            raise MissingField("number" if noun else "noun", say("noun-and-number"))
        yield doubt(cited("6.2", book), say("no-number" if noun else "no-noun", line=aim.wording))
    elif unread:
        yield doubt(cited("6.2", book), say("unread", words=unread))
    return replace(printed, noun=noun, number=number, unread=unread)


def _in_teams(aim: Targeting, wording: Wording, book: Rules) -> _Targets:
    if not aim.teams:
        raise MissingField("teams", say("teams-missing"))
    for team, members in aim.teams.items():
        yield from team_size(say("the-team", name=team), len(members), book) if members else ()
        if len(members) == 1 and members[0].isdecimal():
            raise JudgeError(say("names-needed", team=team))
        yield from not_ninjas("3.1", members, book)
    yield assume(cited("6.2", book), say("if-nothing-more"), "wording", rare=True)
    teams = yield from teams_meant(aim, wording, book)
    if wording.number == "all" and (named := (yield from narrowed_by_choice(aim, wording, teams, book))):
        teams, aim = named, replace(aim, chosen=None)
    if wording.noun == "team":
        candidates = [_Candidate(team, team, aim.teams[team]) for team in teams]
        if wording.scope and aim.chosen is None and len(teams) == 1:
            aim = replace(aim, chosen=teams)
    else:
        candidates = [_Candidate(ninja, team, [ninja]) for team in teams for ninja in aim.teams[team]]
    if wording.number == "all":
        return (yield from _all(aim, wording, candidates, book))
    targets, lost = yield from _chosen(aim, wording, candidates, book)
    yield from spread(aim, wording, teams, [each.team for each in targets], book)
    return (yield from _those_left(targets, lost, book))


def _techniques(aim: Targeting, wording: Wording, book: Rules) -> _Targets:
    if aim.techniques is None and wording.number == "all":
        raise MissingField("techniques", say("techniques-missing"))
    if aim.techniques is None:
        unknown_to_it = [name for name in dict.fromkeys(aim.chosen or ()) if aim.team_of(name) is None]
        aim = replace(aim, techniques=unknown_to_it)
        yield assume(cited("6.1", book), say("if-in-the-chain"), "techniques", "teams")
    candidates = [_Candidate(technique) for technique in aim.techniques or ()]
    if wording.number == "all":
        return (yield from _all(aim, wording, candidates, book))
    targets, lost = yield from _chosen(aim, wording, candidates, book)
    yield from spread(aim, wording, [], [], book)
    return (yield from _those_left(targets, lost, book))


def _the_user(aim: Targeting, wording: Wording, book: Rules) -> _Targets:
    """A Technique resolves without its user, but not when the user is also its target."""
    user, rule = aim.user or next(iter(aim.chosen or ()), None), cited("6.1", book)
    if user is None:
        yield assume(rule, say("if-the-user-is-there"), "user", "chosen")
        return [_Candidate("user")]
    if {spelt(user)} != set(map(spelt, aim.chosen or [user])):
        yield breach(cited("6.2", book), say("only-the-user", user=user))
    yield assume(cited("6.2", book), say("if-the-user"), *(("chosen",) if aim.user else ("user",)), rare=True)
    if spelt(user) in map(spelt, aim.untargetable or ()):
        yield doubt(cited("6.2", book), say("untargetable-user", user=user))
    if not aim.teams:
        yield assume(rule, say("if-the-user-is-there"), "teams")
    elif aim.team_of(user) is None and (meant := resembling(user, chain(*aim.teams.values()), book)):
        yield doubt(rule, say("unclear-choice", name=user, meant=meant[0]))
    elif aim.team_of(user) is None:
        yield from _lost(aim, say("absent", name=user), book)
        return (yield from _those_left([], aim.when == "resolution", book))
    yield note(rule, say(f"valid-on-{aim.when}", name=user))
    return [_Candidate(user, reaches=[user])]


def _gains(aim: Targeting, number: int | str, book: Rules) -> Generator[Step, None, int]:
    """Gains lie face down, so only their count matters."""
    for name in (name for name in aim.chosen or () if aim.team_of(name)):
        yield doubt(cited("6.2", book), say("other-noun", name=name, noun=say("a-gain")))
    if aim.gains is None:
        if not isinstance(number, int):
            raise MissingField("gains", say("gains-missing"))
        yield assume(cited("6.1", book), say("if-enough-gains", number=number), "gains")
        return number
    wanted = number if isinstance(number, int) else aim.gains
    if aim.gains >= wanted and (wanted or number != "all"):
        yield note(cited("6.1", book), say("enough-gains", number=wanted, gains=aim.gains))
        return wanted
    if number == "all" and aim.when == "use":
        yield doubt(cited("6.1", book), say("nothing-to-target"))
        return 0
    yield from _lost(aim, say("too-few-gains", gains=aim.gains), book)
    left = [_Candidate("")] * aim.gains
    return len((yield from _those_left(left, True, book))) if aim.when == "resolution" else 0


def _all(aim: Targeting, wording: Wording, candidates: Sequence[_Candidate], book: Rules) -> _Targets:
    rule = cited({"team": "6.4", "ninja": "6.3"}.get(wording.noun or "", "6.2"), book)
    protected = set(map(spelt, aim.untargetable or ()))
    targets = [each for each in candidates if spelt(each.name) not in protected]
    if left_out := [each.name for each in candidates if spelt(each.name) in protected]:
        yield _by_the_erratum(rule, say("left-out", names=left_out, count=len(left_out)), book)
    if targets:
        yield note(rule, say("one-by-one", names=[each.name for each in targets]))
    elif aim.when == "use":
        yield doubt(cited("6.1", book), say("nothing-to-target"))
    else:
        yield from _those_left([], True, book)
    if aim.chosen and set(map(spelt, aim.chosen)) != {spelt(each.name) for each in targets} and aim.when == "use":
        yield breach(rule, say("no-choice"))
    yield assume(rule, say("if-none-picked"), "chosen", rare=True)
    yield assume(rule, say("if-none-escapes"), "untargetable", rare=True)
    return targets


def _chosen(
    aim: Targeting, wording: Wording, candidates: Sequence[_Candidate], book: Rules
) -> Generator[Step, None, tuple[list[_Candidate], bool]]:
    """The valid targets among those chosen, and whether one was lost between use and resolution."""
    if aim.chosen is None:
        raise MissingField("chosen", say("chosen-missing"))
    rule, protected = cited("6.1", book), set(map(spelt, aim.untargetable or ()))
    free: dict[str, list[_Candidate]] = {}
    for each in candidates:
        free.setdefault(spelt(each.name), []).append(each)
    kinds, targets, lost = _kinds(aim), [], False
    for name in aim.chosen:
        key = spelt(name)
        if key not in free and kinds.get(key, wording.noun) != wording.noun and _is_telling(aim, wording, kinds[key]):
            yield breach(cited("6.2", book), say("other-noun", name=name, noun=say(f"a-{wording.noun}")))
        elif key not in free and key not in kinds and (meant := resembling(name, free, book)):
            yield doubt(rule, say("unclear-choice", name=name, meant=meant[0].title()))
        elif key not in free or key in protected:
            lost = aim.when == "resolution"
            why = "untargetable" if key in free else "out-of-scope" if key in kinds else "absent"
            yield from _lost(aim, say(why, name=name), book)
        elif not free[key]:
            yield breach(cited("6.2", book), say("chosen-twice", name=name))
        else:
            targets.append(free[key].pop())
            yield note(rule, say(f"valid-on-{aim.when}", name=targets[-1].name))
    yield (assume if aim.when == "use" else suppose)(rule, say("if-targetable"), "untargetable")
    return targets, lost


def _is_telling(aim: Targeting, wording: Wording, noun: str) -> bool:
    """On resolution, a Technique's name that is also a Ninja's only shows that the one targeted is gone."""
    return aim.when == "use" or "technique" not in (noun, wording.noun)


def _lost(aim: Targeting, why: Message, book: Rules) -> Iterator[Step]:
    rule = cited("6.1", book)
    yield breach(rule, say("on-use", why=why)) if aim.when == "use" else note(rule, say("since-use", why=why))


def _those_left(targets: list[_Candidate], lost: bool, book: Rules) -> _Targets:
    if not lost:
        return targets
    if book.holds("6.1"):
        yield note("6.1", say("checked-again"))
    if survives(len(targets), book):
        yield note("5.3.3", say("goes-on"))
        return targets
    yield note("5.3.3", say("cancelled"))
    return []


def _protections_of_the_other_kind(
    aim: Targeting, wording: Wording, affected: Sequence[str], book: Rules
) -> Iterator[Step]:
    protected, reached = set(map(spelt, aim.untargetable or ())), set(map(spelt, affected))
    if wording.noun == "team":
        for ninja in (ninja for ninja in affected if spelt(ninja) in protected):
            yield _by_the_erratum("6.5", say("no-escape", ninja=ninja), book)
        return
    for team, members in aim.teams.items():
        if spelt(team) in protected and reached.intersection(map(spelt, members)):
            yield _by_the_erratum("6.2", say("no-shelter", team=team), book)


def _unclear_protections(aim: Targeting) -> Iterator[Step]:
    names = _names(aim)
    for name in aim.untargetable or ():
        if name != aim.user and names[spelt(name)] != 1:
            yield doubt(None, say("several-so-named" if names[spelt(name)] else "nobody-so-named", name=name))


def _names(aim: Targeting) -> Counter[str]:
    in_teams = (name for team, members in aim.teams.items() for name in (team, *members))
    return Counter(map(spelt, (*in_teams, *(aim.techniques or ()))))


def _kinds(aim: Targeting) -> dict[str, str]:
    """The noun that fits each name."""
    ninjas = [ninja for members in aim.teams.values() for ninja in members]
    names = {"technique": aim.techniques or (), "team": aim.teams, "ninja": ninjas}
    return {spelt(name): noun for noun, each in names.items() for name in each}


def _by_the_erratum(rule: str, ruling: Message, book: Rules) -> Step:
    return note(rule, ruling) if book.holds("erratum-2") else doubt("5.1.3", say("before-erratum", ruling=ruling))
