"""From rulebooks to every file of the site, in memory."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from rulings.files import cache
from rulings.files.disk import MB, read_bytes
from rulings.rules.rulebook import Rulebook
from rulings.site import released
from rulings.site.bundles import bundled
from rulings.site.decide.engine import Engine
from rulings.site.decide.page import checks_scripts
from rulings.site.frame import stamp_of
from rulings.site.memo import Memo
from rulings.site.pages import GameSite, Page
from rulings.site.scripts import data_scripts
from rulings.site.templates import Templates

_LARGEST_STATIC_FILE = 20 * MB
_WORKER = "sw.js"
# Pages name the edition, which is a digest of the pages: so they are rendered with this in its place.
_EDITION = b"edition-5c1e7b90a4d2"
# Any edit changes the fingerprint, and leaves most pages otherwise the same.
_FINGERPRINT = "fingerprint-5c1e7b90a4d2"
_RECORDS = msgspec.msgpack.Encoder(enc_hook=str.__str__)


def render_site(
    books: Sequence[Rulebook], sources: dict[str, Path], base_url: str | None, engine: Engine | None, own_look: bool
) -> dict[str, bytes]:
    """Each file by its path, with the offline worker last: it must not announce files that are not there yet.

    With `own_look`, some of the `sources` are the user's.
    """
    static = {name: path for name, path in sources.items() if name.startswith("static/")}
    files = {name: read_bytes(path, _LARGEST_STATIC_FILE) for name, path in static.items()}
    files = files if own_look else bundled(files)
    memo = Memo(repr([(book.game, book.lang) for book in books]))
    templates = Templates(sources, memo)
    shared: dict[str, Any] = {"base_url": base_url, "edition": _EDITION.decode(), "static": sorted(files)}
    shared |= {"games": list(map(stamp_of, books)), **(released.for_every_page(books) if own_look else {})}
    for book in books:
        site = GameSite(book, engine.name if engine else None)
        pages = _drawn(site, templates, shared) if own_look else _drawn_once(site, templates, shared, memo)
        files |= {
            f"{book.lang}/{book.game}/{name}": content for name, content in chain(data_scripts(site).items(), pages)
        }
    if engine:
        files.update(checks_scripts(books))
    for name in ("index.html", "app.webmanifest"):
        files[name] = templates.render(name, books[0].lang, **shared)
    worker = _stamp(files, read_bytes(sources[_WORKER], MB))
    if base_url:
        listed = sorted(name for name in files if name.endswith(".html"))
        files["sitemap.xml"] = templates.render("sitemap.xml", books[0].lang, base_url=base_url, pages=listed)
    memo.save()
    # The engine is not in the worker's list: only the Decide page loads it, and saves it.
    # Without .nojekyll, GitHub Pages would run the site through Jekyll.
    return {**files, **(engine.files() if engine else {}), ".nojekyll": b"", _WORKER: worker}


def _stamp(files: dict[str, bytes], worker: bytes) -> bytes:
    """Write the edition into the files, and give the worker that saves them."""
    edition = cache.digest([worker, *(part for name in files for part in (name.encode(), files[name]))])[:12]
    for name, content in files.items():
        files[name] = content.replace(_EDITION, edition.encode())
    return b"self.SITE = %b;\n%b" % (msgspec.json.encode({"edition": edition, "files": sorted(files)}), worker)


def _drawn(site: GameSite, templates: Templates, shared: dict[str, Any]) -> Iterator[tuple[str, bytes]]:
    shared = shared | {"game": site.game} | released.for_a_game(site)
    return ((f"{page.name}.html", _page(page, templates, shared)) for page in released.pages(site))


def _drawn_once(
    site: GameSite, templates: Templates, shared: dict[str, Any], memo: Memo
) -> Iterator[tuple[str, bytes]]:
    """The site's own templates see nothing but their records, so the same records give the same page."""
    games = [replace(stamp, fingerprint="") for stamp in shared["games"]]
    shared = shared | {"game": replace(site.game, fingerprint=_FINGERPRINT), "games": games}
    frame = cache.digest(templates.texts()) + _key(shared)
    for page in site.pages():
        key = frame + _key(page)
        html = memo.recall(key) or memo.keep(key, _page(page, templates, shared))
        yield f"{page.name}.html", html.replace(_FINGERPRINT.encode(), site.game.fingerprint.encode())


def _page(page: Page, templates: Templates, shared: dict[str, Any]) -> bytes:
    return templates.render(f"{page.template}.html", shared["game"].lang, page=page, **page.content, **shared)


def _key(records: object) -> str:
    try:
        return cache.digest([_RECORDS.encode(records)])
    except (OverflowError, UnicodeError):
        # A number past 64 bits, or a path that is not Unicode.
        return cache.digest([ascii(records).encode()])
