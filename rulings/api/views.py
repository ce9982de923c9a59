"""The records that several commands give."""

from rulings.checks.verdicts import Finding
from rulings.library.views import Brief, EntryView
from rulings.rules.entries import Outcome

__all__ = ["Brief", "EntryView", "Finding", "Outcome"]
