"""Zip files, read in memory and within a limit. Workbooks are zips too."""

import io
import lzma
import struct
import unicodedata
import zipfile
import zlib

from rulings.files.disk import MB, too_large
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_UNPACKED_LIMIT = 50 * MB
_MEMBER_LIMIT = 50_000

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, struct.error, EOFError, OSError, ValueError, OverflowError)


def open_zip(content: bytes, name: str) -> zipfile.ZipFile:
    # Each entry of the index starts with these bytes; counting them is far quicker than reading the index.
    if content.count(b"PK\x01\x02") > _MEMBER_LIMIT:
        raise JudgeError(say("too-many-files", limit=_MEMBER_LIMIT), name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (*_DAMAGE, NotImplementedError):
        raise JudgeError(say("damaged"), name) from None
    if unpacked_size(archive) > _UNPACKED_LIMIT:
        raise JudgeError(say("unpacked", message=too_large(_UNPACKED_LIMIT, name).message), name)
    return archive


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise JudgeError(say("encrypted"), name)
    # Only these two stop at the stated size: bzip2 and LZMA unpack all that they are given at once.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise JudgeError(say("compression"), name)
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size + 1)
    except (*_DAMAGE, NotImplementedError):
        raise JudgeError(say("damaged"), name) from None


def member_name(member: zipfile.ZipInfo) -> str:
    """The member's path as its sender saw it."""
    name = member.filename
    if not member.flag_bits & _UTF8_NAME and not name.isascii():
        # macOS writes UTF-8 without saying so. Western Windows writes cp850, which has cp437's letters and more.
        try:
            name = name.encode("cp437").decode("utf-8")
        except UnicodeDecodeError:
            name = name.encode("cp437").decode("cp850")
        except UnicodeEncodeError:
            pass  # Not cp437 after all: the name came from the zip's Unicode field.
    return unicodedata.normalize("NFC", name.replace("\\", "/"))
