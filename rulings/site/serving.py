"""A preview of a built site, for this machine alone."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8000


class _Pages(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where a script is often plain text.
    extensions_map = SimpleHTTPRequestHandler.extensions_map | {
        ".js": "text/javascript",
        ".css": "text/css",
        ".svg": "image/svg+xml",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        # Dates are to the second, too coarse to tell two quick builds apart.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """A preview keeps no log."""


class _Server(ThreadingHTTPServer):
    # On Windows this would let two previews share one port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 128

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def preview_server(folder: Path, port: int | None = None) -> ThreadingHTTPServer:
    """A server that is listening, ready for `serve_forever`. Without a port: the usual one, or else any free one."""
    try:
        return _Server((LOOPBACK, USUAL_PORT if port is None else port), partial(_Pages, directory=str(folder)))
    except OSError as error:
        if port is None:
            return preview_server(folder, 0)
        raise JudgeError(say("port-refused", port=port, reason=error.strerror)) from None


@contextmanager
def serving(folder: Path, port: int | None = None) -> Iterator[str]:
    """Serve the folder in the background, and give its address."""
    with preview_server(folder, port) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}"
        finally:
            server.shutdown()
