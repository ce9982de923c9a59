"""Packs: folders of TOML, made into records."""
