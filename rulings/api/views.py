"""The records by which several commands show an entry."""

from rulings.library.views import QUOTED, Bearing, Brief, EntryView
from rulings.rules.card_facts import shared_traits

__all__ = ["QUOTED", "Bearing", "Brief", "EntryView", "shared_traits"]
