"""The registered players, and telling whose a list is."""

import re
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from rulings.decks.checked import CheckedDeck
from rulings.decks.piles import player_key
from rulings.events.folder import find_file
from rulings.files.disk import read_bytes
from rulings.files.tables import SHEET_LIMIT, Record, label, read_sheets, read_table
from rulings.text.errors import JudgeError

_FILES = [f"{stem}.{kind}" for stem in ("players", "joueurs") for kind in ("csv", "tsv", "xlsx", "ods", "txt")]
_NICKNAMES = ("pseudo", "nickname", "username")
_COLUMNS = {
    "name": (
        *("player", "joueur", "name", "nom", "player name", "nom du joueur", "full name", "nom complet"),
        *("nom prenom", "prenom nom", "nom et prenom", "prenom et nom", "last name", "surname", "nom de famille"),
        *("players", "joueurs", "joueuse", "joueuses", "names", "noms", "participant", "participants", "inscrits"),
        *("liste des joueurs", "joueurs inscrits", "player list", "registered players"),
        *_NICKNAMES,
        *("first name", "prenom"),
    ),
    "other": ("name", "nom", "full name", "last name"),
    "first": ("first name", "prenom", "given name"),
    "nickname": _NICKNAMES,
}
_NAMING = re.compile(r"\b(?:names?|noms?|players?|joueu(?:r|se)s?|participante?s?|inscrite?s?)\b")
_COUNT = re.compile(
    r"(?:(?:sous |sub ?|grand )?tota(?:l|ux)|(?:nombre|nb|number)(?= d| of)|[0-9]+(?= [a-z]))"
    r"(?: (?:[0-9]+|d|de|des|of|general|players?|joueu(?:r|se)s?|participants?|inscrits?|registered))*"
)
"""The row that adds up the others: "Total", "Nombre de joueurs : 12"."""
# What a system or a player adds to the name of a second file.
_COPY = re.compile(r"(?: (?:v?[0-9]{1,2}|copy|copie|bis|final|finale|corrected|corrigee?))+$")


class Player(NamedTuple):
    name: str
    nickname: str
    file: Path
    line: int


def read_players(folder: Path) -> list[Player] | None:
    """None where the event keeps no list of players."""
    path = find_file(folder, *_FILES)
    if path is None:
        return None
    players = []
    for line, row in _rows(path):
        # Beside a column of names, "Player" may only number them.
        if row["name"].isdigit() and row["other"]:
            row["name"] = row["other"]
        has_first = f" {player_key(row['first'])} " in f" {player_key(row['name'])} "
        name = " ".join((row["name"] if has_first else f"{row['first']} {row['name']}").split())
        if (name or row["nickname"]) and not _COUNT.fullmatch(label(name)):
            players.append(Player(name or row["nickname"], row["nickname"], path, line))
    return players


def _rows(path: Path) -> list[Record]:
    try:
        return read_table(path, _COLUMNS, required=["name"])
    except JudgeError:
        # A form words its own titles: "Your name", "Nom et prénom du joueur".
        sheets = read_sheets(read_bytes(path, SHEET_LIMIT), str(path), _COLUMNS)
        top = next((sheet.rows[0].cells for sheet in sheets if sheet.rows and not sheet.hidden), ())
        titles = [cell for cell in top if _NAMING.search(label(cell))]
        if len(titles) != 1:
            raise
        return read_table(path, {**_COLUMNS, "name": titles}, required=["name"])


class Roster:
    """Finds a player by name or nickname, in any case, with or without accents, and with the surname first or last."""

    def __init__(self, players: Sequence[Player], signed: Collection[str] = ()) -> None:
        """`signed` has the keys of the names on the lists, which stand in where nobody is registered."""
        self._keys = {player_key(player.name) for player in players} or set(signed)
        self._loosely: dict[str, set[str]] = {}
        for player in players:
            for name in filter(None, (player.name, player.nickname)):
                self._loosely.setdefault(_any_order(player_key(name)), set()).add(player_key(player.name))
        self._registered = bool(players)

    def key(self, name: str) -> str:
        """The key of the one player that `name` can be, or else its own."""
        key = player_key(name)
        matches = self._loosely.get(_any_order(key), ())
        return next(iter(matches)) if key not in self._keys and len(matches) == 1 else key

    def keys_like(self, part: str, others: Iterable[str] = (), *, whole_words: bool = False) -> list[str]:
        """The players, registered or among the keys `others`, whom a name or a part of one may stand for."""
        key, known = self.key(part), {*self._keys, *others}
        if key in known:
            return [key]
        names = [*((each, each) for each in known), *((n, k) for n, keys in self._loosely.items() for k in keys)]
        words = key.split()
        whole, begun = (
            sorted({k for name, k in names if words and all(f" {word}{end}" in f" {name} " for word in words)})
            for end in (" ", "")
        )
        return whole if whole or whole_words else begun

    def owner(self, deck: CheckedDeck) -> str:
        """As `key`; and `ana (2).txt` or `ana/deck.txt`, if it names nobody, is Ana's."""
        key = self.key(deck.player)
        if deck.named or (self._registered and key in self._keys):
            return key
        # Without a register, "ana 2" may well be another player; only the system's own "(2)" is sure.
        if not self._registered and not deck.player.endswith(")"):
            return key
        original = self.key(_COPY.sub("", key[:200]))
        folder = self.key(Path(deck.source).parent.name) if self._registered else key
        return next((each for each in (original, folder) if each in self._keys), key)


def _any_order(key: str) -> str:
    return " ".join(sorted(key.split()))
