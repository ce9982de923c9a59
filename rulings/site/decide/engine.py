"""The engine that runs Python in a page: which one, and finding a copy in the cache or in a folder."""

from pathlib import Path

from msgspec import Struct

from rulings.files import cache
from rulings.files.disk import MB, read_bytes, write_whole
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

FOLDER = "engine"
"""In the cache and in a site alike, so that either can serve as a copy."""
LICENCES = "LICENSES.txt"
LARGEST_FILE = 20 * MB


class Archive(Struct, frozen=True):
    package: str
    version: str
    file: str
    sha256: str


PYTHON = "3.14"
PYODIDE = Archive(
    "pyodide", "314.0.8", "pyodide-314.0.8.tgz", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    Archive(
        "msgspec",
        "0.23.0",
        "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    # It has no wheel for the browser. Any other holds the same pure Python, which is all that is taken.
    Archive(
        "rapidfuzz",
        "4.0.1",
        "rapidfuzz-4.0.1-cp314-cp314-win_arm64.whl",
        "e09489a201d04ab5d1dd232c09a4a287cb96cca602caf85eea322b38c532b317",
    ),
)
ARCHIVES = (PYODIDE, *WHEELS)

_LAYOUT = b"2"
"""To be raised whenever `assembling` makes something else of the same archives."""
_PREFIX = "runtime-" + cache.digest([_LAYOUT, *(archive.sha256.encode() for archive in ARCHIVES)])[:8]


class Engine(Struct, frozen=True):
    script: bytes
    licences: bytes

    @property
    def name(self) -> str:
        """It follows from the content: a phone keeps its copy across editions, and a damaged one is told."""
        return f"{_PREFIX}-{cache.digest([self.script])[:12]}.js"

    def files(self) -> dict[str, bytes]:
        return {f"{FOLDER}/{self.name}": self.script, f"{FOLDER}/{LICENCES}": self.licences}


def cached_engine() -> Engine | None:
    return _assembled_in(cache.folder() / FOLDER)


def keep(engine: Engine) -> Engine:
    """Put it in the cache, in place of any other. A cache that cannot be written only costs time."""
    folder = cache.folder() / FOLDER
    try:
        cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(exist_ok=True)
        write_whole(folder / LICENCES, engine.licences)
        write_whole(folder / engine.name, engine.script)
        for older in set(folder.glob("runtime-*.js")) - {folder / engine.name}:
            older.unlink()
    except (OSError, JudgeError):
        pass
    return engine


def engine_in(folder: Path) -> Engine:
    """From a site that has it, from that site's `engine` folder, or from a folder of the pinned archives."""
    if found := _assembled_in(folder) or _assembled_in(folder / FOLDER):
        return found
    if not all((folder / archive.file).is_file() for archive in ARCHIVES):
        other = any(next(place.glob("runtime-*.js"), None) for place in (folder, folder / FOLDER))
        raise JudgeError(say("other-engine" if other else "no-engine", files=[each.file for each in ARCHIVES]), folder)
    from rulings.site.decide.assembling import assemble, read_archives

    archives = read_archives(folder)
    return cached_engine() or keep(assemble(archives))


def _assembled_in(folder: Path) -> Engine | None:
    for file in sorted(folder.glob(f"{_PREFIX}-*.js")):
        try:
            engine = Engine(read_bytes(file, LARGEST_FILE), read_bytes(folder / LICENCES, MB))
        except JudgeError:
            continue
        if engine.name == file.name:
            return engine
    return None
