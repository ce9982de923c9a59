"""The preparation: Ninjas, Clients, Tactiques and Chakra, as one action or a turn's sequence."""

from collections import Counter
from collections.abc import Iterator

from rulings.checks.kit import (
    Catalog,
    Count,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    in_doubt,
    note,
    recall,
    suppose,
)
from rulings.games.naruto.actions import Action, Played, played
from rulings.games.naruto.formation import not_ninjas
from rulings.games.naruto.names import (
    is_unknown_number,
    known_as,
    may_also_be,
    resembling,
    spelt,
    term,
)

say = Catalog(__file__)

_NOBODY = ("none", "no", "nobody", "aucune", "aucun", "non", "personne")
_RULES = (
    *("2.1", "2.2.1", "2.2.2", "2.2.3", "2.2.4", "2.2.5", "2.2.6"),
    *("2.3.1", "2.3.2", "2.3.3", "2.3.4", "2.3.5", "2.3.6"),
    *("2.4.1", "2.4.2", "2.5.1", "2.5.2", "2.5.3", "2.6"),
)


class Preparation(Situation, frozen=True):
    actions: list[Action]
    marker: Count | None = None
    ninjas: Count | list[Name] | None = None
    clients: Count | list[Name] = 0
    opponents_turn: bool = False


class _Camp:
    """One player's side of the table, as the actions change it."""

    def __init__(self, start: Preparation, book: Rules) -> None:
        self.start = start
        self.names: set[str] = set()
        self.unknown: list[str] = []
        for name in start.ninjas if isinstance(start.ninjas, list) else ():
            self.learn(name, book)
        self.ninjas = len(start.ninjas) if isinstance(start.ninjas, list) else start.ninjas or 0
        self.clients = len(start.clients) if isinstance(start.clients, list) else start.clients
        self.done: Counter[str] = Counter()
        self.chakra = 0

    def learn(self, typed: str, book: Rules) -> None:
        self.names.add(known_as(typed, book))
        self.unknown += [typed] if is_unknown_number(typed, book) else []


@check("preparation", Preparation, say, enforces=_RULES, open_points=["clients"])
def preparation(turn: Preparation, book: Rules) -> Steps:
    camp = _Camp(turn, book)
    # No rule is broken by listing a Client among the Ninjas: the situation is only mistyped.
    yield from in_doubt(not_ninjas("2.2.2", turn.ninjas if isinstance(turn.ninjas, list) else (), book))
    taking = {"ninja": _call_ninja, "client": _call_client, "tactique": _use_tactique, "chakra": _make_chakra}
    for position, action in enumerate(turn.actions, 1):
        play = yield from played(position, action, book)
        if not action.by_effect:
            yield from _timing(action, camp, book)
            camp.done[action.action] += 1
        elif action.action != "ninja":
            yield doubt(None, say("effect-unruled", card=action.label))
            camp.clients += action.action == "client"
            continue
        if action.action in taking:
            yield from taking[action.action](play, camp, book)
    if camp.done["ninja"] and camp.done["client"]:
        yield recall("2.5.3", say("ninja-and-client"))
    if len(camp.done.keys() & taking) > 1:
        yield recall("2.1", say("any-order"))
    return {"new_chakra": camp.chakra}


def _timing(action: Action, camp: _Camp, book: Rules) -> Iterator[Step]:
    card, interrupts = action.label, action.action == "tactique" and action.interruption
    if camp.start.opponents_turn:
        if not interrupts:
            yield breach("3.4" if action.action == "team" else "2.1", say("not-your-turn", card=card))
        elif book.holds("2.3.6"):
            yield note("2.3.6", say("interruption", card=card))
        else:
            yield doubt("2.1", say("interruption-before-faq", card=card))
        return
    if not interrupts:
        yield assume("2.1", say("if-own-turn"), "opponents_turn", rare=True)
    if action.action == "team":
        if book.holds("2.6"):
            yield note("2.6", say("team-formed"))
    elif camp.done["team"]:
        is_settled = book.holds("2.6")
        yield (
            breach("2.6", say("after-team", card=card))
            if is_settled
            else doubt("2.1", say("after-team-before-faq", card=card))
        )


