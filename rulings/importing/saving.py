"""Putting a file into a pack so that a fault or a kill, at any moment, leaves a whole pack."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from rulings.files.disk import file_error, write_whole
from rulings.rules.pack import EDITIONS, MANIFEST, UNFINISHED


def is_vacant(folder: Path) -> bool:
    """Whether the folder holds nothing but hidden files and what a killed import left."""

    def is_leftover(path: Path) -> bool:
        editions = path.iterdir() if path.name == EDITIONS and path.is_dir() else None
        return editions is not None and all((each / UNFINISHED).exists() or is_vacant(each) for each in editions)

    return not folder.exists() or (
        folder.is_dir() and all(path.name.startswith(".") or is_leftover(path) for path in folder.iterdir())
    )


def save(folder: Path, name: str, content: bytes, manifest: bytes | None, versions: Collection[str]) -> None:
    """`manifest` is given if it changes, and `versions` are those that it listed before."""
    top, edition, *_ = name.split("/")
    if top == EDITIONS:
        _save_edition(folder, folder / name, content, manifest, is_listed=edition in versions)
        return
    # A version or a source that nothing uses yet does no harm, so here the manifest comes first.
    file, path = folder / name, folder / MANIFEST
    previous = path.read_bytes() if path.exists() else None
    created = [parent for parent in file.parents if not parent.exists()]
    try:
        if manifest is not None:
            write_whole(path, manifest)
        file.parent.mkdir(exist_ok=True)
        write_whole(file, content)
    except BaseException as error:
        if not _holds(file, content):
            _undo(path, previous, created)
        raise file_error(error) if isinstance(error, OSError) else error from None


def _save_edition(folder: Path, file: Path, edition: bytes, manifest: bytes | None, *, is_listed: bool) -> None:
    """The edition, then the manifest. Until the manifest lists it, a marked edition is not read."""
    created = [parent for parent in file.parents if not parent.exists()]
    marker = file.with_name(UNFINISHED)
    previous = file.read_bytes() if file.exists() else None
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        if not is_listed:
            marker.touch()
        write_whole(file, edition)
        if manifest is not None:
            write_whole(folder / MANIFEST, manifest)
    except BaseException as error:
        if not (manifest and _holds(folder / MANIFEST, manifest)):
            _undo(file, previous, created)
        raise file_error(error) if isinstance(error, OSError) else error from None
    marker.unlink(missing_ok=True)


def _holds(file: Path, content: bytes) -> bool:
    with suppress(OSError):
        return file.read_bytes() == content
    return False


def _undo(file: Path, previous: bytes | None, created: list[Path]) -> None:
    if previous is not None:
        if not _holds(file, previous):
            write_whole(file, previous)
    else:
        with suppress(OSError):
            file.unlink(missing_ok=True)
            file.with_name(UNFINISHED).unlink(missing_ok=True)
    for parent in created:
        with suppress(OSError):
            parent.rmdir()
