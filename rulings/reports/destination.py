"""Where a report may be written, and telling an earlier report from a list."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from rulings.decks.submissions import Submission
from rulings.files.disk import SITE_MARK
from rulings.text.errors import JudgeError
from rulings.text.language import LANGUAGES, Catalog

say = Catalog(__file__)
_words = Catalog(__file__, "report")

_EXTENSIONS = (".csv", ".html", ".htm")
_READ_BY_NAME = ("players.csv", "joueurs.csv", "cards.csv")
_OWNERS = ("judge.toml", "pack.toml")
"""In an event or a pack, a file of such a name is read even if it began as a report."""
_PAGE_MARK = b'<meta name="generator" content="judge deck">'
_MAY_BE_REPORT = re.compile(r"(.*\.(?:csv|html?))(?::[0-9]+)?", re.IGNORECASE | re.DOTALL)


def refuse_bad_destination(path: Path, *, of_notes: bool = False) -> None:
    """Only an earlier report is ever replaced: any other file may be one that is being read."""
    if path.suffix.lower() not in ([".csv"] if of_notes else _EXTENSIONS):
        raise JudgeError(say("csv-extension" if of_notes else "extension"), path)
    real = Path(os.path.realpath(path))
    folder = Path(os.path.realpath(path.parent))
    for above in (*real.parents, folder, *folder.parents):
        if os.path.lexists(above / SITE_MARK):
            raise JudgeError(say("notes-in-site" if of_notes else "in-site", site=str(above)), path)
    if real.is_dir():
        raise JudgeError(say("folder"), path)
    if real.exists() and real.stat().st_size and not _is_report(real, ["notes-header" if of_notes else "csv-header"]):
        raise JudgeError(say("no-report"), path)
    for each in (real, folder / path.name):
        if each.name.lower() in _READ_BY_NAME and any((each.parent / name).exists() for name in _OWNERS):
            raise JudgeError(say("read-by-name"), path)


def without_reports(submissions: Iterable[Submission], named: Iterable[Path]) -> Iterator[Submission]:
    """Skip the reports that an earlier run left in a folder of lists. A file that is `named` itself is kept."""
    is_report, kept = cache(_is_report), set(named)
    for sent in submissions:
        file = _file_of(sent.source)
        if not file or file in kept or not is_report(file):
            yield sent


def _file_of(source: str) -> Path | None:
    found = _MAY_BE_REPORT.fullmatch(source)
    return Path(found[1]) if found else None


def _is_report(path: Path, kinds: Iterable[str] = ("csv-header", "notes-header")) -> bool:
    try:
        if not path.is_file():
            return False
        with path.open("rb") as stream:
            start = stream.read(400)
    except OSError:
        return False
    headers = tuple(_words(key).text(lang).encode() for key in kinds for lang in LANGUAGES)
    return _PAGE_MARK in start or start.removeprefix(b"\xef\xbb\xbf").startswith(headers)
