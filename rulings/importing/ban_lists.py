"""A ban list made into a version's limits: typed under headings, a table, EDOPro's `.lflist.conf`, or NetrunnerDB's."""

import datetime
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from rulings.cards.card_list import CardList
from rulings.cards.columns import ROLES
from rulings.cards.names import name_key
from rulings.importing.clues import day_of, effective_date
from rulings.importing.destination import Destination
from rulings.importing.draft import Unused
from rulings.importing.lines import read_lines
from rulings.importing.manifest import with_source, with_version
from rulings.importing.naming import CARD_NUMBER, cards_in
from rulings.importing.records import Row, Upload, object_rows
from rulings.importing.writing import sealed, slug, toml_pair
from rulings.rules.entries import Version
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold, printable

say = Catalog(__file__, "importer")

Status = int | Literal["pair", "group", "free", "restricted"]
"""The copies allowed, or what else is said of the card."""

_COLUMNS = {
    "number": ROLES["number"],
    "name": ROLES["name"],
    "status": ("status", "statut", "limit", "limite", "copies", "exemplaires", "restriction", "max copies", "max"),
    "date": ("effective", "effective date", "date", "since", "date d'effet", "depuis"),
    "other": (*ROLES["type"], *ROLES["text"], *ROLES["factions"], "cost", "coût"),
}
_STATUSES: dict[str, Status] = {
    "(?:banned|forbidden) (?:pairs?|together)|pairs?(?: bans?)?|paires?(?: interdites?)?|interdites ensemble": "pair",
    "(?:only )?one of(?: these)?|choice restrict(?:ed|ions?)|une seule(?: parmi)?": "group",
    "banned|forbidden|bans?|prohibited|suspended|interdite?s?|bannie?s?": 0,
    "semi ?limite(?:d|e?s?)": 2,
    "limite(?:d|e?s?)": 1,
    "restricted|restreinte?s?": "restricted",
    "unlimited|unbanned|unrestricted|legal|freed|no longer \\w+|watch ?list|autorisee?s?|liberee?s?": "free",
}
_STATUS = {
    re.compile(
        rf"(?:cartes? )?(?:{words})(?: cards?| list)?(?: (?:to|a) ([0-9]{{1,3}})(?: cop\w+| exemplaires?)?)?"
    ): status
    for words, status in _STATUSES.items()
}
_LFLIST_LINE = re.compile(r"([0-9]{3,10})[ \t]+(-?[0-9]{1,3})(?:[ \t]*(?:--|#|[ \t](?=[^\W\d]))[ \t]*(.*)|[ \t]*)")
_BULLET = re.compile(r"(?:[-•*]|[0-9]{1,3}[.)]) ")
_COPIES = re.compile(r"(.+) \((?:max\.? )?([0-9]{1,2}) (?:cop|exemp)\w+\)")
_BEFORE_A_STATUS = re.compile(r"(?: ?: ?| - | is (?:now )?| est )(?!.*(?::| - | is | est ))")
_BETWEEN_A_PAIR = re.compile(r" (?:\+|&|/|and|et|with|avec) ")
_FEWEST_SENTENCE_WORDS = 5
_UNLIMITED = 3
"""In an lflist."""


class _Item(NamedTuple):
    line: int
    card: str
    status: Status
    name: str = ""
    heading: int = 0
    """The line of the heading above it: each makes a group of its own."""


class BanList(Struct, kw_only=True):
    name: str = ""
    effective: datetime.date | None = None
    items: list[_Item] = []
    unused: list[Unused] = []
    is_typed: bool = True
    """Whether a person wrote it, so that a card which is not known is likelier a slip than a card not yet listed."""
    others: list[str] = []
    """The file's other lists."""


class ImportedBans(Struct, frozen=True, kw_only=True):
    kind: str = "bans"
    game: str
    file: str
    version: str
    effective: datetime.date | None
    banned: int
    limited: int
    groups: int
    unknown_cards: list[str]
    other_lists: list[str]
    unused: list[Unused]
    replaced: bool


def is_ban_list(upload: Upload) -> bool:
    if _keyed_lists(upload.objects or ()) or _by_status(upload.json) or any(upload.rows(_COLUMNS, _is_enough)):
        return True
    # A card list may have a status too, but not one that bans or limits every card.
    statuses = (_status(str(row.cells.get("status", ""))) for row in _rows(upload))
    if next(statuses, None) not in (None, "free") and all(each not in (None, "free") for each in statuses):
        return True
    return _is_lflist(upload.opening_lines) or bool(_typed("\n".join(upload.opening_lines)).items)


def read_ban_list(upload: Upload, wanted: str | None) -> BanList:
    """Of a file of several lists, the one whose name is `wanted`, or else the latest."""
    if upload.objects is not None and (lists := _keyed_lists(upload.objects)):
        return _chosen(lists[::-1], wanted)
    if items := _by_status(upload.json):
        days = (day_of(str(upload.json.get(title, ""))) for title in _COLUMNS["date"])
        return BanList(items=items, effective=next(filter(None, days), None))
    if rows := list(_rows(upload)):
        items = [_from_cells(row.line, row.cells, upload) for row in rows if row.cells.keys() - {"status"}]
        days = (day_of(str(row.cells.get("date", ""))) for row in rows)
        return BanList(items=items, effective=max(filter(None, days), default=None))
    lines = upload.prose().split("\n")
    return _chosen(list(_lflists(lines, upload)), wanted) if _is_lflist(lines) else _typed(upload.prose())


