"""The batch: who has priority, and what resolves when."""

from collections import Counter
from collections.abc import Iterator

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
    breach,
    check,
    fold,
    note,
    unknown,
)
from rulings.games.bakugan.players import OPPONENT, PASS_WORDS, PLAYER_WORDS, Player, is_one_card, named

say = Catalog(__file__)


class Play(Situation, frozen=True):
    player: Player
    card: Name | None = None
    passes: bool = field(default=False, name="pass")
    negates: Name | None = None
    trigger: Name | None = None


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
        self.waiting: dict[int, Effect] = {}
        self.resolved: list[str] = []
        self.negated: list[str] = []
        self.failed: list[str] = []
        self.priority: Player = "starting"
        self.priority_rule = "1.14.3"
        self.just_passed = False
        self._entered = 0
        self._places: dict[str, list[int]] = {}
        self._copies: Counter[str] = Counter()

    def latest(self, name: str) -> int | None:
        """The place of the most recent effect of that name that still waits."""
        places = self._places.get(fold(name), [])
        while places and places[-1] not in self.waiting:
            places.pop()
        return places[-1] if places else None

    def play(self, n: int, card: str, negates: int | None, trigger: str | None) -> Iterator[Step]:
        at_once = self.book.reading("when-you-play") == "when-played"
        if negates is not None and self._copies[fold(target := self.waiting[negates].name)] > 1:
            yield note("1.13.1", say("latest-assumed", n=n, card=card, target=target))
        self._add(Effect(card, negates, None if at_once else trigger))
        self.priority_rule, self.just_passed = "1.14.4", False
        yield note("1.14.4", say("plays", n=n, player=named(self.priority), card=card))
        if trigger and at_once:
            yield self._trigger(trigger)

    def pass_priority(self, n: int) -> Iterator[Step]:
        player = named(self.priority)
        if not self.just_passed:
            self.priority, self.priority_rule, self.just_passed = OPPONENT[self.priority], "1.14.3", True
            yield note("1.14.3", say("passes", n=n, player=player, opponent=named(self.priority)))
            return
        self.priority, self.just_passed = "starting", False
        if not self.waiting:
            yield note("1.14.6", say("step-ends", n=n, player=player))
            return
        _, effect = self.waiting.popitem()
        self._copies[fold(effect.name)] -= 1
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
        self._copies[fold(effect.name)] += 1
        self._places.setdefault(fold(effect.name), []).append(self._entered)

    def _trigger(self, ability: str) -> Step:
        self._add(Effect(ability))
        return note("6.3.2", say("triggers", ability=ability))

    def _resolve(self, effect: Effect) -> Iterator[Step]:
        self.resolved.append(effect.name)
        if self.waiting:
            yield note("4.4.3.1", say("most-recent", card=effect.name, count=len(self.waiting)))
        if effect.negates in self.waiting:
            self.negated.append(self.waiting.pop(effect.negates).name)
            self._copies[fold(self.negated[-1])] -= 1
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
    ),
    open_points=("when-you-play", "invalid-selection"),
    aliases=PLAYER_WORDS
    | PASS_WORDS
    | {"coups": "plays", "carte": "card", "annule": "negates", "declenche": "trigger"},
)
def one_card_resolves_each_time_both_pass(given: Plays, book: Rules) -> Steps:
    _refuse_unclear(given.plays)
    batch = Batch(book)
    if not given.plays:
        yield note("1.14.3", say("nothing-yet"))
    for n, play in enumerate(given.plays, 1):
        if breaches := list(_breaches(batch, n, play)):
            yield from breaches
            if play.card:
                yield note("7.8.1.3", say("taken-back", card=play.card))
            if rest := len(given.plays) - n:
                yield note(None, say("not-judged", count=rest))
            break
        if play.card:
            yield from batch.play(n, play.card, batch.latest(play.negates) if play.negates else None, play.trigger)
        else:
            yield from batch.pass_priority(n)
    return batch.result()


def _breaches(batch: Batch, n: int, play: Play) -> Iterator[Step]:
    if play.player != batch.priority:
        why = say(f"because-{batch.priority_rule.replace('.', '-')}", holder=named(batch.priority))
        yield breach(batch.priority_rule, say("out-of-turn", n=n, player=named(play.player), why=why))
        if play.card:
            yield breach("6.2.1", say("needs-priority", card=play.card))
    if play.negates and batch.latest(play.negates) is None:
        yield breach("1.13.1", say("nothing-to-negate", n=n, card=play.card, target=play.negates))


def _refuse_unclear(plays: tuple[Play, ...]) -> None:
    names = {fold(name): name for play in plays for name in (play.card, play.trigger) if name}
    for n, play in enumerate(plays, 1):
        unclear = play.negates or play.trigger if play.passes else not is_one_card(play.card or "")
        if play.passes == bool(play.card) or unclear:
            raise JudgeError(say("card-or-pass", n=n))
        if play.negates and fold(play.negates) not in names:
            raise JudgeError(unknown(say("unknown-card"), play.negates, names.values()))
