"""Getting the engine's archives with npm and pip, from whichever registries they are set to use."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from rulings.files.disk import file_error
from rulings.site.decide.assembling import assemble, read_archives
from rulings.site.decide.engine import PYODIDE, PYTHON, WHEELS, Engine, keep
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

say = Catalog(__file__, "engine")

_ANSWER_SECONDS = 3
_START_SECONDS = 7
_DOWNLOAD_SECONDS = 300


def fetch(announce: Callable[[Message], None]) -> Engine:
    """`announce` is told once a registry has answered, before the download."""
    npm, pip = _npm(), _pip()
    pyodide = f"{PYODIDE.package}@{PYODIDE.version}"
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            # A small question first, so that a network that swallows requests is given up in seconds.
            hurried = [*npm, "view", pyodide, "version", f"--fetch-timeout={_ANSWER_SECONDS * 1000}"]
            _run("npm", hurried, folder, _ANSWER_SECONDS + _START_SECONDS)
            announce(say("fetching", version=PYODIDE.version))
            _run("npm", [*npm, "pack", pyodide], folder, _DOWNLOAD_SECONDS)
            for wheel in WHEELS:
                target = ["--python-version", PYTHON, "--platform", Path(wheel.file).stem.rpartition("-")[2]]
                _run("pip", [*pip, *target, f"{wheel.package}=={wheel.version}"], folder, _DOWNLOAD_SECONDS)
            archives = read_archives(Path(folder))
    except OSError as error:
        raise file_error(error) from None
    return keep(assemble(archives))


def _npm() -> list[str]:
    if (npm := shutil.which("npm")) is None:
        raise JudgeError(say("no-program", program="npm"))
    return [npm, "--fetch-retries=0", "--ignore-scripts", "--no-update-notifier"]


def _pip() -> list[str]:
    """This Python's, or else any: pipx and uv install a program without one."""
    other = shutil.which("pip3") or shutil.which("pip")
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [other] if other else None
    if pip is None:
        raise JudgeError(say("no-program", program="pip"))
    patience = ["--retries=0", f"--timeout={_ANSWER_SECONDS + _START_SECONDS}", "--no-input"]
    return [*pip, "download", "--no-deps", "--only-binary=:all:", "--disable-pip-version-check", *patience]


def _run(client: str, command: Sequence[str], folder: str, seconds: int) -> None:
    # No pipe: on Windows, one that a child of npm still holds would outlast the timeout.
    silence = subprocess.DEVNULL
    try:
        subprocess.run(command, cwd=folder, stdin=silence, stdout=silence, stderr=silence, timeout=seconds, check=True)
    except subprocess.SubprocessError:
        raise JudgeError(say("not-fetched", program=client)) from None
