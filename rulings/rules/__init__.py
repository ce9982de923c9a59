"""Entries, versions, and the rules that hold on a day."""
