"""The records that several commands give."""

from rulings.checks.verdicts import Finding
from rulings.library.views import QUOTED, Bearing, Brief, EntryView
from rulings.rules.card_facts import shared_traits
from rulings.rules.entries import Outcome

__all__ = ["QUOTED", "Bearing", "Brief", "EntryView", "Finding", "Outcome", "shared_traits"]
