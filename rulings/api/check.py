"""`judge check`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import BinaryIO

from msgspec import Struct

from rulings.checks.fields import CheckHelp, FieldHelp, help_of
from rulings.checks.local_answers import with_local_answers
from rulings.checks.notation import read_arguments, read_words
from rulings.checks.prompts import Person, run_asking
from rulings.checks.results import result_in_words
from rulings.checks.verdicts import Verdict
from rulings.files.disk import StrPath
from rulings.games.shipped import check_in, checks_in, find_check, shipped_games
from rulings.library.opening import AsOf, open_rulebook, open_rulebooks
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import notices_of

__all__ = [
    "CheckHelp",
    "CheckSummary",
    "Decided",
    "FieldHelp",
    "Verdict",
    "check",
    "decide",
    "explain",
    "list_checks",
    "open_for_check",
]


class CheckSummary(Struct, frozen=True):
    game: str
    game_name: str
    name: str
    about: str
    rules: Sequence[str]
    shown_as: str
    """Its name in the rulebook's language."""


class Decided(Struct, frozen=True):
    verdict: Verdict
    result: list[tuple[str, list[str]]]
    """The verdict's result in words: each label, with its values."""
    notices: list[str]
    lang: str


def check(book: Rulebook, name: str, situation: Mapping[str, object] | Iterable[str]) -> Verdict:
    """Decide a situation, given as its JSON's fields or as the arguments of `judge check NAME`."""
    found = check_in(book, name)
    if not isinstance(situation, Mapping):
        situation = read_words(found, situation.splitlines() if isinstance(situation, str) else situation)
    return with_local_answers(book, found.run(book, situation))


def decide(book: Rulebook, name: str, words: Sequence[str], stdin: BinaryIO, person: Person | None) -> Decided:
    """As `check`, from a command line, which may name a file. A `person` is asked for the fields that it lacks."""
    found = check_in(book, name)
    given = read_arguments(found, words, stdin)
    verdict = with_local_answers(book, run_asking(book, found, given, person) if person else found.run(book, given))
    notices = notices_of(book, [finding.rule for finding in verdict.findings if finding.rule])
    return Decided(verdict, result_in_words(verdict.result, found.result_words, book.lang), notices, book.lang)


def explain(book: Rulebook, name: str) -> CheckHelp:
    return help_of(book, check_in(book, name))


def list_checks(books: Sequence[Rulebook]) -> list[CheckSummary]:
    return [
        CheckSummary(book.game, book.name, name, book.say(each.about()), each.enforces, each.words.own_name(book.lang))
        for book in books
        for name, each in checks_in(book).items()
    ]


def open_for_check(
    name: str,
    *,
    game: str | None,
    lang: str | None,
    as_of: AsOf,
    event: StrPath | None,
    packs: Sequence[StrPath],
    cards: Sequence[StrPath],
) -> Rulebook:
    """The rules of the game that has this check. With no game, event or pack, the name alone tells the game."""
    if game or event or packs:
        books = open_rulebooks(game, lang=lang, as_of=as_of, event=event, packs=packs)
        games = [book.game for book in books if checks_in(book)]
    else:
        games = shipped_games()
    return open_rulebook(find_check(name, games)[0], lang=lang, as_of=as_of, event=event, packs=packs, cards=cards)
