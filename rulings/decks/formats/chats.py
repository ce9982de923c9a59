"""A chat, exported or pasted from WhatsApp, Discord, Slack or Telegram: one list for each sender who gives one."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from msgspec import Struct
from msgspec.structs import replace

from rulings.cards.names import words_of
from rulings.decks.formats.columns import is_player_title
from rulings.decks.formats.looks import NUMBER, copies_in, copies_on
from rulings.decks.formats.players import WHOLE_DECK
from rulings.decks.submissions import Aside, Note, Place, Submission, Typed
from rulings.files.disk import MB
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.timestamps import read_timestamps

say = Catalog(__file__)

_DAY = r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}"
_HOUR = r"[0-9]{1,2}[:h.][0-9]{2}(?:[:.][0-9]{2})?(?:\s?[ap]\.? ?m\.?)?"
_TIME = rf"{_DAY},?(?: à| at)? {_HOUR}"
_THIS_YEAR = rf"[0-9]{{1,2}}[/.][0-9]{{1,2}}\.?,?(?: à| at)? {_HOUR}"
_LATELY = rf"(?:aujourd.hui|hier|today|yesterday) (?:à|at) {_HOUR}"
_HEADERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?P<time>{_TIME}) [-–] (?:(?P<sender>[^:]{{1,60}}?)\s?:(?: |$))?",
        rf"\[(?P<time>{_TIME}|{_THIS_YEAR}|{_HOUR}(?:, {_DAY})?)\] ?(?:(?P<sender>[^:]{{1,60}}?)\s?:(?: |$))",
        rf"\[(?P<time>{_TIME})\] (?P<sender>[^:]{{1,40}})$",
        rf"(?P<sender>.{{0,60}}?) ?(?:— |(?:[-–] )?(?={_LATELY}))(?P<time>{_TIME}|{_LATELY}|{_HOUR})\s*$",
        rf"(?P<sender>\S{{1,32}}) — (?P<time>{_DAY})\s*$",
        rf"(?P<sender>.{{1,60}}?),? {{1,3}}\[(?P<time>{_TIME}|{_HOUR})\]\s*$",
    )
]
_ANY_TIME = re.compile(r"[0-9][:h.][0-9]{2}|— [0-9]")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_MEDIA = re.compile(
    r"<?(?:m[ée]dias? omis|media omitted|(?:image|photo|document) (?:absente?|omise?|omitted|manquant))>?$"
    r"|<(?:attached|pièce jointe) ?:[^>]*>|\((?:fichier joint|file attached)\)$|^image$",
    re.IGNORECASE,
)
_BY_THE_PROGRAM = re.compile(
    r"\s?(?:<(?:ce message a été modifié|this message was edited)>|\((?:modifié|edited)\))$|^\[[0-9:]{4,5}(?: [ap]m)?\]"
    r"|^(?:ce message a été supprimé|vous avez supprimé ce message"
    r"|this message was deleted|you deleted this message)\.?$",
    re.IGNORECASE,
)
_SIZE_LIMIT = 5 * MB
_LINE_LIMIT = 50_000
_MOST_CORRECTIONS = 5
_CORRECTED_LINES = 2
_OPENING_LINES = 12
"""A chat shows its first sender within so many lines."""


class _Message(Struct):
    sender: str
    time: str
    line: int
    lines: list[str]
    has_media: bool = False
    copies: int = 0

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def asides(self, place: Place) -> Iterator[Aside]:
        for line, text in enumerate(self.lines, self.line):
            if text.strip():
                yield Aside(line, text, place)


def is_chat(start: str) -> bool:
    lines = islice(filter(str.strip, start.split("\n")), _OPENING_LINES)
    return any((found := _header(line)) and found["sender"] is not None for line in lines)


def read_chat(text: str, blank: Submission) -> list[Submission]:
    """Nothing if nobody seems to send a list."""
    if len(text) > _SIZE_LIMIT or text.count("\n") > _LINE_LIMIT:
        raise JudgeError(say("too-long", megabytes=_SIZE_LIMIT // MB, lines=_LINE_LIMIT), blank.source)
    messages = list(_messages(text))
    by_sender: dict[str, list[_Message]] = {}
    for message in messages:
        message.copies = copies_in(message.lines)
        by_sender.setdefault(message.sender, []).append(message)
    listed = {sender: found for sender, own in by_sender.items() if (found := _list_among(own))}
    sending = {sender: own for sender, own in by_sender.items() if sender in listed or any(m.has_media for m in own)}
    heard = _heard(messages, listed)
    times = read_timestamps(
        (each.time for each in messages), day_first=not any("m" in m.time.lower() for m in messages)
    )
    lists = []
    for sender, own in sending.items():
        chosen = listed.get(sender) or [each for each in own if each.has_media]
        source = blank.source if len(sending) == 1 else f"{blank.source}:{chosen[0].line}"
        sent, sent_or = times.get(chosen[-1].time) or (None, None)
        read = Submission(
            source, blank.stem, (), sender or None, sent, sent_or, sent_as=chosen[-1].time, is_message=True
        )
        if sender in listed:
            lists.append(_with_list(read, chosen, own, heard.get(sender, [])))
        else:
            lists.append(replace(read, problem=JudgeError(say("only-media"), source, chosen[0].line)))
    if lists and (silent := [sender for sender in by_sender if sender and sender not in sending]):
        lists[0] = replace(lists[0], notes=(*lists[0].notes, Note(say("no-list", senders=silent[:20]))))
    return lists


def _header(line: str) -> re.Match[str] | None:
    if not _ANY_TIME.search(line, 0, 120):
        return None
    line = _DIRECTION_MARKS.sub("", line)
    return next(filter(None, (header.match(line) for header in _HEADERS)), None)


def _messages(text: str) -> Iterator[_Message]:
    message = _Message("", "", 1, [])
    for line, raw in enumerate(text.split("\n"), 1):
        if found := _header(raw):
            sender, raw = found["sender"], found.string[found.end() :]
            if sender is None:
                # The program's own line, such as who joined the group.
                raw = ""
            else:
                # Discord may put the sender's name on the line above the time.
                while not sender.strip("— ") and message.lines:
                    sender = message.lines.pop()
                yield message
                message = _Message(" ".join(sender.strip("~*\u202f ").split()), found["time"], line, [])
        raw = _BY_THE_PROGRAM.sub("", _DIRECTION_MARKS.sub("", raw).rstrip())
        is_media = len(raw) < 200 and _MEDIA.search(raw) is not None
        message.has_media |= is_media
        message.lines.append("" if is_media else raw)
    yield message


def _list_among(own: Sequence[_Message]) -> list[_Message]:
    """The messages that make a sender's list: from the last whole deck on, or else from the first cards."""
    listing = [place for place, each in enumerate(own) if each.copies or _is_only_cards(each)]
    for _ in range(_MOST_CORRECTIONS):
        if len(listing) > 1 and _corrects(own[listing[-1]], own[: listing[-1]]):
            listing.pop()
    if not copies_in(line for place in listing for line in own[place].lines):
        return []
    whole = [place for place in listing if own[place].copies >= WHOLE_DECK]
    start = whole[-1] if len(whole) > 1 else listing[0]
    # A heading or the player's name may be a message of its own.
    return [
        each
        for place, each in enumerate(own)
        if start <= place <= listing[-1] or is_player_title(each.text.partition(":")[0])
    ]


