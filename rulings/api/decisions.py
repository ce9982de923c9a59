"""`judge event choose` and `settle`."""

from pathlib import Path

from rulings.api.deck import lists_in
from rulings.decks.desk import Desk
from rulings.decks.settling import Settled
from rulings.events.registration import Doubts, Registration, lists_folder
from rulings.events.settings import read_event
from rulings.events.settlements import DoubtfulLine
from rulings.library.opening import open_rulebooks

__all__ = ["DoubtfulLine", "Doubts", "Registration", "Settled", "open_registration"]


def open_registration(folder: Path, lang: str) -> Registration:
    """Its `choose` and `settle` each record a decision, and give the player's deck as it then stands."""
    event = read_event(folder)
    return Registration(event, Desk(open_rulebooks(lang=lang, event=folder)), lists_in([lists_folder(event)]))
