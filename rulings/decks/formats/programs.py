"""The XML that deck programs save: LackeyCCG (.dek), OCTGN (.o8d), Cockatrice (.cod) and Magic Online (.dek)."""

import re
from xml.parsers import expat

from msgspec import Struct
from msgspec.structs import replace

from rulings.decks.formats.columns import CARD_NUMBER, is_yes, read_count
from rulings.decks.submissions import SIDE_BOARD, Aside, Note, Row, Submission, Typed
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)

_ROOTS = ("deck", "cockatrice_deck")
_ZONES = ("superzone", "section", "zone")
_CARDS = ("card", "cards")
_REMARKS = ("comments", "notes", "deckname", "title", "description")
_COUNTS = ("qty", "number", "quantity")
_PROLOGUE = re.compile(r"\s*(?:<\?xml[^>]*>)?")
# Lackey writes "Naruto & Sasuke" as it stands, which is no XML.
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,20};)")


class _Element(Struct):
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["_Element"]
    text: list[str]


def read_deck_program(text: str, blank: Submission) -> Submission:
    root = _parse(text, blank.source)
    parts: list[Typed | Row] = []
    notes: list[Note] = []
    asides: list[Aside] = []
    waiting = [(root, "")]
    while waiting:
        element, zone = waiting.pop()
        if element.tag in _CARDS and not any(child.tag in _CARDS for child in element.children):
            _read_card(element, zone, parts, notes)
            continue
        if element.tag in _REMARKS and (remark := "".join(element.text).strip()):
            asides.append(Aside(element.line, f"{element.tag}: {remark}", "title"))
        if element.tag in _ZONES:
            zone = element.attributes.get("name", "").strip()
        if root.tag == "cockatrice_deck" and zone == "tokens":
            notes.append(Note(say("tokens"), element.line))
        elif element.tag != "sideboard_plan":
            waiting.extend((child, zone) for child in reversed(element.children))
    if not parts:
        raise JudgeError(say("no-card"), blank.source)
    return replace(blank, parts=tuple(parts), notes=tuple(notes), asides=tuple(asides))


def _read_card(card: _Element, zone: str, parts: list[Typed | Row], notes: list[Note]) -> None:
    # Lackey has one element a copy, with the name inside; its id is the picture's name, often the card's number.
    named = next((child for child in card.children if child.tag == "name"), card)
    name = " ".join((card.attributes.get("name") or "".join(named.text)).split())
    picture = named.attributes.get("id", "")
    number = picture if CARD_NUMBER.fullmatch(picture) else ""
    stated = next((card.attributes[key].strip() for key in _COUNTS if key in card.attributes), "1")
    count = read_count(stated)
    section = SIDE_BOARD if is_yes(card.attributes.get("sideboard", "")) else zone
    raw = " ".join(filter(None, (stated, number, name)))
    if count is None or not (name or number):
        parts.append(Typed(card.line, raw, section))
        notes.append(Note(say("odd-card", card=raw[:80]), card.line, doubt=True))
    elif count:
        parts.append(Row(card.line, count, number, name, section, raw=raw))


def _parse(text: str, source: str) -> _Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    path = [_Element("", {}, 0, [], [])]

    def start(tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2].lower()
        if len(path) == 1 and tag not in _ROOTS:
            raise JudgeError(say("other-markup"), source)
        element = _Element(tag, {key.lower(): attributes[key] for key in attributes}, parser.CurrentLineNumber, [], [])
        path[-1].children.append(element)
        path.append(element)

    def entity(*_declaration: object) -> None:
        raise JudgeError(say("entities"), source, parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _tag: path.pop()
    parser.CharacterDataHandler = lambda data: path[-1].text.append(data)
    parser.EntityDeclHandler = parser.SkippedEntityHandler = entity
    # The text is already decoded, so the encoding that it declares no longer holds.
    text = _PROLOGUE.sub(lambda prologue: "\n" * prologue[0].count("\n"), text, count=1)
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", text).replace("\u00a0", " "), True)
    except expat.ExpatError as error:
        if not path[0].children:
            raise JudgeError(say("other-markup"), source) from None
        raise JudgeError(say("damaged"), source, error.lineno) from None
    return path[0].children[0]
