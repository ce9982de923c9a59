"""What the columns of a deck's table are called, and what their cells look like."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rulings.decks.submissions import Note
from rulings.files.tables import Aliases, label, whole_number
from rulings.text.language import Catalog
from rulings.text.timestamps import Timestamp, read_timestamps

say = Catalog(__file__)


def _titles(words: str) -> tuple[str, ...]:
    return tuple(words.split(", "))


_MAIN = _titles("main, main deck, deck principal, principal, mainboard, deck, md")
_SIDE = _titles("side, side board, side deck, sb, réserve, sideboarded")

ALIASES: Aliases = {
    "count": _titles(
        "quantity, quantité, qty, qté, qt, qte, quantités, qtés, quant, count, copies, exemplaires, nombre, nb, nbr, "
        "nbre, amount, ex, x, q, nombre d'exemplaires, nb d'exemplaires, nb exemplaires, nombre de cartes, nb cartes, "
        "nb de cartes, nombre de copies, number of copies, card count, card quantity, card qty, combien"
    ),
    "number": _titles(
        "card number, numéro de carte, numéro de la carte, numéro carte, n° de carte, n° de la carte, n° carte, "
        "card no, card #, card id, id carte, card code, code carte, numéro, numéros, référence, réf, code, id, number, "
        "num, no, n°, #"
    ),
    "card": _titles(
        "card name, nom de la carte, nom de carte, nom carte, nom des cartes, card, carte, cards, cartes, card title"
    ),
    "name": _titles("name, nom, names, noms, title, titre, intitulé, désignation, libellé"),
    "player": _titles(
        "player, joueur, joueuse, joueur/joueuse, joueur·se, player name, player's name, nom du joueur, nom joueur, "
        "players, joueurs, participant, nom du participant, nom et prénom, prénom et nom, nom prénom, prénom nom, "
        "full name, nom complet, pseudo, pseudonyme, nickname"
    ),
    "first name": _titles("first name, prénom"),
    "last name": _titles("last name, surname, nom de famille"),
    "section": _titles("section, zone, board, partie, emplacement, deck/side, main/side, deck ou side, main or side"),
    "kind": _titles("type, card type, type de carte, category, catégorie"),
    "side": _SIDE,
    "main": _MAIN,
    "list": _titles("deck list, liste de deck, liste du deck, list, liste"),
    "sent": _titles(
        "timestamp, horodateur, horodatage, completion time, heure de fin, submitted at, submitted, submission date, "
        "date de soumission, date d'envoi, envoyé le, reçu le, sent, received, date et heure, date"
    ),
}

CARD_NUMBER = re.compile(r"\[?[A-Za-z]{1,4}[-‐‑– _]?[0-9]{1,4}[a-z]?\]?")

_SECTIONS = {key: {label(title).replace(" ", "") for title in ALIASES[key]} for key in ("main", "side")}
_PLAYER_TITLES = {label(title) for title in (*ALIASES["player"], "nom", "name")}
_YES = ("yes", "y", "true", "oui", "o", "vrai", "x", "1")
_NO = ("no", "n", "false", "non", "faux", "0", "")
_FRENCH_TIME = re.compile("horodat|heure|envo|recu|soumission")
_TOTAL = re.compile(r"(?:sous |sub ?)?tota(?:l|ux)(?: (?:de|des|du|general|cartes|cards|main|side|board|deck|\d+))*")


@lru_cache(maxsize=4096)
def read_count(cell: str) -> int | None:
    """3 for `3`, `3.0`, `x3` and `3×`."""
    return whole_number(cell.strip("xX× \u00a0"))


@lru_cache(maxsize=4096)
def section_named(cell: str) -> str | None:
    """`main` or `side`, if the cell is such a heading."""
    title = label(cell).replace(" ", "")
    return next((key for key, titles in _SECTIONS.items() if title in titles), None)


@lru_cache(maxsize=4096)
def is_total(cell: str) -> bool:
    return _TOTAL.fullmatch(label(cell)) is not None


def is_player_title(cell: str) -> bool:
    return label(cell) in _PLAYER_TITLES


def is_yes(cell: str) -> bool:
    return cell.lower() in _YES or section_named(cell) == "side"


def is_no(cell: str) -> bool:
    return cell.lower() in _NO or cell == "-" or section_named(cell) == "main"


def read_times(title: str, cells: Iterable[str]) -> dict[str, Timestamp]:
    """The times in a column. Under a French title, the day comes first."""
    return read_timestamps(cells, day_first=_FRENCH_TIME.search(label(title)) is not None)


def when_sent(cell: str, line: int, times: dict[str, Timestamp]) -> tuple[Timestamp | None, tuple[Note, ...]]:
    if cell and cell not in times:
        return None, (Note(say("no-date", cell=cell[:80]), line),)
    return times.get(cell), ()
