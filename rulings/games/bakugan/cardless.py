"""A brawl in the basic game, which has no deck."""

from rulings.checks.kit import Catalog, Count, JudgeError, Rules, Situation, Steps, check, doubt, note, suppose
from rulings.games.bakugan.players import OPPONENT, Player, named
from rulings.games.bakugan.ratings import Rating, figures, total

say = Catalog(__file__)


class Side(Situation, frozen=True):
    power: Rating
    open: bool = True
    held: Count | None = None
    collected: Count | None = None


class BasicBrawl(Situation, frozen=True):
    starting: Side
    other: Side
    rolls: Count | None = None


@check("cardless", BasicBrawl, say, enforces=("9.3.5", "9.5.2", "9.6.2", "9.6.3", "9.6.3.1", "9.7.1"))
def the_winner_collects_cores(given: BasicBrawl, book: Rules) -> Steps:
    sides: dict[Player, Side] = {"starting": given.starting, "other": given.other}
    goal = book.param("9.7.1", "cores_to_win")
    for player, side in sides.items():
        if (side.collected or 0) >= goal:
            raise JudgeError(say("already-won", player=named(player), goal=goal))
    brawling = {player: side for player, side in sides.items() if side.open}
    if not brawling:
        most = book.param("9.3.5", "rolls")
        if given.rolls is None:
            yield doubt("9.3.5", say("how-many-rolls", rolls=most))
            return {"victor": None}
        if given.rolls < most:
            yield note("9.5.2", say("roll-again"))
            return {"victor": None}
        yield note("9.3.5", say("as-if-open", rolls=most))
        brawling = {player: Side(side.power[:1], held=0, collected=side.collected) for player, side in sides.items()}
    powers: dict[Player, int] = {}
    for player, side in brawling.items():
        power = yield from figures(side.power, "b_power", book)
        powers[player] = yield from total(power, say(f"power-{player}"), "2.9.2", shadow_strike=False)
    # Of equals, max keeps the first, who is the starting player.
    victor = max(powers, key=powers.__getitem__)
    if (beaten := powers.get(OPPONENT[victor])) is None:
        yield note("9.5.2", say("alone", player=named(victor)))
    else:
        why = "tie" if beaten == powers[victor] else "higher"
        yield note("9.6.2", say(why, player=named(victor), value=powers[victor], beaten=beaten))
    held, before = brawling[victor].held, brawling[victor].collected
    if held is None:
        yield suppose("9.6.3", say("if-one-held"), f"{victor}.held")
        held = 1
    yield note("9.6.3", say("collects", held=held)) if held else note("9.6.3.1", say("takes-one"))
    if before is None:
        yield suppose("9.7.1", say("if-none-yet"), f"{victor}.collected")
    collected = (before or 0) + (held or 1)
    won = collected >= goal
    yield note("9.7.1", say("wins" if won else "goes-on", player=named(victor), collected=collected, goal=goal))
    return {"victor": victor, "collected": collected, "game_winner": victor if won else None}
