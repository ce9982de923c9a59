"""The records that both `judge check` and `judge deck` give."""

from rulings.checks.verdicts import Finding
from rulings.rules.entries import Outcome

__all__ = ["Finding", "Outcome"]
