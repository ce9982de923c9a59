"""One game's place at the desk: reading a list as that game's, and ruling on it. `deck-9-desk.js` is its twin."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from rulings.cards import Card
from rulings.decks.checked import MAIN, SIDE
from rulings.decks.copies import copies
from rulings.decks.declared import Choice, DeckRules
from rulings.decks.lengths import Length, too_long
from rulings.decks.lines import LineReader
from rulings.decks.listing import Listing, lay_out
from rulings.decks.matching import Fit, Matcher
from rulings.decks.neighbours import with_names_joined, with_prefix_headings, without_ranks
from rulings.decks.readings import Line, Reading
from rulings.decks.sizes import sizes
from rulings.decks.spellings import shown
from rulings.decks.submissions import Row, Submission, Typed
from rulings.decks.terms import Terms
from rulings.errors import JudgeError
from rulings.language import Catalog
from rulings.rulebook import Rulebook
from rulings.verdicts import Step, Steps, Verdict, doubt, note, weigh

say = Catalog(__file__)

MOST_FINDINGS = 100
"""How many findings of one status are listed."""


class NoDeck(JudgeError):
    """What was read is no deck list."""


class Seat:
    def __init__(self, book: Rulebook, more_cards: Sequence[Card] = ()) -> None:
        self.book = book
        deck = book.deck or DeckRules()
        self.matcher = Matcher(
            [*(card for pack in book.packs for card in pack.cards), *book.house.cards, *more_cards], deck
        )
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
        return weigh(
            self.book, lambda book: _steps(listing, self.terms_of(book)), self.terms.enforced, self._points(listing)
        )

    def _points(self, listing: Listing) -> Iterator[str]:
        """The open points that can bear on this list."""
        deck = self.terms.deck
        if isinstance(deck.side_apart, Choice) and any(each.section == SIDE for each in listing.held):
            yield deck.side_apart.point
        if deck.copies and deck.copies.factions_apart:
            factions = {(each.match.kin, card.factions) for each in listing.held for card in each.match.cards}
            if len(factions) > len({kin for kin, _ in factions}) or any(len(kin) > 1 for kin, _ in factions):
                yield deck.copies.factions_apart.point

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


def _steps(listing: Listing, terms: Terms) -> Steps:
    sections = listing.by_section(terms.titles)
    found = [*copies(sections, terms), *sizes(listing, sections, terms)]
    if not terms.matcher.has_list:
        found += _unchecked(terms)
    elif terms.deck.sections:
        from rulings.decks.team import team_rules

        found += team_rules(sections, terms)
    if not terms.declared:
        found.append(doubt(None, say("no-rules")))
    found += sorted(listing.steps, key=lambda step: step.line or 0)
    for status in ("illegal", "review", "note"):
        steps = [step for step in found if step.status == status]
        yield from steps[:MOST_FINDINGS]
        if len(steps) > MOST_FINDINGS:
            yield replace(steps[MOST_FINDINGS], message=say("more", count=len(steps) - MOST_FINDINGS))
    return None


def _unchecked(terms: Terms) -> Iterator[Step]:
    deck = terms.deck
    needing = [deck.copies, *deck.quota, deck.factions, deck.cores]
    rules = [*(cap.rule for cap in terms.caps), *(each.rule for each in needing if each)]
    numbers = list(dict.fromkeys(filter(None, rules)))
    yield doubt(None, say("no-card-list-for" if numbers else "no-card-list", rules=numbers, count=len(numbers)))