def _corrects(message: _Message, earlier: Sequence[_Message]) -> bool:
    """Whether a line or two only give again cards of a whole list, as "3 Kunai*" does."""
    again = [_name_in(line) for line in message.lines if line.strip()]
    if len(again) > _CORRECTED_LINES or sum(each.copies for each in earlier) < WHOLE_DECK:
        return False
    return all(any(name <= _name_in(line) for each in earlier for line in each.lines) for name in again)


def _name_in(line: str) -> set[str]:
    return {word for word in words_of(line[:200]) if len(word.strip("x")) > 1}


def _is_only_cards(message: _Message) -> bool:
    """Whether a short message is the end of a list, such as a heading and one card. "2 min" is not."""
    others = [line for line in message.lines if line.strip() and not _is_a_card(line)]
    has_cards = len(others) < sum(bool(line.strip()) for line in message.lines)
    return has_cards and all(len(line.split()) <= 3 for line in others)


def _is_a_card(line: str) -> bool:
    return bool(copies_on(line)) and (not line.islower() or NUMBER.search(line) is not None)


def _heard(messages: Sequence[_Message], listed: dict[str, list[_Message]]) -> dict[str, list[Aside]]:
    """What those who send no list say after each list, or before the first."""
    heard: dict[str, list[Aside]] = {}
    starts = {own[0].line: sender for sender, own in listed.items()}
    latest = starts[min(starts)] if len(starts) == 1 else None
    for message in messages:
        latest = starts.get(message.line, latest)
        if latest is not None and message.sender not in listed:
            heard.setdefault(latest, []).extend(message.asides("hearsay"))
    return heard


def _with_list(read: Submission, chosen: list[_Message], own: list[_Message], heard: list[Aside]) -> Submission:
    lines = {each.line for each in chosen}
    rest = [each for each in own if each.line not in lines]
    notes = [
        Note(say("earlier-list"), each.line, doubt=True)
        for each in rest
        if each.copies >= WHOLE_DECK and each.text.strip() != chosen[0].text.strip()
    ]
    notes += [Note(say("media"), each.line) for each in own if each.has_media]
    said = (
        each.asides("title" if each.line < chosen[0].line else "prose") for each in rest if each.copies < WHOLE_DECK
    )
    parts = tuple(Typed(each.line, each.text + "\n") for each in chosen)
    return replace(read, parts=parts, notes=tuple(notes), asides=(*chain(*said), *heard))
