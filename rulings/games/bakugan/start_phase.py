"""The Start Phase: who starts, the draw and Energizing."""

import re
from typing import Annotated, Literal

from msgspec import Meta, field

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Name,
    Rules,
    Situation,
    Steps,
    assume,
    breach,
    check,
    fold,
    note,
    suppose,
    unknown,
)
from rulings.games.bakugan.players import OPPONENT, Player, is_one_card, kind_named, named

say = Catalog(__file__)

_SEVERAL = re.compile(r"[,+&]| (et|and) |^([2-9]|two|three|deux|trois)( |$)")


class Lead(Situation, frozen=True):
    players: Annotated[tuple[Name, ...], Meta(min_length=2, max_length=2)]
    toss: Name | None = None
    last_brawl: Name | None = None
    this_brawl: Name | None = None
    started: Name | None = None


class Draw(Situation, frozen=True):
    drawn: Count
    deck: Count | None = None


class Decision(Situation, frozen=True):
    player: Player
    card: Name | None = None
    passes: bool = field(default=False, name="pass")
    source: Literal["hand", "deck", "discard", "play-area"] = field(default="hand", name="from")


class Decisions(Situation, frozen=True):
    decisions: tuple[Decision, ...]


@check(
    "starting-player",
    Lead,
    say,
    enforces=("5.2.2", "1.14.1", "1.14.1.1", "7.5.1"),
    open_points=("first-starting-player",),
)
def the_last_victor_starts(given: Lead, book: Rules) -> Steps:
    players = {fold(name): name for name in given.players}
    if len(players) != len(given.players):
        raise JudgeError(say("same-name"))
    for name in filter(None, (given.toss, given.last_brawl, given.this_brawl, given.started)):
        if fold(name) not in players:
            raise JudgeError(unknown(say("unknown-player"), name, given.players))
    if given.last_brawl:
        rule, why, starter = "1.14.1", "won-brawl", players[fold(given.last_brawl)]
    elif not given.toss:
        raise JudgeError(say("toss-or-brawl"))
    elif book.reading("first-starting-player") == "toss-winner":
        rule, why, starter = "7.5.1", "won-toss", players[fold(given.toss)]
    else:
        (loser,) = players.keys() - {fold(given.toss)}
        rule, why, starter = "1.14.1.1", "laid-last", players[loser]
    yield note(rule, say(why, player=starter))
    if given.started and fold(given.started) != fold(starter):
        yield breach(rule, say("wrong-starter", player=starter, started=given.started))
    yield assume(rule, say("if-started", player=starter), "started", rare=True)
    if given.started:
        yield assume("1.14.1", say("if-turn-1"), "last_brawl")
    if not given.this_brawl:
        return {"starting_player": starter}
    victor = players[fold(given.this_brawl)]
    yield note("5.2.2", say("from-next-turn", player=victor))
    return {"starting_player": starter, "next_turn": victor}


@check("draw", Draw, say, enforces=("5.3.1", "1.17.2"))
def each_player_draws(given: Draw, book: Rules) -> Steps:
    due = book.param("5.3.1", "cards")
    if given.deck is not None and given.drawn > given.deck:
        raise JudgeError(say("more-than-deck", drawn=given.drawn, deck=given.deck))
    if given.deck is None and given.drawn < due:
        yield suppose("5.3.1", say("if-cards-left"), "deck")
    if given.deck is not None and given.deck < due:
        due = given.deck
        yield note("1.17.2", say("skipped"))
    yield (note if given.drawn == due else breach)("5.3.1", say("draws", due=due, drawn=given.drawn))
    return {"to_draw": due}


@check("energize", Decisions, say, enforces=("5.4.1", "5.4.2"))
def each_player_decides_once_whether_to_energize(given: Decisions, book: Rules) -> Steps:
    undecided = list(OPPONENT)
    energized: dict[Player, str] = {}
    for n, decision in enumerate(given.decisions, 1):
        player, card = named(decision.player), decision.card or ""
        if (
            decision.passes == bool(decision.card)
            or not is_one_card(card, book)
            or kind_named(card, book) in ("forfeit", "uncharge")
        ):
            raise JudgeError(say("card-or-pass", n=n))
        if _SEVERAL.search(fold(card)) and not book.cards.find(card):
            raise JudgeError(say("one-card-each", n=n))
        if decision.player not in undecided:
            yield breach("5.4.2", say("second-chance", n=n, player=player))
            continue
        if decision.player != undecided[0]:
            yield breach("5.4.1", say("starting-first", n=n))
        undecided.remove(decision.player)
        if not decision.card:
            yield note("5.4.2", say("declines", n=n, player=player))
        elif decision.source != "hand":
            yield breach("5.4.1", say("from-hand", n=n, card=decision.card))
        else:
            energized[decision.player] = decision.card
            yield assume("5.4.1", say("if-from-hand"), "from", item=n, rare=True)
            yield note("5.4.1", say("energizes", n=n, player=player, card=decision.card))
    return {"energized": energized, "to_decide": undecided}
