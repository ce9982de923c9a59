"""Loading a pack's folder, which is compiled once and then read from the cache."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from rulings.files import cache
from rulings.files.disk import MB, file_error, read_bytes, too_large
from rulings.rules.pack import CARD_FILES, CARD_FOLDER, MANIFEST, Pack
from rulings.text.errors import JudgeError
from rulings.text.language import MESSAGES, Catalog

say = Catalog(__file__)

PACK_LIMIT = 50 * MB


def load_pack(folder: Path) -> Pack:
    return compiled(folder, read_folder(folder))


def load_shipped(folder: Path) -> Pack:
    """A pack inside the package need not be read to be known: the cache follows every edit of the package's files."""
    return _cached("", folder, lambda: read_folder(folder))


def compiled(folder: Path, files: dict[str, bytes]) -> Pack:
    """The pack that these files make, whether or not they are in the folder yet."""
    return _cached(_digest(files), folder, lambda: files)


def _cached(key: str, folder: Path, read: Callable[[], dict[str, bytes]]) -> Pack:
    # Faults name their files by the path that was given, so the path is part of the key.
    key += cache.digest([_encode(str(folder)), _encode(folder.absolute().name)])
    if cached := cache.fetch("pack", key):
        return msgspec.msgpack.decode(cached, type=Pack)
    from rulings.packs.compiling import compile_pack

    files = read()
    pack = compile_pack(folder, dict(sorted(files.items())), _digest(files))
    # The cache cannot hold a number past 64 bits, or a path that is not Unicode. Such a pack is compiled each time.
    with suppress(OverflowError, UnicodeError):
        cache.store("pack", key, msgspec.msgpack.encode(pack))
    return pack


def _digest(files: dict[str, bytes]) -> str:
    return cache.digest(part for name, content in sorted(files.items()) for part in (_encode(name), content))


def _encode(name: str) -> bytes:
    return name.encode("utf-8", "surrogateescape")


def read_folder(folder: Path) -> dict[str, bytes]:
    """The pack's files, by their path inside it."""
    try:
        folder.stat()
        if not (folder / MANIFEST).is_file():
            raise JudgeError(say("not-a-pack"), folder)
        files = [folder / name for name in CARD_FILES if (folder / name).is_file()]
        files += [file for file in (folder / CARD_FOLDER).glob("[!.~]*") if file.is_file() and file.suffix != ".toml"]
        for parent, folders, names in os.walk(folder):
            folders[:] = [name for name in folders if name != "messages" and not name.startswith((".", "__"))]
            if "__init__.py" in names:
                # A shipped game is a package too, and these are its checks' words.
                names = [name for name in names if name != MESSAGES]
            files += [Path(parent, name) for name in names if name.lower().endswith(".toml") and name[0] != "."]
        if sum(file.stat().st_size for file in files) > PACK_LIMIT:
            raise too_large(PACK_LIMIT, folder)
    except OSError as error:
        raise file_error(error) from None
    contents = {file.relative_to(folder).as_posix(): read_bytes(file, PACK_LIMIT) for file in files}
    # Windows and macOS find `Pack.toml` under the manifest's name, but list it as it is spelt.
    if MANIFEST not in contents:
        return {MANIFEST if name.lower() == MANIFEST else name: content for name, content in contents.items()}
    return contents
