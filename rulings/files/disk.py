"""Reading the files that people save, and writing files whole or not at all."""

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

MB = 1024 * 1024
StrPath = str | os.PathLike[str]
SITE_MARK = ".judge-site"
"""The file that tells a built site, which is public, from any other folder."""

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = re.compile("[\x00-\x06\x0e-\x19\x1c-\x1f]")


def read_bytes(path: Path, limit: int) -> bytes:
    """The file's content, if it is within `limit` bytes."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream, limit, path)
    except OSError as error:
        raise file_error(error, path) from None


def read_stream(stream: BinaryIO, limit: int, name: Path | str) -> bytes:
    content = stream.read(limit + 1)
    if len(content) > limit:
        raise too_large(limit, name)
    return content


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), path)


def decode(content: bytes, name: Path | str) -> str:
    """Text from UTF-8, UTF-16 or Windows-1252, with `\\n` for every line end."""
    text = _decode(content)
    if "\0" in text or len(_NOT_TEXT.findall(text, 0, 4096)) > 8 or text.startswith("%PDF-"):
        raise JudgeError(say("binary"), name)
    return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(content: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if content.startswith(mark):
            return content.decode(encoding, errors="replace")
    # UTF-16 without a mark: in Latin script, every other byte is zero.
    start = content[:400]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros):
            return content.decode(encoding, errors="replace")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        # Text pasted from two sources mixes both encodings, line by line.
        return "".join(_decode_line(line) for line in content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def too_large(limit: int, name: Path | str) -> JudgeError:
    return JudgeError(say("too-large", megabytes=f"{limit / MB:g}"), name)


def file_error(error: OSError, path: Path | str | None = None) -> JudgeError:
    """What the system refused, in the user's words."""
    import errno

    name = path or error.filename
    if isinstance(error, FileNotFoundError):
        return _missing(Path(name or ""))
    causes = {errno.EISDIR: "folder", errno.EACCES: "forbidden", errno.EROFS: "forbidden", errno.ENOSPC: "disk-full"}
    return JudgeError(say(causes.get(error.errno or 0, "refused"), reason=error.strerror or str(error)), name)


def _missing(path: Path) -> JudgeError:
    from rulings.text.spelling import nearest

    try:
        match = nearest(path.name, (sibling.name for sibling in path.parent.iterdir()))
    except OSError:
        match = None
    return JudgeError(say("missing-nearest", nearest=match) if match else say("missing"), path)


def write_whole(path: Path, content: bytes) -> None:
    """Write beside `path`, then rename: a reader, a kill or a full disk finds the old file or the new one.

    A file that is replaced keeps its permissions.
    """
    aside = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with aside.open("xb") as stream:
            # Before the content, which may be for its owner's eyes alone.
            with suppress(OSError):
                aside.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        aside.replace(path)
    except OSError as error:
        raise file_error(error, path) from None
    finally:
        if os.path.lexists(aside):
            aside.unlink()
