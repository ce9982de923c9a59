"""Official questions and answers, from a page of them, a table or a JSON array, made into rulings on their cards."""

import datetime
import html
import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from rulings.cards.card_list import CardList, Cards
from rulings.cards.columns import column_key
from rulings.files.cache import digest
from rulings.importing.answer_tables import answer_rows
from rulings.importing.clues import DAY, day_of, effective_date, language_of
from rulings.importing.destination import RESERVED, Destination
from rulings.importing.draft import Unused
from rulings.importing.lines import ends_sentence, without_markdown
from rulings.importing.manifest import with_source
from rulings.importing.naming import CARD_NUMBER, cards_in, numbered_in
from rulings.importing.records import Row, Upload
from rulings.importing.writing import sealed, slug, toml_pair, toml_string, toml_title
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.markup import escape
from rulings.text.spelling import printable

say = Catalog(__file__, "importer")

_MARK = r"(?i:{words}) ?[0-9]{{0,4}} ?(?:[:：)]|\.(?= )|[-–—](?= ))|(?:{letters})[0-9]{{1,4}}(?= |$)"
_QUESTION = re.compile(
    rf"(?:[-•*] |[0-9]{{1,4}}[.)] )?(?:{_MARK.format(words='q|question', letters='Q')}|Q(?= [A-Z].*\?$)) *"
)
_ANSWER_MARK = _MARK.format(words="a|r|answer|réponse|ruling", letters="A|R")
_ANSWER = re.compile(rf"(?:[-•*] )?(?:{_ANSWER_MARK}) *")
_ANSWER_INSIDE = re.compile(r"(?<=\?) (?:A|R|Answer|Réponse)(?: ?:|\.) ")
_BARE_ANSWER = re.compile("[AR] (?=[A-Z])")
_CARD_LABEL = re.compile(r"(?i)(?:card|carte)(?: name| no\.?| number)? ?: ")
_FIRST_DATE = re.compile(rf"[(\[]({DAY})[)\]] ?:? ?")
_DATED = re.compile(
    rf"(?i)[(\[]?(?:(?:date|last updated|updated|published|added|mis à jour|publié)(?: on| le)? ?:? ?)?({DAY})[)\]]?\.?"
)
_LAST_DATE = re.compile(rf"(?i) (?:[(\[](?:\w+ ?:? )?({DAY})[)\]]|[-–—|] ({DAY}))$")
_ICON = re.compile(r'<(?:span|i) class="[^"<>]{0,60}icon-([\w-]{1,30})"></(?:span|i)>')
_TAG = re.compile(r"(?i)</?(?:a|b|i|u|p|em|strong|span|div|ul|ol|li|sup|sub|br)\b[^<>]{0,300}>")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\((?:https?:|/)[^()\s]{0,500}\)")
_HEADING = re.compile(r"(#{1,6}) ?(?=\D|[0-9]+\S)|\*\*[^*]+\*\*$")


class Answer(Struct, kw_only=True):
    line: int
    question: list[str] = []
    answer: list[str] = []
    about: list[str] = []
    """What may name its card, surest first."""
    is_on_a_card: bool = False
    column: str = ""
    date: datetime.date | None = None


class ImportedAnswers(Struct, frozen=True, kw_only=True):
    kind: str = "answers"
    game: str
    file: str
    answers: int
    on_cards: int
    dated: int
    unknown_cards: list[str]
    unread_dates: list[str]
    unused: list[Unused]
    replaced: bool


def questions_among(lines: Sequence[str]) -> int:
    return sum(bool(_QUESTION.match(line)) for line in lines) or sum(line.endswith("?") for line in lines)


def add_answers(
    upload: Upload, place: Destination, card: str | None, day: datetime.date | None, lang: str | None
) -> ImportedAnswers:
    """`card` and `day` are for the answers that name none."""
    unread: list[str] = []
    rows = list(answer_rows(upload, is_said=True))
    answers, unused = ([_from_row(row, unread) for row in rows], []) if rows else _Page(upload.prose(), unread).read()
    if rows and upload.opening_lines:
        _add_headings(answers, upload.text)
    unused += [Unused(each.line, "empty", " ".join(each.question)) for each in answers if not each.answer]
    if not (answers := [each for each in answers if each.answer]):
        raise JudgeError(say("no-answers"), upload.path)
    cards = CardList(place.pack.cards if place.pack else ())
    if card and len(cards) and not cards_in(card, cards):
        raise JudgeError(cards.why_not(card))
    day = day or effective_date(unused)
    for each in answers:
        each.date = each.date or day
        if card and not each.is_on_a_card:
            each.about, each.is_on_a_card = [card], True
    stem = _stem(upload.path, card)
    name, source = f"rulings/{stem}.toml", f"answers-{stem}"
    place.require_unedited(name, upload.path.name)
    spoken = place.pack.languages[0] if place.pack and place.pack.entries else None
    lang = lang or spoken or language_of(" ".join(" ".join(each.answer) for each in answers)) or "en"
    found = _cards_of(answers, cards)
    text = "\n".join(
        [f'\n[defaults]\nsource = "{source}"\nstanding = "official"', *_tables(answers, found, stem, lang)]
    )
    manifest = with_source(
        place.manifest(), source, say("answers-source", name=printable(upload.path.stem)), upload.path, lang
    )
    place.put(name, sealed(text, lang), manifest.text)
    missing = (each.about[0] for each, its in zip(answers, found, strict=True) if each.is_on_a_card and not its)
    return ImportedAnswers(
        game=place.game,
        file=name,
        answers=len(answers),
        on_cards=sum(map(bool, found)),
        dated=sum(each.date is not None for each in answers),
        unknown_cards=list(dict.fromkeys(missing)),
        unread_dates=list(dict.fromkeys(unread)),
        unused=sorted(unused, key=lambda each: each.line),
        replaced=name in place.contents,
    )


