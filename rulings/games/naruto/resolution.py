"""The Techniques of an exchange: what each aims at when it is used, and what becomes of it when its chain closes."""

import re
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct, field

from rulings.checks.kit import (
    Catalog,
    Message,
    Name,
    Rules,
    Situation,
    Step,
    assume,
    breach,
    doubt,
    note,
    printed_as,
    suppose,
)
from rulings.games.naruto.names import OPPONENT, Player, is_printed, is_several, known_as, resembling, spelt

say = Catalog(__file__)

Outcome = Literal["applied", "cancelled", "countered"]
Zone = Literal["hand", "chakra", "discard-pile", "deck"]

LOST_TARGET = "lost-target"

_THE_USER = ("user", "the user", "utilisateur", "l'utilisateur")
_A_GROUP = re.compile(r"\b(tous|toutes|all|ninjas|equipes?|teams?|et|and)\b|[&+/]")


class Play(Situation, frozen=True):
    player: Player
    technique: Name | None = None
    user: Name | None = None
    target: Name | list[Name] | None = None
    effect: Literal["remove", "counter", "return", "other"] | None = None
    to: Zone | None = None
    passes: bool = field(name="pass", default=False)
    owner: Player | None = None
    inapplicable: bool = False
    simultaneous: bool = False
    aims_at_all: bool = field(name="all", default=False)

    @property
    def counters(self) -> bool:
        return self.effect in ("counter", "return")


class _Ninja(Struct, frozen=True):
    name: str
    camp: Player | None
    assumed: bool = False
    """Both camps have a Ninja of this name, and the play does not say which it means."""


class _Link(Struct, frozen=True):
    position: int
    play: Play
    targets: Sequence[tuple[str, _Ninja | int]]
    """Each one's name, with the Ninja, or with the position of the Technique in the plays."""


_NOT_IN_THE_CHAIN = 0
"""Plays are counted from 1."""


def survives(targets_left: int, book: Rules) -> bool:
    """Whether a Technique that has lost a chosen target still applies to those left."""
    return bool(targets_left) and book.reading(LOST_TARGET) == "remaining"


