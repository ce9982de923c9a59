"""Putting a site into a folder: never a mix of two builds, and never over a file that is someone else's."""

import os
import re
import shutil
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
_LITTER = re.compile(r"(?i)\.DS_Store|\._.*|\.localized|\.directory|Thumbs\.db|ehthumbs\.db|desktop\.ini|Icon\r")


class _Manifest(msgspec.Struct):
    files: list[str]


def is_litter(name: str) -> bool:
    """Whether a file manager leaves this file in any folder that it has shown."""
    return _LITTER.fullmatch(name) is not None


def own_files(out: Path) -> list[str]:
    """The files that the last build wrote. A folder that holds anything but a site is refused."""
    try:
        if not out.exists():
            return []
        if not out.is_dir():
            raise JudgeError(say("not-a-folder"), out)
        if not (out / SITE_MARK).exists():
            if any(not (path.name.startswith(_ASIDE) or is_litter(path.name)) for path in out.iterdir()):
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
    """Write the whole new site aside, then exchange the few folders and files at its top, in the order given.

    `out` itself stays, since a server or a shell may stand in it. All that is old leaves before anything new comes.
    """
    try:
        for abandoned in out.glob(f"{_ASIDE}*"):
            _clear_away(abandoned, out)
        before = set(own_files(out))
        _refuse_obstacles(out, files, before)
        changed = {name for name, content in files.items() if _read(out / name) != content}
        touched = {_top(name) for name in changed | (before - files.keys())}
        tops = [top for top in dict.fromkeys(map(_top, [*sorted(before - files.keys()), *files])) if top in touched]
        # Not a temporary folder of the system's: on Windows, what is moved out of one stays private.
        aside = out / f"{_ASIDE}{os.urandom(6).hex()}"
        (aside / "old").mkdir(parents=True)
        try:
            _stage(aside / "new", out, tops, {name: files[name] for name in changed}, before - files.keys())
            _exchange(aside, out, tops, _manifest({*before, *files}), _manifest(files))
        finally:
            _clear_away(aside, out)
    except OSError as error:
        raise file_error(error, out) from None


def _top(name: str) -> str:
    return name.partition("/")[0]


def _refuse_obstacles(out: Path, files: Mapping[str, bytes], before: set[str]) -> None:
    for folder in sorted({folder for name in (*files, *before) for folder in Path(name).parents[:-1]}):
        if (out / folder).is_symlink() or (out / folder).is_file():
            raise JudgeError(say("in-the-way"), out / folder)
    for name in files:
        if (out / name).is_dir() or (name not in before and os.path.lexists(out / name)):
            raise JudgeError(say("in-the-way"), out / name)


def _stage(new: Path, out: Path, tops: list[str], changed: Mapping[str, bytes], stale: set[str]) -> None:
    """The unchanged pages, and whatever else the user keeps among them, are linked in."""
    new.mkdir()
    for top in tops:
        if (out / top).is_dir():
            shutil.copytree(out / top, new / top, symlinks=True, copy_function=_keep)
    for name in stale:
        with suppress(OSError):
            (new / name).unlink()
            for folder in Path(name).parents[:-1]:
                (new / folder).rmdir()
    for name, content in changed.items():
        (new / name).parent.mkdir(parents=True, exist_ok=True)
        (new / name).unlink(missing_ok=True)
        (new / name).write_bytes(content)


def _exchange(aside: Path, out: Path, tops: list[str], both: bytes, manifest: bytes) -> None:
    """While things move, the manifest names `both` builds' files, so that a killed one leaves none unclaimed."""
    old, new, mark = aside / "old", aside / "new", out / SITE_MARK
    former = _read(mark)
    for name, content in {"former": former or b"", "both": both, "manifest": manifest}.items():
        (aside / name).write_bytes(content)
    moves = [(out / top, old / top) for top in reversed(tops) if os.path.lexists(out / top)]
    moves += [(new / top, out / top) for top in tops if (new / top).exists()]
    done = []
    try:
        (aside / "both").replace(mark)
        for move in moves:
            done.append(move)
            move[0].replace(move[1])
        (aside / "manifest").replace(mark)
    except BaseException:
        for origin, place in reversed(done):
            if not os.path.lexists(origin):
                place.replace(origin)
        if former is None:
            mark.unlink(missing_ok=True)
        else:
            (aside / "former").replace(mark)
        raise


def _clear_away(aside: Path, out: Path) -> None:
    """If the exchange was cut short, what had left comes back first: it may hold files of the user's."""
    for left in aside.glob("old/*") if (aside / "manifest").exists() else ():
        if not os.path.lexists(out / left.name):
            left.replace(out / left.name)
    shutil.rmtree(aside, ignore_errors=True)


def _keep(file: str, copy: str) -> None:
    try:
        os.link(file, copy)
    except OSError:
        # A USB stick's file system has no hard links.
        shutil.copy2(file, copy)


def _manifest(names: Iterable[str]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_Manifest(sorted(names)))) + b"\n"


def _read(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None