def _rows(upload: Upload) -> Iterator[Row]:
    return upload.rows(_COLUMNS, lambda columns: _is_enough(columns.keys() - {"other"}))


def _by_status(data: Any) -> list[_Item]:
    """Those of `{"banned": ["Archer"], "limited": [{"name": "Scout"}]}`."""
    items: list[_Item] = []
    for key, cards in data.items() if isinstance(data, dict) else ():
        status = _status(key.replace("_", " "))
        for card in cards if status is not None and isinstance(cards, list) else ():
            cells = next(object_rows([card], _COLUMNS, bool), Row(0, {}, {})).cells if isinstance(card, dict) else {}
            typed = (
                cells.get("number")
                or cells.get("name")
                or (" + ".join(map(str, card)) if isinstance(card, list) else card)
            )
            items.append(_Item(len(items) + 1, printable(str(typed)), status or 0))
    return items


def _is_enough(columns: Any) -> bool:
    return "status" in columns and "other" not in columns and ("number" in columns or "name" in columns)


def _status(text: str) -> Status | None:
    words = " ".join(re.findall(r"\w+", fold(re.sub(r"\(.*\)", "", text[:80]))))
    for pattern, status in _STATUS.items():
        if found := pattern.fullmatch(words):
            stated = found[1] or next(iter(re.findall(r"\((?:max\.? )?([0-9]{1,2}) (?:cop|exemp)", text[:80])), "")
            return int(stated) if stated else status
    return None


def _from_cells(line: int, cells: dict[str, Any], upload: Upload) -> _Item:
    written = str(cells.get("status", ""))
    status = int(written) if re.fullmatch("[0-9]{1,3}", written) else _status(written)
    if status is None:
        raise JudgeError(say("unknown-status", status=written[:40]), upload.path, line)
    return _Item(line, printable(str(cells.get("number") or cells.get("name", ""))), status)


def _typed(text: str) -> BanList:
    """Cards under headings such as `Banned`, or after `Banned:`, or before `: banned`."""
    found = BanList()
    status: Status | None = None
    heading = 0
    for line in read_lines(text):
        words = line.text[bullet.end() :] if (bullet := _BULLET.match(line.text)) else line.text
        head, _, rest = words.partition(":")
        if (opened := _status(head)) is not None:
            status, words, heading = opened, rest.strip(), line.at
        elif item := _with_its_status(line.at, words):
            found.items.append(item)
            continue
        front = Unused(line.at, "front", line.text)
        is_prose = (
            not bullet and words.endswith((".", ":")) and len(re.findall(r"\b[a-zé]+", words)) >= _FEWEST_SENTENCE_WORDS
        )
        if status is None or (is_prose and not CARD_NUMBER.search(words)) or effective_date([front]):
            found.unused.append(front)
        elif words and name_key(words) not in ("", "none", "aucune"):
            found.items.append(_Item(line.at, words, status, heading=heading))
    found.effective = effective_date(found.unused)
    return found


def _with_its_status(line: int, words: str) -> _Item | None:
    """`Archer: banned`, `Archer is limited to 2 copies.` or `Archer (2 copies)`."""
    if found := _COPIES.fullmatch(words):
        return _Item(line, found[1], int(found[2]))
    card, _, last = _BEFORE_A_STATUS.sub(": ", words).rpartition(": ")
    status = _status(last)
    return _Item(line, words[: len(card)].strip(), status) if card and status is not None else None


def _is_lflist(lines: Sequence[str]) -> bool:
    return any(line.startswith("!") for line in lines) and any(_LFLIST_LINE.fullmatch(line.strip()) for line in lines)


def _lflists(lines: Sequence[str], upload: Upload) -> Iterator[BanList]:
    found = BanList(is_typed=False)
    for at, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("!"):
            yield from [found] if found.items else ()
            found = BanList(name=printable(line[1:].strip()), is_typed=False)
        elif entry := _LFLIST_LINE.fullmatch(line):
            copies = max(int(entry[2]), 0)
            found.items.append(_Item(at, entry[1], "free" if copies >= _UNLIMITED else copies, entry[3] or ""))
        elif line and not line.startswith(("#", "--")):
            found.unused.append(Unused(at, "unknown", printable(line)))
    yield found


