"""Which Character an Evo may be played on."""

from collections.abc import Generator, Iterator
from typing import Annotated, Literal, NamedTuple, get_args

from rulings.checks.kit import (
    SELDOM,
    Catalog,
    JudgeError,
    MissingField,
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
    fold,
    note,
    recall,
)

say = Catalog(__file__)

Faction = Literal["aquos", "aurelus", "darkus", "haos", "pyrus", "ventus"]

_SLIP = 2
"""Names this many letters apart, or fewer, may be one name mistyped."""
_EVO_TITLES = ("hyper", "titan", "maximus", "diamond")
"""What an Evo's own name adds to its Character's. No Character bears one."""


class _Bakugan(NamedTuple):
    name: str
    faction: str


class Evolution(Situation, frozen=True):
    character: Name
    faction: Faction | None = None
    evo_id: Name | None = None
    evo_faction: Faction | None = None
    on_evo: Literal["same", "different"] | None = None
    face_down: bool = False
    same_toy: Annotated[bool, SELDOM] = True
    own: Annotated[bool, SELDOM] = True
    evo: Annotated[Name | None, SELDOM] = None


@check("evo", Evolution, say, enforces=("2.16.2", "3.3.1", "3.3.1.1", "3.3.1.1.1", "3.3.1.1.2", "3.3.2"))
def an_evo_goes_on_its_own_character(given: Evolution, book: Rules) -> Steps:
    character, evo = (yield from _character(given, book)), (yield from _evo(given, book))
    for name, faction in (character, evo):
        if set(fold(name).split()) & (set(get_args(Faction)) - {faction}):
            raise JudgeError(say("two-factions", name=name, faction=faction.title()))
    matches = [_names(character.name, evo.name), _factions(character.faction, evo.faction), *_the_right_bakugan(given)]
    yield from matches
    if any(step.status != "note" for step in matches):
        return None
    if given.on_evo:
        yield recall("3.3.1.1", say("bottom-card"))
        yield recall("3.3.1.1.2" if given.on_evo == "same" else "3.3.1.1.1", say(f"on-{given.on_evo}"))
    yield note("3.3.2", say("turn-it-up" if given.face_down else "on-top"))
    return None


def _character(given: Evolution, book: Rules) -> Generator[Step, None, _Bakugan]:
    if book.cards.numbered(given.character) is None:
        said = [word for word in fold(given.character).split() if word in get_args(Faction)]
        if given.faction or said:
            return _Bakugan(given.character, given.faction or said[0])
    labels = {} if given.faction else {"faction": say("faction")}
    printed = find_card(book.cards, given.character, labels, "Character")
    yield note("3.3.1", say("the-character", card=printed.label, faction=printed.cards[0].factions))
    yield assume("3.3.1", say("if-as-printed"), "faction", rare=True)
    return _Bakugan(printed.cards[0].name, given.faction or fold(str(printed.value("faction"))))


def _evo(given: Evolution, book: Rules) -> Generator[Step, None, _Bakugan]:
    """The Character that the Evo is for. Its card may be given by number in the place of its Evo ID."""
    by_number = given.evo_id if book.cards.numbered(given.evo_id or "") else None
    card, name = given.evo or by_number, None if by_number else given.evo_id
    if name and given.evo_faction:
        return _Bakugan(name, given.evo_faction)
    if card is None:
        raise MissingField("evo_faction" if name else "evo_id", say("needs-evo"))
    wanted = {"evolves_from": name, "faction": given.evo_faction}
    labels = {column: say(column) for column, typed in wanted.items() if typed is None}
    printed = find_card(book.cards, card, labels, "Evo")
    yield printed.shown("2.16.2", labels)
    yield assume("3.3.1", say("if-as-printed"), "evo_id", "evo_faction", rare=True)
    return _Bakugan(
        name or str(printed.value("evolves_from")), given.evo_faction or fold(str(printed.value("faction")))
    )


def _the_right_bakugan(evolution: Evolution) -> Iterator[Step]:
    yield assume("2.16.2", say("if-same-toy"), "same_toy") if evolution.same_toy else breach("2.16.2", say("other-toy"))
    yield assume("3.3.2", say("if-own"), "own", rare=True) if evolution.own else breach("3.3.2", say("not-own"))


def _names(on_the_table: str, on_the_evo: str) -> Step:
    from rapidfuzz.distance import Levenshtein

    names = {"character": on_the_table, "evo_id": on_the_evo}
    character, evo_id = map(_without_faction, names.values())
    if character == evo_id and character == _untitled(character):
        return note("2.16.2", say("same-name", **names))
    if Levenshtein.distance(_untitled(character), _untitled(evo_id), score_cutoff=_SLIP) > _SLIP:
        return breach("2.16.2", say("other-name", **names))
    for field, name in (("character", character), ("evo_id", evo_id)):
        if name != _untitled(name):
            return doubt("2.16.2", say("an-evos-name", field=say(f"{field}-field"), name=names[field]))
    return doubt("2.16.2", say("nearly", **names))


def _untitled(name: str) -> str:
    return " ".join(word for word in name.split() if word not in _EVO_TITLES)


def _factions(faction: str, evo_faction: str) -> Step:
    factions = {"faction": faction.title(), "evo_faction": evo_faction.title()}
    if faction == evo_faction:
        return note("3.3.1", say("same-faction", **factions))
    return breach("3.3.1", say("other-faction", **factions))


def _without_faction(name: str) -> str:
    """Cards print the faction as an icon, but players say it as part of the name."""
    return " ".join(word for word in fold(name).split() if word not in get_args(Faction))
