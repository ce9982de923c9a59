"""The Techniques of an exchange: what each aims at when it is used, and what becomes of it when its chain closes."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import Literal

from msgspec import Struct, field

from rulings.checks.kit import Catalog, Message, Name, Rules, Situation, Step, breach, doubt, note
from rulings.games.naruto.names import OPPONENT, Player, both_printed, in_full, known_as, spelt

say = Catalog(__file__)

Outcome = Literal["applied", "cancelled", "countered"]

_THE_USER = ("user", "the user", "utilisateur", "l'utilisateur")


class Play(Situation, frozen=True):
    player: Player
    technique: Name | None = None
    user: Name | None = None
    target: Name | None = None
    effect: Literal["remove", "return"] | None = None
    passes: bool = field(name="pass", default=False)
    owner: Player | None = None
    inapplicable: bool = False
    simultaneous: bool = False


class _Ninja(Struct, frozen=True):
    name: str
    camp: Player | None
    assumed: bool = False
    """Both camps have a Ninja of this name, and the play does not say which it means."""


class _Link(Struct, frozen=True):
    position: int
    play: Play
    target: _Ninja | int | None
    """A Ninja, or the position of a Technique in the plays."""


_NOT_IN_THE_CHAIN = 0
"""Plays are counted from 1."""


class Techniques:
    """The open chain, what earlier chains have resolved, and the Ninjas that they have removed."""

    def __init__(self, plays: Sequence[Play], book: Rules) -> None:
        self.chain: dict[int, _Link] = {}
        self.resolved: list[dict[str, object]] = []
        self._book = book
        self._key = partial(known_as, book=book)
        self._latest: dict[str, dict[Player, int]] = {}
        self._gone: dict[str, dict[Player | None, _Ninja]] = {}
        self._words_of_gone: dict[str, str] = {}
        self._techniques = {self._key(play.technique) for play in plays if play.technique}
        self._camps: dict[str, set[Player]] = {}
        for play in plays:
            for name, camp in ((play.user, play.player), (play.target, play.owner)):
                if name and camp:
                    self._camps.setdefault(self._key(name), set()).add(camp)

    def use(self, position: int, play: Play) -> Iterator[Step]:
        if play.user and (yield from self._has_left(_Ninja(play.user, play.player), "5.1.1")):
            yield breach("5.1.1", say("user-had-left", n=position, user=play.user, technique=play.technique))
        target = yield from self._aim(position, play)
        self.chain[position] = _Link(position, play, target)
        self._latest.setdefault(self._key(play.technique or ""), {})[play.player] = position

    def resolve(self) -> Iterator[Step]:
        links = list(reversed(self.chain.values()))
        yield note("5.3.1", say("in-reverse", techniques=[link.play.technique for link in links]))
        for link in links:
            outcome = yield from self._settle(link)
            self.chain.pop(link.position, None)
            zone = "hand" if outcome == "countered" else "chakra"
            self.resolved.append({"technique": link.play.technique, "outcome": outcome, "zone": zone})
        self._latest.clear()

    def _aim(self, position: int, play: Play) -> Generator[Step, None, _Ninja | int | None]:
        if play.target is None:
            if play.effect:
                yield doubt("5.1.3", say("no-target", n=position, technique=play.technique))
            return None
        name = self._key(play.target)
        if play.effect == "return" or (name in self._techniques and name not in self._camps):
            if play.effect == "remove":
                yield doubt("5.1.3", say("removes-technique", n=position, target=play.target))
            return (yield from self._aim_at_technique(position, play, play.target))
        ninja = self._ninja_meant(play, play.target)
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
        slips = (self._key(card.name) for card in self._book.cards.slip(name))
        return in_full(name, reversed(self._latest)) or next((meant for meant in slips if meant in self._latest), None)

    def _bad_target(self, why: Message) -> Iterator[Step]:
        yield breach("5.1.3", why)
        if self._book.holds("6.1"):
            yield note("6.1", say("checked-on-use"))

    def _ninja_meant(self, play: Play, target: str) -> _Ninja:
        if play.user and spelt(target) in _THE_USER:
            return _Ninja(play.user, play.player)
        camps = {play.owner} if play.owner else self._camps.get(self._key(target), set())
        if len(camps) > 1:
            return _Ninja(target, OPPONENT[play.player] if play.effect else play.player, assumed=True)
        return _Ninja(target, next(iter(camps), None))

    def _settle(self, link: _Link) -> Generator[Step, None, Outcome]:
        play, technique = link.play, link.play.technique
        if link.position not in self.chain:
            yield note("5.3.5", say("countered", technique=technique))
            return "countered"
        if reason := (yield from self._why_it_fails(link)):
            yield note("5.3.3", say("cancelled", technique=technique, reason=reason))
            return "cancelled"
        yield note("5.3.2", self._apply(link))
        if play.effect == "remove" and isinstance(link.target, _Ninja) and link.target.assumed:
            yield note(None, say("taken-as-opposing", ninja=link.target.name))
        return "applied"

    def _why_it_fails(self, link: _Link) -> Generator[Step, None, Message | None]:
        play, target = link.play, link.target
        if isinstance(target, _Ninja) and (yield from self._has_left(target, "5.3.3")):
            return say("target-gone", target=target.name)
        if isinstance(target, int) and target not in self.chain:
            return say("technique-gone", target=play.target)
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

    def _apply(self, link: _Link) -> Message:
        play, target = link.play, link.target
        if play.effect == "return" and isinstance(target, int):
            countered = self.chain.pop(target).play.technique
            return say("counters", technique=play.technique, target=countered, n=target)
        if play.effect == "remove" and isinstance(target, _Ninja):
            self._gone.setdefault(self._key(target.name), {})[target.camp] = target
            self._words_of_gone |= dict.fromkeys(self._key(target.name).split(), target.name)
            return say("removes", technique=play.technique, target=target.name)
        return say("applied", technique=play.technique)

    def _has_left(self, ninja: _Ninja, rule: str) -> Generator[Step, None, bool]:
        name = self._key(ninja.name)
        if gone := self._gone.get(name, {}):
            if ninja.assumed or any(other.assumed for other in gone.values()):
                yield doubt(rule, say("namesakes", ninja=ninja.name))
        elif words := [word for word in name.split() if word in self._gone or name in self._words_of_gone]:
            other = self._words_of_gone[words[0]]
            if not both_printed(name, other, self._book):
                yield doubt(rule, say("maybe-the-same", ninja=ninja.name, gone=other))
        return ninja.camp in gone
