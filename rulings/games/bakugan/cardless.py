"""A brawl in the basic game, which has no deck."""

from rulings.checks import Count, Situation, check
from rulings.games.bakugan.players import OPPONENT, PLAYER_WORDS, Player, named
from rulings.games.bakugan.ratings import Rating, total
from rulings.language import Catalog
from rulings.rulebook import Rulebook
from rulings.verdicts import Steps, note

say = Catalog(__file__)


class Side(Situation, frozen=True):
    power: Rating
    open: bool = True
    held: Count = 1
    collected: Count = 0


class BasicBrawl(Situation, frozen=True):
    starting: Side
    other: Side
    rolls: Count = 1


@check(
    "cardless",
    BasicBrawl,
    say,
    enforces=("9.3.5", "9.5.2", "9.6.2", "9.6.3", "9.6.3.1", "9.7.1"),
    aliases=PLAYER_WORDS
    | {"puissance": "power", "ouvert": "open", "tenus": "held", "gagnes": "collected", "lancers": "rolls"},
)
def the_winner_collects_cores(given: BasicBrawl, book: Rulebook) -> Steps:
    sides: dict[Player, Side] = {"starting": given.starting, "other": given.other}
    brawling = {player: side for player, side in sides.items() if side.open}
    if not brawling:
        if given.rolls < (most := book.param("9.3.5", "rolls")):
            yield note("9.5.2", say("roll-again"))
            return {"victor": None}
        yield note("9.3.5", say("as-if-open", rolls=most))
        brawling = {player: Side(side.power[:1], held=0, collected=side.collected) for player, side in sides.items()}
    powers: dict[Player, int] = {}
    for player, side in brawling.items():
        powers[player] = yield from total(side.power, say(f"power-{player}"), "2.9.2", shadow_strike=False)
    # Of equals, max keeps the first, who is the starting player.
    victor = max(powers, key=powers.__getitem__)
    if (beaten := powers.get(OPPONENT[victor])) is None:
        yield note("9.5.2", say("alone", player=named(victor)))
    else:
        why = "tie" if beaten == powers[victor] else "higher"
        yield note("9.6.2", say(why, player=named(victor), value=powers[victor], beaten=beaten))
    held = brawling[victor].held
    yield note("9.6.3", say("collects", held=held)) if held else note("9.6.3.1", say("takes-one"))
    collected, goal = brawling[victor].collected + (held or 1), book.param("9.7.1", "cores_to_win")
    won = collected >= goal
    yield note("9.7.1", say("wins" if won else "goes-on", player=named(victor), collected=collected, goal=goal))
    return {"victor": victor, "collected": collected, "game_winner": victor if won else None}
