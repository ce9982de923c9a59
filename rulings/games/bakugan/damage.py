"""The Victor's attack: Team Attack, the three strikes, and the cards that it turns over."""

from collections.abc import Generator
from typing import Annotated

from msgspec import Meta

from rulings.checks.kit import (
    SELDOM,
    Catalog,
    Count,
    JudgeError,
    MissingField,
    Name,
    Result,
    Rules,
    Situation,
    Step,
    Steps,
    check,
    note,
    recall,
    suppose,
    terms_of,
)
from rulings.games.bakugan.ratings import Rating, Signed, figures, total

say = Catalog(__file__)


class Attack(Situation, frozen=True):
    rating: Rating | None = None
    retracted: Annotated[bool, SELDOM] = False
    team: tuple[Signed | Name, ...] = ()
    team_cores: tuple[Signed, ...] = ()
    double: bool = False
    shadow: bool = False
    frost: Count = 0
    team_strikes: bool = False
    late: Signed = 0
    stop: Annotated[int, Meta(ge=1, le=100_000)] | None = None
    deck: Count | None = None


@check(
    "damage",
    Attack,
    say,
    enforces=(
        *("5.11.1", "5.11.2.1.1", "5.12.1", "5.12.2", "5.12.2.1", "5.12.2.2", "5.12.2.3"),
        *("1.5.1", "1.8.1.1.1", "1.16.1.1", "7.2.9.1", "7.3.1.1", "7.3.2.1", "7.3.3.1"),
    ),
)
def the_victor_deals_its_damage_rating(given: Attack, book: Rules) -> Steps:
    mates = book.param("1.1.2", "characters") - 1
    _refuse_unclear(given, mates)
    if given.retracted:
        yield note("1.16.1.1", say("retracted"))
        if given.team:
            yield note("5.12.1", say("team-not-open"))
        return {"damage": 0, "team_attack": False} | (yield from _dealt(given, 0))
    if given.rating is None:
        raise MissingField("rating", say("needs-rating"))
    rating = yield from figures(given.rating, "damage", book)
    damage = yield from total(rating, say("rating"), "1.8.1.1.1", shadow_strike=given.shadow)
    if team_attack := len(given.team) == mates:
        if not damage:
            yield suppose("5.12.1", say("if-still-open"), "retracted")
        damage = yield from _with_the_team(given, damage, book)
    elif given.team:
        yield note("5.12.1", say("no-team-attack", count=mates - len(given.team)))
    else:
        yield suppose("5.12.1", say("if-alone"), "team")
    damage = yield from _struck(given, damage, book)
    result: Result = {"damage": damage, "team_attack": team_attack}
    if given.frost:
        yield note("7.3.3.1", say("frost-strike", frost=given.frost))
        result["flip_surcharge"] = given.frost
    return result | (yield from _dealt(given, damage))


def _struck(given: Attack, damage: int, book: Rules) -> Generator[Step, None, int]:
    """The damage once DoubleStrike is counted, with what does not count."""
    if given.team_strikes:
        yield recall("5.12.2.3", say("victors-strikes-only"))
    if given.double:
        single, damage = damage, damage * book.param("7.3.1.1", "multiplier")
        yield note("7.3.1.1", say("double-strike", single=single, damage=damage))
    if given.late:
        yield note("1.16.1.1", say("too-late", change=f"{given.late:+}"))
        yield recall("5.11.2.1.1", say("even-after-a-flip"))
    return damage


def _refuse_unclear(attack: Attack, mates: int) -> None:
    if len(attack.team) > mates:
        raise JudgeError(say("too-many-mates", mates=mates))
    if attack.team_cores and len(attack.team_cores) != len(attack.team):
        raise JudgeError(say("one-bonus-each"))
    if len(attack.team) == 1 and isinstance(mate := attack.team[0], str) and isinstance(terms_of(mate)[0], int):
        raise JudgeError(say("one-mate-or-two", typed=mate[:60]))


def _with_the_team(attack: Attack, own: int, book: Rules) -> Generator[Step, None, int]:
    yield note("5.12.1", say("team-attack"))
    ratings = []
    for mate in attack.team:
        ratings.append(sum((yield from figures([mate], "damage", book))))
    if attack.team_cores:
        ratings = [rating + bonus for rating, bonus in zip(ratings, attack.team_cores, strict=True)]
        yield note("5.12.2.2", say("with-their-cores", ratings=ratings))
    if negative := [rating for rating in ratings if rating < 0]:
        yield note("5.12.2.1", say("negative-mates", ratings=negative))
    terms = [own, *(max(rating, 0) for rating in ratings)]
    yield note("5.12.2", say("combined", terms=" + ".join(map(str, terms)), total=sum(terms)))
    return sum(terms)


def _dealt(attack: Attack, damage: int) -> Generator[Step, None, Result]:
    turned = damage if attack.deck is None else min(damage, attack.deck)
    if attack.stop:
        if attack.stop > turned:
            raise JudgeError(say("stop-not-reached", stop=attack.stop, turned=turned))
        yield note("7.2.9.1", say("stopped", stop=attack.stop, spared=damage - attack.stop))
        damage = turned = attack.stop
    yield note("5.11.1", say("turned", turned=turned))
    if attack.deck is None:
        return {"turned": turned}
    if loses := damage > attack.deck:
        yield note("1.5.1", say("loses", left=damage - attack.deck))
    elif turned == attack.deck:
        yield note("1.5.1", say("survives"))
    return {"turned": turned, "deck_left": attack.deck - turned, "defender_loses": loses}
