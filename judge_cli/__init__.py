"""The `judge` command: each module parses its arguments, calls `rulings` and prints."""
