"""The columns of a card list: which ones the product understands, and the key that each value goes by."""

import re
import unicodedata
from functools import lru_cache

from rulings.cards.names import name_key

Value = int | float | str

ROLES = {
    "number": (
        *("id", "card id", "identifiant", "code", "référence", "réf", "number", "numéro", "card number"),
        *("numéro de carte", "numéro de la carte", "num", "no", "n°", "#", "card code", "card no", "passcode"),
        "collector number",
    ),
    "name": ("name", "nom", "card name", "nom de la carte", "nom de carte", "card", "carte", "title", "titre"),
    "series": ("series", "série", "set", "extension", "édition", "set code", "set id", "pack code", "pack", "set name"),
    "type": (
        *("card type", "type de carte", "type", "type code", "category", "catégorie", "card category"),
        *("supertype", "kind", "type line", "types"),
    ),
    "factions": (
        *("faction", "factions", "color identity", "colour identity", "colour", "color", "couleur", "colours"),
        *("colors", "couleurs", "attribute", "attribut", "faction code", "ink", "domain"),
    ),
    "text": (
        *("effect", "effet", "text", "texte", "ability", "capacité", "card text", "oracle text", "rules text"),
        *("stripped text", "desc"),
    ),
    "cores": ("cores", "bakucores", "indicators", "indicateurs"),
    "evolves_from": ("evolves from", "évolue de", "évolue depuis", "évolution de"),
    "also": ("also", "other names", "alias", "aliases", "autres noms"),
    "english_name": ("name en", "english name", "nom anglais"),
    "other_number": ("other number", "autre numéro", "number en"),
    "may_be": ("may be", "peut être"),
    "same_text": ("same text as", "même texte que"),
}
"""The titles of each column that fills a field of `Card`, best first."""

BOOKKEEPING = frozenset({"also", "may_be", "peut_être", "same_text_as", "même_texte_que"})
"""The columns that tie cards to each other, and are not values of a card."""

_TITLES = {
    "turn_cost": ("tour d'appel", "entrance cost"),
    "hand_cost": ("prix d'appel",),
    "support": ("renfort",),
    "injured_combat": ("combat blessé", "combat injured"),
    "injured_support": ("renfort blessé", "support injured"),
    "chakra_cost": ("coût en chakra", "coût chakra", "chakra"),
    "symbols": ("symbol", "symbole", "symboles"),
    "keywords": ("mots-clés",),
    "cost": ("coût", "energy cost", "coût en énergie"),
    "b_power": ("puissance b",),
    "damage": ("dégâts", "damage rating"),
    "rarity": ("rareté",),
    "cores": ROLES["cores"],
    "evolves_from": ROLES["evolves_from"],
    "name_en": ROLES["english_name"],
}
_KEYS = {name_key(title): key for key, titles in _TITLES.items() for title in (key, *titles)}
_ROLE_OF = {name_key(title): role for role, titles in ROLES.items() for title in titles}

_UNCONFIRMED = re.compile(r"\s*\((?:unconfirmed|non confirm[ée]e?s?)\)\s*$", re.IGNORECASE)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_WORD = re.compile(r"[^\W_]+")
_WHOLE = re.compile(r"([-+]?(?:0|[1-9][0-9]{0,14}|[1-9][0-9]{0,2}(?: [0-9]{3}){1,4}))(?:[.,]00?)?")
_UNCLEAR = re.compile(r"[-+]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]{1,8})?E\+0[0-9]")
_DECIMAL = re.compile(r"-?(?:0|[1-9][0-9]{0,8})\.[0-9]?[1-9]")


@lru_cache(maxsize=4096)
def column_key(title: str) -> str:
    """`deck_limit` for `Deck limit` or `deckLimit`, and `support` for `Renfort`."""
    title = _UNCONFIRMED.sub("", title[:200])
    return _KEYS.get(name_key(title)) or "_".join(_WORD.findall(_HUMP.sub(" ", title).lower())) or title


def is_unconfirmed(title: str) -> bool:
    return bool(_UNCONFIRMED.search(title[:200]))


@lru_cache(maxsize=4096)
def role_of(key: str) -> str | None:
    """The field of `Card` that a column with this key may fill."""
    return _ROLE_OF.get(name_key(key))


@lru_cache(maxsize=4096)
def value_of(cell: str) -> Value:
    """A number where the cell is one. `007` and the unclear `1,500` stay texts."""
    plain = unicodedata.normalize("NFKC", cell[:30]).replace("−", "-")
    if whole := _WHOLE.fullmatch(plain):
        return int(whole[1].replace(" ", ""))
    if _DECIMAL.fullmatch(plain) or _EXPONENT.fullmatch(plain):
        return int(number) if (number := float(plain)).is_integer() else number
    return cell


def is_unclear(value: Value) -> bool:
    return isinstance(value, str) and _UNCLEAR.fullmatch(value) is not None
