"""From the pinned archives to the one script that the page loads.

Python's library and the packages are compiled beforehand, by the engine itself under Node: compiling them in the page
took more than half of its start.
"""

import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from msgspec import json

from rulings.files.disk import file_error, read_bytes
from rulings.site.decide.engine import ARCHIVES, LARGEST_FILE, PYODIDE, WHEELS, Archive, Engine
from rulings.site.decide.parcels import parcel, zipped
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__, "engine")

_HERE = Path(__file__).parent
_COMPILE_SECONDS = 300
_RUNTIME = ("pyodide.js", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")

# What no check has a use for: networks, consoles, tools, other encodings. A test holds the checks' imports against it.
LEFT_OUT = (
    *("_pyrepl", "_pydatetime", "_pyio", "argparse", "bdb", "cProfile", "cmd", "compileall", "configparser", "ctypes"),
    *("doctest", "email", "ftplib", "html", "http", "imaplib", "ipaddress", "mailbox", "multiprocessing", "optparse"),
    *("pdb", "pickletools", "plistlib", "poplib", "profile", "pstats", "pydoc", "smtplib", "socketserver", "sqlite3"),
    *("tarfile", "trace", "unittest", "wave", "wsgiref", "xmlrpc", "zoneinfo"),
)
_ENCODINGS = ("__init__", "aliases", "ascii", "cp437", "cp1252", "latin_1", "utf_8", "utf_8_sig", "unicode_escape")

_COMPILER = """
const { loadPyodide } = require("./pyodide.js");
loadPyodide({ indexURL: process.cwd(), env: { PYTHONHASHSEED: "0" } }).then((python) => {
  python.mountNodeFS("/here", process.cwd());
  python.runPython(`
import importlib.util, marshal, zipfile

# The second word says that the bytecode is not to be held against a source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
for part in ("library", "packages"):
    with zipfile.ZipFile(f"/here/{part}.zip") as sources, zipfile.ZipFile(f"/here/{part}.out", "w") as out:
        for name in sources.namelist():
            content = sources.read(name)
            if name.endswith(".py"):
                # Pyodide reads its own docstrings.
                code = compile(content, name, "exec", dont_inherit=True, optimize=0 if "pyodide" in name else 2)
                name, content = name + "c", HEADER + marshal.dumps(code)
            out.writestr(zipfile.ZipInfo(name), content)
`);
});
"""


def read_archives(folder: Path) -> dict[Archive, bytes]:
    contents = {archive: read_bytes(folder / archive.file, LARGEST_FILE) for archive in ARCHIVES}
    for archive, content in contents.items():
        if hashlib.sha256(content).hexdigest() != archive.sha256:
            raise JudgeError(say("wrong-hash", file=archive.file))
    return contents


def assemble(archives: Mapping[Archive, bytes]) -> Engine:
    runtime = _untarred(archives[PYODIDE])
    wheels = {name: content for wheel in WHEELS for name, content in _unzipped(archives[wheel]).items()}
    library = {name: content for name, content in _unzipped(runtime["python_stdlib.zip"]).items() if _is_kept(name)}
    packages = {name: content for name, content in wheels.items() if name.endswith((".py", "-emscripten.so"))}
    compiled = _compiled(runtime, {"library": library, "packages": packages})
    # With no package listed, Pyodide has nothing that it could fetch.
    lock = json.encode(json.decode(runtime["pyodide-lock.json"]) | {"packages": {}})
    parts = {"loader": _loader(runtime), "wasm": runtime["pyodide.asm.wasm"], "lock": lock, **compiled}
    licences = [(_HERE / "licences.txt").read_bytes()]
    licences += [f"\n\n== {name} ==\n\n".encode() + text for name, text in wheels.items() if name.endswith("/LICENSE")]
    return Engine(parcel("runtime", parts), b"".join(licences))


def _is_kept(name: str) -> bool:
    top, _, inner = name.removesuffix(".py").partition("/")
    return name.endswith(".py") and top not in LEFT_OUT and (top != "encodings" or inner in _ENCODINGS)


def _loader(runtime: Mapping[str, bytes]) -> bytes:
    """Pyodide's two scripts as one classic script: a page opened from a file cannot load a module."""
    module = runtime["pyodide.asm.mjs"].replace(b"import.meta.url", b"location.href")
    module = module.replace(b"export default ", b"globalThis.createPyodideModule = ")
    loader = runtime["pyodide.js"].partition(b"//# sourceMappingURL")[0]
    return b'(() => {"use strict";%b\n})();\n%b' % (module, loader)


def _compiled(runtime: Mapping[str, bytes], parts: Mapping[str, Mapping[str, bytes]]) -> dict[str, bytes]:
    if (node := shutil.which("node")) is None:
        raise JudgeError(say("no-program", program="node"))
    files = {**runtime, **{f"{name}.zip": zipped(part) for name, part in parts.items()}, "run.cjs": _COMPILER.encode()}
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            for name, content in {**files, "package.json": b"{}"}.items():
                Path(folder, name).write_bytes(content)
            subprocess.run([node, "run.cjs"], cwd=folder, capture_output=True, timeout=_COMPILE_SECONDS, check=True)
            return {name: Path(folder, f"{name}.out").read_bytes() for name in parts}
    except subprocess.SubprocessError:
        raise JudgeError(say("not-compiled")) from None
    except OSError as error:
        raise file_error(error) from None


def _untarred(content: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(content)) as archive:
        return {name: file.read() for name in _RUNTIME if (file := archive.extractfile(f"package/{name}"))}


def _unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
