"""One game's place at the desk: reading a list as that game's, and ruling on it. `deck-9-desk.js` is its twin."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from rulings.checks.verdicts import Step, Verdict, doubt, note, weigh
from rulings.decks.checked import MAIN
from rulings.decks.lengths import Length, too_long
from rulings.decks.lines import LineReader
from rulings.decks.listing import Listing, lay_out
from rulings.decks.matching import Fit, Matcher
from rulings.decks.neighbours import with_names_joined, with_prefix_headings, without_ranks
from rulings.decks.readings import Line, Reading
from rulings.decks.ruling import points_of, steps_of
from rulings.decks.spellings import shown
from rulings.decks.submissions import Row, Submission, Typed
from rulings.decks.terms import Terms
from rulings.rules.deck_rules import DeckRules
from rulings.rules.rulebook import Rulebook
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog

say = Catalog(__file__)


class NoDeck(JudgeError):
    """What was read is no deck list."""


class Seat:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        deck = book.deck or DeckRules()
        self.matcher = Matcher(book.cards, deck)
        self.reader = LineReader(self.matcher, deck)
        self._terms: dict[Rulebook, Terms] = {}
        self.terms = self.terms_of(book)

    def terms_of(self, book: Rulebook) -> Terms:
        if book not in self._terms:
            self._terms[book] = Terms(book, self.matcher)
        return self._terms[book]

    def read(self, submission: Submission, settled: Mapping[int, str]) -> Listing:
        """Raises `NoDeck`, or `JudgeError` for a settled card that is not known."""
        steps = [(doubt if each.doubt else note)(None, each.message, each.line) for each in submission.notes]
        lines = self._lines(submission.parts, steps)
        lines = with_prefix_headings(with_names_joined(lines), self.matcher.cards)
        if settled:
            lines = self._settle(lines, settled, steps)
        listing = lay_out(lines, self.terms)
        if not listing.held:
            raise NoDeck(say("no-card"))
        listing.steps[:0] = steps
        listing.unsure = listing.unsure or any(each.doubt for each in submission.notes)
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
            reading = Reading("card", part.text, part.count, kind.section if kind else "", match)
            yield part.line, part.raw or f"{part.count} {part.text}", (reading,)
            return
        raws, read = part.text.split("\n"), self.reader.read
        for line, (raw, text) in enumerate(zip(raws, without_ranks(raws), strict=True), part.line):
            yield line, raw.strip(), read(text)

    def _zone(self, zone: str, line: int, steps: list[Step]) -> Reading:
        heading = self.reader.headings.read(zone)
        if heading and heading.kind == "heading":
            return Reading("heading", section=heading.section or MAIN)
        steps.append(doubt(None, say("unknown-section", section=shown(zone)), line))
        return Reading("stray", zone)

    def _settle(self, lines: list[Line], settled: Mapping[int, str], steps: list[Step]) -> list[Line]:
        by_line: dict[int, list[int]] = {}
        for position, (line, _, reading) in enumerate(lines):
            if reading.match and line in settled:
                by_line.setdefault(line, []).append(position)
        lines = list(lines)
        for line, typed in sorted(settled.items()):
            places = by_line.get(line, [])
            if len(places) > 1:
                places = [place for place in places if (match := lines[place][2].match) and len(match.cards) != 1]
            if len(places) != 1:
                steps.append(doubt(None, say("nothing-to-settle", card=shown(typed)), line))
                continue
            _, raw, reading = lines[places[0]]
            if not typed.strip():
                lines[places[0]] = line, raw, Reading("nothing")
                steps.append(note(None, say("settled-nothing", text=shown(raw)), line))
                continue
            match = self.reader.row("", typed)
            if match.fit not in (Fit.EXACT, Fit.UNLISTED):
                raise JudgeError(self.matcher.cards.why_not(typed))
            lines[places[0]] = (
                line,
                raw,
                replace(reading, match=match, count=reading.copies, signed=False, may_head=False),
            )
            steps.append(note(None, say("settled", text=shown(raw), card=match.label), line))
        return lines
