"""Where a card goes, and what players may do with each zone."""

from typing import Literal

from rulings.checks.kit import Catalog, Rules, Situation, Steps, assume, breach, check, doubt, note, recall, suppose

say = Catalog(__file__)

_LASTING = ("hero", "evo", "character", "energy")
_PLAYED_BY = {"action": "3.5.2", "hero": "3.4.2", "evo": "3.3.2"}


class Move(Situation, frozen=True):
    card: Literal["action", "flip", "hero", "evo", "character", "energy"]
    event: Literal[
        "played",
        "used",
        "discarded",
        "sacrificed",
        "destroyed",
        "negated",
        "ability-negated",
        "damage",
        "energized",
        "illegal",
    ]
    put: Literal["discard", "play-area", "hand", "deck"] | None = None
    taken: bool = False


class Handling(Situation, frozen=True):
    zone: Literal["deck", "hand", "discard", "play-area", "energy", "batch", "field"]
    action: Literal["look", "count", "reorder", "hide"]
    whose: Literal["own", "opponent"] = "own"


@check(
    "destination",
    Move,
    say,
    enforces=("4.5.1", "4.6.1", "4.6.2", *_PLAYED_BY.values(), "6.10.2.4", "7.2.4.1", "7.10.2"),
)
def a_card_goes_to_its_zone(given: Move, book: Rules) -> Steps:
    if not _is_provided_for(given):
        yield doubt("4.6.1", say("not-provided-for"))
        return {"zone": None}
    if given.card == "flip" and given.event == "illegal":
        yield doubt("7.8.1.3", say("illegal-flip"))
        return {"zone": None}
    zone, rule, why = _destination(given)
    yield note(rule, say(why))
    if given.event == "played" and given.card in _PLAYED_BY:
        yield recall(_PLAYED_BY[given.card], say(f"played-{given.card}"))
    if given.taken and zone == "discard":
        yield note("7.10.2", say("to-its-owner"))
    if given.put not in (None, zone):
        yield breach(rule, say(f"belongs-in-{zone}"))
    yield assume(rule, say("if-put-there"), "put", rare=True)
    return {"zone": zone} | ({"whose": "owner"} if given.taken and zone == "discard" else {})


def _is_provided_for(move: Move) -> bool:
    if move.card == "character":
        return move.event in ("used", "ability-negated")
    if move.card == "energy":
        return move.event not in ("played", "negated", "damage", "discarded", "illegal")
    return True


def _destination(move: Move) -> tuple[str, str, str]:
    """The zone, the rule, and the message that gives the reason."""
    lasts = move.card in _LASTING
    match move.event:
        case "energized":
            return "play-area", "7.2.4.1", "becomes-energy"
        case "illegal":
            return "hand", "7.8.1.3", "taken-back"
        case "played" if lasts:
            return "play-area", "4.6.1", "lasts"
        case "used" if lasts:
            return "play-area", "4.6.2", "stays-when-used"
        case "ability-negated" if lasts:
            return "play-area", "6.10.2.4", "stays-when-negated"
        case "played" | "used":
            return "discard", "4.5.1", "spent"
    return "discard", "4.5.1", "damage" if move.event == "damage" else "lost"


# By zone and action: the rule, then whether it is allowed in one's own zone and in the opponent's.
# None, like a missing line, is a case that the rulebook does not settle.
_HANDLING: dict[tuple[str, str], tuple[str, bool | None, bool | None]] = {
    ("deck", "look"): ("4.2.2", False, False),
    ("deck", "reorder"): ("4.2.2", False, False),
    ("deck", "hide"): ("4.2.2", True, None),
    ("deck", "count"): ("4.2.3", True, True),
    ("hand", "look"): ("4.3.1", True, False),
    ("hand", "hide"): ("4.3.1", True, False),
    ("hand", "count"): ("4.3.3", True, True),
    ("hand", "reorder"): ("4.1.2", True, False),
    ("discard", "look"): ("4.5.2", True, True),
    ("discard", "count"): ("4.5.2", True, True),
    ("discard", "reorder"): ("4.5.2", True, True),
    ("discard", "hide"): ("4.5.2", False, False),
    ("play-area", "look"): ("4.6.3", True, True),
    ("play-area", "count"): ("4.6.3", True, True),
    ("play-area", "hide"): ("4.6.3", False, False),
    ("play-area", "reorder"): ("4.1.2", True, False),
    ("energy", "look"): ("3.7.3", False, False),
    ("energy", "count"): ("4.6.3", True, True),
    ("energy", "hide"): ("4.6.3", False, False),
    ("energy", "reorder"): ("4.1.2", True, False),
    ("batch", "reorder"): ("4.1.2", False, False),
    ("field", "reorder"): ("4.1.2", False, False),
}


@check("zone", Handling, say, enforces=("4.5.2", "4.6.3", "4.1.2", "4.2.2", "4.2.3", "4.3.1", "4.3.3", "3.7.3"))
def each_zone_is_handled_its_own_way(given: Handling, book: Rules) -> Steps:
    rule, own, opposing = _HANDLING.get((given.zone, given.action), (None, None, None))
    allowed = own if given.whose == "own" else opposing
    if rule is None or allowed is None:
        yield doubt(rule, say("not-settled"))
    else:
        why = "fixed-order" if given.zone in ("batch", "field") else f"rule-{rule.replace('.', '-')}"
        yield (note if allowed else breach)(rule, say(why))
        if own and not opposing:
            yield (assume if opposing is False else suppose)(rule, say("if-own"), "whose")
    if (given.zone, given.action) == ("play-area", "look"):
        yield recall("3.2.1", say("face-up-only"))
    return None
