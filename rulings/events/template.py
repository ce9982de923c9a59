"""A new event's folder, with a `judge.toml` in which every choice waits in a comment."""

import datetime
import json
import os
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from rulings.checks.definition import DECK
from rulings.events.choices import ADOPT, OFF
from rulings.events.folder import LISTS, POLICY, SETTINGS, find_file
from rulings.events.policy import blank_policy
from rulings.events.settings import FORMAT
from rulings.files.disk import file_error, write_whole
from rulings.games.shipped import enforcement
from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, text_of, title_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import parse, plain
from rulings.text.spelling import printable

say = Catalog(__file__)


def start_event(folder: Path, books: Sequence[Rulebook], packs: Sequence[Path] = ()) -> Path:
    """Write the settings and a blank policy for one of `books`, and give the former's path. Nothing is overwritten."""
    try:
        if folder.is_dir() and (existing := find_file(folder, SETTINGS)):
            raise JudgeError(say("exists"), existing)
        (folder / LISTS).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error(error, folder) from None
    text = "\n".join(_lines(books, [_relative(pack, folder) for pack in packs])) + "\n"
    if not find_file(folder, POLICY):
        write_whole(folder / POLICY, blank_policy(books[0]).encode("utf-8"))
    write_whole(folder / SETTINGS, text.encode("utf-8", "replace"))
    return folder / SETTINGS


def _relative(pack: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(pack.resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return pack.resolve().as_posix()


def _lines(books: Sequence[Rulebook], packs: Sequence[str]) -> Iterator[str]:
    def about(key: str) -> str:
        return "\n" + _prose(books[0].say(say(key)))

    today = datetime.date.today()
    yield _prose(books[0].say(say("opening")))
    yield f"format = {FORMAT}"
    if len(books) == 1:
        yield f'game = "{books[0].game}"'
    else:
        yield about("game")
        yield from (f'# game = "{book.game}"' for book in books)
    yield from (about("name"), f'# name = "{books[0].say(say("example-name"))}"')
    yield from (about("date"), f"# date = {today}")
    yield from (about("deadline"), f"# deadline = {today} 09:00")
    yield from (about("timezone"), '# timezone = "Europe/Paris"')
    yield about("amendments")
    yield f"amendments = {json.dumps(packs, ensure_ascii=False)}" if packs else "# amendments = []"
    yield from (about("cards"), '# cards = "cards.csv"')
    yield from (about("limits"), "# banned = []", "# limited = {}", "# freed = []")
    for book in books:
        yield from _open_points(book)
        yield from _unofficial_rules(book)


def _open_points(book: Rulebook) -> Iterator[str]:
    if points := book.of_kind("open_point"):
        yield "\n\n" + _prose(book.say(say("open-points", game=book.name)))
    for point in points:
        yield "\n" + _prose(title_of(book, point) + (f" ({', '.join(point.rules)})" if point.rules else ""))
        for name, reading in point.readings.items():
            text, called = plain(parse(filled(book, reading, point))), point.reading_name(name, book.lang)
            yield _prose(book.say(say("default", text=text)) if name == point.default else text, indent="  ")
            yield f"# readings.{_key(point.number)} = {json.dumps(called, ensure_ascii=False)}"


def _unofficial_rules(book: Rulebook) -> Iterator[str]:
    checked = enforcement(book)
    rules = [rule for rule in book.of_kind("rule") if rule.standing in ("inferred", "unconfirmed")]
    if rules:
        yield "\n\n" + _prose(book.say(say("rules", game=book.name)))
    for rule in sorted(rules, key=lambda rule: DECK not in checked.get(rule.number, ())):
        about = say(rule.standing, rule=rule.number, title=title_of(book, rule), text=text_of(book, rule))
        yield "\n" + _prose(book.say(about))
        yield from (f"# rules.{_key(rule.number)} = {choice}" for choice in _choices(rule))


def _choices(rule: Entry) -> Iterator[str]:
    yield f'"{ADOPT}"'
    if rule.params:
        yield "{ " + ", ".join(f"{_key(name)} = {value}" for name, value in rule.params.items()) + " }"
    yield f'"{OFF}"'


def _key(name: str) -> str:
    is_bare = name.isascii() and name.replace("-", "").replace("_", "").isalnum()
    return name if is_bare else json.dumps(name, ensure_ascii=False)


def _prose(text: str, indent: str = "") -> str:
    """Two marks tell an explanation from a setting that waits behind one."""
    lead = f"## {indent}"
    lines = printable(text).splitlines()
    return "\n".join(textwrap.fill(line, 100, initial_indent=lead, subsequent_indent=lead) for line in lines if line)