def _add_headings(answers: Sequence[Answer], text: str) -> None:
    """A page may have a table under each card's heading."""
    headings = [(at, _plain(row)) for at, row in enumerate(text.split("\n"), 1) if row.startswith("#")]
    for each in answers:
        if place := bisect(headings, (each.line, "")):
            each.about.append(headings[place - 1][1])


def _stem(file: Path, card: str | None) -> str:
    stem = (
        "-".join(filter(None, (slug(file.stem), slug(card or "")))) or digest([file.name.encode(errors="replace")])[:8]
    )
    return f"{stem}-answers" if RESERVED.fullmatch(stem) else stem


def _cards_of(answers: Sequence[Answer], cards: CardList) -> list[Cards]:
    """By a number, a name, a column that the card list has too (`oracle_id`), or the numbers in the question."""
    by_value: dict[tuple[str, str], Cards] = {}
    for column in {each.column for each in answers if each.column}:
        for card in (card for card in cards if column in card.values):
            key = column, str(card.values[column])
            by_value[key] = (*by_value.get(key, ()), card)

    def found(answer: Answer) -> Cards:
        options = (by_value.get((answer.column, typed)) or cards_in(typed, cards) for typed in answer.about)
        return next(filter(None, options), ()) or numbered_in(" ".join(answer.question), cards)

    return list(map(found, answers))


def _tables(answers: Sequence[Answer], found: Sequence[Cards], stem: str, lang: str) -> Iterator[str]:
    uses: Counter[str] = Counter()
    for each, cards in zip(answers, found, strict=True):
        question, about = " ".join(each.question), each.about[0] if each.is_on_a_card else ""
        # An answer keeps its id, and so its address, when the file grows or is put in another order.
        name = "qa-" + digest(part.encode() for part in (stem, about, question or " ".join(each.answer)))[:6]
        uses[name] += 1
        title = (
            question if cards and question else " — ".join(filter(None, (cards[0].name if cards else about, question)))
        )
        yield f'\n[[ruling]]\nid = "{name}{f"-{uses[name]}" if uses[name] > 1 else ""}"'
        if title:
            yield f"title.{lang} = {toml_title(title)}"
        yield f"text.{lang} = " + toml_string(escape("\n\n".join(each.answer)))
        if cards:
            yield toml_pair("cards", [card.number for card in cards])
        if each.date:
            yield toml_pair("date", each.date)


def _plain(line: str) -> str:
    line = html.unescape(_TAG.sub(" ", _LINK.sub(r"\1", _ICON.sub(r"[\1]", line))))
    return printable(without_markdown(" ".join(line.split())))


def _add(paragraphs: list[str], line: str, *, is_apart: bool) -> None:
    if paragraphs and not is_apart and not ends_sentence(paragraphs[-1]) and line[0] not in "-•*":
        paragraphs[-1] += f" {line}"
    else:
        paragraphs.append(line)


def _day(written: str, unread: list[str]) -> datetime.date | None:
    day = day_of(written)
    unread += [] if day else [printable(written[:40])]
    return day


def _from_row(row: Row, unread: list[str]) -> Answer:
    cells = {key: ", ".join(map(str, cell)) if isinstance(cell, list) else str(cell) for key, cell in row.cells.items()}
    about = [printable(cells[key]) for key in ("number", "card") if cells.get(key, "").strip()]
    found = Answer(
        line=row.line, about=about, is_on_a_card=bool(about), column=column_key(row.titles.get("number", ""))
    )
    found.about = [*about, *(printable(hint) for hint in [cells.get("hint", "")] if hint and not hint.isdigit())]
    cells.setdefault("ruling", "" if "answer" in cells else cells.get("text", ""))
    credits = []
    for key, paragraphs in (("question", found.question), ("answer", found.answer), ("ruling", found.answer)):
        is_apart = True
        for line in re.split(r"\n|<br ?/?>", cells.get(key, "")):
            # A heading above a question says who answered it.
            if key == "question" and line.startswith("#") and "?" not in line:
                credits.append(_plain(line.lstrip("#")))
            elif words := _plain(line):
                _add(paragraphs, words, is_apart=is_apart)
            is_apart = not line.strip()
    found.answer += [f"({credit})" for credit in credits if found.answer and credit]
    found.date = _day(cells["date"], unread) if cells.get("date") else None
    return found


