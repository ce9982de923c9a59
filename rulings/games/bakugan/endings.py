"""The hand at the end of a turn, and the end of the game."""

from typing import Literal

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    MissingField,
    Rules,
    Situation,
    Steps,
    assume,
    breach,
    check,
    note,
)

say = Catalog(__file__)


class Hand(Situation, frozen=True):
    hand: Count
    discarded: Count | None = None
    end_of_turn: bool = True


class Peril(Situation, frozen=True):
    deck: Count
    event: Literal["damage", "draw", "tie-break"] = "damage"
    damage: Count | None = None
    opponent_deck: Count | None = None


@check("hand-size", Hand, say, enforces=("4.3.2",))
def the_hand_is_cut_down_as_the_turn_ends(given: Hand, book: Rules) -> Steps:
    if (given.discarded or 0) > given.hand:
        raise JudgeError(say("more-than-hand", hand=given.hand))
    most = book.param("4.3.2", "max_hand")
    excess = max(0, given.hand - most) if given.end_of_turn else 0
    fits = "within" if given.end_of_turn else "no-limit-yet"
    if excess:
        yield assume("4.3.2", say("if-turn-ends"), "end_of_turn", rare=True)
    if given.discarded is None:
        yield note("4.3.2", say("discards" if excess else fits, most=most, hand=given.hand, excess=excess))
        yield assume(
            "4.3.2", say("if-discards" if excess else "if-keeps-all", excess=excess), "discarded", rare=not excess
        )
    elif given.discarded < excess:
        yield breach(
            "4.3.2", say("too-many", most=most, held=given.hand - given.discarded, count=excess - given.discarded)
        )
    elif given.discarded > excess:
        yield breach("4.3.2", say("discarded-too-many", excess=excess, discarded=given.discarded))
    else:
        yield note("4.3.2", say(fits, most=most))
    return {"to_discard": max(0, excess - (given.discarded or 0))}


@check("game-over", Peril, say, enforces=("1.5.1", "1.17.2", "5.9.2.1.1", "5.9.2.1.1.1"))
def damage_on_an_empty_deck_loses(given: Peril, book: Rules) -> Steps:
    if given.event != "damage" and given.damage is not None:
        raise JudgeError(say("one-event"))
    if given.event == "draw":
        yield note("1.17.2", say("drawing"))
        return {"game": "goes-on"}
    if given.event == "tie-break":
        return (yield from _tie_break(given))
    if given.damage is None:
        raise MissingField("damage", say("needs-damage"))
    lost = given.damage > given.deck
    yield note("1.5.1", say("lost" if lost else "absorbed", damage=given.damage, deck=given.deck))
    return {"game": "lost" if lost else "goes-on"}


def _tie_break(peril: Peril) -> Steps:
    if peril.opponent_deck is None:
        raise MissingField("opponent_deck", say("needs-both-decks"))
    if not peril.deck and not peril.opponent_deck:
        yield note("5.9.2.1.1.1", say("tie-break-drawn"))
        return {"game": "drawn"}
    game = "lost" if not peril.deck else "won" if not peril.opponent_deck else "goes-on"
    yield note("5.9.2.1.1", say(f"tie-break-{game}"))
    return {"game": game}
