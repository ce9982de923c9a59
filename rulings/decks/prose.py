"""Telling the sentences around a list from cards that are not known."""

from collections.abc import Sequence
from itertools import takewhile

from rulings.cards.names import words_of
from rulings.decks.matching import Fit
from rulings.decks.mentions import has_a_change
from rulings.decks.readings import Line, Reading
from rulings.decks.spellings import LINE_LIMIT, PATTERNS, WORDS
from rulings.decks.submissions import Submission

_SIGNATURE_LINES = 8
_MOST_COPIES = 4
"""A larger number before words that are no card may be a street's, or a date."""


def is_talk(text: str) -> bool:
    text = text[:LINE_LIMIT]
    return not WORDS["talk"].isdisjoint(words_of(text)) or PATTERNS["contact"].search(text) is not None


def with_prose(lines: Sequence[Line], submission: Submission) -> Sequence[Line]:
    """The lines, with greetings, signatures and the like no longer read as cards. They are still accounted for."""
    suspects = [place for place, (_, _, each) in enumerate(lines) if _may_be_prose(each, submission.is_message)]
    if not suspects:
        return lines
    around = _Surroundings(lines, submission)
    read = list(lines)
    for place in suspects:
        line, raw, reading = lines[place]
        if around.is_prose(place, reading):
            is_known = (
                around.closed or is_talk(reading.text) or around.is_signature(reading.text) or place < around.last
            )
            read[place] = line, raw, Reading("prose" if is_known else "remark", reading.text)
            around.closed |= place > around.last
            if around.is_under_the_name(place):
                read[place] = line, raw, Reading("signature", reading.text)
    return read


def _may_be_prose(reading: Reading, in_message: bool) -> bool:
    if reading.match is None or len(reading.text) > LINE_LIMIT or reading.struck or reading.signed or reading.section:
        return False
    if reading.is_unknown:
        return (
            in_message or reading.count is None or _is_only_contact(reading.text) or _opens_with_a_large_number(reading)
        )
    return in_message and reading.is_bare


def _opens_with_a_large_number(reading: Reading) -> bool:
    return reading.copies > _MOST_COPIES and reading.text[:1].isdigit()


def _is_only_contact(text: str) -> bool:
    return not words_of(PATTERNS["contact"].sub("", text)) and PATTERNS["contact"].search(text) is not None


def _is_plainly_a_card(reading: Reading) -> bool:
    match = reading.match
    if match is None or match.fit < Fit.TORN:
        return match is not None
    small = reading.count is not None and reading.count <= _MOST_COPIES
    return (small and not _is_only_contact(reading.text)) or (match.numbered and not is_talk(reading.text))


class _Surroundings:
    def __init__(self, lines: Sequence[Line], submission: Submission) -> None:
        self.lines = lines
        self.in_message = submission.is_message
        stated = (each.text for _, _, each in lines if each.kind == "player")
        self.player = set(words_of(submission.player or next(stated, "")))
        cards = [place for place, (_, _, each) in enumerate(lines) if _is_plainly_a_card(each)]
        if submission.is_message:
            cards = self._before_the_signature(cards)
        firm = [place for place in cards if not lines[place][2].is_bare]
        self.is_counted = 2 * len(firm) > len(cards)
        """Whether a card has a count or a number here, so that words alone are unlike the rest."""
        run = firm if self.is_counted else cards
        self.first, self.last = (run[0], run[-1]) if run else (len(lines), len(lines))
        self.closed = False
        """Whether a sentence has followed the last card, so that the rest is a signature."""

    def is_prose(self, place: int, reading: Reading) -> bool:
        text, words = reading.text, set(words_of(reading.text))
        if not reading.is_unknown:
            # A card's name may be the sender's, or a word in a chat.
            return self.is_counted and not self._is_card(place - 1) and not self._is_card(place + 1)
        if _is_only_contact(text) or (has_a_change(text) and reading.count is None):
            return True
        if _is_plainly_a_card(reading) or (reading.count is not None and not is_talk(text)):
            return self.closed
        if self.first < place < self.last:
            # Above cards, a sentence may be a heading that puts them out of the deck.
            only_talk = words <= WORDS["talk"] | WORDS["fillers"] | {"et"}
            return only_talk or (is_talk(text) and reading.count is None and not self._heads_cards(place))
        if reading.match and reading.match.fit == Fit.UNLISTED and not self.is_counted:
            return is_talk(text) and not (self._is_card(place - 1) and self._is_card(place + 1)) and self.in_message
        if is_talk(text) or self.is_signature(text):
            return True
        if place < self.first and not self.in_message:
            return False
        is_field = bool(PATTERNS["labelled"].match(text)) and not text.endswith(":") and reading.count is None
        touches = self._is_card(place - 1) if place > self.last else self._is_card(place + 1)
        return self.closed or (self.is_counted and is_field) or (self.in_message and not touches)

    def is_signature(self, text: str) -> bool:
        return bool(words_of(text)) and self.player.issuperset(words_of(text))

    def is_under_the_name(self, place: int) -> bool:
        """Whether a line is a title or an address in the sender's signature, whose figures count no cards."""
        text = self.lines[place][2].text
        if is_talk(text) or sum(word[0].isupper() for word in text.split()) < 2:
            return False
        above = reversed(self.lines[max(place - _SIGNATURE_LINES, self.last) + 1 : place + 1])
        paragraph = takewhile(bool, (raw for _, raw, _ in above))
        return any(raw == "--" or self.is_signature(" ".join(raw.split()[:2])) for raw in paragraph)

    def _before_the_signature(self, cards: list[int]) -> list[int]:
        """After the last known card and a sentence or the sender's name, "3 place de la Mairie" is no card."""
        known = max((place for place in cards if not self.lines[place][2].is_unknown), default=len(self.lines))
        for end, (_, _, each) in enumerate(self.lines[known:], known):
            if each.count is None and each.is_unknown and (is_talk(each.text) or self.is_signature(each.text)):
                return [place for place in cards if place < end]
        return cards

    def _is_card(self, place: int) -> bool:
        return 0 <= place < len(self.lines) and _is_plainly_a_card(self.lines[place][2])

    def _heads_cards(self, place: int) -> bool:
        below = (each for _, _, each in self.lines[place + 1 : place + 4] if each.kind != "blank")
        return _is_plainly_a_card(next(below, Reading("blank")))
