"""The judges' record of each player: whom a name stands for, and which notes are about them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rulings.decks.piles import player_key
from rulings.events.notebook import Notebook, Recorded
from rulings.events.notes import place
from rulings.events.players import Player, Roster, read_players
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold, nearest

say = Catalog(__file__, "notes")


class Register:
    def __init__(self, event: Path) -> None:
        self._players: list[Player] = []
        # A fault in the register, which `judge deck` reports, is no reason to lose a note.
        with suppress(JudgeError):
            self._players = read_players(event) or []
        self._roster = Roster(self._players)
        self._names = {player_key(player.name): player.name for player in self._players}

    def name(self, typed: str) -> str:
        """The registered player whom these whole words name, or else the words themselves."""
        if not typed.strip():
            raise JudgeError(say("no-player"))
        names = self._named(typed)
        if names[1:]:
            raise JudgeError(say("which-player", typed=typed, players=names))
        return names[0] if names else typed

    def lacks(self, name: str) -> bool:
        return bool(self._players) and not self._named(name)

    def nearest(self, name: str) -> str | None:
        """The registered player whom a name that is not registered may be a slip for."""
        begun = [self._names[key] for key in self._roster.keys_like(name) if key in self._names]
        return begun[0] if len(begun) == 1 else nearest(name, self._names.values())

    def named_in(self, text: str) -> list[str]:
        """The registered players whose whole name, in either order, or whose nickname stands in a text."""
        words = f" {player_key(text)} "

        def spellings(player: Player) -> list[str]:
            key = player_key(player.name)
            return [key, " ".join(reversed(key.split())), player_key(player.nickname)]

        return [player.name for player in self._players if any(s and f" {s} " in words for s in spellings(player))]

    def may_be(self, typed: str, player: str) -> bool:
        """Whether two names may be one person's: "Ana" and "ROY Ana" may, "Ana Roy" and "Ana Blum" may not."""
        ours, theirs = (set(self._roster.key(name).split()) for name in (typed, player))
        return ours <= theirs or theirs <= ours

    def _named(self, typed: str) -> list[str]:
        return [self._names[key] for key in self._roster.keys_like(typed, whole_words=True)]


def notes_about(
    record: Notebook, register: Register, player: str | None, table: str | None, round: str | None
) -> Iterator[Recorded]:
    """The notes that fit all that is given."""

    def is_at(wanted: str | None, found: str | None) -> bool:
        return wanted is None or fold(wanted) == fold(found or "")

    table, round = place("table", table), place("round", round)
    for each in record.recorded():
        note = each.note
        is_theirs = player is None or (note.player and register.may_be(player, note.player))
        if is_theirs and is_at(table, note.table) and is_at(round, note.round):
            yield each
