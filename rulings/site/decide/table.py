"""What runs in the page: a situation comes in as JSON, and its verdict goes out in words."""

import datetime
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from rulings.checks.definition import Check, MissingField
from rulings.checks.notation import SITUATION_LIMIT
from rulings.checks.results import result_in_words
from rulings.checks.shapes import shape_of
from rulings.checks.sums import terms_of
from rulings.checks.verdicts import Verdict
from rulings.files.disk import too_large
from rulings.games.shipped import check_in
from rulings.rules.entries import Version
from rulings.rules.event_rules import HouseRules
from rulings.rules.pack import Pack
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import unknown

say = Catalog(__file__)


class _Rules(Struct, frozen=True):
    packs: Sequence[Pack]
    in_force: Sequence[Version]
    announced: Sequence[Version]
    house: HouseRules
    day: datetime.date | None


class Turns(Struct, frozen=True):
    """A list of plays in which the players speak in turn."""

    field: str
    players: Sequence[str]


class _Question(Struct, frozen=True):
    check: str
    situation: dict[str, Any]
    as_of: str | None = None
    readings: dict[str, str] = {}
    turns: Turns | None = None


class _Decided(Struct, frozen=True):
    situation: dict[str, Any]
    """With any French name of a field or a choice put into English, as the form knows them."""
    verdict: Verdict
    result: list[tuple[str, list[str]]]
    word: str | None
    """The one player who may speak next, if there is one."""
    cards: list[str]
    """The numbers of the cards that the situation names."""


class _Refused(Struct, frozen=True):
    refusal: str
    missing: str | None = None


def rules_for_the_page(book: Rulebook) -> bytes:
    """What the checks go by. No note of the event, which no check reads, and no path of the machine that built it."""

    def placeless(versions: Sequence[Version]) -> tuple[Version, ...]:
        return tuple(replace(version, file="") for version in versions)

    packs = [
        replace(
            pack,
            versions=placeless(pack.versions),
            entries=tuple(replace(entry, file="", asks={}, examples=()) for entry in pack.entries),
            twins=(),
            vocabulary={},
            deck_place=("", 0),
            folder=f"pack-{rank}",
        )
        for rank, pack in enumerate(book.packs)
    ]
    house = replace(book.house, entries=())
    return json.encode(_Rules(packs, placeless(book.in_force), placeless(book.announced), house, book.day))


class Table:
    def __init__(self, rules: bytes, lang: str) -> None:
        kept = json.decode(rules, type=_Rules)
        self._book = Rulebook(kept.packs, kept.in_force, lang, house=kept.house, announced=kept.announced, day=kept.day)

    def answer(self, question: str) -> str:
        answer: _Decided | _Refused
        try:
            answer = self._decide(_read(question))
        except JudgeError as error:
            answer = _Refused(error.text(self._book.lang), error.field if isinstance(error, MissingField) else None)
        return json.encode(answer).decode()

    def _decide(self, question: _Question) -> _Decided:
        book = self._book_for(question)
        check = check_in(book, question.check)
        situation = check.words.understood(question.situation, shape_of(check.situation))
        verdict = check.run(book, situation)
        named = (book.cards.one(name) for name in dict.fromkeys(_names(situation)))
        return _Decided(
            situation=situation,
            verdict=verdict,
            result=result_in_words(verdict.result, check.result_words, book.lang),
            word=_whose_word(book, check, situation, question.turns) if question.turns else None,
            cards=[card.number for card in named if card],
        )

    def _book_for(self, question: _Question) -> Rulebook:
        """A worked example may be set under an older version or another reading."""
        book = self._book
        if question.as_of:
            versions = {version.name: version for version in book.in_force}
            if question.as_of not in versions:
                raise JudgeError(unknown(say("version"), question.as_of, versions))
            book = book.at(versions[question.as_of])
        for point, reading in question.readings.items():
            if reading not in (readings := book.entry(point).readings):
                raise JudgeError(unknown(say("reading"), reading, readings))
            book = book.with_reading(point, reading)
        return book


def _read(question: str) -> _Question:
    if len(question) > SITUATION_LIMIT:
        raise too_large(SITUATION_LIMIT, "situation")
    try:
        return json.decode(question, type=_Question)
    except (DecodeError, RecursionError, UnicodeError):
        raise JudgeError(say("damaged")) from None


def _whose_word(book: Rulebook, check: Check, given: dict[str, Any], turns: Turns) -> str | None:
    """The check itself tells: a pass by anyone else would be one more breach."""

    def breaches(*more: object) -> int:
        steps, _ = check.trace(book, given | {turns.field: [*given.get(turns.field, ()), *more]})
        return sum(step.status == "illegal" for step in steps)

    so_far = breaches()
    try:
        allowed = [player for player in turns.players if breaches({"player": player, "pass": True}) <= so_far]
    except JudgeError:
        return None
    return allowed[0] if len(allowed) == 1 else None


def _names(given: object) -> Iterator[str]:
    if isinstance(given, str):
        yield str(terms_of(given)[0]).partition(":")[0]
    elif isinstance(given, dict | list):
        for inner in given.values() if isinstance(given, dict) else given:
            yield from _names(inner)