def _keyed_lists(objects: Sequence[dict[str, Any]]) -> list[BanList]:
    """Each is `{"name": …, "date_start": …, "cards": {"01001": {"deck_limit": 0}}}`."""
    lists = []
    for each in (each for each in objects if isinstance(each.get("cards"), dict) and "date_start" in each):
        found = BanList(
            name=printable(str(each.get("name", ""))), effective=day_of(str(each["date_start"])), is_typed=False
        )
        for place, (card, said) in enumerate(each["cards"].items(), 1):
            limit = said.get("deck_limit") if isinstance(said, dict) else None
            if isinstance(limit, int) or said == {"is_restricted": 1}:
                found.items.append(_Item(place, printable(card), "group" if limit is None else limit))
            else:
                found.unused.append(Unused(place, "unknown", printable(f"{card} {said}")))
        lists.append(found)
    return lists


def _chosen(lists: list[BanList], wanted: str | None) -> BanList:
    found = next((each for each in lists if wanted and name_key(each.name) == name_key(wanted)), lists[0])
    found.others = [each.name for each in lists if each is not found]
    return found


def add_ban_list(
    found: BanList, upload: Upload, place: Destination, version: Version, lang: str | None, *, force: bool
) -> ImportedBans:
    if special := next((each for each in found.unused if each.text.startswith("$")), None):
        raise JudgeError(say("special-list", line=special.text[:40]), upload.path, special.line)
    cards = CardList(place.pack.cards if place.pack else ())
    lang = lang or (place.pack.languages[0] if place.pack else "en")
    spelling = _Spelling(found, cards, upload.path, force=force)
    limits, groups = _limits(found.items, spelling), _groups(found.items, spelling)
    if not limits and not any(groups.values()):
        raise JudgeError(say("no-bans"), upload.path)
    name, source = f"ban-lists/list-{slug(version.name)}.toml", f"ban-list-{slug(version.name)}"
    place.require_unedited(name, version.name)
    version = Version(name=version.name, effective=version.effective or found.effective, source=source)
    manifest = with_version(place.manifest(), place.versions, version, lang)
    manifest = with_source(manifest, source, say("bans-source", version=version.name), upload.path, lang)
    banned = [card for card, copies in limits.items() if not copies]
    keys = {"name": version.name, "whole_list": True, "banned": banned, **groups}
    lines = ["\n[in_version]", *(toml_pair(key, value) for key, value in keys.items() if value)]
    lines += ["\n[in_version.limited]", *(toml_pair(card, copies) for card, copies in limits.items() if copies)]
    pack = place.put(name, sealed("\n".join(lines), lang), manifest.text)
    return ImportedBans(
        game=place.game,
        file=name,
        version=version.name,
        effective=next(each.effective for each in pack.versions if each.name == version.name),
        banned=len(banned),
        limited=len(limits) - len(banned),
        groups=sum(map(len, groups.values())),
        unknown_cards=spelling.unknown,
        other_lists=found.others,
        unused=found.unused,
        replaced=name in place.contents,
    )


class _Spelling:
    """How the pack is to name a list's cards."""

    def __init__(self, found: BanList, cards: CardList, file: Path, *, force: bool) -> None:
        self.cards, self.file, self._is_strict = cards, file, found.is_typed and bool(len(cards)) and not force
        self._named = {card for item in found.items for card in cards.find(item.card)}
        self.unknown: list[str] = []

    def of(self, item: _Item, typed: str) -> list[str]:
        cards = self.cards
        if cards.find(typed):
            return [typed]
        if listed := cards_in(typed, cards):
            named = cards.named(CARD_NUMBER.sub("", typed))
            if named and set(named).isdisjoint(listed) and self._is_strict:
                raise JudgeError(say("two-cards", typed=typed, card=listed[0].label), self.file, item.line)
            return [card.number for card in listed]
        if self._is_strict:
            raise JudgeError(say("unknown-ban", why=cards.why_not(typed)), self.file, item.line)
        self.unknown.append(typed)
        # The card list may have it only in another printing.
        others = (card for card in cards.named(item.name) if self._named.isdisjoint(cards.namesakes(card)))
        return [typed, *(card.number for card in others)]


def _limits(items: Sequence[_Item], spelling: _Spelling) -> dict[str, int]:
    limits: dict[str, int] = {}
    first: dict[str, _Item] = {}
    for item in items:
        if item.status == "restricted":
            raise JudgeError(say("restricted"), spelling.file, item.line)
        if isinstance(item.status, int):
            for typed in spelling.of(item, item.card):
                limits[typed] = item.status
                for number in [card.number for card in spelling.cards.find(typed)] or [typed]:
                    if (earlier := first.setdefault(number, item)).status != item.status:
                        raise JudgeError(say("two-limits", card=number, line=earlier.line), spelling.file, item.line)
    return limits


def _groups(items: Sequence[_Item], spelling: _Spelling) -> dict[str, list[list[str]]]:
    pairs: list[list[str]] = []
    choices: dict[int, list[str]] = {}
    for item in items:
        if item.status == "group":
            choices.setdefault(item.heading, []).extend(spelling.of(item, item.card))
        elif item.status == "pair":
            pairs.append([spelling.of(item, part)[0] for part in _BETWEEN_A_PAIR.split(item.card)])
            if len(pairs[-1]) < 2:
                raise JudgeError(say("no-pair"), spelling.file, item.line)
    return {"banned_pairs": pairs, "restricted": list(choices.values())}
