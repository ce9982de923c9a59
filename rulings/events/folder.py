"""The files of an event's folder."""

from pathlib import Path

from rulings.files.disk import file_error
from rulings.text.errors import JudgeError
from rulings.text.spelling import fold

SETTINGS = "judge.toml"
POLICY = "policy.md"
LISTS = "lists"


def find_file(folder: Path, *names: str) -> Path | None:
    """The first of `names` that the folder holds, in any case, and with or without the `.txt` that Notepad adds."""
    try:
        present = {fold(path.name): path for path in sorted(folder.iterdir())}
    except OSError as error:
        raise file_error(error, folder) from None
    return next((present[spelt] for name in names for spelt in (name, f"{name}.txt") if spelt in present), None)


def is_event(folder: Path) -> bool:
    try:
        return find_file(folder, SETTINGS) is not None
    except JudgeError:
        return False
