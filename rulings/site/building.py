"""Building the site, unless the folder already holds exactly what would be built."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.card_files import read_cards
from rulings.files import cache
from rulings.files.disk import StrPath, file_error
from rulings.library.opening import only
from rulings.rules.rulebook import Rulebook, Rulebooks, listed
from rulings.site import folder
from rulings.site.decide.choosing import EngineChoice, engine_for
from rulings.site.overlay import overlaid
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_OWN_TEMPLATES = Path(__file__).parents[2] / "site_templates"
_BASE_URL = re.compile(r"(?i)https?://[^\s/?#]+(/[^?#]*)?")


class Built(Struct, frozen=True):
    folder: str
    pages: int
    games: list[str]
    languages: list[str]
    engine: bool = False
    """Whether the Decide page has its engine."""


def build_site(
    books: Rulebooks,
    out: StrPath,
    templates: StrPath | None = None,
    base_url: str | None = None,
    *,
    lang: str | None = None,
    cards: Sequence[StrPath] = (),
    engine: EngineChoice = False,
) -> Built:
    """Write the site of these games into `out`, in `lang` or else in every language of each pack.

    `cards` are card lists to add to the one game's. `engine` adds the Decide page's: True takes it from the cache or
    else from the network, and a folder holds a copy.
    `out` must be new, empty, or a site built before. If the build fails, that site is left whole.
    """
    out = Path(out)
    added = [card for file in cards for card in read_cards(Path(file))]
    books = [only(listed(books)).with_cards(added)] if added else listed(books)
    books = [_public(book, each) for book in books for each in ([lang] if lang else book.pack.languages)]
    base_url = _address(base_url) if base_url else None
    sources = _template_files(_OWN_TEMPLATES)
    if templates is not None:
        sources = overlaid(sources, _template_files(Path(templates)))
    runtime = engine_for(books, engine)
    key = cache.digest([*_inputs(books, sources, base_url), runtime.name.encode() if runtime else b""])
    if cache.fetch("site", key) != folder.state(out):
        from rulings.site.rendering import render_site

        folder.publish(render_site(books, sources, base_url, runtime, own_look=templates is not None), out)
        cache.store("site", key, folder.state(out))
    return Built(
        folder=str(out),
        pages=sum(name.endswith(".html") for name in folder.own_files(out)),
        games=list(dict.fromkeys(book.game for book in books)),
        languages=list(dict.fromkeys(book.lang for book in books)),
        engine=runtime is not None,
    )


def _public(book: Rulebook, lang: str) -> Rulebook:
    entries = tuple(entry for entry in book.house.entries if not entry.private)
    return book.changed(lang=lang, house=replace(book.house, entries=entries))


def _address(base_url: str) -> str:
    if not _BASE_URL.fullmatch(base_url := base_url.strip()):
        raise JudgeError(say("base-url", typed=base_url))
    return quote(base_url.rstrip("/"), safe="/:%@[]~+,=", errors="replace") + "/"


def _template_files(root: Path) -> dict[str, Path]:
    try:
        next(root.iterdir(), None)
    except OSError as error:
        raise file_error(error, root) from None
    return {path.relative_to(root).as_posix(): path for path in _files(root)}


def _files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        yield from (Path(parent, name) for name in sorted(names) if not folder.is_litter(name) and name[0] != ".")


def _inputs(books: Sequence[Rulebook], sources: dict[str, Path], base_url: str | None) -> Iterator[bytes]:
    rules = [(book.fingerprint, book.lang, book.day, [version.name for version in book.announced]) for book in books]
    yield repr((rules, base_url)).encode()
    try:
        for name, path in sources.items():
            yield os.fsencode(name)
            yield path.read_bytes()
    except OSError as error:
        raise file_error(error) from None