class Techniques:
    """The open chain, what earlier chains have resolved, and the Ninjas that they have removed."""

    def __init__(self, plays: Sequence[Play], book: Rules) -> None:
        self.chain: dict[int, _Link] = {}
        self.resolved: list[dict[str, object]] = []
        self._book = book
        self._key = partial(known_as, book=book)
        self._latest: dict[str, dict[Player, int]] = {}
        self._sent_to: dict[int, Zone] = {}
        self._gone: dict[str, dict[Player | None, _Ninja]] = {}
        self._techniques = {self._key(play.technique) for play in plays if play.technique}
        self._camps: dict[str, set[Player]] = {}
        for play in plays:
            for name, camp in ((play.user, play.player), *((name, play.owner) for name in self._targets_of(play))):
                if name and camp:
                    self._camps.setdefault(self._key(name), set()).add(camp)

    def use(self, position: int, play: Play) -> Iterator[Step]:
        if play.user and (yield from self._has_left(_Ninja(play.user, play.player), "5.1.1")):
            yield breach("5.1.1", say("user-had-left", n=position, user=play.user, technique=play.technique))
        if play.effect not in (None, "other") and not play.target:
            yield doubt("5.1.3", say("no-target", n=position, technique=play.technique))
        targets = []
        for name in self._targets_of(play):
            targets.append((name, (yield from self._aim(position, play, name))))
        if len({self._key(name) for name, _ in targets}) < len(targets):
            yield doubt("5.1.3", say("named-twice", n=position))
        # Another effect would want a Technique for its target; another owner, one of the other player's.
        fields = ("effect" if isinstance(aim, _Ninja) else "owner" for _, aim in targets)
        yield assume("5.1.3", say("if-valid-targets"), "target", *fields, item=position, rare=True)
        self.chain[position] = _Link(position, play, targets)
        self._latest.setdefault(self._key(play.technique or ""), {})[play.player] = position

    def resolve(self) -> Iterator[Step]:
        links = list(reversed(self.chain.values()))
        yield note("5.3.1", say("in-reverse", techniques=[link.play.technique for link in links]))
        for link in links:
            outcome = yield from self._settle(link)
            self.chain.pop(link.position, None)
            zone = self._sent_to.get(link.position, "chakra")
            self.resolved.append({"technique": link.play.technique, "outcome": outcome, "zone": zone})
        self._latest.clear()

    def _targets_of(self, play: Play) -> list[str]:
        """Commas part the targets, unless they are in the name of a card."""
        whole = ", ".join(play.target) if isinstance(play.target, list) else play.target or ""
        if self._key(whole) in self._techniques or is_printed(whole, self._book):
            return [whole]
        return (
            play.target
            if isinstance(play.target, list)
            else [name.strip() for name in whole.split(",") if name.strip()]
        )

    def _aim(self, position: int, play: Play, target: str) -> Generator[Step, None, _Ninja | int]:
        name = self._key(target)
        if play.counters or (name in self._techniques and name not in self._camps):
            if play.effect == "remove":
                yield doubt("5.1.3", say("removes-technique", n=position, target=target))
            return (yield from self._aim_at_technique(position, play, target))
        if is_several(target, self._book) or (
            _A_GROUP.search(spelt(target)) and not printed_as(self._book.cards, target).cards
        ):
            yield doubt("5.1.3", say("a-group", n=position, target=target))
        ninja = self._ninja_meant(play, target)
        if (yield from self._has_left(ninja, "5.1.3")):
            yield from self._bad_target(say("target-had-left", n=position, target=ninja.name))
        return ninja

    def _aim_at_technique(self, position: int, play: Play, target: str) -> Generator[Step, None, int]:
        name = self._key(target)
        played = self._latest.get(name, {})
        if len(played) > 1 and not play.owner:
            yield note(None, say("opposing-technique", n=position, target=target))
            return played[OPPONENT[play.player]]
        if found := [at for player, at in played.items() if play.owner in (None, player)]:
            return found[0]
        if name not in self._techniques and (near := self._nearly(name)):
            meant = self.chain[max(self._latest[near].values())]
            yield doubt("5.1.3", say("taken-for", n=position, target=target, meant=meant.play.technique))
            return meant.position
        yield from self._bad_target(say("not-in-chain", n=position, target=target))
        return _NOT_IN_THE_CHAIN

    def _nearly(self, name: str) -> str | None:
        """The name in the chain that this one shortens or misspells."""
        return next(iter(resembling(name, reversed(self._latest), self._book)), None)

    def _bad_target(self, why: Message) -> Iterator[Step]:
        yield breach("5.1.3", why)
        if self._book.holds("6.1"):
            yield note("6.1", say("checked-on-use"))

    def _ninja_meant(self, play: Play, target: str) -> _Ninja:
        if play.user and spelt(target) in _THE_USER:
            return _Ninja(play.user, play.player)
        camps = {play.owner} if play.owner else self._camps.get(self._key(target), set())
        if len(camps) > 1:
            return _Ninja(target, OPPONENT[play.player] if play.effect == "remove" else play.player, assumed=True)
        return _Ninja(target, next(iter(camps), None))

    def _settle(self, link: _Link) -> Generator[Step, None, Outcome]:
        technique = link.play.technique
        if link.position not in self.chain:
            yield note("5.3.5", say("countered", technique=technique, where=say(self._sent_to[link.position])))
            return "countered"
        left, lost = [], []
        for name, target in link.targets:
            if (yield from self._has_left(target, "5.3.3")) if isinstance(target, _Ninja) else target not in self.chain:
                lost.append(
                    say("target-gone", target=target.name)
                    if isinstance(target, _Ninja)
                    else say("technique-gone", target=name)
                )
            else:
                left.append(target)
        is_cancelled = lost and not (survives(len(left), self._book) or (left and link.play.aims_at_all))
        if reason := lost[0] if is_cancelled else (yield from self._why_else_it_fails(link.play)):
            yield note("5.3.3", say("cancelled", technique=technique, reason=reason))
            return "cancelled"
        if lost:
            rule = "6.3" if link.play.aims_at_all and self._book.holds("6.3") else "5.3.3"
            is_settled = rule == "6.3" or survives(len(left), self._book)
            yield (note if is_settled else doubt)(rule, say("goes-on", technique=technique, reason=lost[0]))
        yield from self._apply(link, left)
        return "applied"

    def _why_else_it_fails(self, play: Play) -> Generator[Step, None, Message | None]:
        if play.inapplicable:
            return say("inapplicable")
        if self._book.holds("erratum-1"):
            if play.player in self._gone.get(self._key(play.user or ""), {}):
                yield note("5.3.4", say("without-user", user=play.user, technique=play.technique))
        elif play.user is None:
            if self._gone:
                yield doubt("5.3.4", say("user-not-given", technique=play.technique))
        elif (yield from self._has_left(_Ninja(play.user, play.player), "5.3.4")):
            yield note("5.3.4", say("needs-user"))
            return say("user-gone", user=play.user)
        return None

    def _apply(self, link: _Link, targets: Sequence[_Ninja | int]) -> Iterator[Step]:
        play, ninjas = link.play, [target for target in targets if isinstance(target, _Ninja)]
        if play.effect == "remove" and ninjas:
            for ninja in ninjas:
                self._gone.setdefault(self._key(ninja.name), {})[ninja.camp] = ninja
            yield note("5.3.2", say("removes", technique=play.technique, target=[ninja.name for ninja in ninjas]))
            yield from (note(None, say("taken-as-opposing", ninja=ninja.name)) for ninja in ninjas if ninja.assumed)
        elif play.counters and targets:
            places = list(dict.fromkeys(target for target in targets if isinstance(target, int)))
            self._sent_to |= dict.fromkeys(places, play.to or "hand")
            countered = [self.chain.pop(place).play.technique for place in places]
            yield note("5.3.2", say("counters", technique=play.technique, target=countered, n=places))
            if play.effect == "counter":
                yield suppose("5.3.5", say("if-back-to-hand", technique=play.technique), "to", item=link.position)
        else:
            yield note("5.3.2", say("applied", technique=play.technique))

    def _has_left(self, ninja: _Ninja, rule: str) -> Generator[Step, None, bool]:
        name = self._key(ninja.name)
        if gone := self._gone.get(name, {}):
            if ninja.assumed or any(other.assumed for other in gone.values()):
                yield doubt(rule, say("namesakes", ninja=ninja.name))
        elif alike := resembling(name, self._gone, self._book):
            other = next(iter(self._gone[alike[0]].values()))
            yield doubt(rule, say("maybe-the-same", ninja=ninja.name, gone=other.name))
        return ninja.camp in gone