def _call_ninja(play: Played, camp: _Camp, book: Rules) -> Iterator[Step]:
    ninja, card = play.action, play.action.label
    if not ninja.by_effect:
        called, limit = camp.done["ninja"], book.param("2.2.1", "ninjas_per_turn")
        if called > limit:
            yield breach("2.2.1", say("too-many-ninjas", card=card, count=called, limit=limit))
        else:
            yield note("2.2.1", say("ninja-called", card=card, count=called, limit=limit))
        yield from play.resting_on("2.2.3", ("turn",), _entrance("2.2.3", play, camp))
        yield from _hand_price("2.2.4", play, camp)
        yield breach("2.2.5", say("injured", card=card)) if ninja.injured else note("2.2.5", say("healthy", card=card))
        yield assume("2.2.5", say("if-healthy"), "injured", item=play.position, rare=True)
    elif book.holds("2.2.6"):
        yield note("2.2.6", say("by-effect", card=card))
    else:
        yield doubt("2.2.1", say("by-effect-before-faq", card=card))
    yield from _namesakes(play, camp, book)
    camp.ninjas += 1


def _namesakes(play: Played, camp: _Camp, book: Rules) -> Iterator[Step]:
    card, ninjas = play.action.card, camp.start.ninjas
    if ninjas is None:
        yield assume("2.2.2", say("if-no-namesake"), "ninjas")
    if camp.ninjas and not isinstance(card, str):
        yield assume("2.2.2", say("if-no-namesake"), "card", item=play.position)
    if camp.ninjas > len(camp.names):
        yield assume("2.2.2", say("if-no-namesake"))
    if not isinstance(card, str):
        return
    name = known_as(card, book)
    if name in camp.names:
        yield breach("2.2.2", say("namesake", card=card))
    elif resembling(card, camp.names, book):
        yield doubt("2.2.2", say("maybe-namesake", card=card))
    elif camp.names & may_also_be(card, book):
        yield doubt("2.2.2", say("one-english-name", card=card))
    elif camp.names and (unknown := [card] if is_unknown_number(card, book) else camp.unknown):
        yield doubt("2.2.2", say("unknown-number", number=unknown[0]))
    elif isinstance(ninjas, list):
        yield note("2.2.2", say("no-namesake", card=card))
    camp.learn(card, book)


def _call_client(play: Played, camp: _Camp, book: Rules) -> Iterator[Step]:
    client = play.action
    camp.clients += 1
    limit, reading = book.param("2.5.1", "max_clients"), book.reading("clients")
    count = camp.done["client"] if reading == "one-a-turn" else camp.clients
    message = say(reading or "one-in-camp", card=client.label, count=count, limit=limit)
    yield breach("2.5.1", message) if count > limit else note("2.5.1", message)
    if reading != "one-a-turn":
        yield assume("2.5.1", say("if-no-client"), "clients")
    yield from play.resting_on("2.5.2", ("turn",), _entrance("2.5.2", play, camp))
    if client.price:
        yield doubt(None, say("client-price", card=client.label))


def _use_tactique(play: Played, camp: _Camp, book: Rules) -> Iterator[Step]:
    tactique, card = play.action, play.action.label
    used, limit = camp.done["tactique"], book.param("2.3.1", "tactiques_per_turn")
    if used <= limit:
        yield note("2.3.1", say("tactique-used", card=card, count=used, limit=limit))
    elif camp.start.opponents_turn:
        yield doubt("2.3.1", say("several-interruptions", card=card, limit=limit))
    else:
        yield breach("2.3.1", say("too-many-tactiques", card=card, count=used, limit=limit))
    yield from _hand_price("2.3.2", play, camp)
    yield from play.resting_on("2.3.3", ("power",), _tactical_power(play, camp))
    if tactique.target and spelt(tactique.target) in _NOBODY:
        yield breach("2.3.4", say("no-target", card=card))
    elif tactique.target:
        yield note("2.3.4", say("target", card=card, target=tactique.target))
    yield assume("2.3.4", say("if-target"), "target", item=play.position, rare=True)
    camp.chakra += 1
    yield note("2.3.5", say("to-chakra", card=card))


