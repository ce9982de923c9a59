"""Cards, their names and their values."""
