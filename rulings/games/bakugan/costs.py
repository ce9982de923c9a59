"""What a card costs, and whether a Flip card may be played."""

from collections.abc import Generator, Sequence
from typing import Annotated, Literal

from msgspec import field

from rulings.checks.kit import (
    SELDOM,
    TERM,
    Catalog,
    Count,
    JudgeError,
    MissingField,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    assume,
    breach,
    check,
    doubt,
    find_card,
    fold,
    note,
    number_on,
    of_another_type,
    recall,
    terms_of,
)
from rulings.games.bakugan.players import kind_named
from rulings.games.bakugan.ratings import Signed

say = Catalog(__file__)


class Payment(Situation, frozen=True):
    cost: Count | Name | None = None
    energy: Count | None = None
    unspent: Count = 0
    changes: tuple[Annotated[Signed, TERM], ...] = ()
    free: bool = False
    card: Annotated[Name | None, SELDOM] = None

    @property
    def named(self) -> str | None:
        """The card, which may also be given as its cost."""
        first, _ = terms_of(self.card or str(self.cost or 0))
        return first if isinstance(first, str) else None


class Flip(Payment, frozen=True):
    frost: Count = 0
    late_frost: Count = 0
    source: Literal["damage", "hand", "tie-break", "effect"] = field(default="damage", name="from")
    allowed: bool = False


@check("cost", Payment, say, enforces=("2.3.1.1", "1.7.1.2", "1.15.2", "1.15.2.1", "7.8.1.1"))
def a_card_must_be_paid_for(given: Payment, book: Rules) -> Steps:
    if kind_named(given.named or "", book) == "flip":
        yield assume("3.6.1", say("if-from-damage"))
    return (yield from _pay(given, given.changes, book))


@check("flip", Flip, say, enforces=("3.6.1", "7.3.3.1", "7.3.3.2", "7.8.1.1"))
def a_flip_is_played_from_damage(given: Flip, book: Rules) -> Steps:
    if given.named and (other := of_another_type(book.cards, given.named, "Flip")):
        raise JudgeError(say("not-a-flip", card=other.label))
    if given.source == "damage":
        yield note("3.6.1", say("from-damage"))
        if not given.allowed:
            yield assume("3.6.1", say("if-from-damage"), "from")
    elif given.allowed:
        yield note("1.3.1", say("allowed-by-a-card"))
    else:
        yield breach("3.6.1", say("not-from-damage"))
    unsure = 0
    if given.frost and given.source != "damage" and given.allowed:
        yield doubt("7.3.3.1", say("frost-unclear", frost=given.frost))
        unsure = given.frost
    elif given.frost:
        yield note("7.3.3.1", say("frost", frost=given.frost))
    yield assume("7.3.3.1", say("if-no-frost"), "frost", rare=True)
    if given.late_frost:
        yield recall("7.3.3.2", say("late-frost", frost=given.late_frost))
    return (yield from _pay(given, (*given.changes, given.frost), book, unsure))


def printed_cost(card: int | str, book: Rules) -> Generator[Step, None, int | None]:
    """A cost that is given as a figure or by its card. None for X."""
    if isinstance(card, int):
        return card
    if fold(card) == "x":
        return None
    printed = find_card(book.cards, card, {"cost": say("cost")}, "Action", "Flip", "Hero", "Evo")
    if fold(str(printed.value("cost"))) == "x":
        yield printed.shown("2.3.1", {"cost": say("cost")})
        return None
    return (yield from number_on(printed, "cost", say("cost"), "2.3.1"))


def _own_cost(payment: Payment, book: Rules) -> Generator[Step, None, int]:
    """The printed cost, or 0 for a free card, with the changes typed after it, as in `4-1`."""
    given = payment.card if payment.cost is None else payment.cost
    if given is None:
        raise MissingField("cost", say("needs-cost"))
    first, changes = terms_of(str(given))
    if isinstance(first, int) and first < 0:
        raise JudgeError(say("needs-cost"))
    if (cost := (yield from printed_cost(first, book))) is None and not payment.free:
        raise JudgeError(say("x-is-chosen"))
    yield assume("7.8.1.1", say("if-as-printed"), "cost", rare=True)
    if payment.free:
        yield note("1.15.2", say("free"))
    return (0 if payment.free else cost or 0) + sum(changes)


def _pay(payment: Payment, changes: Sequence[int], book: Rules, unsure: int = 0) -> Steps:
    """`unsure` is the part of the changes that may not be due."""
    cost = (yield from _own_cost(payment, book)) + sum(changes)
    if cost < 0:
        yield note("1.15.2.1", say("floor", cost=cost))
        cost = 0
    yield note("2.3.1.1", say("to-pay", cost=cost))
    yield assume("7.8.1.1", say("if-no-change"), "changes", rare=True)
    if payment.energy is None:
        if cost > payment.unspent:
            yield assume("7.8.1.1", say("if-can-pay", cost=cost), "energy")
        return {"cost": cost}
    if payment.unspent:
        yield note("1.7.1.2", say("unspent", unspent=payment.unspent))
    available = payment.energy + payment.unspent
    if cost > available:
        if cost - unsure > available:
            yield breach("7.8.1.1", say("cannot-pay", cost=cost, available=available))
        else:
            yield doubt("7.8.1.1", say("pays-without-frost", available=available))
        return {"cost": cost, "energy_left": available}
    return {"cost": cost, "energy_left": available - cost}
