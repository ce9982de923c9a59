"""The opening hand and the turn marker."""

from rulings.checks.kit import Catalog, Count, Rules, Situation, Steps, assume, breach, check, doubt, note

say = Catalog(__file__)


class OpeningHand(Situation, frozen=True):
    mulligans: Count
    cards: Count | None = None


class Marker(Situation, frozen=True):
    finished: Count
    marker: Count | None = None


@check("mulligan", OpeningHand, say, enforces=["10.1"])
def mulligan(hand: OpeningHand, book: Rules) -> Steps:
    sizes = [book.param("10.1", name) for name in ("opening_hand", "first_mulligan", "second_mulligan")]
    if hand.mulligans >= len(sizes):
        yield doubt("10.1", say("further-mulligan"))
        return {"cards": None}
    size = sizes[hand.mulligans]
    if hand.cards in (None, size):
        yield note("10.1", say("hand", mulligans=hand.mulligans, size=size))
        yield assume("10.1", say("if-that-many"), "cards", rare=True)
    else:
        yield breach("10.1", say("wrong-hand", mulligans=hand.mulligans, size=size, cards=hand.cards))
    return {"cards": size}


@check("turn-marker", Marker, say, enforces=["10.2"])
def turn_marker(player: Marker, book: Rules) -> Steps:
    if player.marker in (None, player.finished):
        yield note("10.2", say("marker", finished=player.finished))
        yield assume("10.2", say("if-shown"), "marker", rare=True)
    else:
        yield breach("10.2", say("wrong-marker", finished=player.finished, marker=player.marker))
    return {"marker": player.finished}