class _Page:
    """Questions marked `Q:` or set as headings, each with its answer, under headings that may name cards or days."""

    def __init__(self, text: str, unread: list[str]) -> None:
        self._rows, self._unread = text.replace("\f", "").split("\n"), unread
        self._is_marked = any(_QUESTION.match(_plain(row)) for row in self._rows)
        self._answers: list[Answer] = []
        self._unused: list[Unused] = []
        self._headings: dict[int, tuple[str, datetime.date | None]] = {}
        self._open: list[str] | None = None

    def read(self) -> tuple[list[Answer], list[Unused]]:
        lines = [(at, row.strip(), _plain(row)) for at, row in enumerate(self._rows, 1)]
        lines = [line for line in lines if line[2].strip("-=_* ")]
        for position, (at, row, words) in enumerate(lines):
            is_apart = not position or lines[position - 1][0] < at - 1
            following = lines[position + 1][2] if position + 1 < len(lines) else ""
            marked = _HEADING.match(row)
            if (asked := _QUESTION.match(words)) or (marked and words.endswith("?") and not self._is_marked):
                self._ask(at, words[asked.end() :] if asked else words)
            elif label := _CARD_LABEL.match(words):
                self._head(at, words[label.end() :], 7)
            elif answered := self._answer_mark(words):
                self._open = self._answers[-1].answer
                self._extend(words[answered.end() :], is_apart=True)
            elif dated := _DATED.fullmatch(words):
                self._date(
                    at, words, _day(dated[1], self._unread), marked, is_apart and bool(_QUESTION.match(following))
                )
            elif (marked and (marked[1] or self._heads(words, following))) or self._heads(words, following):
                self._head(at, words, len(marked[1]) if marked and marked[1] else 7)
            elif self._open is not None:
                self._extend(words, is_apart=is_apart)
            else:
                self._unused.append(Unused(at, "aside" if self._answers else "front", words))
        for each in (each for each in self._answers if not each.answer):
            # Without a mark, the answer is what follows the question mark.
            end = next((at for at, part in enumerate(each.question, 1) if part.endswith("?")), len(each.question))
            each.question, each.answer = each.question[:end], each.question[end:]
        return self._answers, self._unused

    def _answer_mark(self, words: str) -> re.Match[str] | None:
        if self._open is None or self._answers[-1].answer:
            return None
        is_asked = "".join(self._open[-1:]).endswith("?")
        return _ANSWER.match(words) or (_BARE_ANSWER.match(words) if is_asked else None)

    def _heads(self, words: str, following: str) -> bool:
        is_answered = self._open is None or bool(self._answers[-1].answer) or len(self._open) > 1
        is_wrapped = bool(self._open) and not ends_sentence((self._open or [""])[-1])
        is_short = len(words) < 100 and not ends_sentence(words.rstrip(":")) and words[0] not in "-•*"
        return is_answered and is_short and not is_wrapped and bool(_QUESTION.match(following))

    def _head(self, at: int, words: str, level: int) -> None:
        words, day = self._undated(words)
        self._headings = {above: each for above, each in self._headings.items() if above < level} | {
            level: (words, day)
        }
        self._open = None

    def _date(self, at: int, words: str, day: datetime.date | None, marked: re.Match[str] | None, leads: bool) -> None:
        if marked and marked[1]:
            self._head(at, "", len(marked[1]))
        if self._open is not None and not (leads and self._answers[-1].date):
            self._answers[-1].date = day
        else:
            level = max(self._headings, default=0)
            self._headings[level] = self._headings.get(level, ("", None))[0], day

    def _ask(self, at: int, words: str) -> None:
        headings = [each for _, each in sorted(self._headings.items(), reverse=True)]
        about = [title for title, _ in headings if title]
        is_on_a_card = bool(about and CARD_NUMBER.match(about[0].lstrip("[(#")))
        day = next((day for _, day in headings if day), None)
        self._answers.append(answer := Answer(line=at, about=about, is_on_a_card=is_on_a_card, date=day))
        question, *inside = _ANSWER_INSIDE.split(words, 1)
        self._open = answer.question
        self._extend(question, is_apart=True)
        if inside or not self._is_marked:
            self._open = answer.answer
            self._extend("".join(inside), is_apart=True)

    def _extend(self, words: str, *, is_apart: bool) -> None:
        words, day = self._undated(words)
        self._answers[-1].date = day or self._answers[-1].date
        if words and self._open is not None:
            _add(self._open, words, is_apart=is_apart)

    def _undated(self, words: str) -> tuple[str, datetime.date | None]:
        if (first := _FIRST_DATE.match(words)) and (day := day_of(first[1])):
            return words[first.end() :], day
        found = _LAST_DATE.search(words[-60:])
        day = day_of(found[1] or found[2]) if found else None
        return (words[: -len(found[0])], day) if found and day else (words, None)
