"""What a search found, and the parts of an answer that are read from it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, markdown_of, source_of, text_of, title_of
from rulings.search.commands import commands_of
from rulings.search.forms import MOST_CHOICES, Form
from rulings.search.leading import leading_faq
from rulings.search.ranking import Ranker, Ranking
from rulings.search.records import Case, Hit, Section
from rulings.search.words import WORD
from rulings.text.markup import Block, Span, parse, plain

_SENTENCE = re.compile(r".{12,}?[.!?](?= [^\W\d])|.+")
_SHORTEST_MARKED = 2
_commands_of = lru_cache(maxsize=8)(commands_of)


class Found(Struct, frozen=True):
    """An entry that was found, with what it takes to show it."""

    entry: Entry
    book: Rulebook
    ranker: Ranker
    ranking: Ranking

    def blocks(self) -> tuple[Block, ...]:
        return parse(markdown_of(self.book, self.entry))

    def bearings(self) -> list[Entry]:
        return self.ranker.bearings(self.entry)

    def bearings_are_local(self) -> bool:
        return any(other.standing == "local" for other in self.bearings())

    def commands(self) -> dict[str, str]:
        return _commands_of(self.book).get(self.entry.number, {})

    def marked(self, span: Span) -> list[Span]:
        """The span, cut so that the words that the question matched are spans of their own."""
        analyser = self.ranker.index.analyser
        words = () if self.ranking.named or self.ranking.cards else self.ranking.question.words
        stems = {stem for word in words for stem in (word.stem, *word.synonyms) if len(stem) > _SHORTEST_MARKED}
        pieces, start = [], 0
        for word in WORD.finditer(span.text):
            if any(analyser.stem(each) in stems for each in analyser.content_words(word[0])):
                pieces += [Span(span.text[start : word.start()], span.style), Span(word[0], "match")]
                start = word.end()
        return [*pieces, Span(span.text[start:], span.style)]

    def marked_blocks(self, blocks: Sequence[Block]) -> list[Block]:
        return [
            replace(block, spans=tuple(piece for span in block.spans for piece in self.marked(span)))
            for block in blocks
        ]

    def hit(self) -> Hit:
        entry, book = self.entry, self.book
        return Hit(
            id=entry.id,
            rule=entry.number,
            title=title_of(book, entry),
            text=plain(self.blocks()) or title_of(book, entry),
            kind=entry.kind,
            standing=entry.standing,
            source=source_of(book, entry),
            caution=plain(parse(filled(book, entry.caution, entry))),
            checks=tuple(self.commands()),
            bearings=tuple(other.number for other in self.bearings()),
        )


class Result(Struct, frozen=True):
    """What was found over all the games. `form` holds for the first of `found`."""

    question: str
    lang: str
    found: Sequence[Found]
    form: Form
    rivals: int = 0
    """How many of the first are each another game's answer."""
    warnings: Sequence[str] = ()
    """What the question itself calls for: a number that is none, a card that is barred here."""

    def leads(self) -> Sequence[Found]:
        """The first hits, which make one answer: an event's rulings with what they rule on."""
        if not self.form.sure:
            return []
        count = 1
        for before, each in zip(self.found, self.found[1:], strict=False):
            is_ruled_on = before.entry.kind == "note" and (before.entry.rules or before.entry.cards)
            if not is_ruled_on or each.entry.kind == "gap":
                break
            count += 1
        return self.found[: count + self.form.leads - 1]

    def yes_or_no(self) -> str:
        """The FAQ's question with its answer, since a bare yes would be wrong for a question put the other way."""
        if (
            not self.form.sure
            or (first := self.found[0]).ranking.named
            or first.bearings_are_local()
            or self.form.leads > 1
        ):
            return ""
        faq = leading_faq(first.book, first.ranker.index, first.entry, first.ranking.question)
        return f"{title_of(first.book, faq)} {text_of(first.book, faq)}" if faq else ""

    def cases(self) -> Iterator[Case]:
        for case in self.form.twins.cases if self.form.twins else ():
            book = self.found[0].book
            rule = book.entries[case.rule]
            yield Case(rule.id, rule.number, *(plain(parse(filled(book, t, rule))) for t in (case.when, case.then)))

    def sections(self) -> Iterator[Section]:
        first = self.found[0] if self.found else None
        if first is None or self.form.sure or first.ranking.cards or first.ranker.index.analyser.phrased:
            return
        outline, book = first.ranker.index.stored.outline, first.book
        numbers = (outline.section(entry.number) for entry in first.ranking.form.entries if entry.kind == "rule")
        for number in list(filter(book.holds, dict.fromkeys(numbers)))[:MOST_CHOICES]:
            entry = book.entries[number]
            yield Section(entry.id, number, title_of(book, entry) or first_sentence(text_of(book, entry)))


def first_sentence(text: str) -> str:
    return found[0] if (found := _SENTENCE.match(text)) else text
