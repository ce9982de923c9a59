"""The lines of a list that wait for the head judge, and those that are settled."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from rulings.cards.card_list import Card, Cards
from rulings.checks.verdicts import Finding
from rulings.decks.checked import SIDE, CheckedDeck
from rulings.decks.desk import Desk
from rulings.decks.settling import NO_LINE, Settled
from rulings.decks.submissions import Submission, Typed
from rulings.decks.swaps import Swap
from rulings.events.decisions import Decision, digest, digest_beside, first_line, readings_of
from rulings.text.errors import JudgeError
from rulings.text.language import Catalog
from rulings.text.spelling import fold

say = Catalog(__file__, "registration")

_MOST_COPIES = 999
_CANDIDATES = 9
_NEW_CARD_FIRST = re.compile(r"\b(?:a la place|au lieu|en remplacement|plutot qu|instead of|in place of|rather than)")


class DoubtfulLine(NamedTuple):
    line: int
    text: str
    findings: list[Finding]
    candidates: list[Card]
    swaps: list[Swap]
    """Where the line names two cards, each way in which one may replace the other, the likelier first."""


def doubtful_lines(desk: Desk, sent: Submission, deck: CheckedDeck) -> Iterator[DoubtfulLine]:
    """Those whose reading is in doubt. A known card that breaks an unconfirmed rule is no such line."""
    texts = _texts(sent)
    reviews = [finding for finding in deck.findings if finding.status == "review"]
    if _has_words_beside(sent) and (beside := [f for f in reviews if not (f.line or f.rule or f.for_judges)]):
        said = " ".join(each.text for each in sent.asides if not each.line)
        yield _doubt(NO_LINE, said, beside, desk.cards_named(deck, said), deck)
    for line in sorted({finding.line for finding in reviews if finding.line}):
        findings = [finding for finding in reviews if finding.line == line]
        unsure = [each for each in deck.lines if each.line == line and each.card is None]
        if unsure or any(finding.rule is None for finding in findings):
            text = texts.get(line, "")
            likely = [card for each in unsure for card in (*each.cards, *each.suggestions)]
            if likely:
                yield DoubtfulLine(line, text, findings, [*dict.fromkeys(likely)][:_CANDIDATES], [])
            else:
                yield _doubt(line, text, findings, desk.cards_named(deck, text), deck)


def _doubt(line: int, text: str, findings: list[Finding], cards: Sequence[Card], deck: CheckedDeck) -> DoubtfulLine:
    """Of words that name some cards. A name stands for those of its cards that the deck has, if it has any."""
    by_name: dict[str, Cards] = {}
    for card in dict.fromkeys(cards):
        by_name[card.name] = (*by_name.get(card.name, ()), card)
    names = [tuple(card for card in same if copies_in(deck, card)) or same for same in by_name.values()]
    if _NEW_CARD_FIRST.search(fold(text)):
        names.reverse()
    pairs = permutations(names) if len(names) == 2 else ()
    swaps = [
        Swap(new.label, old.label, copies_in(deck, old))
        for olds, news in pairs
        for old in olds
        for new in news
        if copies_in(deck, old)
    ]
    return DoubtfulLine(line, text, findings, [*dict.fromkeys(cards)][:_CANDIDATES], swaps[:_CANDIDATES])


def copies_in(deck: CheckedDeck, *cards: Card) -> int:
    """How many a swap takes out unless it is told: all those of the main deck, or else of the side board."""
    lines = [each for each in deck.lines if any(card in each.cards for card in cards)]
    return sum(each.count for each in lines if each.section != SIDE) or sum(each.count for each in lines)


def settled_lines(sent: Submission, decisions: Sequence[Decision]) -> dict[int, Settled]:
    """What the decisions on this very list say of its lines. The latest on a line holds."""
    starts = {digest(reading): first_line(reading) for reading in readings_of(sent)}
    texts = _texts(sent)
    beside = digest_beside(sent)
    settled: dict[int, Settled] = {}
    for decision in decisions:
        if decision.line is None or decision.digest not in starts or decision.beside not in (None, beside):
            continue
        if decision.line == NO_LINE:
            settled[NO_LINE] = Settled(swaps=decision.swaps)
        else:
            shift = starts[decision.digest] - (decision.first_line or 1)
            lines = range(decision.line + shift, (decision.last_line or decision.line) + shift + 1)
            settled |= {line: Settled(decision.card, decision.count, decision.swaps) for line in texts if line in lines}
    return settled


def refuse_misfit(desk: Desk, sent: Submission, lines: range, word: Settled) -> None:
    """A slip in a line's number must not change a list in silence."""
    texts = _texts(sent)
    is_as_read = word.card is None and word.count is None
    if max([word.count or 0, *(swap.count for swap in word.swaps)]) > _MOST_COPIES:
        raise JudgeError(say("bad-count", most=_MOST_COPIES))
    if list(lines[:2]) == [NO_LINE] and is_as_read and _has_words_beside(sent):
        return
    if not (texts and min(texts) <= lines[0] and lines[-1] <= max(texts)):
        raise JudgeError(say("outside", first=min(texts, default=0), last=max(texts, default=0)), sent.source)
    if lines[1:] and (word.card or word.count or word.swaps):
        raise JudgeError(say("one-line"))
    if word.count == 0 or is_as_read:
        return
    as_sent = desk.check(sent)
    cards = [each for each in as_sent.lines if each.line == lines[0]]
    remarked = any(finding.line == lines[0] for finding in as_sent.findings)
    if not (remarked or any(each.card is None or word.count for each in cards)):
        doubtful = [each.line for each in doubtful_lines(desk, sent, as_sent)]
        raise JudgeError(say("other-lines" if doubtful else "no-doubt", lines=doubtful), sent.source, lines[0])
    if cards[1:] and sum(each.card is None for each in cards) != 1:
        raise JudgeError(say("several-cards"), sent.source, lines[0])


def _has_words_beside(sent: Submission) -> bool:
    return any(not each.line for each in sent.asides) or any(each.doubt and not each.line for each in sent.notes)


def _texts(sent: Submission) -> dict[int, str]:
    """Every line that the list has, by its number."""
    texts = {each.line: "" for each in sent.notes if each.line}
    for part in sent.parts:
        if isinstance(part, Typed):
            texts |= enumerate(part.text.rstrip("\n").split("\n"), part.line)
        else:
            texts[part.line] = part.raw or f"{part.count} {part.text}"
    # A form's comment may share its line with a card.
    for line, said in ((each.line, each.text) for each in sent.asides if each.line):
        own = texts.get(line, "")
        texts[line] = own if said in own else " · ".join(filter(None, [own, said]))
    return texts
