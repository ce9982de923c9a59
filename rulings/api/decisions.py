"""`judge event choose` and `settle`. Each records a decision, and gives the player's deck as it then stands."""

from pathlib import Path

from rulings.api.deck import lists_in
from rulings.decks.checked import CheckedDeck
from rulings.decks.desk import Desk
from rulings.events.registration import Registration, lists_folder
from rulings.events.settings import read_event
from rulings.library.opening import open_rulebooks


def choose_list(event: Path, player: str, wanted: str | None, *, author: str, lang: str) -> CheckedDeck:
    return _registration(event, lang).choose(player, wanted, author)


def settle_line(event: Path, player: str, line: int, card: str, *, author: str, lang: str) -> CheckedDeck:
    return _registration(event, lang).settle(player, line, card, author)


def _registration(folder: Path, lang: str) -> Registration:
    event = read_event(folder)
    return Registration(event, Desk(open_rulebooks(lang=lang, event=folder)), lists_in([lists_folder(event)]))
