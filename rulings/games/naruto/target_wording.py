"""Reading a card's target line, in French or English: the noun first, then the number."""

import re
from typing import Literal

from msgspec import Struct

from rulings.checks.kit import fold

Noun = Literal["ninja", "team"]

_NOUNS: dict[str, Noun] = {"ninja": "ninja", "equipe": "team", "team": "team"}
_OTHER_NOUNS = {"technique", "techniques", "jutsu", "gain", "gains", "client", "clients", "carte", "cartes", "card"}
_NUMBERS = {"un": 1, "une": 1, "a": 1, "an": 1, "one": 1, "deux": 2, "two": 2, "trois": 3, "three": 3}
_ALL = {"tous", "toutes", "tout", "toute", "chaque", "chacun", "chacune", "all", "every", "each"}
_ARTICLES = {"le", "la", "l", "les", "the"}
_OWNERS = {"votre", "vos", "ton", "ta", "tes", "your", "adverse", "adverses", "ennemi", "ennemie", "ennemis"}
_OWNERS |= {"ennemies", "adversaire", "enemy", "opposing", "opponent", "s", "utilisateur", "user"}
_LINKS = {"de", "du", "des", "d", "dans", "of", "in", "en", "jeu", "play"}
_OF_A_TEAM = {"equipe", "equipes", "team", "teams", "qui", "combat", "combattent", "combattant", "contre", "cette"}
_OF_A_TEAM |= {"battling", "fighting", "against", "that", "are", "is", "un", "une", "a", "an", "one", "1"}
_LABEL = re.compile(r"^\s*(?:cibles?|targets?)\s*:")
_EVERY_TEAM = re.compile(r" (?:de toutes les equipes|de chaque equipe|(?:of|in) (?:all(?: the)? teams|e\w+ team))$")


class Wording(Struct, frozen=True):
    noun: Noun | None = None
    """None where the line names neither a Ninja nor a team."""
    number: Literal["all"] | int | None = None
    """None where the line does not settle it, as with "X Ninjas" or "up to 2 Ninjas"."""
    some_teams: bool = False
    """The line keeps to one side or one team: "de l'équipe", "ennemis"."""
    unread: tuple[str, ...] = ()
    """Words that may narrow or widen the target in a way that only a person can apply."""


def read_wording(line: str) -> Wording:
    words = _EVERY_TEAM.sub("", " ".join(re.findall(r"\w+", _LABEL.sub("", fold(line))))).split()
    at = next((at for at, word in enumerate(words) if word.removesuffix("s") in _NOUNS), None)
    if at is None or _OTHER_NOUNS.intersection(words[:at]):
        return Wording()
    before, noun, after = words[:at], words[at], words[at + 1 :]
    counts = [int(word) if re.fullmatch("[0-9]{1,4}", word) else _NUMBERS.get(word) for word in before]
    known = {*_ALL, *_ARTICLES, *_OWNERS, *_LINKS}
    unread = [word for word, count in zip(before, counts, strict=True) if count is None and word not in {*known, "x"}]
    number = None if unread or "x" in before else _number(before, noun, [n for n in counts if n is not None])
    unread += [word for word in after if word not in known and word not in _OF_A_TEAM]
    some_teams = any(word in _OWNERS or word in _OF_A_TEAM for word in after) or bool(_OWNERS.intersection(before))
    return Wording(_NOUNS[noun.removesuffix("s")], number, some_teams, tuple(unread))


def _number(before: list[str], noun: str, counts: list[int]) -> Literal["all"] | int | None:
    if _ALL.intersection(before):
        # "Toute l'équipe" is one whole team, where "toute équipe" is any.
        return None if counts else 1 if before == ["toute", "l"] else "all"
    if counts:
        return counts[0] if len(counts) == 1 else None
    if not before or before[0] in _LINKS:
        return None
    return "all" if noun.endswith("s") or "les" in before else 1
