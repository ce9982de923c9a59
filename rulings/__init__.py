"""Rulings, rule checks and deck checks for trading card games.

The names in `__all__` are the public interface, and `docs/interfaces.md` describes them. The modules are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulings.api.ask import Answer, Hit, ask
    from rulings.api.changes import Change, compare
    from rulings.api.check import Verdict, check
    from rulings.api.deck import CheckedDeck, check_deck, check_decks
    from rulings.api.events import add_note, start_event
    from rulings.api.findings import Finding
    from rulings.api.games import Rulebook, open_rulebook, open_rulebooks
    from rulings.api.importing import import_rulebook
    from rulings.api.show import Description, show
    from rulings.api.site import build_site
    from rulings.api.verify import verify
    from rulings.api.words import JudgeError

__version__ = "1.1.0"

__all__ = [
    "Answer",
    "Change",
    "CheckedDeck",
    "Description",
    "Finding",
    "Hit",
    "JudgeError",
    "Rulebook",
    "Verdict",
    "add_note",
    "ask",
    "build_site",
    "check",
    "check_deck",
    "check_decks",
    "compare",
    "import_rulebook",
    "open_rulebook",
    "open_rulebooks",
    "show",
    "start_event",
    "verify",
]

# Imported on first use, so that a command pays only for what it runs.
_HOMES = {
    "ask": ("Answer", "Hit", "ask"),
    "changes": ("Change", "compare"),
    "check": ("Verdict", "check"),
    "deck": ("CheckedDeck", "check_deck", "check_decks"),
    "events": ("add_note", "start_event"),
    "games": ("Rulebook", "open_rulebook", "open_rulebooks"),
    "importing": ("import_rulebook",),
    "show": ("Description", "show"),
    "site": ("build_site",),
    "verify": ("verify",),
    "findings": ("Finding",),
    "words": ("JudgeError",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"rulings.api.{home}"), name)
        raise AttributeError(f"module 'rulings' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
