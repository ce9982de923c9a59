"""Who wins the brawl, the tie-break, and who retracts afterwards."""

from collections.abc import Generator, Sequence
from itertools import count
from typing import Literal

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Name,
    Result,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    note,
    recall,
    suppose,
)
from rulings.games.bakugan.costs import printed_cost
from rulings.games.bakugan.players import OPPONENT, Player, named
from rulings.games.bakugan.ratings import Rating, figures, total

say = Catalog(__file__)


class Brawl(Situation, frozen=True):
    starting: Rating | None = None
    other: Rating | None = None
    shadow: tuple[Player, ...] = ()
    by: Literal["power", "damage"] = "power"
    starting_flips: tuple[Count | Name, ...] = ()
    other_flips: tuple[Count | Name, ...] = ()
    starting_deck: Count | None = None
    other_deck: Count | None = None


class Aftermath(Situation, frozen=True):
    won: bool
    open: Count


@check(
    "victor",
    Brawl,
    say,
    enforces=(
        *("5.10.1", "5.7.2", "5.9.2", "5.9.2.1", "5.9.2.1.1", "5.9.2.1.1.1"),
        *("1.8.1", "1.8.1.1", "1.8.1.2.1", "2.9.2", "2.10.2", "7.3.1.2", "7.3.2.1"),
    ),
)
def the_highest_b_power_wins(given: Brawl, book: Rules) -> Steps:
    ratings: dict[Player, Rating | None] = {"starting": given.starting, "other": given.other}
    if not any(ratings.values()):
        raise JudgeError(say("no-bakugan"))
    totals: dict[Player, int] = {}
    for player, rating in ratings.items():
        if rating is None:
            yield suppose("5.7.2", say("if-not-open", player=named(player)), player)
        else:
            what, floor_rule = say(f"{given.by}-{player}"), "2.9.2" if given.by == "power" else "2.10.2"
            terms = yield from figures(rating, "b_power" if given.by == "power" else "damage", book)
            totals[player] = yield from total(terms, what, floor_rule, shadow_strike=player in given.shadow)
    if given.by == "damage":
        yield recall("7.3.1.2", say("by-damage"))
    yield assume("5.9.2", say("if-no-needless-flip"), "starting_flips", "other_flips", rare=True)
    is_reduced = any("-" in str(term) for rating in ratings.values() for term in rating or ())
    if is_reduced and (given.starting_flips or given.other_flips):
        yield assume("7.3.2.1", say("if-no-shadow"), "shadow", rare=True)
    best = [player for player, value in totals.items() if value == max(totals.values())]
    if len(best) > 1:
        if given.by == "damage":
            yield doubt("5.9.2", say("damage-tied"))
            return {"victor": None, "totals": totals}
        yield note("5.9.2", say("tied", value=totals["starting"]))
        return ((yield from _tie_break(given, book)) or {}) | {"totals": totals}
    if given.starting_flips or given.other_flips:
        yield breach("5.9.2", say("no-tie"))
    (victor,) = best
    beaten = totals.get(OPPONENT[victor])
    why = "alone" if beaten is None else "highest"
    yield note("5.10.1", say(why, player=named(victor), value=totals[victor], beaten=beaten))
    return {"victor": victor, "totals": totals}


def _costs(cards: Sequence[int | str], book: Rules) -> Generator[Step, None, tuple[int, ...]]:
    costs = []
    for card in cards:
        costs.append((yield from printed_cost(card, book)))
        if costs[-1] is None:
            yield note("1.8.1.2.1", say("x-is-zero"))
    return tuple(cost or 0 for cost in costs)


def _tie_break(brawl: Brawl, book: Rules) -> Steps:
    flips: dict[Player, tuple[int, ...]] = {}
    flips["starting"] = yield from _costs(brawl.starting_flips, book)
    flips["other"] = yield from _costs(brawl.other_flips, book)
    decks: dict[Player, int | None] = {"starting": brawl.starting_deck, "other": brawl.other_deck}
    for player, deck in decks.items():
        if deck is not None and len(flips[player]) > deck:
            raise JudgeError(say("more-than-deck", player=named(player), deck=deck))
    undecided: Result = {"victor": None}
    for turned in count():
        if empty := [player for player, deck in decks.items() if deck == turned]:
            return undecided | ((yield from _out_of_cards(empty, decks, flips, turned)) or {})
        if any(len(costs) == turned for costs in flips.values()):
            yield note("5.9.2.1", say("turn-a-card"))
            break
        costs = {player: flips[player][turned] for player in flips}
        if costs["starting"] == costs["other"]:
            yield note("5.9.2.1", say("same-cost", cost=costs["other"]))
            continue
        victor = max(costs, key=costs.__getitem__)
        yield note("5.9.2.1", say("higher-cost", player=named(victor), cost=costs[victor], beaten=min(costs.values())))
        if any(len(each) > turned + 1 for each in flips.values()):
            yield breach("5.9.2.1", say("too-many-cards", count=turned + 1))
        return {"victor": victor}
    return undecided


def _out_of_cards(
    empty: list[Player], decks: dict[Player, int | None], flips: dict[Player, tuple[int, ...]], turned: int
) -> Steps:
    if len(empty) == len(decks):
        yield note("5.9.2.1.1.1", say("both-empty"))
        return {"game": "drawn"}
    (loser,) = empty
    opponent = OPPONENT[loser]
    if decks[opponent] is None and len(flips[opponent]) == turned:
        yield doubt("5.9.2.1.1", say("other-deck-unknown", player=named(loser), field=say(f"{opponent}-deck-field")))
        return None
    yield note("5.9.2.1.1", say("empty", player=named(loser)))
    return {"game_winner": opponent}


@check("retract", Aftermath, say, enforces=("5.13.2", "5.13.3", "5.12.3", "7.2.6.1"))
def the_loser_and_a_whole_team_retract(given: Aftermath, book: Rules) -> Steps:
    size = book.param("1.1.2", "characters")
    if given.open > size or (given.won and not given.open):
        raise JudgeError(say("open-count", size=size))
    if not given.open:
        yield note("5.13.2", say("none-open"))
        return {"retract": None}
    if not given.won:
        yield note("5.13.2", say("loser-retracts"))
        return {"retract": "brawler"}
    if given.open < size:
        yield note("7.2.6.1", say("victor-stays"))
        return {"retract": None}
    yield note("5.12.3", say("team-retracts", size=size))
    yield recall("5.13.3", say("team-cores"))
    return {"retract": "team"}
