"""Building the site again whenever a file that it is built from changes."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from rulings.files.disk import SITE_MARK
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError

_LOOK_EVERY_SECONDS = 0.4


def inputs_of(books: Sequence[Rulebook], event: Path | None, others: Iterable[Path | None]) -> list[Path]:
    """The folders of the packs and of the event, the card lists that the event names, and the `others` given."""
    from rulings.events.settings import read_event

    found = [*(Path(pack.folder) for book in books for pack in book.packs), event, *others]
    return [*filter(None, found), *(read_event(event).card_files if event else ())]


class Watcher:
    """It asks the disk rather than waiting to be told, which works alike on every system and on shared drives."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._seen: dict[Path, set[tuple[Path, int, int]]] = {}
        self.watch(paths)

    def watch(self, paths: Iterable[Path]) -> None:
        """Files, or folders with all that they hold."""
        self._seen |= {path: set(_stamps(path)) for path in paths if path not in self._seen}

    def keep_building(self, build: Callable[[], Iterable[Path]], complain: Callable[[JudgeError], None]) -> NoReturn:
        """`build` gives the paths that it read. A slip in a file leaves the last good site in place."""
        while True:
            self._wait()
            try:
                self.watch(build())
            except JudgeError as error:
                complain(error)

    def _wait(self) -> None:
        """Until something has changed and then stayed still, since an editor may save a file in several steps."""
        before = self._seen
        while True:
            time.sleep(_LOOK_EVERY_SECONDS)
            last, self._seen = self._seen, {path: set(_stamps(path)) for path in self._seen}
            if before != self._seen == last:
                return


def _stamps(path: Path) -> Iterator[tuple[Path, int, int]]:
    for file in _files(path) if path.is_dir() else [path]:
        with suppress(OSError):
            facts = file.stat()
            yield file, facts.st_mtime_ns, facts.st_size


def _files(folder: Path) -> Iterator[Path]:
    """But for hidden ones, and for a built site, which may well lie in the event's folder."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__")) and SITE_MARK not in names]
        yield from (Path(parent, name) for name in names if name[0] != "." and SITE_MARK not in names)
