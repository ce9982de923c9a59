"""The code of the games that come with the program. A pack that a user gives never brings any."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from rulings.checks.definition import DECK, Check
from rulings.checks.figures import Illustrations
from rulings.games.folders import SHIPPED as SHIPPED
from rulings.games.folders import shipped_games as shipped_games
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import LANGUAGES, Catalog
from rulings.text.spelling import fold, unknown

say = Catalog(__file__)


@cache
def checks_of(game: str) -> dict[str, Check]:
    package = f"rulings.games.{game}"
    if game not in shipped_games() or find_spec(package) is None:
        return {}
    return {each.name: each for each in getattr(import_module(package), "CHECKS", ())}


def checks_in(book: Rulebook) -> dict[str, Check]:
    """No check for a pack that declares that it has none, even under a shipped game's name: its numbers differ."""
    return {} if book.pack.no_checks else checks_of(book.game)


def find_check(name: str, games: Sequence[str]) -> tuple[str, Check]:
    """The check of that name, with its game."""
    for game in games:
        if found := checks_of(game).get(fold(name)):
            return game, found
    for game in games:
        if found := next((each for each in checks_of(game).values() if each.words.is_called(name)), None):
            return game, found
    if fold(name) == DECK:
        raise JudgeError(say("use-deck"))
    if not games:
        raise JudgeError(say("no-checks", name=name[:80]))
    checks = [each for game in games for each in checks_of(game).values()]
    messages = {
        lang: unknown(say("unknown-check"), name, [each.words.own_name(lang) for each in checks]) for lang in LANGUAGES
    }
    raise JudgeError(say("in-each-language", text={lang: message.text(lang) for lang, message in messages.items()}))


def check_in(book: Rulebook, name: str) -> Check:
    return find_check(name, [book.game] if checks_in(book) else [])[1]


def enforcement(book: Rulebook) -> dict[str, list[str]]:
    """The names of the checks that decide each rule, by its number."""
    enforced = {name: each.enforces for name, each in checks_in(book).items()}
    names: dict[str, list[str]] = {}
    for name, numbers in (*enforced.items(), (DECK, book.deck.enforced() if book.deck else ())):
        for number in dict.fromkeys(numbers):
            names.setdefault(number, []).append(name)
    return names


def illustrations_of(book: Rulebook) -> Illustrations:
    if not checks_in(book):
        return Illustrations(say=say)
    found: Illustrations = import_module(f"rulings.games.{book.game}.guides").ILLUSTRATIONS
    return found
