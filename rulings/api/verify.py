"""`judge verify`."""

from rulings.library.verification import verify

__all__ = ["verify"]
