"""One game's place at the desk: reading a list as that game's, and ruling on it. `deck-9-desk.js` is its twin."""

from collections.abc import Iterator, Mapping, Sequence

from rulings.checks.verdicts import Step, Verdict, doubt, note, weigh
from rulings.decks.accounting import account_for
from rulings.decks.checked import MAIN
from rulings.decks.extras import without_extras
from rulings.decks.lengths import Length, too_long
from rulings.decks.lines import LineReader
from rulings.decks.listing import Listing, lay_out
from rulings.decks.matching import Matcher
from rulings.decks.mentions import Mentions
from rulings.decks.neighbours import with_names_joined, with_prefix_headings, without_ranks
from rulings.decks.prose import with_prose
from rulings.decks.quotes import without_quotes
from rulings.decks.readings import Line, Reading
from rulings.decks.ruling import points_of, steps_of
from rulings.decks.run_on import unwrapped
from rulings.decks.settling import NO_LINE, Settled, settle
from rulings.decks.spellings import shown
from rulings.decks.submissions import Row, Submission, Typed
from rulings.decks.swaps import make_swaps
from rulings.decks.terms import Terms
from rulings.rules.deck_rules import DeckRules
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog, Message

say = Catalog(__file__)


class NoDeck(JudgeError):
    """What was read is no deck list."""

    def __init__(self, message: Message, player: str | None = None) -> None:
        super().__init__(message)
        self.player = player


class Seat:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        deck = book.deck or DeckRules()
        self.matcher = Matcher(book.cards, deck)
        self.reader = LineReader(self.matcher, deck)
        self.mentions = Mentions(self.matcher, book.name)
        self._terms: dict[Rulebook, Terms] = {}
        self.terms = self.terms_of(book)

    def terms_of(self, book: Rulebook) -> Terms:
        if book not in self._terms:
            self._terms[book] = Terms(book, self.matcher)
        return self._terms[book]

    def read(self, submission: Submission, settled: Mapping[int, Settled]) -> Listing:
        """Raises `NoDeck`, or `JudgeError` for a settled card that is not known."""
        remarks = [each for each in submission.notes if (each.line or NO_LINE) not in settled]
        steps = [(doubt if each.doubt else note)(None, each.message, each.line) for each in remarks]
        lines: Sequence[Line] = self._lines(submission.parts, steps)
        lines = with_prefix_headings(with_names_joined(lines), self.matcher.cards)
        if settled:
            lines = settle(lines, settled, submission, self.reader, steps)
        lines = without_quotes(lines, self.terms.full_deck, steps)
        lines = without_extras(with_prose(lines, submission), steps)
        listing = lay_out(lines, self.terms)
        if not listing.held:
            raise NoDeck(say("no-card"), listing.player)
        withdrawn = {each.line for each in remarks if each.withdraws}
        for held in listing.held if withdrawn else ():
            held.low *= held.line not in withdrawn
        swaps = ((line, swap) for line, word in sorted(settled.items()) for swap in word.swaps)
        make_swaps(listing, swaps, self.reader, self.terms)
        listing.asides = [
            each for each in (*listing.asides, *submission.asides) if (each.line or NO_LINE) not in settled
        ]
        account_for(listing, self.mentions, submission.player)
        listing.steps[:0] = steps
        listing.unsure = listing.unsure or any(each.doubt for each in remarks)
        return listing

    def rule(self, listing: Listing) -> Verdict:
        points = points_of(listing, self.terms.deck)
        return weigh(self.book, lambda book: steps_of(listing, self.terms_of(book)), self.terms.enforced, points)

    def _lines(self, parts: Sequence[Typed | Row], steps: list[Step]) -> list[Line]:
        lines: list[Line] = []
        length = Length()
        zone, typed_section = "", MAIN
        for part in parts:
            if part.section != zone:
                zone = part.section
                opening = self._zone(zone, part.line, steps) if zone else Reading("heading", section=typed_section)
                lines.append((part.line, zone, opening))
            for line, raw, readings in self._readings(part):
                length.add(raw, readings)
                if length.is_excessive():
                    raise NoDeck(too_long())
                for reading in readings:
                    lines.append((line, raw, reading))
                    if reading.kind == "heading" and not zone:
                        typed_section = reading.section or typed_section
        return lines

    def _readings(self, part: Typed | Row) -> Iterator[tuple[int, str, Sequence[Reading]]]:
        if isinstance(part, Row):
            kind = self.reader.headings.read(part.kind) if part.kind and not part.section else None
            match = self.reader.row(part.number, part.name, part.kind)
            aside = self.reader.splitter.asides_of(part.name) if match.name != part.name else ""
            reading = Reading("card", part.text, part.count, kind.section if kind else "", match, aside=aside)
            yield part.line, part.raw or f"{part.count} {part.text}", (reading,)
            return
        raws, read = part.text.split("\n"), self.reader.read
        for line, (raw, text) in enumerate(zip(raws, unwrapped(without_ranks(raws), read), strict=True), part.line):
            yield line, raw.strip(), () if text is None else read(text)

    def _zone(self, zone: str, line: int, steps: list[Step]) -> Reading:
        heading = self.reader.headings.read(zone)
        if heading and heading.kind == "heading":
            return Reading("heading", section=heading.section or MAIN)
        steps.append(doubt(None, say("unknown-section", section=shown(zone)), line))
        return Reading("stray", zone)
