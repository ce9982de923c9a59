"""Using one Technique: its user, its Condition, its target and its price."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from rulings.checks.kit import (
    SELDOM,
    Catalog,
    Count,
    JudgeError,
    Message,
    Name,
    Rules,
    Situation,
    Step,
    Steps,
    as_listed,
    assume,
    breach,
    check,
    doubt,
    find_card,
    note,
    resting_on,
    suppose,
)
from rulings.games.naruto.names import Symbol, price_in, term

say = Catalog(__file__)


class Use(Situation, frozen=True):
    user: Literal["opposed", "unopposed", "resting"]
    starts: bool = True
    condition: bool | None = None
    target: Literal["chosen", "late", "none"] | None = None
    price: list[Count | Symbol] | None = None
    paid: list[Symbol] | None = None
    chakra: list[Symbol] | None = None
    card: Annotated[Name | None, SELDOM] = None


@check(
    "technique",
    Use,
    say,
    enforces=["4.5", "5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.2.1"],
    open_points=["unopposed-techniques"],
)
def technique(use: Use, book: Rules) -> Steps:
    yield from _user(use, book)
    if use.condition is not None:
        yield note("5.1.2", say("condition-met")) if use.condition else breach("5.1.2", say("condition-unmet"))
    if use.target:
        yield (note if use.target == "chosen" else breach)("5.1.3", say(f"target-{use.target}"))
    yield assume("5.1.2", say("if-condition"), "condition")
    yield assume("5.1.3", say("if-target"), "target")
    if use.price is not None:
        yield from _price(use.price, use.paid, use.chakra)
    elif use.card:
        yield from _price_on_the_card(use.card, use, book)
    else:
        yield assume("5.1.4", say("if-paid"), "price", "card", "paid", "chakra")
    yield from _in_the_pile(use.paid, use.chakra)
    return None


def _user(use: Use, book: Rules) -> Iterator[Step]:
    if use.user == "resting":
        yield breach("5.1.1", say("resting"))
        return
    if use.user == "unopposed":
        yield note("4.5", say("not-resting"))
    yield note("5.1.1", say("in-combat"))
    if not book.holds("5.2.1"):
        return
    if not use.starts:
        yield note("5.2.1", say("only-adds"))
    elif use.user == "unopposed" and book.reading("unopposed-techniques") == "barred":
        yield breach("5.2.1", say("may-not-start"))
        yield suppose("5.2.1", say("if-it-starts"), "starts")
    else:
        yield note("5.2.1", say("may-start"))


def _price_on_the_card(name: str, use: Use, book: Rules) -> Iterator[Step]:
    labels = {"chakra_cost": say("price")}
    printed = find_card(book.cards, name, labels, "Technique")
    cell = printed.value("chakra_cost")
    if (price := price_in(cell)) is None:
        raise JudgeError(say("unreadable-price", card=printed.label, price=cell))
    yield printed.shown("5.1.4", labels, term)
    yield as_listed(printed, list(labels), "5.1.4", "price")
    if "x" in str(cell).lower() and use.paid:
        # X is whatever is paid beyond the rest of the price.
        price.append(max(0, len(use.paid) - sum(part if isinstance(part, int) else 1 for part in price)))
    if use.paid is None and use.chakra is None:
        yield assume("5.1.4", say("if-paid"), "paid", "chakra")
    else:
        yield from resting_on(printed, list(labels), _price(price, use.paid, use.chakra))


def _in_the_pile(paid: list[Symbol] | None, pile: list[Symbol] | None) -> Iterator[Step]:
    if paid and pile is not None and (absent := Counter(paid) - Counter(pile)):
        yield breach("5.1.4", say("not-in-pile", symbols=_counted(absent)))
    elif paid or (paid is None and pile is not None):
        yield assume("5.1.4", say("if-from-the-pile"), "paid", "chakra", rare=True)


def _price(price: Sequence[int | Symbol], paid: list[Symbol] | None, pile: list[Symbol] | None) -> Iterator[Step]:
    symbols = Counter(part for part in price if isinstance(part, str))
    total = symbols.total() + sum(part for part in price if isinstance(part, int))
    offered = pile if paid is None else paid
    if offered is None:
        yield doubt("5.1.4", say("payment-not-given", total=total)) if total else note("5.1.4", say("free"))
        yield assume("5.1.4", say("if-from-the-pile"), "paid", rare=True)
        return
    source = say("the-pile" if paid is None else "the-payment")
    faults = []
    if len(offered) < total:
        faults.append(say("too-little", source=source, total=total, count=len(offered)))
    if paid and len(paid) > total:
        faults.append(say("too-much", total=total, count=len(paid)))
    if lacking := symbols - Counter(offered):
        faults.append(say("lacks-symbols", source=source, symbols=_counted(lacking)))
    yield from (breach("5.1.4", fault) for fault in faults)
    if not faults:
        yield note("5.1.4", say("covered", source=source, total=total))


def _counted(symbols: Counter[Symbol]) -> list[Message]:
    return [say("counted", count=count, symbol=term(symbol)) for symbol, count in symbols.items()]
