"""What a Technique targets, and which Ninjas it reaches."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Message,
    MissingField,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    breach,
    check,
    doubt,
    note,
)
from rulings.games.naruto.formation import team_size
from rulings.games.naruto.names import in_full, known_as, spelt
from rulings.games.naruto.target_wording import Noun, read_wording

say = Catalog(__file__)

_ALIASES = {
    "equipes": "teams",
    "team": "teams",
    "equipe": "team",
    "ninjas": "ninja",
    "teams": "team",
    "nom": "noun",
    "nombre": "number",
    "tous": "all",
    "toutes": "all",
    "texte": "wording",
    "cible": "wording",
    "inciblables": "untargetable",
    "inciblable": "untargetable",
    "choisis": "chosen",
    "choisi": "chosen",
    "moment": "when",
    "utilisation": "use",
}


class Targeting(Situation, frozen=True):
    teams: dict[str, list[Name]]
    noun: Noun | None = None
    number: Count | Literal["all"] | None = None
    wording: Name | None = None
    untargetable: list[Name] | None = None
    chosen: list[Name] | None = None
    when: Literal["use", "resolution"] = "use"


class _Candidate(Struct, frozen=True):
    """A Ninja or a team, with the Ninjas that a Technique reaches through it."""

    name: str
    reaches: Sequence[str]


@check("target", Targeting, say, enforces=["5.1.3", "6.1", "6.2", "6.3", "6.4", "6.5"], aliases=_ALIASES)
def target(aim: Targeting, book: Rules) -> Steps:
    for team, members in aim.teams.items():
        yield from team_size(say("the-team", name=team), len(members), book) if members else ()
    aim = _spelt_as_the_teams(aim, book)
    yield from _unclear_protections(aim)
    if aim.wording:
        aim = yield from _as_printed(aim, aim.wording, book)
    elif aim.noun is None or aim.number is None:
        raise MissingField("number" if aim.noun else "noun", say("noun-and-number"))
    if aim.noun is None or aim.number is None:
        return {"targets": [], "affected": []}
    if book.holds("6.2"):
        number = say("all") if aim.number == "all" else aim.number
        yield note("6.2", say("read", noun=say(aim.noun), number=number))
    if aim.noun == "team":
        candidates = [_Candidate(team, members) for team, members in aim.teams.items()]
    else:
        candidates = [_Candidate(ninja, [ninja]) for members in aim.teams.values() for ninja in members]
    targets = yield from (_all if aim.number == "all" else _chosen)(aim, candidates, book)
    affected = [ninja for each in targets for ninja in each.reaches]
    yield from _protections_of_the_other_kind(aim, affected, book)
    return {"targets": [each.name for each in targets], "affected": affected}


def _spelt_as_the_teams(aim: Targeting, book: Rules) -> Targeting:
    given = _names(aim)
    ninjas = {known_as(ninja, book): ninja for members in aim.teams.values() for ninja in members}

    def respelt(names: list[str] | None) -> list[str] | None:
        return names and [name if spelt(name) in given else ninjas.get(known_as(name, book), name) for name in names]

    return replace(aim, untargetable=respelt(aim.untargetable), chosen=respelt(aim.chosen))


def _as_printed(aim: Targeting, line: str, book: Rules) -> Generator[Step, None, Targeting]:
    wording, rule = read_wording(line), _cited("6.2", book)
    for given, printed in ((aim.noun, wording.noun), (aim.number, wording.number)):
        if None not in (given, printed) and given != printed:
            raise JudgeError(say("wording-disagrees", given=given, line=line))
    aim = replace(aim, noun=aim.noun or wording.noun, number=wording.number if aim.number is None else aim.number)
    if aim.noun is None or aim.number is None:
        yield doubt(rule, say("no-number" if aim.noun else "no-noun", line=line))
    elif wording.unread:
        yield doubt(rule, say("unread", words=" ".join(wording.unread)))
    if wording.some_teams and aim.number == "all":
        named = set(map(spelt, aim.chosen or ()))
        teams = {team: members for team, members in aim.teams.items() if spelt(team) in named}
        if teams and len(teams) == len(named):
            return replace(aim, teams=teams, chosen=None)
        if len(aim.teams) > 1:
            yield doubt(rule, say("which-teams", line=line))
    elif wording.some_teams:
        yield note(None, say("teams-taken-to-fit", line=line))
    return aim


def _all(aim: Targeting, candidates: Sequence[_Candidate], book: Rules) -> Generator[Step, None, list[_Candidate]]:
    rule = _cited("6.4" if aim.noun == "team" else "6.3", book)
    protected = set(map(spelt, aim.untargetable or ()))
    targets = [each for each in candidates if spelt(each.name) not in protected]
    if left_out := [each.name for each in candidates if spelt(each.name) in protected]:
        yield _by_the_erratum(rule, say("left-out", names=left_out, count=len(left_out)), book)
    if targets:
        yield note(rule, say("one-by-one", names=[each.name for each in targets]))
    elif aim.when == "use":
        yield doubt(_cited("6.1", book), say("nothing-to-target"))
    else:
        yield from _cancelled(book)
    if aim.chosen and set(map(spelt, aim.chosen)) != {spelt(each.name) for each in targets} and aim.when == "use":
        yield breach(rule, say("no-choice"))
    return targets


def _chosen(aim: Targeting, candidates: Sequence[_Candidate], book: Rules) -> Generator[Step, None, list[_Candidate]]:
    if aim.chosen is None:
        raise MissingField("chosen", say("chosen-missing"))
    rule, protected = _cited("6.1", book), set(map(spelt, aim.untargetable or ()))
    if len(aim.chosen) != aim.number:
        yield breach(_cited("6.2", book), say("wrong-count", number=aim.number, count=len(aim.chosen)))
    free: dict[str, list[_Candidate]] = {}
    for each in candidates:
        free.setdefault(spelt(each.name), []).append(each)
    on_the_table, targets, lost = _names(aim), [], False
    for name in aim.chosen:
        key = spelt(name)
        if key not in free and key in on_the_table:
            yield breach(_cited("6.2", book), say(f"not-a-{aim.noun}", name=name))
        elif key not in free and (meant := in_full(key, free)):
            yield doubt(rule, say("unclear-choice", name=name, meant=meant.title()))
        elif key not in free or key in protected:
            lost = True
            why = say("untargetable" if key in free else "absent", name=name)
            yield breach(rule, say("on-use", why=why)) if aim.when == "use" else note(rule, say("since-use", why=why))
        elif not free[key]:
            yield breach(_cited("6.2", book), say("chosen-twice", name=name))
        else:
            targets.append(free[key].pop())
            yield note(rule, say(f"valid-on-{aim.when}", name=targets[-1].name))
    if lost and aim.when == "resolution":
        yield from [doubt("5.3.3", say("partly-lost"))] if targets else _cancelled(book)
        return []
    return targets


def _cancelled(book: Rules) -> Iterator[Step]:
    if book.holds("6.1"):
        yield note("6.1", say("checked-again"))
    yield note("5.3.3", say("cancelled"))


def _protections_of_the_other_kind(aim: Targeting, affected: Sequence[str], book: Rules) -> Iterator[Step]:
    protected, reached = set(map(spelt, aim.untargetable or ())), set(map(spelt, affected))
    if aim.noun == "team":
        for ninja in (ninja for ninja in affected if spelt(ninja) in protected):
            yield _by_the_erratum("6.5", say("no-escape", ninja=ninja), book)
        return
    for team, members in aim.teams.items():
        if spelt(team) in protected and reached.intersection(map(spelt, members)):
            yield _by_the_erratum("6.2", say("no-shelter", team=team), book)


def _unclear_protections(aim: Targeting) -> Iterator[Step]:
    names = _names(aim)
    for name in aim.untargetable or ():
        if names[spelt(name)] != 1:
            yield doubt(None, say("several-so-named" if names[spelt(name)] else "nobody-so-named", name=name))


def _names(aim: Targeting) -> Counter[str]:
    return Counter(spelt(name) for team, members in aim.teams.items() for name in (team, *members))


def _by_the_erratum(rule: str, ruling: Message, book: Rules) -> Step:
    return note(rule, ruling) if book.holds("erratum-2") else doubt("5.1.3", say("before-erratum", ruling=ruling))


def _cited(rule: str, book: Rules) -> str:
    """Before the erratum on targeting, all that was said is that the target is chosen on use."""
    return rule if book.holds("erratum-2") else "5.1.3"
