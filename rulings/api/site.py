"""`judge site`."""

from collections.abc import Callable
from pathlib import Path

from rulings.site.building import build_site
from rulings.site.decide.choosing import IfItCanBeHad

__all__ = ["IfItCanBeHad", "build_site", "preview"]


def preview(folder: Path, port: int | None, announce: Callable[[str], None]) -> None:
    """Serve a built site on this machine until interrupted. `announce` is given its address."""
    from rulings.site.serving import LOOPBACK, preview_server

    with preview_server(folder, port) as server:
        announce(f"http://{LOOPBACK}:{server.server_port}/")
        server.serve_forever()
