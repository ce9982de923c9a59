"""What the Decide page loads besides the engine: its forms and links, and the checks with their rules."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rulings.cards.card_list import Card
from rulings.checks.examples import sample_examples
from rulings.games.shipped import SHIPPED, checks_in
from rulings.rules.entries import Entry
from rulings.rules.pack import MANIFEST
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, notices_of, text_of, title_of
from rulings.site.addresses import Addresses
from rulings.site.decide.address import address_of
from rulings.site.decide.engine import FOLDER
from rulings.site.decide.forms import form_of, labels_of
from rulings.site.decide.parcels import parcel, zipped
from rulings.site.decide.table import rules_for_the_page
from rulings.text.language import MESSAGES, Catalog
from rulings.text.markup import parse, plain

say = Catalog(__file__)

_PACKAGE = SHIPPED.parent
_LAYERS = ("text", "files", "cards", "rules", "checks")
"""Those that a check may import."""
_LONGEST_NOTE = 600


def page_words(lang: str) -> dict[str, str]:
    return say.wordings(lang)


def page_data(book: Rulebook, addresses: Addresses) -> dict[str, Any]:
    checks = checks_in(book)
    order = dict.fromkeys([*filter(checks.__contains__, labels_of(book.game).checks), *checks])
    return {
        "words": page_words(book.lang),
        "forms": [form_of(book.game, checks[name], book.lang) for name in order],
        "examples": {name: _examples(book, name) for name in checks},
        "cards": [_suggestion(book, card) for card in book.cards],
        "entries": {
            number: _link(book, addresses, entry) for number, entry in book.entries.items() if entry.kind != "card"
        },
        "bearings": {number: [entry.number for entry in found] for number, found in bearings(book).items()},
        "notices": notices_of(book),
    }


def checks_scripts(books: Sequence[Rulebook]) -> dict[str, bytes]:
    """By their path in the site: one a game, whatever its languages."""
    games = {book.game: book for book in books if checks_in(book)}
    return {f"{FOLDER}/{game}.js": _checks_script(book) for game, book in games.items()}


def _checks_script(book: Rulebook) -> bytes:
    """The package's own code, as far as this game's checks need it, and the rules that they go by."""
    code = {file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes() for file in sources_of(book.game)}
    # A game is known by its manifest. What it says is in the rules.
    code[f"rulings/games/{book.game}/{MANIFEST}"] = b""
    return parcel("checks", {"code": zipped(code), "rules": rules_for_the_page(book)})


def sources_of(game: str) -> Iterator[Path]:
    here = Path(__file__).parent
    yield from (folder / "__init__.py" for folder in (_PACKAGE, here.parent, here))
    yield here / "table.py"
    yield from here.glob(MESSAGES)
    for folder in (*(_PACKAGE / layer for layer in _LAYERS), SHIPPED, SHIPPED / game):
        yield from folder.glob("*.py")
        yield from folder.glob(MESSAGES)


def _examples(book: Rulebook, check: str) -> list[tuple[str, str]]:
    owners = {id(example): entry for entry in book.pack.entries for example in entry.examples}
    found = ((each, address_of(book, each)) for each in sample_examples(book, check) if not each.as_of)
    return [(plain(parse(filled(book, each.says, owners[id(each)]))), address) for each, address in found if address]


def _suggestion(book: Rulebook, card: Card) -> tuple[str, ...]:
    """Its number, name and type, what tells it from its namesakes, and the other names that find it."""
    try:
        line = labels_of(book.game).card_line.format_map(card.values)
    except KeyError:
        line = ""
    return card.number, card.name, card.type, line, " ".join(sorted({*card.also, card.english_name} - {card.name}))


def _link(book: Rulebook, addresses: Addresses, entry: Entry) -> dict[str, object]:
    link: dict[str, object] = {"href": addresses.href(entry.number), "kind": entry.kind, "title": title_of(book, entry)}
    if entry.standing == "local" and entry.kind != "rule":
        text = text_of(book, entry)
        link["text"] = text if len(text) <= _LONGEST_NOTE else text[:_LONGEST_NOTE] + "…"
    if entry.readings:
        link["readings"] = {name: plain(parse(filled(book, text, entry))) for name, text in entry.readings.items()}
    return link
