"""Laying a user's templates and static files over the site's own."""

import hashlib
from pathlib import Path

from rulings.files.disk import MB, read_bytes, read_text

_RELEASED = "released/"
_DIGESTS = f"{_RELEASED}digests.txt"


def overlaid(own: dict[str, Path], users: dict[str, Path]) -> dict[str, Path]:
    """Each file by its name.

    The macros in `released/` take version 1.0's arguments too, and call those that they replace as `current/NAME`.
    A user's template can extend the one that it replaces as `default/NAME`.
    """
    adapters = {name: own[_RELEASED + name] for name in own if _RELEASED + name in own}
    default = own | adapters
    digests = {name: digest for digest, name in map(str.split, read_text(own[_DIGESTS], MB).splitlines())}
    # An untouched copy of one of version 1.0's files asks for nothing, and its scripts cannot read today's data.
    changed = {name: path for name, path in users.items() if name not in digests or _digest(path) != digests[name]}
    renamed = {f"current/{name}": own[name] for name in adapters} | {f"default/{n}": default[n] for n in default}
    return default | renamed | changed


def _digest(path: Path) -> str:
    return hashlib.sha256(read_bytes(path, 20 * MB).replace(b"\r\n", b"\n")).hexdigest()[:16]
