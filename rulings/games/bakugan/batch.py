"""Plays and passes: which may be made, and what each does to the batch."""

import re
from collections.abc import Generator, Iterator
from typing import Literal

from msgspec import field

from rulings.checks.kit import (
    Catalog,
    JudgeError,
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
    unknown,
)
from rulings.games.bakugan.batch_state import Batch, known_as
from rulings.games.bakugan.players import (
    OPPONENT,
    Kind,
    Player,
    is_one_card,
    kind_named,
    named,
)

say = Catalog(__file__)

_OUTSIDE_THE_BATCH = {"uncharge": "4.4.4.1", "core": "4.4.4.2"}
_NOTHING = re.compile(r"(does |ne fait )?(none|nothing|no|rien|aucune?|non)")
_A_STEPS_ACTION = re.compile(r"(draws?|pioche|energi[sz]es?|rolls?|lance)( (a|une?|[0-9]) ?(cards?|cartes?|bakugan)?)?")


class Play(Situation, frozen=True):
    player: Player
    card: Name | None = None
    passes: bool = field(default=False, name="pass")
    negates: Name | None = None
    trigger: Name | None = None
    kind: Kind | None = None
    source: Literal["damage", "hand"] | None = field(default=None, name="from")
    allowed: bool = False
    selection: Literal["valid", "none", "lost"] | None = None
    during: bool = False

    @property
    def negated(self) -> str | None:
        return None if _NOTHING.fullmatch(fold(self.negates or "")) else self.negates


class Plays(Situation, frozen=True):
    plays: tuple[Play, ...]


@check(
    "batch",
    Plays,
    say,
    enforces=(
        *("4.4.3", "4.4.3.1", "1.14.2.1", "1.14.3", "1.14.4", "1.14.6"),
        *("1.13.1", "1.13.1.1", "6.2.1", "6.3.2", "6.7.1.2", "6.10.2"),
        *("4.4.4.1", "4.4.4.2", "4.4.4.4", "6.6.1", "1.7.1.1.1", "3.6.1", "1.14.5"),
    ),
    open_points=("when-you-play", "invalid-selection"),
)
def one_card_resolves_each_time_both_pass(given: Plays, book: Rules) -> Steps:
    _refuse_unclear(given.plays, book)
    batch = Batch(book)
    if not given.plays:
        yield note("1.14.3", say("nothing-yet"))
    for n, play in enumerate(given.plays, 1):
        kind = yield from _kind(n, play, book)
        if kind == "forfeit":
            yield note("4.4.4.4", say("forfeits", n=n, player=named(play.player)))
            if rest := len(given.plays) - n:
                yield doubt("4.4.4.4", say("game-is-over", count=rest))
            return batch.result() | {"game_winner": OPPONENT[play.player]}
        if breaches := list(_breaches(batch, n, play, kind)):
            yield from breaches
            if play.card and kind == "card":
                yield note("7.8.1.3", say("taken-back", card=play.card))
            if rest := len(given.plays) - n:
                yield note(None, say("not-judged", count=rest))
            break
        yield from _carry_out(batch, n, play, kind)
        if kind == "uncharge" and any(later.passes and later.player == play.player for later in given.plays[n : n + 1]):
            yield breach("1.7.1.1.1", say("uncharged-for-nothing", n=n))
    return batch.result()


def _kind(n: int, play: Play, book: Rules) -> Generator[Step, None, Kind | None]:
    """None for a pass."""
    if play.passes:
        return None
    name = play.card or ""
    told = kind_named(name, book)
    if told and play.kind not in (None, told):
        raise JudgeError(say("other-kind", n=n, card=name))
    if told or play.kind:
        return told or play.kind
    if play.source == "damage":
        yield assume("3.6.1", say("if-no-other-flip"), "kind", item=n, rare=True)
        return "flip"
    if _A_STEPS_ACTION.fullmatch(fold(name)):
        yield doubt("4.4.1", say("not-a-play", n=n, card=name))
    elif (slip := book.cards.slip(name)) and kind_named(slip[0].name, book) == "flip":
        yield doubt("3.6.1", say("maybe-a-flip", n=n, card=name, flip=slip[0].name))
    yield assume("3.6.1", say("if-no-other-flip"), "kind", "from", item=n, rare=True)
    return "card"


def _carry_out(batch: Batch, n: int, play: Play, kind: Kind | None) -> Iterator[Step]:
    if kind is None:
        yield from batch.pass_priority(n)
    elif kind in _OUTSIDE_THE_BATCH:
        yield note(_OUTSIDE_THE_BATCH[kind], say(kind, n=n, player=named(play.player)))
    else:
        card = play.card or "Flip"
        if kind == "flip" and play.allowed:
            yield note("1.3.1", say("flip-allowed", n=n, card=card))
        elif kind == "flip":
            yield note("3.6.1", say("flip-first", n=n, card=card))
            yield assume("3.6.1", say("if-turned-over", card=card), "from", item=n)
            if play.player != batch.priority:
                yield assume("3.6.1", say("if-not-by-a-card"), "allowed", item=n, rare=True)
        yield assume("6.2.1", say("if-paid"))
        yield assume("1.13.1", say("if-no-other-selection"), "negates", "selection", item=n, rare=True)
        yield assume("1.14.5", say("if-between-effects"), "during", item=n, rare=True)
        batch.priority = play.player
        yield from batch.play(
            n,
            card,
            batch.latest(play.negated) if play.negated else None,
            play.trigger,
            is_lost=play.selection == "lost",
        )


def _breaches(batch: Batch, n: int, play: Play, kind: Kind | None) -> Iterator[Step]:
    if kind == "flip" and not play.allowed:
        if play.source == "hand" or not batch.may_be_damage:
            yield breach(
                "3.6.1",
                say("flip-from-hand" if play.source == "hand" else "flip-in-response", n=n, card=play.card or "Flip"),
            )
    elif play.player != batch.priority and kind != "core":
        why = say(f"because-{batch.priority_rule.replace('.', '-')}", holder=named(batch.priority))
        yield breach(batch.priority_rule, say("out-of-turn", n=n, player=named(play.player), why=why))
        if kind == "uncharge":
            yield breach("6.6.1", say("uncharging-needs-priority"))
        elif play.card:
            yield breach("6.2.1", say("needs-priority", card=play.card))
    if play.during:
        yield breach("1.14.5", say("during-an-effect", n=n, card=play.card or "Flip"))
    if play.selection == "none":
        yield breach("1.13.1", say("no-selection", n=n, card=play.card or "Flip"))
    if play.negated and batch.latest(play.negated) is None:
        yield breach("1.13.1", say("nothing-to-negate", n=n, card=play.card, target=play.negates))


def _refuse_unclear(plays: tuple[Play, ...], book: Rules) -> None:
    names = {known_as(name, book): name for play in plays for name in (play.card, play.trigger) if name}
    for n, play in enumerate(plays, 1):
        name = play.card or ""
        is_unclear = play.kind if play.passes else not is_one_card(name, book) or _NOTHING.fullmatch(fold(name))
        is_no_card = play.passes or (play.kind or kind_named(name, book)) in ("forfeit", *_OUTSIDE_THE_BATCH)
        selects = play.negates or play.trigger or play.selection or play.during
        if play.passes == bool(name or play.kind) or is_unclear or (is_no_card and selects):
            raise JudgeError(say("card-or-pass", n=n))
        if play.negated and known_as(play.negated, book) not in names:
            raise JudgeError(unknown(say("unknown-card"), play.negated, names.values()))
