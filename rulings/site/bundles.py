"""The site's own styles and search scripts, each joined into one file without its comments, to spare a phone."""

import re

_BUNDLES = {
    "static/site.css": re.compile(r"static/[^/]*\.css"),
    "static/search-all.js": re.compile(r"static/search-.*\.js"),
}
# Only what takes whole lines, which no string of these files can be mistaken for.
_UNREAD = re.compile(rb"^[ \t]*(?://[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/[ \t\r]*\n|\r?\n)|^[ \t]+", re.MULTILINE)


def bundled(static: dict[str, bytes]) -> dict[str, bytes]:
    files = dict(static)
    for bundle, parts in _BUNDLES.items():
        joined = b"\n".join(files.pop(name) for name in sorted(static) if parts.fullmatch(name))
        files[bundle] = _UNREAD.sub(b"", joined)
    return files
