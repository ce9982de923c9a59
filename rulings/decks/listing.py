"""A whole list: which lines are cards, in which section, and how sure each is. `deck-4-listing.js` is its twin."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from rulings.cards.card_list import Card, Cards
from rulings.cards.names import digits_of, name_key, words_of
from rulings.checks.verdicts import Step, doubt, note
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.matching import Fit, Match, Matcher
from rulings.decks.mentions import has_a_change
from rulings.decks.prose import is_talk
from rulings.decks.readings import GROUP, NAMING, Line, Reading
from rulings.decks.spellings import PATTERNS, WORDS, shown
from rulings.decks.submissions import Aside, Place
from rulings.decks.terms import Terms
from rulings.decks.totals import Copies, Mark, wrong_totals
from rulings.text.language import Catalog

say = Catalog(__file__)

_ANY = 10**9
"""The most copies that a line may stand for when its count could not be read."""

MOST_COPIES = 4
"""Beside a larger number, words that are no card may be a heading with its total."""

_NEAR = 100
"""How far above a card with no copies the same card is looked for, which that line may take back."""

_PLACES: dict[str, Place] = {"quoted": "hearsay", "reply": "prose", "signature": "detail"}

LISTED_LINES = 3
LISTED_WORDS = 8
"""Without any known card, it takes so many lines with a count and at most so many words to make a list."""


class Held(Struct, gc=False):
    """Copies of a card in the list. `count` is what was read; the truth lies from `low` to `high`."""

    line: int
    raw: str
    section: str
    match: Match
    count: int
    low: int
    high: int
    suggestions: Cards = ()


class Listing(Struct):
    held: list[Held]
    steps: list[Step]
    player: str | None = None
    slack: int = 0
    """How many cards may hide among the lines that were taken for a title or a heading."""
    unsorted: tuple[str, ...] = ()
    """The sections whose cards may be among the main deck's, as nothing tells them apart."""
    unsure: bool = False
    """Whether the file itself leaves the totals in doubt."""
    asides: list[Aside] = []
    """All the text that was not counted."""

    def by_section(self, keys: Iterable[str]) -> dict[str, list[Held]]:
        sections: dict[str, list[Held]] = {key: [] for key in keys}
        for each in self.held:
            sections.setdefault(each.section, []).append(each)
        return sections


def lay_out(lines: Sequence[Line], terms: Terms) -> Listing:
    # A comment parts no line from the next.
    first = next((line for line, _, reading in lines if reading.match), 0)
    comments = [
        Aside(line, each.text, "title" if line < first else "beside") for line, _, each in lines if _is_comment(each)
    ]
    lines = [each for each in lines if not _is_comment(each[2])] if comments else lines
    layout = _Layout(lines, terms)
    layout.listing.asides = comments
    for position, (line, raw, reading) in enumerate(lines):
        if reading.struck:
            layout.struck(line, reading)
        elif reading.match:
            layout.card(position, line, raw, reading, reading.match)
        elif reading.kind == "heading":
            layout.heading(position, line, reading)
        elif reading.kind == "blank":
            layout.blank(position)
        elif reading.kind == "stray":
            layout.section, layout.adrift = MAIN, True
        elif reading.kind in NAMING:
            layout.name(line, reading)
        elif reading.kind != "nothing":
            layout.remark(line, reading)
    return layout.finish()


def _is_comment(reading: Reading) -> bool:
    return reading.kind == "comment" and not reading.struck


