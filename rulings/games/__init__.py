"""The shipped games: one folder each, with its pack and its checks."""
