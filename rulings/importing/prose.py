"""Joining lines into paragraphs, and telling a rulebook's prose from what was printed around it."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from rulings.importing.lines import Line, ends_sentence, is_title, wrap_width

_SET_APART = re.compile(
    r"(?i)(?:examples?|exemples?|ex\.?|notes?|remarques?|exceptions?|beispiel|ejemplo|esempio)(?: [0-9]{1,2})? ?[:–—]"
    r"|[-–•*·▪◦►] |\(?(?:[a-z]|[ivx]{2,4}|[0-9]{1,2})[.)] (?-i:(?<=\) )|(?![a-z]))"
)
_PAGE = r"[0-9]{1,4}(?: ?(?:/|of|sur) ?[0-9]{1,4})?"
_FURNITURE = re.compile(
    rf"(?i)[-–—\[( ]*(?:page |p\. ?)?{_PAGE}[-–—\] ]*"
    rf"|(?:.{{0,70}}[-–—|·] )?page {_PAGE}(?: [-–—|·] .{{0,70}})?"
    r"|[-=_*~#`+:| ]{3,}"
)
_ADVERTISING = re.compile(
    r"(?i)\b(?:click(?:ing)? here|cliqu\w+ ici|(?:promo|discount|coupon) code|code promo"
    r"|[0-9]+ ?% (?:off|de r[ée]duction)"
    r"|newsletter|subscribe|abonnez-vous|(?:buy|shop|order) now|(?:our|notre) (?:shop|store|boutique)|free shipping"
    r"|follow us|suivez-nous|advertisement|publicité|all rights reserved|tous droits réservés|leave a comment"
    r"|laisse[rz] un commentaire)\b|^(?:©|copyright\b|https?://\S+$|www\.\S+$)"
)
_SHOUTED_LENGTH = 60
_FEWEST_SENTENCE_WORDS = 7
_NEVER_LAST = frozenset(
    ("a", "an", "the", "of", "to", "and", "or", "their", "each", "le", "la", "les", "un", "une", "de", "du", "et", "ou")
)


class Prose:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._lines = lines
        self._width = wrap_width(list(lines))
        self._repeats = Counter(line.text for line in lines)

    def is_furniture(self, line: Line) -> bool:
        """A page number, a ruled line or a running header, which may stand in the middle of a sentence."""
        text = line.text
        if len(text) < 200 and _FURNITURE.fullmatch(text):
            return True
        is_header = self._repeats[text] >= 3 and " " in text and is_title(text) and not is_set_apart(line)
        is_header = is_header and text in self._widespread
        return is_header and not ends_sentence(text) and not self._is_full(line)

    def is_advertisement(self, line: Line) -> bool:
        """Whether a line that starts a paragraph of its own sells something, or is the publisher's small print."""
        text = line.text[:1000]
        is_shouted = len(text) > _SHOUTED_LENGTH and text.isupper() and self._repeats[line.text] > 1
        return is_shouted or bool(_ADVERTISING.search(text))

    def is_title(self, text: str, line: Line, following: Line | None) -> bool:
        """Whether `text`, which ends `line`, is a title rather than the start of a sentence that runs on."""
        if not is_title(text) or (following and not line.is_whole and text.rpartition(" ")[2] in _NEVER_LAST):
            return False
        if following and not line.is_whole and _reads_as_a_sentence(text, following):
            return False
        if following is None or line.is_whole or following.after_blank:
            return not (following and following.text[0].islower() and not line.is_whole)
        runs_on = following.text[0].islower() or (following.text[0].isdigit() and not is_set_apart(following))
        return not (runs_on or self._is_full(line))

    def is_subtitle(self, above: Line, line: Line, following: Line) -> bool:
        """Whether a line inside a rule is the title of a passage that has no number."""
        is_alone = ends_sentence(above.text) and above.text[-1] != ":" and not self._is_full(line)
        is_titled = is_alone and is_title(line.text) and not ends_sentence(line.text) and not is_set_apart(line)
        return (
            is_titled
            and not following.after_blank
            and (following.text[0].isupper() or following.text.startswith(line.text))
        )

    def paragraphs(self, lines: Sequence[Line]) -> list[str]:
        found: list[list[str]] = []
        for position, line in enumerate(lines):
            if not position or self._starts_paragraph(lines[position - 1], line):
                found.append([line.text])
            else:
                found[-1][-1] = self._run_on(found[-1][-1], line.text)
                found[-1].append(line.text)
        return ["".join(pieces) for pieces in found]

    def _starts_paragraph(self, above: Line, line: Line) -> bool:
        if is_set_apart(line):
            return ends_sentence(above.text) or line.after_blank or not self._is_full(above) or line.text[0] in "-•*"
        if line.text[0].islower() or not ends_sentence(above.text):
            is_item = is_set_apart(above) or (is_title(above.text) and is_title(line.text))
            return line.after_blank and is_item and not line.text[0].islower()
        return line.after_blank or not self._is_full(above)

    def _is_full(self, line: Line) -> bool:
        return self._width is not None and len(line.text) > min(0.75 * self._width, self._width - 14)

    def _run_on(self, above: str, text: str) -> str:
        """`above`, ready for `text` to follow. A word cut by a hyphen is mended if the book has it whole elsewhere."""
        if above.endswith("-") and above[-2:-1].isdigit() and text[0].isdigit():
            return above
        if not (above.endswith("-") and above[-2:-1].isalpha() and text[0].islower()):
            return above + " "
        word = re.findall(r"\w+", above[-40:])[-1] + re.findall(r"\w*", text[:40])[0]
        return above[:-1] if word.lower() in self._words else above

    @cached_property
    def _widespread(self) -> set[str]:
        """The repeated lines that run through the book, or stand beside a page's number, as a header does."""
        first: dict[str, int] = {}
        found = set()
        for index, line in enumerate(self._lines):
            if self._repeats[line.text] > 1:
                beside = (each.text[:200] for each in self._lines[max(index - 1, 0) : index + 2])
                is_far = 5 * (index - first.setdefault(line.text, index)) > len(self._lines)
                if is_far or any(map(_FURNITURE.fullmatch, beside)):
                    found.add(line.text)
        return found

    @cached_property
    def _words(self) -> set[str]:
        return {word for line in self._lines for word in re.findall(r"\w+", line.text.lower())}


def _reads_as_a_sentence(text: str, following: Line) -> bool:
    """Whether the line is long for a title, in no title's case, and what follows may well finish it."""
    words = text.split()
    is_prose = len(words) >= _FEWEST_SENTENCE_WORDS and 2 * sum(word[0].islower() for word in words) > len(words)
    return is_prose and not ends_sentence(text) and (not following.after_blank or following.text[0] in '"“«(')


def is_set_apart(line: Line) -> bool:
    """Whether the line opens an example, a note or an item of a list."""
    return bool(_SET_APART.match(line.text))
