"""Bytes wrapped as a classic script, which is all that a page opened from a file can load."""

import base64
import gzip
import io
import zipfile
from collections.abc import Mapping

from msgspec import json


def parcel(name: str, parts: Mapping[str, bytes]) -> bytes:
    """Each part is compressed here, since many hosts would not, and base64 compresses badly."""
    packed = {part: base64.b64encode(gzip.compress(content, 6, mtime=0)).decode() for part, content in parts.items()}
    return b"(window.JudgeParcels ??= {}).%b = %b;\n" % (name.encode(), json.encode(packed))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, and no compression but the parcel's."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()
