"""The preparation: Ninjas, Clients, Tactiques and Chakra, as one action or a turn's sequence."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Literal

from rulings.checks.kit import (
    Catalog,
    Count,
    JudgeError,
    Message,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    fold,
    note,
)
from rulings.games.naruto.names import SYMBOL_ALIASES, Symbol, both_printed, known_as, spelt, term

say = Catalog(__file__)

_NOBODY = ("none", "no", "nobody", "aucune", "aucun", "non", "personne")
_RULES = (
    *("2.1", "2.2.1", "2.2.2", "2.2.3", "2.2.4", "2.2.5", "2.2.6"),
    *("2.3.1", "2.3.2", "2.3.3", "2.3.4", "2.3.5", "2.3.6"),
    *("2.4.1", "2.4.2", "2.5.1", "2.5.2", "2.5.3", "2.6"),
)
_A_COUNT = re.compile(r"(x ?)?[0-9]+( ?x)?( (cards?|cartes?))?$|(two|three|four|deux|trois|quatre)( (cards|cartes))?$")
_A_SECOND_ACTION = re.compile(r"[,+] ?(ninja|client|tactique|mission|chakra)\b")
_ENTRANCE = {"ninja": "2.2.3", "client": "2.5.2"}
_PRICE = {"ninja": "2.2.4", "tactique": "2.3.2"}
_RARE = {"ninja": ("2.2.5", "injured"), "tactique": ("2.3.4", "target"), "chakra": ("2.4.2", "applied")}
_ALIASES = SYMBOL_ALIASES | {
    "marqueur": "marker",
    "tour-adverse": "opponents_turn",
    "carte": "card",
    "tour": "turn",
    "prix": "price",
    "symbole": "symbol",
    "paye": "paid",
    "puissance": "power",
    "cible": "target",
    "par-effet": "by_effect",
    "blesse": "injured",
    "applique": "applied",
    "mission": "tactique",
    "equipe": "team",
}


class Action(Situation, frozen=True):
    action: Literal["ninja", "client", "tactique", "chakra", "team"]
    card: Count | Name | None = None
    turn: Count | None = None
    price: Count | None = None
    symbol: Symbol | None = None
    paid: list[Symbol] | None = None
    power: Count | None = None
    target: Name | None = None
    by_effect: bool = False
    injured: bool = False
    interruption: bool = False
    applied: bool = False

    @property
    def label(self) -> str | Message:
        return self.card if isinstance(self.card, str) else say(self.action)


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
        self.by_word: dict[str, str] = {}
        for name in start.ninjas if isinstance(start.ninjas, list) else ():
            self.learn(known_as(name, book))
        self.ninjas = len(start.ninjas) if isinstance(start.ninjas, list) else start.ninjas or 0
        self.clients = len(start.clients) if isinstance(start.clients, list) else start.clients
        self.done: Counter[str] = Counter()
        self.chakra = 0

    def learn(self, name: str) -> None:
        self.names.add(name)
        self.by_word |= dict.fromkeys(name.split(), name)

    def resembling(self, name: str) -> list[str]:
        """The names that are one word of this one, or of which it is one word."""
        longer = [self.by_word[name]] if name in self.by_word else []
        return [*longer, *self.names.intersection(name.split())]


@check("preparation", Preparation, say, enforces=_RULES, open_points=["clients"], aliases=_ALIASES)
def preparation(turn: Preparation, book: Rules) -> Steps:
    camp = _Camp(turn, book)
    taking = {"ninja": _call_ninja, "client": _call_client, "tactique": _use_tactique, "chakra": _make_chakra}
    for position, action in enumerate(turn.actions, 1):
        _refuse_unclear(position, action)
        yield from _guesses(position, action, turn, book)
        if not action.by_effect:
            yield from _timing(action, camp, book)
            camp.done[action.action] += 1
        elif action.action != "ninja":
            yield doubt(None, say("effect-unruled", card=action.label))
            camp.clients += action.action == "client"
            continue
        if action.action in taking:
            yield from taking[action.action](action, camp, book)
    if camp.done["ninja"] and camp.done["client"]:
        yield note("2.5.3", say("ninja-and-client"))
    if len(camp.done.keys() & taking) > 1:
        yield note("2.1", say("any-order"))
    return {"new_chakra": camp.chakra}


def _refuse_unclear(position: int, action: Action) -> None:
    """Any words can name a card, so a count or a second action would be taken for a name."""
    if action.action != "team" and action.card is not None:
        is_count = isinstance(action.card, int) or bool(_A_COUNT.match(fold(action.card)))
        if action.card != 1 and is_count and not (action.action == "chakra" and isinstance(action.card, int)):
            raise JudgeError(say("one-card-each", n=position))
        if _A_SECOND_ACTION.search(fold(str(action.card))):
            raise JudgeError(say("one-card-each", n=position))


def _guesses(position: int, action: Action, turn: Preparation, book: Rules) -> Iterator[Step]:
    """What the action's own fields, and then the camp's, leave unsaid."""
    unsaid = partial(assume, item=position)
    kind = action.action
    if kind == "ninja":
        yield unsaid("2.2.2", say("if-no-namesake"), "card")
        if not isinstance(turn.ninjas, list) and turn.ninjas != 0:
            yield assume("2.2.2", say("if-no-namesake"), *(["ninjas"] if turn.ninjas is None else []))
    if action.by_effect:
        return
    if not action.interruption or kind != "tactique":
        yield assume("2.1", say("if-own-turn"), "opponents_turn", rare=True)
    if kind in _ENTRANCE and action.turn is None:
        yield unsaid(_ENTRANCE[kind], say("if-turn"), "turn")
        yield assume(_ENTRANCE[kind], say("if-turn"), "marker")
    if kind in _PRICE and action.price is None:
        yield unsaid(_PRICE[kind], say("if-paid"), "price", "paid", "symbol")
    if kind == "tactique" and action.power is None:
        yield unsaid("2.3.3", say("if-power"), "power")
    if kind == "client" and book.reading("clients") != "one-a-turn":
        yield assume("2.5.1", say("if-no-client"), "clients")
    if kind in _RARE:
        rule, field = _RARE[kind]
        yield unsaid(rule, say(f"if-{kind}-{field}"), field, rare=True)


def _timing(action: Action, camp: _Camp, book: Rules) -> Iterator[Step]:
    card = action.label
    if camp.start.opponents_turn:
        if not (action.action == "tactique" and action.interruption):
            yield breach("3.4" if action.action == "team" else "2.1", say("not-your-turn", card=card))
        elif book.holds("2.3.6"):
            yield note("2.3.6", say("interruption", card=card))
        else:
            yield doubt("2.1", say("interruption-before-faq", card=card))
    elif action.action == "team":
        if book.holds("2.6"):
            yield note("2.6", say("team-formed"))
    elif camp.done["team"]:
        if book.holds("2.6"):
            yield breach("2.6", say("after-team", card=card))
        else:
            yield doubt("2.1", say("after-team-before-faq", card=card))


def _call_ninja(ninja: Action, camp: _Camp, book: Rules) -> Iterator[Step]:
    card = ninja.label
    if not ninja.by_effect:
        called, limit = camp.done["ninja"], book.param("2.2.1", "ninjas_per_turn")
        if called > limit:
            yield breach("2.2.1", say("too-many-ninjas", card=card, count=called, limit=limit))
        else:
            yield note("2.2.1", say("ninja-called", card=card, count=called, limit=limit))
        yield from _entrance(ninja, camp)
        yield from _hand_price(ninja, camp)
        yield breach("2.2.5", say("injured", card=card)) if ninja.injured else note("2.2.5", say("healthy", card=card))
    elif book.holds("2.2.6"):
        yield note("2.2.6", say("by-effect", card=card))
    else:
        yield doubt("2.2.1", say("by-effect-before-faq", card=card))
    if isinstance(card, str):
        name = known_as(card, book)
        if name in camp.names:
            yield breach("2.2.2", say("namesake", card=card))
        elif not all(both_printed(name, other, book) for other in camp.resembling(name)):
            yield doubt("2.2.2", say("maybe-namesake", card=card))
        elif isinstance(camp.start.ninjas, list):
            yield note("2.2.2", say("no-namesake", card=card))
        camp.learn(name)
    camp.ninjas += 1


def _call_client(client: Action, camp: _Camp, book: Rules) -> Iterator[Step]:
    camp.clients += 1
    limit, reading = book.param("2.5.1", "max_clients"), book.reading("clients")
    count = camp.done["client"] if reading == "one-a-turn" else camp.clients
    message = say(reading or "one-in-camp", card=client.label, count=count, limit=limit)
    yield breach("2.5.1", message) if count > limit else note("2.5.1", message)
    yield from _entrance(client, camp)
    if client.price:
        yield doubt(None, say("client-price", card=client.label))


def _use_tactique(tactique: Action, camp: _Camp, book: Rules) -> Iterator[Step]:
    card, used, limit = tactique.label, camp.done["tactique"], book.param("2.3.1", "tactiques_per_turn")
    if used > limit:
        yield breach("2.3.1", say("too-many-tactiques", card=card, count=used, limit=limit))
    else:
        yield note("2.3.1", say("tactique-used", card=card, count=used, limit=limit))
    yield from _hand_price(tactique, camp)
    if tactique.power is not None:
        yield _tactical_power(tactique.label, tactique.power, camp)
    if tactique.target and spelt(tactique.target) in _NOBODY:
        yield breach("2.3.4", say("no-target", card=card))
    elif tactique.target:
        yield note("2.3.4", say("target", card=card, target=tactique.target))
    camp.chakra += 1
    yield note("2.3.5", say("to-chakra", card=card))


def _make_chakra(chakra: Action, camp: _Camp, book: Rules) -> Iterator[Step]:
    cards = chakra.card if isinstance(chakra.card, int) else 1
    camp.chakra += cards
    yield note("2.4.1", say("chakra-made", count=cards))
    yield breach("2.4.2", say("chakra-applied")) if chakra.applied else note("2.4.2", say("chakra-blank"))


def _tactical_power(card: str | Message, needed: int, camp: _Camp) -> Step:
    power = camp.ninjas + camp.clients
    if power >= needed:
        return note("2.3.3", say("power-enough", card=card, needed=needed, power=power))
    if camp.start.ninjas is None:
        return doubt("2.3.3", say("camp-not-given", card=card, needed=needed))
    return breach("2.3.3", say("power-short", card=card, needed=needed, power=power))


def _entrance(action: Action, camp: _Camp) -> Iterator[Step]:
    rule, card, turn, marker = _ENTRANCE[action.action], action.label, action.turn, camp.start.marker
    if turn is None:
        return
    if turn <= (marker or 0):
        yield note(rule, say("turn-reached", card=card, turn=turn))
    elif marker is None:
        yield doubt(rule, say("marker-not-given", card=card, turn=turn))
    else:
        yield breach(rule, say("too-early", card=card, turn=turn, marker=marker))


def _hand_price(action: Action, camp: _Camp) -> Iterator[Step]:
    rule, card, price, paid = _PRICE[action.action], action.label, action.price, action.paid or []
    camp.chakra += len(paid)
    if price is None:
        return
    if price and action.paid is None:
        yield doubt(rule, say("payment-not-given", card=card, price=price))
    elif len(paid) < price:
        yield breach(rule, say("underpaid", card=card, price=price, paid=len(paid)))
    elif price and action.symbol is None:
        yield doubt(rule, say("symbol-not-given", card=card))
    elif action.symbol and (fitting := paid.count(action.symbol)) < price:
        yield breach(rule, say("wrong-symbol", card=card, price=price, symbol=term(action.symbol), fitting=fitting))
    else:
        yield note(rule, say("price-paid", card=card, price=price))
        if len(paid) > price:
            yield note("2.4.1", say("surplus", count=len(paid) - price))