class _Layout:
    def __init__(self, lines: Sequence[Line], terms: Terms) -> None:
        self.lines = lines
        self.terms = terms
        self.listing = Listing([], [])
        self.cards = [reading for _, _, reading in lines if reading.match and not reading.struck]
        self.headed = {reading.section for _, _, reading in lines if reading.kind == "heading"}
        self.marked = self.headed | {reading.section for reading in self.cards if reading.section}
        self.homes = {kind: key for kind, key in terms.homes.items() if key not in self.marked}
        self.bare = {line for line, _, reading in lines if reading.is_bare}
        self.counted = sum(card.count is not None for card in self.cards)
        self.all_copies = sum(card.copies for card in self.cards)
        self.signs_are_bullets = 2 * sum(card.signed for card in self.cards) > len(self.cards)
        self.section = MAIN
        self.totals = dict.fromkeys(terms.titles, 0)
        self.opened = False
        self.adrift = False
        """Whether the cards now being read may not belong to the section that they are counted in."""
        self.any_known = False
        self.names: dict[str, str] = {}
        self.marks: list[Mark] = []
        self.withdrawn: set[str] = set()
        """The names of the cards that a line may take out of the list."""

    def card(self, position: int, line: int, raw: str, reading: Reading, match: Match) -> None:
        held, steps = self.listing.held, self.listing.steps
        if reading.is_bare and not (held or reading.section or _is_an_error(raw)) and self._is_title(position, match):
            self._title(position, line, reading)
            return
        if self._is_no_card(reading, match):
            steps.append(note(None, say("remark", text=shown(reading.text)), line))
            following = self._following(position)
            if not (following and following.match and following.match.kin == match.kin):
                self._set_aside(line, reading.text, "prose")
            return
        self._set_aside_beside(line, reading, match)
        if reading.count == 0:
            steps.append(note(None, say("no-copy", card=match.name), line))
            if any((each.match.kin, each.section) == (match.kin, self.section) for each in held[-_NEAR:]):
                self._set_aside(line, raw, "prose")
            return
        count = reading.copies
        if self._overflows(match):
            self.section = MAIN
        section = reading.section or self.section
        if self.homes and section != SIDE and len(match.types) == 1:
            section = self.homes.get(min(match.types), section)
        entry = Held(line, raw, section, match, count, 0 if self.adrift else count, count)
        self._weigh(position, entry, reading)
        self.any_known = self.any_known or match.fit != Fit.UNKNOWN
        self.totals[section] += count
        held.append(entry)

    def _set_aside_beside(self, line: int, reading: Reading, match: Match) -> None:
        # The "+3" of a BakuCore is its bonus.
        if reading.aside.strip("(+0123456789)") or not _is_item(match, self.terms):
            self._set_aside(line, reading.aside, "beside")
        self._set_aside(line, match.extra, "beside")
        if reading.is_unknown and (reading.count is None or has_a_change(reading.text)):
            self._set_aside(line, reading.text, "unknown")

    def _set_aside(self, line: int, text: str, place: Place) -> None:
        if text:
            self.listing.asides.append(Aside(line, text, place))

    def _weigh(self, position: int, entry: Held, reading: Reading) -> None:
        """Say what is not sure of a card's line."""
        line, raw, match, count, steps = entry.line, entry.raw, entry.match, entry.count, self.listing.steps
        if match.fit != Fit.EXACT:
            self._inexact(entry, reading)
        elif reading.is_bare and not self.listing.held and not self.opened and self._stands_apart(position):
            steps.append(note(None, say("card-or-title", card=match.name), line))
            entry.low = 0
        if reading.signed and not self.signs_are_bullets:
            steps.append(doubt(None, say("signed", count=count, card=match.name), line))
            entry.low = 0
            self.withdrawn.update(match.kin if raw.startswith("-") else ())
        if reading.may_head:
            steps.append(doubt(None, say("card-or-heading", text=shown(reading.text), card=match.label), line))
            entry.low = 0

    def heading(self, position: int, line: int, reading: Reading) -> None:
        following = self._following(position)
        types = following.match.types if following and following.match else ()
        # A faction's name may sort the cards of any section.
        if reading.section == GROUP and {self.terms.homes.get(kind) for kind in types} == {self.section}:
            return
        side_goes_on = self.section == SIDE and (self.totals[MAIN] or not self.totals[SIDE] or MAIN in self.headed)
        self.section = reading.section or (SIDE if side_goes_on else MAIN)
        self.opened = True
        self.adrift = self.adrift and reading.section == GROUP
        self._mark(line, reading)

    def _mark(self, line: int, reading: Reading) -> None:
        self.marks.append(Mark(line, reading, len(self.listing.held)))
        if PATTERNS["second_number"].search(reading.text):
            self._set_aside(line, reading.text, "beside")

    def blank(self, position: int) -> None:
        full = self.terms.full_deck
        if self.section != MAIN or full is None or self.totals[MAIN] < full or SIDE in self.marked:
            return
        line, _, following = self.lines[min(position + 1, len(self.lines) - 1)]
        if (
            not following.match
            or self._may_have_a_home(following.match)
            or self._is_no_card(following, following.match)
        ):
            return
        if self.headed and not self._rest_is_a_side_board():
            return
        # So many cards are no side board, but may be another version of the list.
        self.adrift |= 4 * (self.all_copies - self.totals[MAIN]) >= 3 * full
        # A lone "My deck" is as much a title as a heading.
        if self.headed <= {MAIN}:
            self.section = SIDE
            self.listing.steps.append(note(None, say("side-after-blank", count=self.totals[MAIN]), line))
        else:
            self.adrift = True

    def struck(self, line: int, reading: Reading) -> None:
        self.listing.steps.append(doubt(None, say("struck", text=shown(reading.text)), line))
        for each in self.listing.held[-1:]:
            # The rest of its line may go with it.
            each.low *= each.line != line
        self.listing.slack += reading.copies if reading.match else MOST_COPIES

    def remark(self, line: int, reading: Reading) -> None:
        if reading.kind == "total":
            self._mark(line, reading)
            return
        if reading.kind == "remark":
            self.listing.steps.append(note(None, say("remark", text=shown(reading.text)), line))
        self._set_aside(line, reading.text, _PLACES.get(reading.kind, "prose" if self.listing.held else "title"))
        # The cards that follow a whole deck and a sentence may be anything, such as another version of it.
        full, so_far = self.terms.full_deck, self.totals[MAIN]
        if reading.kind in ("prose", "reply", "signature") and full and self.section == MAIN:
            self.adrift |= so_far == full or 4 * min(so_far, self.all_copies - so_far) >= 3 * full

    def name(self, line: int, reading: Reading) -> None:
        listing, text = self.listing, shown(reading.text)
        if not text:
            return
        self._set_aside(line, reading.text, "field")
        if reading.kind != "player":
            self.names.setdefault(reading.kind, text)
        elif listing.player is None:
            listing.player = text
        elif name_key(listing.player) != name_key(text):
            listing.steps.append(doubt(None, say("second-player", first=listing.player, second=text), line))
            listing.unsure = True
            self.adrift = bool(listing.held)

    def finish(self) -> Listing:
        listing = self.listing
        self._weigh_again()
        listing.player = listing.player or " ".join(text for _, text in sorted(self.names.items())) or None
        copies = [Copies(each.section, each.count, each.match.types) for each in listing.held] if self.marks else []
        for mark, stated, found in wrong_totals(self.marks, copies, self.totals):
            step = doubt if mark.may_add_cards(found) else note
            listing.steps.append(step(None, say("wrong-total", stated=stated, found=found), mark.line))
            # "3 Hero" that heads no three cards may be three copies of a card whose name was lost.
            if mark.is_written_as_a_card() and stated <= MOST_COPIES and not 0 < found < stated:
                listing.slack += stated
        if self._holds_two_lists():
            listing.steps.append(doubt(None, say("two-lists")))
            listing.unsure = True
            for each in listing.held:
                each.low = 0
        if not self._is_plainly_a_list():
            listing.steps.append(doubt(None, say("maybe-no-list")))
            listing.unsure = True
        if self.homes and any(self._may_have_a_home(each.match) for each in listing.held if each.section == MAIN):
            listing.unsorted = tuple(self.homes.values())
        return listing

    def _weigh_again(self) -> None:
        """Doubt the cards that another line may take back, or whose bare name may be a piece of a line in doubt."""
        bare = (each.match for each in self.listing.held if each.line in self.bare)
        has_pieces = 2 * self.counted > len(self.cards) and any(match.fit >= Fit.TORN for match in bare)
        for each in self.listing.held if self.withdrawn or has_pieces else ():
            if not self.withdrawn.isdisjoint(each.match.kin) or (has_pieces and each.line in self.bare):
                each.low = 0

    def _holds_two_lists(self) -> bool:
        """Whether it has cards for two decks, and words between them, as a chat or a reply of an unknown form has."""
        full, held = self.terms.full_deck, self.listing.held
        if not full or 4 * self.totals[MAIN] < 7 * full or 2 * self.counted <= len(self.cards):
            return False
        between = (each for line, _, each in self.lines if held[0].line < line < held[-1].line)
        return any(each.kind == "prose" or (each.is_unknown and each.count is None) for each in between)

    def _is_plainly_a_list(self) -> bool:
        """Whether it has a known card, a section of the game's own, or mostly short lines with a count or a number."""
        if any(each.match.fit < Fit.UNLISTED for each in self.listing.held):
            return True
        if not self.headed.isdisjoint(self.terms.deck.sections):
            return True
        listed = sum(not card.is_bare and len(words_of(card.text)) <= LISTED_WORDS for card in self.cards)
        return listed >= LISTED_LINES and 2 * listed > len(self.cards)

    def _overflows(self, match: Match) -> bool:
        """Whether a card follows a full section, and belongs in one whose heading was left out."""
        section = self.terms.deck.sections.get(self.section)
        if not (section and section.size) or self.totals[self.section] < self.terms.bounds(section.size)[1]:
            return False
        return self.marked.isdisjoint(self.terms.homes.get(kind, MAIN) for kind in match.types or [""])

    def _following(self, position: int) -> Reading | None:
        return self.lines[position + 1][2] if position + 1 < len(self.lines) else None

    def _is_no_card(self, reading: Reading, match: Match) -> bool:
        """Whether the line is the sum of those above, or a name that heads the counted lines below."""
        if match.fit >= Fit.UNLISTED and (stated := PATTERNS["sum"].match(reading.text)):
            return int(stated[1]) == self.totals[self.section]
        heads = reading.is_bare and match.fit == Fit.EXACT and reading.text.endswith(":")
        return heads and 2 * self.counted > len(self.cards)

    def _is_title(self, position: int, match: Match) -> bool:
        if match.fit == Fit.UNLISTED:
            return not self.opened and bool(self.counted or self.headed)
        above, below = self.lines[position - 1][2] if position else None, self._following(position)
        # Between a heading such as "Ninjas" and its cards, it is one of them.
        among_cards = above and above.kind == "heading" and above.section != MAIN and below and below.match
        return match.fit == Fit.UNKNOWN and not among_cards

    def _stands_apart(self, position: int) -> bool:
        """Whether a first card is set off from the others, as a deck named after it would be."""
        if position + 1 == len(self.lines) or 2 * self.counted <= len(self.cards):
            return False
        return self.counted == len(self.cards) - 1 or self.lines[position + 1][2].match is None

    def _title(self, position: int, line: int, reading: Reading) -> None:
        self.listing.steps.append(note(None, say("title", text=shown(reading.text)), line))
        following = self._following(position)
        self._set_aside(line, reading.text, "title")
        # Under "Deck    Side", the lines may hold two columns.
        self.adrift |= not WORDS["side"].isdisjoint(words_of(reading.text))
        # The first of a column of bare names may be a card that was not recognised.
        if following and (following.is_bare or (following.match and self.terms.matcher.cards.containing(reading.text))):
            self.listing.slack += bool(self.terms.matcher.suggest(reading.text))

    def _inexact(self, entry: Held, reading: Reading) -> None:
        match, steps = entry.match, self.listing.steps
        if match.fit == Fit.CLOSE and match.remark:
            steps.append(note(None, match.remark, entry.line))
            return
        unread_digits = len(digits_of(reading.text)) > match.numbered + (reading.count is not None)
        if unread_digits or not WORDS["counts"].isdisjoint(words_of(reading.text)):
            entry.low, entry.high = 0, _ANY
        nameless = match.fit == Fit.UNKNOWN and not match.numbered
        may_head = reading.is_bare or (nameless and (entry.count > MOST_COPIES or reading.text.endswith(":")))
        is_sentence = match.fit != Fit.UNLISTED and is_talk(reading.text)
        if may_head or is_sentence or (nameless and not self.any_known and not self.opened):
            entry.low = 0
        # What follows a full deck and a line that was not understood may be a side board under an odd heading.
        if may_head and entry.section == MAIN and self.totals[MAIN] == self.terms.full_deck:
            self.adrift = True
        if match.remark:
            entry.suggestions = match.listed
            steps.append(doubt(None, match.remark, entry.line))
        elif match.fit == Fit.UNKNOWN:
            entry.suggestions = self.terms.matcher.suggest(match.name)
            message = say("unknown-line" if reading.is_bare else "unknown-card", text=match.name, count=entry.count)
            if names := with_numbers(entry.suggestions, self.terms.matcher):
                message = say("suggested", message=message, names=names)
            steps.append(doubt(None, message, entry.line))

    def _may_have_a_home(self, match: Match) -> bool:
        return bool(self.homes) and (not match.types or any(not kind or kind in self.homes for kind in match.types))

    def _rest_is_a_side_board(self) -> bool:
        side = self.terms.deck.side
        if self.totals[MAIN] != self.terms.full_deck or side is None:
            return False
        rest = self.all_copies - sum(self.totals.values())
        least, most = self.terms.bounds(side)
        return least <= rest <= most


def _is_an_error(raw: str) -> bool:
    return PATTERNS["error"].search(raw) is not None


def _is_item(match: Match, terms: Terms) -> bool:
    return any(match.name in section.items for section in terms.deck.sections.values())


def with_numbers(cards: Cards, matcher: Matcher) -> list[str]:
    """Each name once, with the numbers of the cards that bear it."""
    namesakes: dict[str, list[Card]] = {}
    for card in cards:
        namesakes.setdefault(matcher.name_of(card), []).append(card)
    return [
        f"{same[0].name} ({', '.join(card.number for card in same)})" if same[1:] else same[0].label
        for same in namesakes.values()
    ]
