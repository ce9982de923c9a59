"""Putting a site into a folder: whole or not at all, and never over a file that is someone else's."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from rulings.files import cache
from rulings.files.disk import SITE_MARK, file_error
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_ASIDE = f"{SITE_MARK}-"
_LEAVES_THE_FOLDER = re.compile(r"[\\:\0]|(^|/)\.{0,2}(/|$)")


class _Manifest(msgspec.Struct):
    files: list[str]


def own_files(out: Path) -> list[str]:
    """The files that the last build wrote. A folder that holds anything but a site is refused."""
    try:
        if not out.exists():
            return []
        if not out.is_dir():
            raise JudgeError(say("not-a-folder"), out)
        if not (out / SITE_MARK).exists():
            if any(not path.name.startswith(_ASIDE) for path in out.iterdir()):
                raise JudgeError(say("not-ours"), out)
            return []
        names = msgspec.json.decode((out / SITE_MARK).read_bytes(), type=_Manifest).files
    except OSError as error:
        raise file_error(error) from None
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise JudgeError(say("damaged"), out / SITE_MARK) from None
    if any(map(_LEAVES_THE_FOLDER.search, names)):
        raise JudgeError(say("damaged"), out / SITE_MARK)
    return names


def state(out: Path) -> bytes:
    """Changes if any file of the site does."""
    return cache.digest(_read(out / name) or b"" for name in [SITE_MARK, *own_files(out)]).encode()


def publish(files: Mapping[str, bytes], out: Path) -> None:
    """Write everything aside, then rename it into place in the order given."""
    before = set(own_files(out))
    try:
        _refuse_obstacles(out, files, before)
        out.mkdir(parents=True, exist_ok=True)
        for abandoned in out.glob(f"{_ASIDE}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        # The first manifest names the old files and the new, so that a killed build leaves none unclaimed.
        steps: list[tuple[str, bytes | None]] = [(SITE_MARK, _manifest({*before, *files}))]
        steps += [(name, content) for name, content in files.items() if _read(out / name) != content]
        steps += [(name, None) for name in sorted(before - files.keys()) if (out / name).is_file()]
        steps.append((SITE_MARK, _manifest(files)))
        with tempfile.TemporaryDirectory(prefix=_ASIDE, dir=out, ignore_cleanup_errors=True) as aside:
            _apply(steps, out, Path(aside))
    except OSError as error:
        raise file_error(error, out) from None


def _refuse_obstacles(out: Path, files: Mapping[str, bytes], before: set[str]) -> None:
    for folder in sorted({folder for name in (*files, *before) for folder in Path(name).parents[:-1]}):
        if (out / folder).is_symlink() or (out / folder).is_file():
            raise JudgeError(say("in-the-way"), out / folder)
    for name in files:
        if (out / name).is_dir() or (name not in before and os.path.lexists(out / name)):
            raise JudgeError(say("in-the-way"), out / name)


def _apply(steps: list[tuple[str, bytes | None]], out: Path, aside: Path) -> None:
    for at, (name, content) in enumerate(steps):
        if content is not None:
            (aside / f"new-{at}").write_bytes(content)
        if (out / name).exists():
            _keep(out / name, aside / f"old-{at}")
    started = 0
    try:
        for at, (name, content) in enumerate(steps):
            started = at + 1
            if content is None:
                _remove(out, name)
            else:
                _move(aside / f"new-{at}", out / name)
    except BaseException:
        for at in reversed(range(started)):
            with suppress(OSError):
                if (aside / f"old-{at}").exists():
                    _move(aside / f"old-{at}", out / steps[at][0])
                else:
                    _remove(out, steps[at][0])
        raise


def _keep(file: Path, copy: Path) -> None:
    try:
        copy.hardlink_to(file)
    except OSError:
        # A USB stick's file system has no hard links.
        shutil.copyfile(file, copy)


def _move(file: Path, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    file.replace(place)


def _remove(out: Path, name: str) -> None:
    (out / name).unlink(missing_ok=True)
    with suppress(OSError):
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def _manifest(names: Iterable[str]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_Manifest(sorted(names)))) + b"\n"


def _read(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None
