"""From rulebooks to every file of the site, in memory."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec

from rulings.files import cache
from rulings.files.disk import MB, read_bytes
from rulings.rules.rulebook import Rulebook
from rulings.site import released
from rulings.site.decide.engine import Engine
from rulings.site.decide.page import checks_scripts
from rulings.site.frame import stamp_of
from rulings.site.pages import GameSite
from rulings.site.scripts import data_scripts
from rulings.site.templates import Templates

_LARGEST_STATIC_FILE = 20 * MB
_WORKER = "sw.js"
# Pages name the edition, which is a digest of the pages: so they are rendered with this in its place.
_EDITION = "edition-5c1e7b90a4d2"


def render_site(
    books: Sequence[Rulebook], sources: dict[str, Path], base_url: str | None, engine: Engine | None = None
) -> dict[str, bytes]:
    """Each file by its path, with the offline worker last: it must not announce files that are not there yet."""
    templates = Templates(sources)
    static = {name: path for name, path in sources.items() if name.startswith("static/")}
    files = {name: read_bytes(path, _LARGEST_STATIC_FILE) for name, path in static.items()}
    shared: dict[str, object] = {"base_url": base_url, "edition": _EDITION, "static": sorted(static)}
    shared |= {"games": list(map(stamp_of, books)), **released.for_every_page(books)}
    for book in books:
        files.update(_game(GameSite(book, engine.name if engine else None), templates, shared))
    if engine:
        files.update(checks_scripts(books))
    for name in ("index.html", "app.webmanifest"):
        files[name] = templates.render(name, books[0].lang, **shared)
    worker = read_bytes(sources[_WORKER], MB)
    edition = cache.digest([worker, *(part for name in files for part in (name.encode(), files[name]))])[:12]
    files = {name: content.replace(_EDITION.encode(), edition.encode()) for name, content in files.items()}
    worker = b"self.SITE = %b;\n%b" % (msgspec.json.encode({"edition": edition, "files": sorted(files)}), worker)
    if base_url:
        pages = sorted(name for name in files if name.endswith(".html"))
        files["sitemap.xml"] = templates.render("sitemap.xml", books[0].lang, base_url=base_url, pages=pages)
    # The engine is not in the worker's list: only the Decide page loads it, and saves it.
    # Without .nojekyll, GitHub Pages would run the site through Jekyll.
    return {**files, **(engine.files() if engine else {}), ".nojekyll": b"", _WORKER: worker}


def _game(site: GameSite, templates: Templates, shared: dict[str, object]) -> Iterator[tuple[str, bytes]]:
    book = site.book
    folder = f"{book.lang}/{book.game}"
    for name, script in data_scripts(site).items():
        yield f"{folder}/{name}", script
    shared = shared | released.for_a_game(site)
    for page in site.pages():
        html = templates.render(f"{page.template}.html", book.lang, game=site.game, page=page, **page.content, **shared)
        yield f"{folder}/{page.name}.html", html
