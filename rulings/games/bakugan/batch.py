"""The batch: who has priority, and what resolves when."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Literal

from msgspec import Struct, field

from rulings.checks.kit import (
    Catalog,
    JudgeError,
    Name,
    Result,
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
from rulings.games.bakugan.costs import is_flip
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


class Play(Situation, frozen=True):
    player: Player
    card: Name | None = None
    passes: bool = field(default=False, name="pass")
    negates: Name | None = None
    trigger: Name | None = None
    kind: Kind | None = None
    source: Literal["damage", "hand"] | None = field(default=None, name="from")
    allowed: bool = False


class Plays(Situation, frozen=True):
    plays: tuple[Play, ...]


class Effect(Struct, frozen=True):
    name: str
    negates: int | None = None
    """The place of the effect that it negates."""
    trigger: str | None = None
    """The ability that enters the batch once it has resolved."""


class Batch:
    def __init__(self, book: Rules) -> None:
        self.book = book
        self._key = partial(_known_as, book=book)
        self.waiting: dict[int, Effect] = {}
        self.resolved: list[str] = []
        self.negated: list[str] = []
        self.failed: list[str] = []
        self.priority: Player = "starting"
        self.priority_rule = "1.14.3"
        self.just_passed = False
        self.may_be_damage = True
        """Nobody has played or passed since a step began or an effect resolved, so damage may be under way."""
        self._entered = 0
        self._places: dict[str, list[int]] = {}
        self._copies: Counter[str] = Counter()

    def latest(self, name: str) -> int | None:
        """The place of the most recent effect of that name that still waits."""
        places = self._places.get(self._key(name), [])
        while places and places[-1] not in self.waiting:
            places.pop()
        return places[-1] if places else None

    def play(self, n: int, card: str, negates: int | None, trigger: str | None) -> Iterator[Step]:
        at_once = self.book.reading("when-you-play") == "when-played"
        if negates is not None and self._copies[self._key(target := self.waiting[negates].name)] > 1:
            yield note("1.13.1", say("latest-assumed", n=n, card=card, target=target))
        self._add(Effect(card, negates, None if at_once else trigger))
        self.priority_rule, self.just_passed = "1.14.4", False
        self.may_be_damage = False
        yield note("1.14.4", say("plays", n=n, player=named(self.priority), card=card))
        if trigger and at_once:
            yield self._trigger(trigger)

    def pass_priority(self, n: int) -> Iterator[Step]:
        player, self.may_be_damage = named(self.priority), self.just_passed
        if not self.just_passed:
            self.priority, self.priority_rule, self.just_passed = OPPONENT[self.priority], "1.14.3", True
            yield note("1.14.3", say("passes", n=n, player=player, opponent=named(self.priority)))
            return
        self.priority, self.just_passed = "starting", False
        if not self.waiting:
            yield note("1.14.6", say("step-ends", n=n, player=player))
            return
        _, effect = self.waiting.popitem()
        self._copies[self._key(effect.name)] -= 1
        yield note("4.4.3", say("resolves", n=n, player=player, card=effect.name))
        yield from self._resolve(effect)
        self.priority_rule = "1.14.2.1"
        yield note("1.14.2.1", say("priority-returns"))

    def result(self) -> Result:
        waiting = [effect.name for effect in self.waiting.values()]
        undone = {name: cards for name, cards in (("negated", self.negated), ("failed", self.failed)) if cards}
        return {"resolved": self.resolved, "waiting": waiting, "priority": self.priority, **undone}

    def _add(self, effect: Effect) -> None:
        self._entered += 1
        self.waiting[self._entered] = effect
        self._copies[self._key(effect.name)] += 1
        self._places.setdefault(self._key(effect.name), []).append(self._entered)

    def _trigger(self, ability: str) -> Step:
        self._add(Effect(ability))
        return note("6.3.2", say("triggers", ability=ability))

    def _resolve(self, effect: Effect) -> Iterator[Step]:
        self.resolved.append(effect.name)
        if self.waiting:
            yield note("4.4.3.1", say("most-recent", card=effect.name, count=len(self.waiting)))
        if effect.negates in self.waiting:
            self.negated.append(self.waiting.pop(effect.negates).name)
            self._copies[self._key(self.negated[-1])] -= 1
            yield note("6.10.2", say("negated", card=self.negated[-1]))
        elif effect.negates is not None and self.book.reading("invalid-selection") == "fails":
            self.failed.append(effect.name)
            yield note("6.7.1.2", say("fails", card=effect.name))
        elif effect.negates is not None:
            yield note("1.13.1.1", say("does-the-rest", card=effect.name))
        if effect.trigger:
            yield self._trigger(effect.trigger)


@check(
    "batch",
    Plays,
    say,
    enforces=(
        *("4.4.3", "4.4.3.1", "1.14.2.1", "1.14.3", "1.14.4", "1.14.6"),
        *("1.13.1", "1.13.1.1", "6.2.1", "6.3.2", "6.7.1.2", "6.10.2"),
        *("4.4.4.1", "4.4.4.2", "4.4.4.4", "6.6.1", "1.7.1.1.1", "3.6.1"),
    ),
    open_points=("when-you-play", "invalid-selection"),
)
def one_card_resolves_each_time_both_pass(given: Plays, book: Rules) -> Steps:
    _refuse_unclear(given.plays, book)
    batch = Batch(book)
    if not given.plays:
        yield note("1.14.3", say("nothing-yet"))
    for n, play in enumerate(given.plays, 1):
        kind = _kind(play, book)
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


def _known_as(name: str, book: Rules) -> str:
    """A card goes by its number as well as by its name."""
    card = book.cards.numbered(name)
    return fold(card.name if card else name)


def _kind(play: Play, book: Rules) -> Kind | None:
    """None for a pass."""
    if play.passes or play.kind:
        return play.kind
    if play.source == "damage" or is_flip(play.card or "", book):
        return "flip"
    return "card" if book.cards.find(play.card or "") else kind_named(play.card or "")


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
        yield assume("6.2.1", say("if-paid"))
        yield assume("1.13.1", say("if-no-other-selection"), "negates", "trigger", item=n, rare=True)
        batch.priority = play.player
        yield from batch.play(n, card, batch.latest(play.negates) if play.negates else None, play.trigger)
    if kind:
        yield assume("3.6.1", say("if-no-other-flip"), "kind", "from", item=n, rare=True)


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
    if play.negates and batch.latest(play.negates) is None:
        yield breach("1.13.1", say("nothing-to-negate", n=n, card=play.card, target=play.negates))


def _refuse_unclear(plays: tuple[Play, ...], book: Rules) -> None:
    names = {_known_as(name, book): name for play in plays for name in (play.card, play.trigger) if name}
    for n, play in enumerate(plays, 1):
        unclear = play.negates or play.trigger or play.kind if play.passes else not is_one_card(play.card or "")
        if play.passes == bool(play.card or play.kind) or unclear:
            raise JudgeError(say("card-or-pass", n=n))
        if play.negates and _known_as(play.negates, book) not in names:
            raise JudgeError(unknown(say("unknown-card"), play.negates, names.values()))