def _make_chakra(play: Played, camp: _Camp, book: Rules) -> Iterator[Step]:
    cards = play.action.card if isinstance(play.action.card, int) else 1
    camp.chakra += cards
    yield note("2.4.1", say("chakra-made", count=cards))
    yield breach("2.4.2", say("chakra-applied")) if play.action.applied else note("2.4.2", say("chakra-blank"))
    yield assume("2.4.2", say("if-blank"), "applied", item=play.position, rare=True)


def _tactical_power(play: Played, camp: _Camp) -> Iterator[Step]:
    card, needs, power = play.action.label, play.numbers("power"), camp.ninjas + camp.clients
    if needs and power >= needs[-1]:
        yield note("2.3.3", say("power-enough", card=card, needed=needs[-1], power=power))
    elif play.action.power is None and (not needs or camp.start.ninjas is None or play.likely_within("power", power)):
        yield assume("2.3.3", say("if-power"), "power", item=play.position)
        yield assume("2.3.3", say("if-power"), "ninjas")
    elif needs[1:]:
        yield doubt("2.3.3", play.which("power"))
    elif camp.start.ninjas is None:
        yield doubt("2.3.3", say("camp-not-given", card=card, needed=needs[0]))
    else:
        yield breach("2.3.3", say("power-short", card=card, needed=needs[0], power=power))
        yield suppose("2.3.3", say("if-no-client"), "clients")


def _entrance(rule: str, play: Played, camp: _Camp) -> Iterator[Step]:
    card, turns, marker = play.action.label, play.numbers("turn"), camp.start.marker
    if turns and turns[-1] <= (marker or 0):
        yield note(rule, say("turn-reached", card=card, turn=turns[-1]))
    elif play.action.turn is None and (not turns or marker is None or play.likely_within("turn", marker)):
        yield assume(rule, say("if-turn"), "turn", item=play.position)
        yield assume(rule, say("if-turn"), "marker")
    elif turns[1:]:
        yield doubt(rule, play.which("turn"))
    elif marker is None:
        yield doubt(rule, say("marker-not-given", card=card, turn=turns[0]))
    else:
        yield breach(rule, say("too-early", card=card, turn=turns[0], marker=marker))


def _hand_price(rule: str, play: Played, camp: _Camp) -> Iterator[Step]:
    action, prices, paid = play.action, play.numbers("price"), play.action.paid or []
    camp.chakra += len(paid)
    if action.price is None and (not prices or (prices[-1] and action.paid is None)):
        unpaid = assume(rule, say("if-paid"), "price", "paid", "symbol", item=play.position)
        yield from play.resting_on(rule, ("price",), [unpaid])
    elif prices[1:] or (prices[0] and paid and play.columns("symbol") and len(play.printed.values("symbols")) > 1):
        yield doubt(rule, play.which("price", "symbol"))
    elif len(paid) < prices[0] or not prices[0]:
        yield from play.resting_on(rule, ("price",), _payment(rule, play, prices[0]))
    else:
        yield from play.resting_on(rule, ("price", "symbol"), _payment(rule, play, prices[0]))


def _payment(rule: str, play: Played, price: int) -> Iterator[Step]:
    card, paid, symbols = play.action.label, play.action.paid, play.symbols()
    if price and paid is None:
        yield doubt(rule, say("payment-not-given", card=card, price=price))
    elif len(paid := paid or []) < price:
        yield breach(rule, say("underpaid", card=card, price=price, paid=len(paid)))
    elif price and not symbols:
        yield doubt(rule, say("symbol-not-given", card=card))
    elif (fitting := sum(each in symbols for each in paid)) < price:
        yield breach(
            rule, say("wrong-symbol", card=card, price=price, symbol=list(map(term, symbols)), fitting=fitting)
        )
    else:
        yield note(rule, say("price-paid", card=card, price=price))
        if len(paid) > price:
            yield note("2.4.1", say("surplus", count=len(paid) - price))
