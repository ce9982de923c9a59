"""Deck lists: from the files that players send to a verdict on each."""
