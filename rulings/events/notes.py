"""Rulings made on the floor, and the judges' record of each player."""

import datetime
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulings.events.ledger import FORMAT, now
from rulings.events.notebook import Note, Notebook, looks_like_login, read_notes, write_note
from rulings.rules.entries import Entry
from rulings.rules.event_rules import EVENT_SOURCE
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import ANY_LANGUAGE, LANGUAGES, Catalog, Message
from rulings.text.markup import escape
from rulings.text.spelling import fold, printable, unknown

say = Catalog(__file__)

_NOTE_LIMIT = 10_000
_LABELS = {"table": ("table", "t"), "round": ("round", "ronde", "r")}


def add_note(
    folder: Path,
    books: Sequence[Rulebook],
    text: str,
    *,
    author: str,
    rules: Sequence[str] = (),
    cards: Sequence[str] = (),
    player: str | None = None,
    table: str | None = None,
    round: str | None = None,
    private: bool = False,
    replaces: int | None = None,
    withdraws: int | None = None,
) -> tuple[int, Note]:
    """Record a note. One that overrules another is by default about the same things.

    It is private if it is about a player, or if the other was private or cannot be read.
    """
    text = _checked(text, replaces, withdraws)
    old_number = withdraws if replaces is None else replaces

    def standing_note() -> Note | None:
        return None if old_number is None else _standing_note(read_notes(folder), old_number)

    old = standing_note()
    if old and not (rules or cards):
        game, rules, cards = old.game, old.rules, old.cards
    else:
        game, rules, cards = _subject(books, rules, cards)
    player = _one_line(player or "") or (old.player if old else None)
    note = Note(
        format=FORMAT,
        time=now(),
        author=signature(author),
        unsigned=not author.strip(),
        game=game,
        rules=rules,
        cards=cards,
        player=player,
        table=place("table", table) or (old.table if old else None),
        round=place("round", round) or (old.round if old else None),
        private=private or bool(player) or (old.private if old else old_number is not None),
        replaces=replaces,
        withdraws=withdraws,
        text=text,
    )
    return write_note(folder, note, standing_note)


def place(kind: str, typed: str | None) -> str | None:
    """A table or a round: "R3" and "03" are round 3, and "Top 8" stays as it is."""
    words = _one_line(typed or "")
    rests = (words, *(fold(words).removeprefix(label).strip() for label in _LABELS[kind]))
    return next((str(int(rest)) for rest in rests if rest.isdecimal()), words) or None


def note_entries(record: Notebook, book: Rulebook) -> Iterator[Entry]:
    """The notes that stand. One on a player only points to its rules: it is no ruling on them."""
    for number, note in record.standing():
        if note.game in (None, book.game):
            rules = tuple(filter(book.holds, note.rules))
            doubt = say("doubted", number=record.doubted[number]) if number in record.doubted else None
            yield Entry(
                game=book.game,
                number=f"note-{number}",
                kind="note",
                title={lang: _title(number, note).text(lang).replace("{", "\\{") for lang in LANGUAGES},
                text={ANY_LANGUAGE: markdown_of_note(note.text)},
                caution={lang: doubt.text(lang) for lang in LANGUAGES} if doubt else {},
                sources=(EVENT_SOURCE,),
                standing="local",
                rules=() if note.player else rules,
                see=rules if note.player else (),
                cards=() if note.player else note.cards,
                private=note.private,
                player=note.player or "",
            )


def markdown_of_note(text: str) -> str:
    return escape(text).replace("\n", "\n\n")


def clock(time: datetime.datetime) -> str:
    """A time as its writer's clock showed it."""
    return f"{time:%Y-%m-%d %H:%M}"


def signature(author: str) -> str:
    """Who decides: for want of a name, the user's login name."""
    name = author.strip() or _login_name()
    if not name:
        raise JudgeError(say("no-author"))
    return _one_line(name)


def is_login(author: str) -> bool:
    """The first format does not tell a signature from the login name that stood in for one."""
    return looks_like_login(author) or author == _login_name()


def _login_name() -> str | None:
    import getpass

    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):
        return None


def _title(number: int, note: Note) -> Message:
    is_hidden = note.author == _login_name() if note.format > 1 else is_login(note.author)
    is_signed = note.author and not (note.unsigned or is_hidden)
    title = say("title" if is_signed else "unsigned", number=number, author=note.author, time=clock(note.time))
    return say("on-player", title=title, player=note.player) if note.player else title


def _one_line(typed: str) -> str:
    return printable(" ".join(typed.split()))[:100]


def _checked(text: str, replaces: int | None, withdraws: int | None) -> str:
    text = printable("\n".join(line.strip() for line in text.strip().splitlines()))
    if replaces is not None and withdraws is not None:
        raise JudgeError(say("both"))
    if not text and withdraws is None:
        raise JudgeError(say("empty"))
    if len(text) > _NOTE_LIMIT:
        raise JudgeError(say("too-long", limit=_NOTE_LIMIT))
    return text


def _standing_note(record: Notebook, number: int) -> Note | None:
    """None for a damaged note, which may be overruled like any other."""
    if number not in record.records and number not in record.damaged:
        raise JudgeError(say("no-such-note", number=number))
    if later := record.overruled.get(number):
        raise JudgeError(say("overruled", number=number, later=later))
    note = record.records.get(number)
    if note and note.withdraws:
        raise JudgeError(say("a-withdrawal", number=number))
    return note


def _subject(
    books: Sequence[Rulebook], rules: Sequence[str], cards: Sequence[str]
) -> tuple[str | None, tuple[str, ...], tuple[str, ...]]:
    """The game, rules and cards of a note, spelt as the rulebook spells them."""
    if not (rules or cards):
        return None, (), ()
    found: list[tuple[str, tuple[str, ...], tuple[str, ...]]] = []
    errors = []
    # A game with no card list takes any card, so it comes last.
    for book in sorted(books, key=lambda book: not len(book.cards)):
        try:
            if len(book.cards) or not (found and cards):
                numbers = tuple(dict.fromkeys(_rule(book, typed) for typed in rules))
                found.append((book.game, numbers, tuple(dict.fromkeys(_card(book, typed) for typed in cards))))
        except JudgeError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    game, numbers, named = found[0]
    # Until the event chooses its game, a ruling on a number that several have is kept for each.
    return game if len(found) == 1 else None, numbers, named


def _rule(book: Rulebook, typed: str) -> str:
    numbers = {fold(entry.number): entry.number for entry in book.entries.values() if entry.kind != "note"}
    number = numbers.get(fold(typed).strip().removeprefix(f"{book.game}/").rstrip("."))
    if number is None:
        raise JudgeError(unknown(say("unknown-rule"), typed, numbers.values()))
    return number


def _card(book: Rulebook, typed: str) -> str:
    if not len(book.cards):
        return printable(" ".join(typed.split()))[:200]
    card = book.cards.one(typed)
    if card is None:
        raise JudgeError(book.cards.why_not(typed))
    return card.number
