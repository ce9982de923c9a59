"""Which engine a build takes, if any."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from rulings.files.disk import StrPath
from rulings.games.shipped import checks_in
from rulings.rules.rulebook import Rulebook
from rulings.site.decide.engine import Engine, cached_engine, engine_in
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

say = Catalog(__file__, "engine")


class IfItCanBeHad(Struct, frozen=True):
    """Fetch the engine if need be, and go on without it if that fails. `tell` hears of either."""

    tell: Callable[[Message], None]


EngineChoice = bool | StrPath | IfItCanBeHad


def engine_for(books: Sequence[Rulebook], choice: EngineChoice) -> Engine | None:
    if not choice or not any(map(checks_in, books)):
        return None
    if isinstance(choice, IfItCanBeHad):
        try:
            return _cached_or_fetched(choice.tell)
        except JudgeError as error:
            choice.tell(say("left-out", why=error.message))
            return None
    return _cached_or_fetched(lambda _: None) if choice is True else engine_in(Path(choice))


def _cached_or_fetched(tell: Callable[[Message], None]) -> Engine:
    if engine := cached_engine():
        return engine
    from rulings.site.decide.fetching import fetch

    return fetch(tell)
