"""Situations, steps, verdicts and worked examples."""
