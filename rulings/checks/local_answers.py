"""What an event or an amendment has said on the rules that a verdict applies."""

from msgspec.structs import replace

from rulings.checks.verdicts import Finding, Verdict
from rulings.rules.related_entries import own_answers
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import text_of, title_of
from rulings.text.language import Catalog

say = Catalog(__file__)


def with_local_answers(book: Rulebook, verdict: Verdict) -> Verdict:
    """The verdict, followed by those answers in full. Private notes are among them: it is not for publishing."""
    if book.house.name is None and len(book.packs) == 1 and not book.house.entries:
        return verdict
    applied = dict.fromkeys([*(finding.rule for finding in verdict.findings), *verdict.open_points])
    quoted: dict[str, Finding] = {}
    for number in (number for number in applied if number and book.holds(number)):
        for answer in own_answers(book, book.entry(number)):
            words = {"number": answer.number, "title": title_of(book, answer), "text": text_of(book, answer)}
            message = say("private-note" if answer.private else "note" if answer.kind == "note" else "answer", **words)
            quoted.setdefault(answer.number, Finding(number, "note", book.say(message), None, "local", answer.private))
    if not quoted:
        return verdict
    proviso = ", ".join(filter(None, [verdict.proviso, book.say(say("but-see", numbers=list(quoted)))]))
    return replace(verdict, findings=(*verdict.findings, *quoted.values()), proviso=proviso)
