"""The exchange of Techniques: whose word it is, when a chain closes, and who may start the next."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulings.checks.kit import (
    Catalog,
    JudgeError,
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
    of_another_type,
)
from rulings.games.naruto.formation import not_ninjas
from rulings.games.naruto.names import OPPONENT, Player, is_printed, term
from rulings.games.naruto.resolution import LOST_TARGET, Play, Techniques

say = Catalog(__file__)

_RULES = ("5.1.1", "5.1.3", "5.2.2", "5.2.3", "5.2.4", "5.2.5", "5.2.6", "5.3.1", "5.3.2", "5.3.3", "5.3.4", "5.3.5")
_NOT_ONE_TECHNIQUE = re.compile(
    r"^(pass(e|es|ed)?|forfeits?|forfait|concedes?|abandon(ne)?)\b|\b(pass(e|es|ed)?|nothing|rien)\W*$"
    r"|^(no|none|non|aucune?)$|, ?(a|i|(in)?acti(f|ve)) "
)


class Plays(Situation, frozen=True):
    plays: list[Play]


@check("chain", Plays, say, enforces=_RULES, open_points=["next-chain", LOST_TARGET])
def chain(said: Plays, book: Rules) -> Steps:
    exchange = _Exchange(said.plays, book)
    steps = [step for position, play in enumerate(said.plays, 1) for step in exchange.hear(position, play)]
    yield from steps
    yield from exchange.finish()
    yield from _guesses(said.plays, exchange.last_start, book)
    if any(step.status == "illegal" for step in steps):
        yield note(None, say("if-they-stood"))
    return {"resolved": exchange.techniques.resolved}


def _guesses(plays: Sequence[Play], last_start: int, book: Rules) -> Iterator[Step]:
    used = [(position, play) for position, play in enumerate(plays, 1) if play.technique]
    for position, play in used:
        yield assume("5.1.1", say("if-usable"))
        yield assume("5.1.1", say("if-usable"), "user", item=position)
        if play.target and position < last_start:
            # What an earlier chain did decides who is left for a later one.
            fields = ("effect", "owner", "inapplicable", "all")
            yield assume("5.1.3", say("if-nobody-else-left"), *fields, item=position, rare=True)
    for (_, before), (position, play) in pairwise(used):
        if not book.holds("erratum-1") and play.player == before.player:
            yield assume("5.2.3", say("if-not-at-once"), "simultaneous", item=position, rare=True)


class _Exchange:
    """A play out of turn is named and then left to stand, so that every later breach is found too."""

    def __init__(self, plays: Sequence[Play], book: Rules) -> None:
        self.techniques = Techniques(plays, book)
        self.last_start = 0
        """The play that started the latest chain."""
        self._book = book
        self._takes_turns = book.holds("erratum-1")
        self._priority: Player = "active"
        self._passed: Player | None = None
        self._starters: list[Player] = []
        self._over = False

    def hear(self, position: int, play: Play) -> Iterator[Step]:
        if play.passes == bool(play.technique) or (play.passes and (play.user or play.target or play.effect)):
            raise JudgeError(say("technique-or-pass", n=position))
        if _NOT_ONE_TECHNIQUE.search(fold(play.technique or "")) and not is_printed(play.technique or "", self._book):
            raise JudgeError(say("one-play-each", n=position))
        if play.to and not play.counters:
            raise JudgeError(say("to-needs-counter", n=position))
        if play.passes:
            yield from self._pass(position, play.player)
            return
        yield from self._add(position, play) if self.techniques.chain else self._start(position, play)
        yield from not_ninjas("5.1.1", [play.user] if play.user else [], self._book)
        if other := of_another_type(self._book.cards, play.technique or "", "Technique", "Ninja"):
            yield doubt("5.2.3", say("not-a-technique", n=position, card=other.label))
        yield from self.techniques.use(position, play)
        self._priority, self._passed = OPPONENT[play.player], None

    def finish(self) -> Iterator[Step]:
        """Say whose word it is, and take the last passes as given."""
        if self.techniques.chain:
            yield note("5.2.3", say("next-word" if self._takes_turns else "either-may-add", who=term(self._priority)))
            yield note("5.2.4", say("passes-implied", chain=len(self._starters)))
            yield from self._close()
        if self._over or not self._takes_turns:
            return
        number, who = len(self._starters) + 1, term(self._priority)
        yield note(self._priority_rule(), say("next-chain", who=who, chain=number))
        if self._starters and not self._passed and self._opener("alternate") != self._opener("non-starter"):
            yield note("5.2.6", say("next-chain-open", who=term(OPPONENT[self._priority])))

    def _pass(self, position: int, player: Player) -> Iterator[Step]:
        if self._over:
            return
        if self._takes_turns and player != self._priority:
            yield self._out_of_turn(position, player)
        else:
            rule = self._priority_rule() if self._takes_turns else "5.2.4"
            yield note(rule, say("passes", n=position, who=term(player)))
        if self._passed != OPPONENT[player]:
            self._priority, self._passed = OPPONENT[player], player
        elif self.techniques.chain:
            yield note("5.2.4", say("closed", chain=len(self._starters)))
            yield from self._close()
        else:
            self._over = True
            yield note("5.2.4", say("exchange-over"))

    def _start(self, position: int, play: Play) -> Iterator[Step]:
        number, who = len(self._starters) + 1, term(play.player)
        starts = say("starts", n=position, who=who, technique=play.technique, chain=number)
        if self._starters and not self._takes_turns:
            yield breach("5.2.5", say("one-chain-only", n=position, technique=play.technique))
        elif self._over:
            too_late = say("after-the-end", n=position, technique=play.technique)
            yield Step("illegal", "5.2.4", too_late, standing="inferred")
        elif not self._takes_turns:
            yield note("5.2.3", starts)
        else:
            if self._starters:
                yield note("5.2.5", say("another-chain"))
            in_turn = play.player == self._priority
            yield note(self._priority_rule(), starts) if in_turn else self._out_of_turn(position, play.player)
        self._starters.append(play.player)
        self.last_start = position
        self._over = False

    def _add(self, position: int, play: Play) -> Iterator[Step]:
        last = next(reversed(self.techniques.chain.values())).play.player
        if self._takes_turns and play.player != self._priority:
            yield self._out_of_turn(position, play.player)
        elif not self._takes_turns and play.simultaneous and play.player == last:
            yield breach("5.2.3", say("must-yield", n=position, who=term(play.player)))
        else:
            yield note("5.2.3", say("adds", n=position, who=term(play.player), technique=play.technique))

    def _close(self) -> Iterator[Step]:
        yield from self.techniques.resolve()
        self._priority, self._passed = self._opener(self._book.reading("next-chain")), None

    def _opener(self, reading: str | None) -> Player:
        """Who has priority for the chain that comes next."""
        if reading == "non-starter":
            return OPPONENT[self._starters[-1]]
        return "inactive" if len(self._starters) % 2 else "active"

    def _priority_rule(self) -> str:
        return "5.2.3" if self.techniques.chain else "5.2.6" if self._starters else "5.2.2"

    def _out_of_turn(self, position: int, player: Player) -> Step:
        message = say("out-of-turn", n=position, who=term(player), other=term(self._priority))
        return breach(self._priority_rule(), message)
