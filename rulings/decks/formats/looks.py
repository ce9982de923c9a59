"""Whether text looks like a list, before any game is known."""

import re
from collections.abc import Iterable

from rulings.decks.spellings import NUMBERS, PATTERNS
from rulings.decks.submissions import Row, Submission

LEADING_COUNT = re.compile(
    r"\W{0,6}(?:sb:? )?x?([0-9]{1,2})(?: ?[x×*](?=\W|[a-z]{1,4}-?[0-9])|\W{0,2}\s)\W{0,6}[^\W\d]", re.I
)
TRAILING_COUNT = re.compile(r"\w\W{0,3}(?:[\s(][x×*]? ?|[x×*])([1-9])[x×)~*]{0,3}\s*$", re.IGNORECASE)
NUMBER = re.compile(r"(?<![^\W\dx])[a-z]{1,4}(?:[0-9]{0,2}-[0-9]{1,4}|[ _]?[0-9]{3})(?![0-9])", re.IGNORECASE)

_PIECES = re.compile(r"[,;:/|•+] ?(?=x?[0-9])| (?=[0-9] ?x)|(?<=[*x][0-9]) ")
_FEW_CARDS = 3
_BARE_LINES = 15
_LONGEST_LINE = 100


def copies_on(line: str) -> int:
    """How many cards a line seems to give by a count or a card's number."""
    return sum(map(_copies, _PIECES.split(PATTERNS["contact"].sub("", line[:2000]))))


def _copies(piece: str) -> int:
    if len(piece) > _LONGEST_LINE:
        return 0
    if found := LEADING_COUNT.match(piece) or TRAILING_COUNT.search(piece):
        # A larger number is a heading's total.
        return int(found[1]) if int(found[1]) < 10 else 0
    return NUMBERS.get(piece.strip("-*• ").partition(" ")[0].lower(), int(NUMBER.search(piece) is not None))


def copies_in(lines: Iterable[str]) -> int:
    """About how many cards some lines give: none, unless they look like a list."""
    filled = [line for line in lines if line.strip()]
    copies = [count for line in filled if (count := copies_on(line))]
    short = sum(len(line.split()) <= 6 and not line.rstrip().endswith((".", ",", ":")) for line in filled)
    if short >= _BARE_LINES:
        return sum(copies) + max(short - len(copies), 0)
    return sum(copies) if len(copies) >= _FEW_CARDS or sum(copies) >= 3 * _FEW_CARDS else 0


def lines_of(submission: Submission) -> list[str]:
    texts = (f"{part.count} x {part.text}" if isinstance(part, Row) else part.text for part in submission.parts)
    return [line for text in texts for line in text.split("\n")]
