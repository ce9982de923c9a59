"""The batch as it stands: what waits in it, what has resolved, and who has priority."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from rulings.checks.kit import Catalog, Result, Rules, Step, fold, note
from rulings.games.bakugan.players import OPPONENT, Player, named

say = Catalog(__file__)


class Effect(Struct, frozen=True):
    name: str
    negates: int | None = None
    """The place of the effect that it negates."""
    trigger: str | None = None
    """The ability that enters the batch once it has resolved."""
    loses_selection: bool = False


class Batch:
    def __init__(self, book: Rules) -> None:
        self.book = book
        self._key = partial(known_as, book=book)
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

    def play(self, n: int, card: str, negates: int | None, trigger: str | None, *, is_lost: bool) -> Iterator[Step]:
        at_once = self.book.reading("when-you-play") == "when-played"
        if negates is not None and self._copies[self._key(target := self.waiting[negates].name)] > 1:
            yield note("1.13.1", say("latest-assumed", n=n, card=card, target=target))
        self._add(Effect(card, negates, None if at_once else trigger, is_lost))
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
        elif effect.negates is not None or effect.loses_selection:
            lost = say("lost-selection" if effect.negates is None else "lost-negated", card=effect.name)
            if self.book.reading("invalid-selection") == "fails":
                self.failed.append(effect.name)
                yield note("6.7.1.2", say("fails", lost=lost))
            else:
                yield note("1.13.1.1", say("does-the-rest", lost=lost))
        if effect.trigger:
            yield self._trigger(effect.trigger)


def known_as(name: str, book: Rules) -> str:
    """A card goes by its number as well as by its name."""
    card = book.cards.numbered(name)
    return fold(card.name if card else name)
