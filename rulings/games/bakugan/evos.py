"""Which Character an Evo may be played on."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from rulings.checks.kit import (
    SELDOM,
    Catalog,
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
    fold,
    note,
)

say = Catalog(__file__)

Faction = Literal["aquos", "aurelus", "darkus", "haos", "pyrus", "ventus"]

_SLIP = 2
"""Names this many letters apart, or fewer, may be one name mistyped."""
_EVO_TITLES = ("hyper", "titan", "maximus", "diamond")
"""What an Evo's own name adds to its Character's. No Character bears one."""


class Evolution(Situation, frozen=True):
    character: Name
    faction: Faction
    evo_id: Name
    evo_faction: Faction
    on_evo: Literal["same", "different"] | None = None
    face_down: Annotated[bool, SELDOM] = False
    same_toy: Annotated[bool, SELDOM] = True
    own: bool = True


@check(
    "evo",
    Evolution,
    say,
    enforces=("2.16.2", "3.3.1", "3.3.1.1", "3.3.1.1.1", "3.3.1.1.2", "3.3.2"),
    aliases={"personnage": "character", "id-evo": "evo_id", "faction-evo": "evo_faction", "sur-evo": "on_evo"}
    | {"meme": "same", "autre": "different", "face-cachee": "face_down"},
)
def an_evo_goes_on_its_own_character(given: Evolution, book: Rules) -> Steps:
    for name, faction in ((given.character, given.faction), (given.evo_id, given.evo_faction)):
        if set(fold(name).split()) & (set(get_args(Faction)) - {faction}):
            raise JudgeError(say("two-factions", name=name, faction=faction.title()))
    matches = [_names(given), _factions(given), *_the_right_bakugan(given)]
    yield from matches
    if any(step.status != "note" for step in matches):
        return None
    if given.on_evo:
        yield note("3.3.1.1", say("bottom-card"))
        yield note("3.3.1.1.2" if given.on_evo == "same" else "3.3.1.1.1", say(f"on-{given.on_evo}"))
    yield note("3.3.2", say("turn-it-up" if given.face_down else "on-top"))
    return None


def _the_right_bakugan(evolution: Evolution) -> Iterator[Step]:
    yield assume("2.16.2", say("if-same-toy"), "same_toy") if evolution.same_toy else breach("2.16.2", say("other-toy"))
    yield assume("3.3.2", say("if-own"), "own", rare=True) if evolution.own else breach("3.3.2", say("not-own"))


def _names(evolution: Evolution) -> Step:
    from rapidfuzz.distance import Levenshtein

    names = {"character": evolution.character, "evo_id": evolution.evo_id}
    character, evo_id = map(_without_faction, names.values())
    if character == evo_id and character == _untitled(character):
        return note("2.16.2", say("same-name", **names))
    if Levenshtein.distance(_untitled(character), _untitled(evo_id), score_cutoff=_SLIP) > _SLIP:
        return breach("2.16.2", say("other-name", **names))
    for field, name in (("character", character), ("evo_id", evo_id)):
        if name != _untitled(name):
            return doubt("2.16.2", say("an-evos-name", field=field, name=names[field]))
    return doubt("2.16.2", say("nearly", **names))


def _untitled(name: str) -> str:
    return " ".join(word for word in name.split() if word not in _EVO_TITLES)


def _factions(evolution: Evolution) -> Step:
    factions = {"faction": evolution.faction.title(), "evo_faction": evolution.evo_faction.title()}
    if evolution.faction == evolution.evo_faction:
        return note("3.3.1", say("same-faction", **factions))
    return breach("3.3.1", say("other-faction", **factions))


def _without_faction(name: str) -> str:
    """Cards print the faction as an icon, but players say it as part of the name."""
    return " ".join(word for word in fold(name).split() if word not in get_args(Faction))
