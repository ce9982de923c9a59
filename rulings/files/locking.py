"""One writer at a time in a folder. The system drops the lock of a process that is killed."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rulings.files.disk import file_error
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_NAME = ".import.lock"
_PATIENCE, _PAUSE = 120.0, 0.05
"""In seconds."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """A folder that had to be made for the lock is removed again if it stays empty."""
    file = folder / _NAME
    made = [each for each in file.parents if not each.exists()]
    try:
        handle = _acquire(file)
        try:
            yield
        finally:
            # Windows removes only a file that nobody has open; elsewhere it must go while it is still locked.
            with suppress(OSError):
                file.unlink()
            os.close(handle)
            with suppress(OSError):
                if sys.platform == "win32":
                    file.unlink()
    finally:
        for each in made:
            with suppress(OSError):
                each.rmdir()


def _acquire(file: Path) -> int:
    deadline = time.monotonic() + _PATIENCE
    while time.monotonic() < deadline:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            handle = os.open(file, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError as error:
            # Another import has just removed the folder or, on Windows, is removing the file.
            if not isinstance(error, FileNotFoundError) and not (sys.platform == "win32" and file.parent.is_dir()):
                raise file_error(error, file.parent) from None
        else:
            if _holds(handle, file):
                return handle
            os.close(handle)
        time.sleep(_PAUSE)
    raise JudgeError(say("busy"), file.parent)


def _holds(handle: int, file: Path) -> bool:
    """Lock the open file, and see that it is still the one under that name."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            return True
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        return os.path.samestat(os.fstat(handle), file.stat())
    except (BlockingIOError, PermissionError, FileNotFoundError):
        return False
    except OSError:
        # Some network drives have no locks. An import still refuses a manifest that changed under it.
        return True
