"""What changed between the versions of a game's rules."""
