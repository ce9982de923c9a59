"""An event's lists set against its players: one deck a player, with the head judge's decisions applied."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from msgspec.structs import replace

from rulings.checks.verdicts import Finding, Status
from rulings.decks.checked import MAIN, SIDE, CheckedDeck
from rulings.decks.desk import Desk
from rulings.decks.piles import player_key
from rulings.decks.submissions import Submission
from rulings.events.decisions import Decision, digest, first_line, read_decisions, record_card, record_choice
from rulings.events.folder import LISTS, find_file
from rulings.events.notes import clock
from rulings.events.players import Player, Roster, read_players
from rulings.events.resubmissions import Pick, differences, pick_list, when
from rulings.events.settings import Event
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold, nearest, unknown

say = Catalog(__file__)

_COMPARED = 10
_SUGGESTED = 200


class _Entered(NamedTuple):
    sent: Submission
    deck: CheckedDeck


def lists_folder(event: Event) -> Path:
    return find_file(event.folder, LISTS, "listes") or event.folder / LISTS


class Registration:
    def __init__(self, event: Event, desk: Desk, submissions: Iterable[Submission]) -> None:
        self._event, self._desk, self._book = event, desk, desk.books[0]
        self._players = read_players(event.folder)
        self._record = read_decisions(event.folder)
        entered = [_Entered(sent, desk.check(sent)) for sent in submissions]
        self._roster = Roster(self._players or (), {player_key(deck.player) for _, deck in entered})
        self._decisions: dict[str, list[Decision]] = {}
        for decision in self._record.records.values():
            self._decisions.setdefault(self._roster.key(decision.player), []).append(decision)
        self._registered: dict[str, list[Player]] = {}
        for player in self._players or ():
            self._registered.setdefault(player_key(player.name), []).append(player)
        self._lists: dict[str, list[_Entered]] = {}
        for each in entered:
            # Before the first list comes in, the folder is empty and every player is simply missing.
            if not (self._players and each.sent.source == str(lists_folder(event))):
                key = self._roster.owner(each.deck)
                self._lists.setdefault(key, []).append(self._settled(key, each))
        self._missing = {key: same[0] for key, same in self._registered.items() if key not in self._lists}

    def every_list(self) -> list[CheckedDeck]:
        """Each list on its own, with its settled lines."""
        return [each.deck for lists in self._lists.values() for each in lists]

    def decks(self) -> list[CheckedDeck]:
        """One deck for each player who is registered or sent a list."""
        return [*map(self._deck_of, self._lists), *map(self._without_list, self._missing.values())]

    def notices(self) -> list[str]:
        damaged = self._record.damaged.items()
        return [self._book.say(say("damaged", number=n, why=error.text(self._book.lang))) for n, error in damaged]

    def choose(self, player: str, wanted: str | None, author: str) -> CheckedDeck:
        """Make one of a player's lists count, named by its rank or its file. It may be left out if there is one."""
        key = self._find(player)
        lists = self._lists[key]
        typed = fold(PurePath(wanted).as_posix()) if wanted else None
        sources = [fold(PurePath(each.sent.source).as_posix()) for each in lists]
        matches = [
            each
            for rank, (each, source) in enumerate(zip(lists, sources, strict=True), 1)
            if typed in (None, str(rank), source) or source.endswith(f"/{typed}")
        ]
        if len(matches) != 1:
            ranked = [
                say("ranked", rank=n, source=deck.source, when=when(deck)) for n, (_, deck) in enumerate(lists, 1)
            ]
            raise JudgeError(say("which-list", player=self._name(key), lists=ranked))
        record_choice(self._event.folder, author, self._name(key), matches[0].sent, [each.sent for each in lists])
        return self._afresh(key)

    def settle(self, player: str, line: int, card: str, author: str) -> CheckedDeck:
        """Say which card a doubtful line of the list that counts is; none, if `card` is empty."""
        key = self._find(player)
        pick, _ = self._pick(key)
        if pick.doubt and len(self._lists[key]) > 1:
            raise JudgeError(say("choose-first", player=self._name(key)))
        sent = self._lists[key][pick.position].sent
        as_sent = self._desk.check(sent)
        remarked = {finding.line for finding in as_sent.findings}
        if not any(each.line == line and (each.card is None or line in remarked) for each in as_sent.lines):
            doubtful = sorted({f.line for f in as_sent.findings if f.status == "review" and f.line})
            raise JudgeError(say("other-lines" if doubtful else "no-doubt", lines=doubtful), sent.source, line)
        if sum(each.line == line for each in as_sent.lines) > 1:
            raise JudgeError(say("several-cards"), sent.source, line)
        found = next((each.card for each in self._desk.check(sent, {line: card}).lines if each.line == line), None)
        record_card(self._event.folder, author, self._name(key), sent, line, found.number if found and card else card)
        return self._afresh(key)

    def _afresh(self, key: str) -> CheckedDeck:
        decisions = read_decisions(self._event.folder).records.values()
        self._decisions[key] = [decision for decision in decisions if self._roster.key(decision.player) == key]
        self._lists[key] = [self._settled(key, each) for each in self._lists[key]]
        return self._deck_of(key)

    def _find(self, player: str) -> str:
        key = self._roster.key(player)
        if key in self._missing:
            raise JudgeError(say("sent-nothing", player=self._missing[key].name))
        if key not in self._lists:
            raise JudgeError(unknown(say("unknown-player"), player, map(self._name, self._lists)))
        return key

    def _name(self, key: str) -> str:
        if key in self._registered:
            return self._registered[key][0].name
        names = [each.deck.player for each in self._lists[key]]
        return next((name for name in names if player_key(name) == key), names[0])

    def _settled(self, key: str, entered: _Entered) -> _Entered:
        about_lines = [decision for decision in self._decisions.get(key, ()) if decision.line]
        if not about_lines:
            return entered
        sent, content = entered.sent, digest(entered.sent)
        settled = {
            (decision.line or 0) - (decision.first_line or 1) + first_line(sent): decision.card or ""
            for decision in about_lines
            if decision.digest == content
        }
        try:
            deck = self._desk.check(sent, settled)
        except JudgeError as error:
            return _Entered(sent, self._with(entered.deck, [("review", say("card-gone", why=error.message))]))
        lapsed = [] if settled else [decision for decision in about_lines if decision.digest == about_lines[-1].digest]
        notes = [say("lapsed-line", line=each.line, source=each.source) for each in lapsed]
        return _Entered(sent, self._with(deck, [("note", message) for message in notes]))

    def _pick(self, key: str) -> tuple[Pick, Message | None]:
        """The list that counts, and what became of the judge's choice, if there was one."""
        lists = self._lists[key]
        choice = next((decision for decision in reversed(self._decisions.get(key, ())) if decision.among), None)
        digests = [digest(each.sent) for each in lists] if choice else []
        if choice and sorted(digests) == sorted(choice.among) and choice.digest in digests:
            return Pick(digests.index(choice.digest)), say("chosen", author=choice.author, time=clock(choice.time))
        return pick_list([each.deck for each in lists], self._event.deadline), say("lapsed-choice") if choice else None

    def _deck_of(self, key: str) -> CheckedDeck:
        decks = [each.deck for each in self._lists[key]]
        pick, choice = self._pick(key)
        deck = replace(decks[pick.position], player=self._name(key))
        remarks: list[tuple[Status, Message]] = [("review", doubt) for doubt in self._register_doubts(key, deck)]
        if pick.doubt:
            remarks.append(("review", pick.doubt))
            if deck.verdict == "illegal" and any(other.verdict != "illegal" for other in decks):
                # The breach may be in a list that will not count.
                findings = (replace(f, status="review") if f.status == "illegal" else f for f in deck.findings)
                deck = replace(deck, verdict="review", findings=tuple(findings))
        remarks += [("note", message) for message in (choice, *self._comparisons(decks, pick)) if message]
        return self._with(deck, remarks)

    def _register_doubts(self, key: str, deck: CheckedDeck) -> Iterator[Message]:
        same = self._registered.get(key, [])
        if len(same) > 1:
            yield say("registered-twice", file=same[0].file.name, lines=[player.line for player in same])
        elif not same and self._players is not None and deck.verdict != "unreadable":
            # With hundreds missing, the register is the wrong one, and a guess would help nobody.
            few = len(self._missing) <= _SUGGESTED
            match = nearest(deck.player, (player.name for player in self._missing.values())) if few else None
            yield say("perhaps-registered" if match else "not-registered", player=deck.player, nearest=match)

    def _comparisons(self, decks: Sequence[CheckedDeck], pick: Pick) -> Iterator[Message]:
        shown = decks[pick.position]
        if len(decks) > 1 or pick.doubt:
            key = "shown" if pick.doubt else "counts"
            yield say(key, rank=pick.position + 1, count=len(decks), source=shown.source, when=when(shown))
        for rank, other in list(enumerate(decks, 1))[-_COMPARED:]:
            if other is not shown:
                change = differences(other, shown)
                key = "beside-unreadable" if other.verdict == "unreadable" else "beside"
                yield say(
                    key, rank=rank, source=other.source, when=when(other), verdict=say(other.verdict), change=change
                )

    def _without_list(self, player: Player) -> CheckedDeck:
        return CheckedDeck(
            source=f"{player.file}:{player.line}",
            player=player.name,
            named=True,
            sent=None,
            sent_or=None,
            game=self._book.game if len(self._desk.books) == 1 else None,
            verdict="review",
            counts={MAIN: 0, SIDE: 0},
            findings=(Finding(None, "review", self._book.say(say("no-list"))),),
            open_points=(),
            lines=(),
        )

    def _with(self, deck: CheckedDeck, remarks: Sequence[tuple[Status, Message]]) -> CheckedDeck:
        findings = [Finding(None, status, self._book.say(message)) for status, message in remarks]
        doubted = deck.verdict == "legal" and any(status == "review" for status, _ in remarks)
        return replace(deck, verdict="review" if doubted else deck.verdict, findings=(*findings, *deck.findings))
