"""A rulebook made into a pack."""
