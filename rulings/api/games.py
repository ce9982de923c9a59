"""Opening the games, and `judge games`."""

from rulings.library.opening import open_rulebook, open_rulebooks
from rulings.library.overview import GameSummary, VersionSummary, games
from rulings.rules.rulebook import Rulebook

__all__ = ["GameSummary", "Rulebook", "VersionSummary", "games", "open_rulebook", "open_rulebooks"]
