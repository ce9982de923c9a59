"""The deck desk: from a list as it was sent to its verdict."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from types import MappingProxyType

from msgspec.structs import replace

from rulings.cards.card_list import Card
from rulings.cards.names import words_of
from rulings.checks.verdicts import Finding
from rulings.decks.card_lists import cards_by_game
from rulings.decks.checked import MAIN, SIDE, CardLine, CheckedDeck
from rulings.decks.listing import Held
from rulings.decks.matching import Fit
from rulings.decks.seat import NoDeck, Seat
from rulings.decks.settling import Settled
from rulings.decks.submissions import Row, Submission
from rulings.rules.rulebook import Rulebook
from rulings.text.language import Message

_TELLING_LINES = 200
_CLEAR_LEAD = 3
"""A list's game is told from its first lines, as soon as one game owns so many more of them than the next."""


class Desk:
    """Checks lists by one rulebook, or by the one of several that each list belongs to.

    `card_files` add to the games' card lists; a bad one raises `JudgeError`. Keep one desk for many lists.
    """

    def __init__(self, books: Sequence[Rulebook], card_files: Sequence[Path] = ()) -> None:
        self.books = tuple(books)
        more = cards_by_game(books, card_files)
        # A list that tells nothing goes to the first game: one that has cards, and asks for no more than a deck.
        ordered = sorted(
            books,
            key=lambda book: (not (more[book.game] or book.pack.cards), bool(book.deck and book.deck.sections)),
        )
        self._seats = {book.game: Seat(book.with_cards(more[book.game])) for book in ordered}

    def check(self, submission: Submission, settled: Mapping[int, Settled] = MappingProxyType({})) -> CheckedDeck:
        """`settled` has the head judge's word on some lines, by their numbers.

        A card there that is not known raises `JudgeError`. Nothing in the list itself does.
        """
        if submission.problem:
            return self._unreadable(submission, submission.problem.message, submission.problem.line)
        seat = self._seat_for(submission)
        try:
            listing = seat.read(submission, settled)
        except NoDeck as refusal:
            return self._unreadable(
                replace(submission, player=submission.player or refusal.player), refusal.message, None
            )
        verdict = seat.rule(listing)
        counts = dict.fromkeys(seat.terms.titles, 0)
        for each in listing.held:
            counts[each.section] += each.count
        player = _player(submission, listing.player)
        return CheckedDeck(
            source=submission.source,
            player=player or submission.stem,
            named=bool(player),
            sent=submission.sent,
            sent_or=submission.sent_or,
            game=seat.book.game,
            verdict=verdict.verdict,
            game_name=seat.book.name,
            counts=counts,
            titles=seat.terms.titles,
            findings=verdict.findings,
            open_points=verdict.open_points,
            lines=tuple(map(_card_line, listing.held)),
        )

    def cards_named(self, deck: CheckedDeck, text: str) -> list[Card]:
        """The cards of a deck's game that a text speaks of."""
        named = self._seats[deck.game].mentions.of(text, "beside").names if deck.game else ()
        return [card for cards in named for card in cards]

    def _seat_for(self, submission: Submission) -> Seat:
        seats = list(self._seats.values())
        scores = [0] * len(seats)
        for text in islice(_texts(submission), _TELLING_LINES if len(seats) > 1 else 0):
            scores = [score + seat.reader.is_own(text) for score, seat in zip(scores, seats, strict=True)]
            if max(scores) - sorted(scores)[-2] >= _CLEAR_LEAD:
                break
        return seats[scores.index(max(scores))]

    def _unreadable(self, submission: Submission, why: Message, line: int | None) -> CheckedDeck:
        return CheckedDeck(
            source=submission.source,
            player=submission.player or submission.stem,
            named=bool(submission.player),
            sent=submission.sent,
            sent_or=submission.sent_or,
            game=self.books[0].game if len(self.books) == 1 else None,
            verdict="unreadable",
            counts={MAIN: 0, SIDE: 0},
            findings=(Finding(None, "review", self.books[0].say(why), line),),
            open_points=(),
            lines=(),
        )


def _player(submission: Submission, stated: str | None) -> str | None:
    """A message's sender is the player, unless its list names somebody else, as when a parent writes for a child."""
    if submission.is_message and stated and not set(words_of(stated)[:1]) <= set(words_of(submission.player or "")):
        return stated
    return submission.player or stated


def _card_line(held: Held) -> CardLine:
    match = held.match
    doubtful = match.fit in (Fit.TORN, Fit.UNKNOWN)
    return CardLine(held.line, held.raw, held.count, held.section, match.name, match.listed, held.suggestions, doubtful)


def _texts(submission: Submission) -> Iterator[str]:
    for part in submission.parts:
        if isinstance(part, Row):
            yield f"{'' if part.number.isdigit() else part.number} {part.name}"
        else:
            yield from filter(str.strip, part.text.split("\n"))
