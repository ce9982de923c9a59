"""Languages, errors, spelling, Markdown and dates."""
