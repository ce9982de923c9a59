"""One player's list as it was sent: what `formats.read_submissions` makes of any file, before any game is known."""

from datetime import datetime
from typing import Literal

from msgspec import Struct

from rulings.text.errors import JudgeError
from rulings.text.language import Message

SIDE_BOARD = "Sideboard"
"""The section of cards that a file puts aside without naming the place, as a column of yes and no does."""


class Typed(Struct, frozen=True):
    """Text still to be parsed: a whole text file, a form's cell, or a table's row that is no plain card row.

    `line` is the number of its first line, and `\\n` ends each line. `section` is as for a `Row`.
    """

    line: int
    text: str
    section: str = ""


class Row(Struct, frozen=True):
    """Copies of one card, from a file that keeps the count apart from the card.

    `count` is 1 or more. `number` and `name` are as the file has them, and one may be empty. A number may be bare
    digits, and a name may hold a number too ("NI-001 Naruto Uzumaki"), but never a count.

    `section` is the file's own word for where the card goes ("Deck", "main", "side", "Reserve", "Command Zone"), to be
    read like a heading. Where it is empty, the last heading in the `Typed` parts above holds. `kind` comes from a
    column such as "Type": it may name a section, and means nothing if it does not. `raw` is the row, for showing.
    """

    line: int
    count: int
    number: str
    name: str
    section: str = ""
    kind: str = ""
    raw: str = ""

    @property
    def text(self) -> str:
        return f"{self.number} {self.name}".strip()


class Note(Struct, frozen=True):
    """What the reader of a file has to say.

    With `doubt`, a person must look: the list cannot be called legal, and its totals may be wrong. With
    `withdraws`, the cards of its line may not be played, so no breach rests on them.
    """

    message: Message
    line: int | None = None
    doubt: bool = False
    withdraws: bool = False


Place = Literal["prose", "beside", "unknown", "title", "field", "detail", "hearsay"]
"""Where a text stands, which tells what is harmless in it.

- `prose`: a sentence. A number that counts something else ("2 amis") is harmless.
- `beside`: with a card. Its own name is harmless, and no small number is.
- `unknown`: a line that is already in doubt as an unknown card. Only a change to the list adds to that.
- `title`: above the list. "Deck Gaara" is harmless if Gaara is played.
- `field`: a person's name, which may be a card's, or a figure.
- `detail`: a cell that describes its row's card, such as a cost. A figure is harmless.
- `hearsay`: somebody else's words. Only a card's name matters, and it amends nothing.
"""


class Aside(Struct, frozen=True):
    """Text that is not read as a part of the list. If it names a card or a count, a person must look."""

    line: int | None
    text: str
    place: Place = "prose"


class Submission(Struct, frozen=True):
    """One list. Its `parts` are read in order, as the lines of one text; a text file is a single `Typed`.

    `source` says where it is: `lists/ana.txt`, `lists.zip/ana.txt`, `book.xlsx [Sheet 2]`, `-` for standard input,
    and `form.csv:39` for one of several lists in a table. `player` is the name that the file's structure gives; a
    `Player:` line in typed text is left there. `stem` is the name to fall back on: the file's or the sheet's.

    Lines are those of the file, or the rows of a workbook, where a list in one cell counts its own lines from 1.
    A deck program may write several cards on one line.

    `sent` comes from the file's content, never from the file system. A mail's has its zone. Any other is the time on
    the file's own clock; a date alone is midnight. Where nothing tells the day from the month (01/03/2008), `sent_or`
    is the other reading.

    Every word of the file that is not in `parts` is in `asides`, or is the file's own structure. `is_message` says
    that the list stands among sentences, and that `player` is only its sender. Decisions are stored under a digest
    of the parts: `formerly` has those that the first release made of the same file, where they were others.

    With a `problem` there are no parts, and the list is unreadable. Parts may also turn out to hold no card.
    """

    source: str
    stem: str
    parts: tuple[Typed | Row, ...] = ()
    player: str | None = None
    sent: datetime | None = None
    sent_or: datetime | None = None
    notes: tuple[Note, ...] = ()
    problem: JudgeError | None = None
    sent_as: str = ""
    """The time as it was written, whether or not it could be read."""
    asides: tuple[Aside, ...] = ()
    is_message: bool = False
    formerly: tuple[Typed | Row, ...] = ()
