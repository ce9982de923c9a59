"""An event's lists set against its players: one deck a player, with the head judge's decisions applied."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from msgspec.structs import replace

from rulings.cards.finder import finder_of
from rulings.checks.verdicts import Finding, Status
from rulings.decks.checked import MAIN, SIDE, CheckedDeck
from rulings.decks.desk import Desk
from rulings.decks.piles import player_key
from rulings.decks.settling import Settled
from rulings.decks.submissions import Submission
from rulings.decks.swaps import Swap
from rulings.events.decisions import Decision, digest, read_decisions, readings_of, record_choice, record_lines
from rulings.events.folder import LISTS, find_file
from rulings.events.notes import clock, is_login
from rulings.events.players import Player, Roster, read_players
from rulings.events.resubmissions import Pick, differences, on_one_clock, pick_list, when, with_zone
from rulings.events.settings import Event
from rulings.events.settlements import DoubtfulLine, copies_in, doubtful_lines, refuse_misfit, settled_lines
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message
from rulings.text.spelling import fold, nearest, unknown

say = Catalog(__file__)

_COMPARED = 10
_SUGGESTED = 200
_DAY = datetime.timedelta(days=1)


class Doubts(NamedTuple):
    """What is still to decide for a player. Of several lists, one is chosen before any line is settled."""

    deck: CheckedDeck
    lists: list[str]
    lines: list[DoubtfulLine]


class _Entered(NamedTuple):
    sent: Submission
    deck: CheckedDeck


def lists_folder(event: Event) -> Path:
    return find_file(event.folder, LISTS, "listes") or event.folder / LISTS


class Registration:
    def __init__(self, event: Event, desk: Desk, submissions: Iterable[Submission]) -> None:
        self._event, self._desk, self._book = event, desk, desk.books[0]
        self._players = read_players(event.folder)
        entered = [_Entered(sent, desk.check(sent)) for sent in submissions]
        self._roster = Roster(self._players or (), {player_key(deck.player) for _, deck in entered})
        self._read_decisions()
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
        damaged = [*self._record.damaged.items()][:_COMPARED]
        notices = [say("damaged", number=n, why=error.text(self._book.lang)) for n, error in damaged]
        if (deadline := self._event.deadline) and not self._event.zone:
            times = (with_zone(each.sent.sent, each.sent.sent_as) for lists in self._lists.values() for each in lists)
            if any(abs(time.replace(tzinfo=None) - deadline) < _DAY for time in times if time and time.tzinfo):
                notices.append(say("no-zone"))
        return [self._book.say(notice) for notice in notices]

    def players(self, part: str | None = None) -> list[str]:
        """Those who sent a list, or the one whom `part` names."""
        return sorted(map(self._name, [self._find(part)] if part else self._lists), key=player_key)

    def named(self, part: str) -> list[str]:
        """The players, with a list or without, whom a name, a nickname or a part of one may stand for."""
        return [self._name(key) for key in self._keys_like(part)]

    def doubts(self, player: str) -> Doubts:
        key = self._find(player)
        pick, _ = self._pick(key)
        lists = self._lists[key]
        sent, deck = lists[pick.position]
        choices = [self._book.say(each) for each in self._ranked(key)] if pick.doubt else []
        return Doubts(self._deck_of(key), choices, [] if choices[1:] else [*doubtful_lines(self._desk, sent, deck)])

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
            raise JudgeError(say("which-list", player=self._name(key), lists=self._ranked(key)))
        record_choice(self._event.folder, author, self._name(key), matches[0].sent, [each.sent for each in lists])
        return self._afresh(key)

    def settle(self, player: str, lines: range, word: Settled, author: str) -> CheckedDeck:
        """Say what some lines of the list that counts stand for."""
        key, line = self._find(player), lines[0]
        sent = self._list_that_counts(key)
        refuse_misfit(self._desk, sent, lines, word)
        # A card and a count may be given one after the other.
        if (word.card or word.count) and (earlier := settled_lines(sent, self._decisions_on(key, sent)).get(line)):
            word = Settled(word.card or earlier.card or None, word.count or earlier.count or None)
        read = [each for each in self._desk.check(sent, {line: word}).lines if each.line == line]
        if (word.card or word.count) and not read:
            raise JudgeError(say("no-card-there"), sent.source, line)
        if word.card and len(read) == 1 and read[0].card:
            word = replace(word, card=read[0].card.number)
        record_lines(self._event.folder, author, self._name(key), sent, lines, word)
        return self._afresh(key)

    def swap(self, player: str, line: int, card: str, instead_of: str, count: int | None, author: str) -> CheckedDeck:
        """Make the change that a line asks for. Either card may be empty, and a line may ask for several changes."""
        key, lines = self._find(player), range(line, line + 1)
        sent = self._list_that_counts(key)
        settled = settled_lines(sent, self._decisions_on(key, sent))
        new, old = (self._numbered(typed) for typed in (card, instead_of))
        earlier = settled.get(line, Settled()).swaps
        others = tuple(each for each in earlier if (each.instead_of or each.card) != (old or new))
        before = self._desk.check(sent, settled | {line: Settled(swaps=others)})
        copies = (
            copies_in(before, *(found for book in self._desk.books for found in book.cards.find(old))) if old else 1
        )
        word = Settled(swaps=(*others, Swap(new, old, count or copies or 1)))
        refuse_misfit(self._desk, sent, lines, word)
        self._desk.check(sent, settled | {line: word})
        record_lines(self._event.folder, author, self._name(key), sent, lines, word)
        return self._afresh(key)

    def _numbered(self, typed: str) -> str:
        """A card by its number, which lasts longer than a spelling of its name."""
        found = (finder_of(book.cards).find(typed) for book in self._desk.books if typed)
        cards = [card for mention in found if mention and not mention.slipped for card in mention.cards]
        return cards[0].number if len(cards) == 1 else typed

    def _list_that_counts(self, key: str) -> Submission:
        pick, _ = self._pick(key)
        if pick.doubt and len(self._lists[key]) > 1:
            raise JudgeError(say("choose-first", player=self._name(key)))
        return self._lists[key][pick.position].sent

    def _read_decisions(self) -> None:
        self._record = read_decisions(self._event.folder)
        self._decisions: dict[str, list[Decision]] = {}
        for decision in self._record.records.values():
            self._decisions.setdefault(self._roster.key(decision.player), []).append(decision)

    def _decisions_on(self, key: str, sent: Submission) -> list[Decision]:
        """The first release took a message's player from the name of its file."""
        stem = self._roster.key(sent.stem)
        former = self._decisions.get(stem, []) if stem != key and (sent.formerly or sent.is_message) else []
        digests = {digest(reading) for reading in readings_of(sent)} if former else ()
        return [*(decision for decision in former if decision.digest in digests), *self._decisions.get(key, ())]

    def _afresh(self, key: str) -> CheckedDeck:
        self._read_decisions()
        self._lists[key] = [self._settled(key, each) for each in self._lists[key]]
        return self._deck_of(key)

    def _keys_like(self, part: str) -> list[str]:
        return [key for key in self._roster.keys_like(part, self._lists) if key in self._lists or key in self._missing]

    def _find(self, player: str) -> str:
        keys = self._keys_like(player)
        if not keys:
            raise JudgeError(unknown(say("unknown-player"), player, map(self._name, self._lists)))
        if keys[1:]:
            raise JudgeError(say("which-player", typed=player, players=[self._name(key) for key in keys[:_COMPARED]]))
        if keys[0] in self._missing:
            raise JudgeError(say("sent-nothing", player=self._name(keys[0])))
        return keys[0]

    def _ranked(self, key: str) -> list[Message]:
        decks = enumerate(self._timed(key), 1)
        return [say("ranked", rank=rank, source=deck.source, when=when(deck)) for rank, deck in decks]

    def _timed(self, key: str) -> list[CheckedDeck]:
        lists = self._lists[key]
        return on_one_clock([each.deck for each in lists], [each.sent.sent_as for each in lists], self._event.zone)

    def _name(self, key: str) -> str:
        if key in self._registered:
            return self._registered[key][0].name
        names = [each.deck.player for each in self._lists[key]]
        return next((name for name in names if player_key(name) == key), names[0])

    def _settled(self, key: str, entered: _Entered) -> _Entered:
        sent = entered.sent
        about_lines = [decision for decision in self._decisions_on(key, sent) if decision.line is not None]
        if not about_lines:
            return entered
        settled = settled_lines(sent, about_lines)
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
        decisions = self._decisions_on(key, lists[-1].sent)
        choice = next((decision for decision in reversed(decisions) if decision.among), None)
        for reading in (0, -1) if choice else ():
            digests = [digest(readings_of(each.sent)[reading]) for each in lists]
            if choice and sorted(digests) == sorted(choice.among) and choice.digest in digests:
                said = "chosen-unsigned" if is_login(choice.author) else "chosen"
                return Pick(digests.index(choice.digest)), say(said, author=choice.author, time=clock(choice.time))
        pick = pick_list(self._timed(key), [each.sent.sent_as for each in lists], self._event.deadline)
        return pick, say("lapsed-choice") if choice else None

    def _deck_of(self, key: str) -> CheckedDeck:
        decks = self._timed(key)
        pick, choice = self._pick(key)
        deck = replace(self._lists[key][pick.position].deck, player=self._name(key))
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
