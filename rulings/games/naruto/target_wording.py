"""Reading a card's target line, in French or English. A word is either part of a phrase known here, or `unread`."""

import re
from typing import Literal

from msgspec import Struct

from rulings.checks.kit import fold

Noun = Literal["ninja", "team", "user", "technique", "gain"]
Side = Literal["own", "opposing"]
Scope = Literal["one", "each", "users", "facing"]
"""The targets are in one team, in each team, in the user's team, or in the team that fights the user."""

_NOUNS: dict[str, Noun] = {
    "ninja": "ninja",
    "equipe": "team",
    "team": "team",
    "utilisateur": "user",
    "user": "user",
    "technique": "technique",
    "jutsu": "technique",
    "gain": "gain",
    "reward": "gain",
}
_NUMBERS = {"un": 1, "une": 1, "a": 1, "an": 1, "one": 1, "deux": 2, "two": 2, "trois": 3, "three": 3}
_NUMBERS |= {"quatre": 4, "four": 4, "cinq": 5, "five": 5}
_WORD = re.compile(r"""\w+|[^\w\s'.,:;!()\[\]«»"“”\-]""")
"""A sign counts as a word, since "2+ Ninjas" or a symbol's icon says something. Punctuation does not."""
_LABEL = re.compile(r"^\s*(?:cibles?|targets?)\s*:")

_OF = "(?:de|d|du|dans|of|in|from|on)"
_OWNER = (
    "(?:(?P<opposing>(?:your |the |an )?opponent s|(?:the )?(?:enemy|opposing))|(?P<own>vos|votre|ton|ta|tes|your))"
)
_THE = f"(?:{_OWNER}|les|le|la|l|the)"
_USER = "(?:l utilisateur|the user|user)"
_TEAM = "(?:equipe|team)"

# What may stand before the noun.
_ALL = re.compile(rf"(?:tous|toutes|tout|toute|chaque|chacune? des?|each|every|all)(?: of)?(?: {_THE})?")
_COUNT = re.compile(
    rf"(?:l (?=une? de))?(?P<count>[0-9]{{1,4}}|{'|'.join(_NUMBERS)})(?: seule?| single)?(?: (?:des?|of))?(?: {_THE})?"
)
_DEFINITE = re.compile(rf"(?:toute )?{_THE}")
_OPEN = re.compile(rf"(?:x|des|)(?: {_THE})?")

# What may follow it, each with the scope that it sets. The first that fits is taken.
_PHRASES: list[tuple[str, Scope | None]] = [
    (rf"(?:qui (?:combat|combattent)|combattant) contre {_USER}|(?:qui affrontent?|affrontant) {_USER}", "facing"),
    (rf"(?:(?:that|who) (?:is|are) )?(?:fighting|battling)(?: against)? {_USER}", "facing"),
    (rf"{_OF} (?:l equipe de {_USER}|{_USER} s team)", "users"),
    (rf"(?:{_OF} (?:chaque|each|every)|par|per)(?: {_OWNER})? {_TEAM}", "each"),
    (rf"{_OF} (?:chacune des?|each of)(?: {_THE})? {_TEAM}s", "each"),
    (rf"{_OF} (?:(?:l )?une des?|one of)(?: {_THE})? {_TEAM}s", "one"),
    (
        rf"{_OF} (?:(?:une|a|an|one|1|the|cette|that) )?(?:(?:meme|seule|same|single|l|la meme|{_OWNER}) )?{_TEAM}",
        "one",
    ),
    (rf"(?:des|{_OF} {_THE}) {_TEAM}s", None),
    (rf"{_OF} {_OWNER} (?:camp|village)|(?:du|dans le) camp(?= adverse)", None),
    (r"(?P<opposing>adverses?|ennemie?s?|de (?:l|votre|ton) adversaire|of (?:the|your) opponent)", None),
    (r"en jeu|in play", None),
]
_IN_THE_CHAIN = re.compile(rf" (?:{_OF} (?:l enchainement|the chain)|being played)\b")
_EVERY_TEAM = re.compile(rf" {_OF} (?:toutes les equipes|all(?: the)? teams)\b")
_USERS_TEAM = re.compile(rf"^(?:l equipe de {_USER}|{_USER} s team)$")


class Wording(Struct, frozen=True):
    noun: Noun | None = None
    number: Literal["all"] | int | None = None
    """None where the line does not settle it, as with "X Ninjas" or "up to 2 Ninjas"."""
    side: Side | None = None
    scope: Scope | None = None
    unread: str = ""
    """Words that may narrow or widen the target in a way that only a person can apply."""


def read_wording(line: str) -> Wording:
    text = " ".join(_WORD.findall(_LABEL.sub("", fold(line)))).replace("battle reward", "reward")
    if _USERS_TEAM.match(text):
        return Wording("team", 1, scope="users")
    words = text.split()
    at = next((at for at, word in enumerate(words) if word.removesuffix("s") in _NOUNS), None)
    if at is None:
        return Wording()
    before, noun, after = " ".join(words[:at]), _NOUNS[words[at].removesuffix("s")], " ".join(words[at + 1 :])
    head = _DEFINITE.fullmatch(before) or _ALL.fullmatch(before) or _COUNT.fullmatch(before) or _OPEN.fullmatch(before)
    if head is None:
        return Wording(noun, unread=before)
    number = 1 if noun == "user" and not before else _number(head, is_plural=words[at].endswith("s"))
    if number == "all" and noun == "ninja":
        after = _EVERY_TEAM.sub("", f" {after}").strip()
    if noun == "technique":
        after = _IN_THE_CHAIN.sub("", f" {after}").strip()
    if noun == "user" and number not in (None, 1):
        return Wording(noun, unread=before)
    phrases, unread = _phrases(after)
    sides = {side for match in (head, *(match for match, _ in phrases)) if (side := _side(match))}
    scopes = {scope for _, scope in phrases if scope}
    if scopes > {"one"} and "each" not in scopes:
        scopes.remove("one")
    if len(sides) > 1 or len(scopes) > 1 or not scopes <= _scopes_of(noun) or (sides and noun == "user"):
        return Wording(noun, number, unread=after or before)
    return Wording(noun, number, next(iter(sides), None), next(iter(scopes), None), unread)


def _number(head: re.Match[str], *, is_plural: bool) -> Literal["all"] | int | None:
    if head.re is _COUNT:
        return _NUMBERS.get(head["count"]) or int(head["count"])
    if head.re is _DEFINITE:
        # "Toute l'équipe" is one whole team, where "toute équipe" is any.
        return "all" if is_plural or head[0] == "les" else 1
    return "all" if head.re is _ALL else None


def _phrases(text: str) -> tuple[list[tuple[re.Match[str], Scope | None]], str]:
    """The known phrases that the text starts with, and the rest of it."""
    found, at = [], 0
    patterns = [(re.compile(rf"(?:{pattern})(?: |$)"), scope) for pattern, scope in _PHRASES]
    while phrase := next(((match, scope) for each, scope in patterns if (match := each.match(text, at))), None):
        found.append(phrase)
        at = phrase[0].end()
    return found, text[at:]


def _side(match: re.Match[str]) -> Side | None:
    groups = match.groupdict()
    return "own" if groups.get("own") else "opposing" if groups.get("opposing") else None


def _scopes_of(noun: Noun) -> set[Scope]:
    return {"one", "each", "users", "facing"} if noun == "ninja" else {"facing"} if noun == "team" else set()
