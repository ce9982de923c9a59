"""What a front end asks of the folder that its user stands in. It loads no game."""

from rulings.events.folder import is_event

__all__ = ["is_event"]
