"""An event's folder: its settings, policy, notes and registration. `docs/events.md` describes the files."""
