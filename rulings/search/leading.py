"""The yes or no that leads a sure answer, where one of the game's FAQ entries asks what the question does.

`search-7-ranking.js` holds its twin.
"""

import re

from rulings.rules.entries import Entry
from rulings.rules.rulebook import Rulebook
from rulings.search.index import Index
from rulings.search.questions import Question, plain_question

ASKED_ALIKE = 0.5
"""The share that the question and one of the FAQ's phrasings must each hold of the other."""

_YES_OR_NO = re.compile(r"\*\*(?:Yes|No|Oui|Non)(?:[.,]|\*\*)")


def yes_or_no_faqs(book: Rulebook) -> list[Entry]:
    """One that bears a caution may have been overtaken by an amendment or an event."""
    faqs = (faq for faq in book.of_kind("faq") if faq.rules and faq.standing != "local" and not faq.caution)
    plain = (faq for faq in faqs if faq.text and all(map(_YES_OR_NO.match, faq.text.values())))
    return [faq for faq in plain if all(book.holds(n) and book.entries[n].standing != "local" for n in faq.rules)]


def phrasings_of(faq: Entry) -> list[str]:
    return [*faq.title.values(), *(phrasing for phrasings in faq.asks.values() for phrasing in phrasings)]


def leading_faq(book: Rulebook, index: Index, rule: Entry, question: Question) -> Entry | None:
    def likeness(phrasing: str) -> float:
        theirs = plain_question(phrasing, index)
        held = question.share_in(index, theirs.stems().__contains__)
        return held if held < ASKED_ALIKE else min(held, theirs.share_in(index, question.stems().__contains__))

    faqs = [(max(map(likeness, phrasings_of(faq))), faq) for faq in yes_or_no_faqs(book) if faq.rules[0] == rule.number]
    best, faq = max(faqs, key=lambda pair: pair[0], default=(0, None))
    return faq if best >= ASKED_ALIKE else None
