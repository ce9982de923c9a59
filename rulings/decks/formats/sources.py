"""Finding the files: paths, folders, zips and standard input."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO

from rulings.cards.names import with_digits_padded
from rulings.decks.formats.contents import read_file, refuse_foreign_zip, within_limit
from rulings.decks.submissions import Submission
from rulings.files.disk import file_error, read_stream, too_large
from rulings.files.tables import SHEET_LIMIT, ZIP_MARKS
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_STANDARD_INPUT = "-"

_LITTER = re.compile(r"\.|~\$|(?:__macosx|thumbs\.db|ehthumbs\.db|desktop\.ini|icon\r|\$recycle\.bin)$", re.IGNORECASE)
_ZIP_DEPTH = 3


def read_submissions(paths: Iterable[Path | str], stdin: BinaryIO | None = None) -> Iterator[Submission]:
    """Every list in these files, folders and zips, one file at a time. The path `-` reads `stdin`.

    Nothing is raised: what cannot be read, a missing path included, is a submission with a `problem`.
    """
    for file in _files(paths):
        if isinstance(file, JudgeError):
            yield _unreadable(str(file.file), file)
            continue
        try:
            content = _content(file, stdin)
        except JudgeError as error:
            yield _unreadable(file, error)
        else:
            yield from map(within_limit, _read(content, file, _Allowance()))


def count_files(paths: Iterable[Path | str]) -> int:
    """How many files `read_submissions` will open. None is opened here, so a zip or a sheet counts as one."""
    return sum(1 for _ in _files(paths))


def _files(paths: Iterable[Path | str]) -> Iterator[str | JudgeError]:
    # A file that is named twice, as by itself and through its folder, is still one list.
    seen: set[str] = set()
    for path in map(Path, paths):
        name = str(path)
        if name == _STANDARD_INPUT or not os.path.isdir(name):  # noqa: PTH112 (Path.is_dir raises where access is denied)
            place = os.path.realpath(name)
            # The shell's `lists/*` brings litter too, but a hidden file that is named is meant.
            if place not in seen and (path.name.startswith(".") or not _LITTER.match(path.name)):
                seen.add(place)
                yield name
        else:
            found = list(_walk(name, os.path.realpath(name), seen))
            yield from found
            if not found and not any(_walk(name, os.path.realpath(name), set())):
                yield JudgeError(say("no-file"), name)


def _walk(folder: str, place: str, seen: set[str]) -> Iterator[str | JudgeError]:
    """The files under `folder`, whose real path is `place`. Links are followed, each target once."""
    if place in seen:
        return
    seen.add(place)
    try:
        with os.scandir(folder) as listing:
            entries = [entry for entry in listing if not _LITTER.match(entry.name)]
    except OSError as error:
        yield file_error(error, folder)
        return
    for entry in sorted(entries, key=lambda entry: _order(entry.name)):
        try:
            is_folder = entry.is_dir()
            # On Windows, a junction is a link to a folder, and no symbolic link.
            real = os.path.realpath(entry.path) if is_folder or entry.is_symlink() else place + os.sep + entry.name
            if is_folder:
                yield from _walk(entry.path, real, seen)
            elif real not in seen:
                seen.add(real)
                # Opening a pipe or a device would wait for ever.
                yield entry.path if entry.is_file() else JudgeError(say("no-plain-file"), entry.path)
        except OSError as error:
            yield file_error(error, entry.path)


def _order(name: str) -> tuple[str, str]:
    return with_digits_padded(name.casefold()), name


def _content(file: str, stdin: BinaryIO | None) -> bytes:
    try:
        if file == _STANDARD_INPUT:
            return read_stream(stdin, SHEET_LIMIT, file) if stdin else b""
        with open(file, "rb") as stream:  # noqa: PTH123 (making a Path costs as much as reading a list)
            size = os.fstat(stream.fileno()).st_size
            if size > SHEET_LIMIT:
                raise too_large(SHEET_LIMIT, file)
            # A pipe has no size.
            return stream.read(size) if size else read_stream(stream, SHEET_LIMIT, file)
    except OSError as error:
        raise file_error(error, file) from None


class _Allowance:
    """What may still be unpacked from one file, so that zips within zips share one limit."""

    def __init__(self) -> None:
        self.left = SHEET_LIMIT


def _read(content: bytes, source: str, allowance: _Allowance, depth: int = 0) -> Iterator[Submission]:
    def attached(content: bytes, source: str) -> Iterator[Submission]:
        if depth >= _ZIP_DEPTH:
            raise JudgeError(say("nested"), source)
        return _read(content, source, allowance, depth + 1)

    try:
        if content.startswith(ZIP_MARKS):
            yield from _read_zip(content, source, allowance, depth)
        else:
            yield from read_file(content, _blank(source), attached)
    except JudgeError as error:
        yield _unreadable(source, error)


def _read_zip(content: bytes, source: str, allowance: _Allowance, depth: int) -> Iterator[Submission]:
    from rulings.files import office, workbooks, zips

    archive = zips.open_zip(content, source)
    allowance.left -= (size := zips.unpacked_size(archive))
    if allowance.left < 0 or depth > _ZIP_DEPTH:
        allowance.left += size
        raise JudgeError(say("nested"), source)
    if workbooks.is_workbook(archive, source):
        from rulings.decks.formats.workbooks import read_workbook_lists

        yield from read_workbook_lists(content, archive, _blank(source))
        return
    if office.is_document(archive, source):
        from rulings.decks.formats.documents import read_document

        yield from read_document(office.read_document(archive, source), _blank(source))
        return
    refuse_foreign_zip(archive.namelist(), source)
    named = ((zips.member_name(member), member) for member in archive.infolist())
    members = [(name, member) for name, member in named if not _is_folder_or_litter(name)]
    if not members:
        raise JudgeError(say("no-file"), source)
    for name, member in sorted(members, key=lambda pair: _order(pair[0])):
        inner = f"{source}/{name}"
        try:
            unpacked = zips.read_member(archive, member, inner)
        except JudgeError as error:
            yield _unreadable(inner, error)
        else:
            yield from _read(unpacked, inner, allowance, depth + 1)


def _is_folder_or_litter(name: str) -> bool:
    return name.endswith("/") or any(_LITTER.match(part) for part in name.split("/") if part not in (".", ".."))


def _blank(source: str) -> Submission:
    # A name that is not UTF-8 reaches Python with surrogates, which neither JSON nor a report could hold.
    source = source if source.isascii() else source.encode("utf-8", "replace").decode("utf-8")
    name = source.replace(os.sep, "/").rpartition("/")[2]
    return Submission(source, unicodedata.normalize("NFC", name.rpartition(".")[0] or name))


def _unreadable(source: str, problem: JudgeError) -> Submission:
    blank = _blank(source)
    return Submission(blank.source, blank.stem, problem=JudgeError(problem.message, blank.source, problem.line))
