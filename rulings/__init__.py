"""Rulings, rule checks and deck checks for trading card games.

The names in `__all__` are the public interface, and `docs/interfaces.md` describes them. The modules are not.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulings.api import add_note, check, check_deck, check_decks, compare, start_event
    from rulings.changes import Change
    from rulings.decks.checked import CheckedDeck
    from rulings.descriptions import Description, show
    from rulings.errors import JudgeError
    from rulings.importing import import_rulebook
    from rulings.library import open_rulebook, open_rulebooks
    from rulings.rulebook import Rulebook
    from rulings.search.answers import Answer, Hit, ask
    from rulings.site import build_site
    from rulings.verdicts import Finding, Verdict
    from rulings.verification import verify

__version__ = "1.0.0"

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
    "api": ("add_note", "check", "check_deck", "check_decks", "compare", "start_event"),
    "changes": ("Change",),
    "decks.checked": ("CheckedDeck",),
    "descriptions": ("Description", "show"),
    "errors": ("JudgeError",),
    "importing": ("import_rulebook",),
    "library": ("open_rulebook", "open_rulebooks"),
    "rulebook": ("Rulebook",),
    "search.answers": ("Answer", "Hit", "ask"),
    "site": ("build_site",),
    "verdicts": ("Finding", "Verdict"),
    "verification": ("verify",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"rulings.{home}"), name)
        raise AttributeError(f"module 'rulings' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
