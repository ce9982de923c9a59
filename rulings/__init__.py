"""Rulings, rule checks and deck checks for trading card games."""

__version__ = "1.0.0"
