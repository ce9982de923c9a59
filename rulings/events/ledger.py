"""Numbered records that are only ever added to, by any number of judges at once and without a lock.

Record 3 is the file `0003/NAME`. It is written in a hidden folder, which is then renamed. Every system refuses to
rename a folder onto one that holds a file, so one writer alone gets each number; this needs neither locks nor hard
links, which a FAT stick lacks. A kill leaves at most the hidden folder, which nothing reads.
"""

import datetime
import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec

from rulings.files.disk import MB, file_error, read_text, write_whole
from rulings.files.toml import TomlFile
from rulings.text.errors import JudgeError

FORMAT = 2
"""A record bears the oldest format that holds it: an earlier release refuses what it would misread, and no more."""

R = TypeVar("R", bound=msgspec.Struct)

_NUMBER = re.compile("(?!0000)[0-9]{4}|[1-9][0-9]{4}")


class Ledger(NamedTuple, Generic[R]):
    records: dict[int, R]
    damaged: dict[int, JudgeError]
    """Why each missing or unreadable record cannot be used."""


def read_ledger(folder: Path, name: str, record: type[R], known: int = 0) -> Ledger[R]:
    """`known` is a number that is known to have been given, even if its folder is gone."""
    ledger: Ledger[R] = Ledger({}, {})
    for number in range(1, _last_number(folder, name, known) + 1):
        path = folder / f"{number:04}" / name
        try:
            toml = TomlFile(path, read_text(path, MB))
        except JudgeError as error:
            ledger.damaged[number] = error
            continue
        toml.require_format(FORMAT)
        try:
            ledger.records[number] = toml.convert(record)
        except JudgeError as error:
            ledger.damaged[number] = error
    return ledger


def append(
    folder: Path, name: str, record: msgspec.Struct, recheck: Callable[[], object] = lambda: None, known: int = 0
) -> int:
    """Add a record and give its number. `recheck` runs before each try, and raises if the record no longer fits."""
    import shutil

    import tomli_w

    defaults = {field.name: field.default for field in msgspec.structs.fields(record)}
    plain = msgspec.to_builtins(record, builtin_types=(datetime.datetime,))
    fields = {key: value for key, value in plain.items() if value != defaults[key]}
    aside = folder / f".{os.urandom(6).hex()}.tmp"
    try:
        aside.mkdir(parents=True)
        write_whole(aside / name, tomli_w.dumps(fields).encode("utf-8"))
        while True:
            number = _last_number(folder, name, known) + 1
            recheck()
            target = folder / f"{number:04}"
            try:
                aside.rename(target)
            except OSError:
                if _last_number(folder, name, known) < number:
                    raise
            else:
                return number
    except OSError as error:
        raise file_error(error, folder) from None
    except JudgeError as error:
        raise JudgeError(error.message, folder if error.file == str(aside / name) else error.file, error.line) from None
    finally:
        shutil.rmtree(aside, ignore_errors=True)


def now() -> datetime.datetime:
    """The time to write in a record: the writer's own, with its offset."""
    return datetime.datetime.now().astimezone().replace(microsecond=0)


def _last_number(folder: Path, name: str, known: int) -> int:
    """A folder that holds no record and follows none, such as an archive named 2026, is no part of the ledger."""
    try:
        numbers = {int(path.name) for path in folder.iterdir() if _NUMBER.fullmatch(path.name)}
        filled = (number for number in sorted(numbers, reverse=True) if (folder / f"{number:04}" / name).exists())
        last = max(known, next(filled, 0))
    except FileNotFoundError:
        return 0
    except OSError as error:
        raise file_error(error, folder) from None
    while last + 1 in numbers:
        last += 1
    return last
