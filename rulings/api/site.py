"""`judge site`."""

from collections.abc import Callable, Iterable
from pathlib import Path

from rulings.site.building import build_site
from rulings.site.decide.choosing import IfItCanBeHad
from rulings.site.watching import Watcher, inputs_of
from rulings.text.errors import JudgeError

__all__ = ["IfItCanBeHad", "build_site", "inputs_of", "preview"]


def preview(
    folder: Path,
    port: int | None,
    announce: Callable[[str], None],
    inputs: Iterable[Path],
    build: Callable[[], Iterable[Path]],
    complain: Callable[[JudgeError], None],
) -> None:
    """Serve a built site on this machine until interrupted, and `build` it again when one of its `inputs` changes.

    `announce` is given its address.
    """
    from rulings.site.serving import serving

    watcher = Watcher(inputs)
    with serving(folder, port) as address:
        announce(f"{address}/")
        watcher.keep_building(build, complain)
