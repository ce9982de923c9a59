"""`judge ask`."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.checks.examples import command_for
from rulings.library.views import Brief, EntryView, brief, view
from rulings.rules.contents import Contents
from rulings.rules.rulebook import Rulebooks, listed
from rulings.rules.wording import markdown_of, title_of
from rulings.search.answers import Answer, Found, Hit, Search, read_together, require_short
from rulings.text.markup import Span, parse, plain

__all__ = ["Answer", "Hit", "Lead", "Mention", "Reply", "ask", "reply"]

_RULES_UNDER_A_HEADING = 6


class Mention(Struct, frozen=True):
    """An entry by its title, or where it has none to tell it by, its text. The words that matched are marked."""

    brief: Brief
    summary: Sequence[Span]
    is_text: bool = False


class Lead(Struct, frozen=True):
    """An entry that makes the answer, or part of it."""

    entry: EntryView
    under: Sequence[Mention]
    commands: Sequence[str]
    rival: bool


class Reply(Struct, frozen=True):
    answer: Answer
    leads: Sequence[Lead]
    others: Sequence[Mention]
    several_games: bool


def ask(books: Rulebooks, question: str, *, lang: str | None = None) -> Answer:
    """The entries that best answer a question, in `lang` or else in the question's language."""
    return reply(books, question, lang=lang).answer


def reply(books: Rulebooks, question: str, *, lang: str | None = None) -> Reply:
    """The answer, and its entries made ready to read."""
    require_short(question)
    search = Search(books)
    lang = lang or search.language_of(question)
    found = search.find(question, lang)
    answer = search.answer(question, found, lang)
    leads = read_together(found) if answer.confident else []
    shown = [each.entry.number for each in leads]
    others = [_mention(each) for each in found[len(leads) :]]
    return Reply(answer, [_lead(each, shown) for each in leads], others, len(listed(books)) > 1)


def _lead(found: Found, shown: Sequence[str]) -> Lead:
    book = found.book
    entry = view(book, found.entry, [other for other in found.bearings() if other.number not in shown])
    children = [] if entry.blocks else Contents(book).children(found.entry)[:_RULES_UNDER_A_HEADING]
    under = [
        Mention(brief(book, child), [Span(title_of(book, child) or plain(parse(markdown_of(book, child))))])
        for child in children
    ]
    marked = replace(entry, blocks=tuple(found.marked_blocks())) if entry.blocks else entry
    return Lead(marked, under, [command_for(book, found.entry, check) for check in found.checks()], found.rival)


def _mention(found: Found) -> Mention:
    about = brief(found.book, found.entry)
    is_text = not about.title or about.kind == "note"
    summary = " ".join(plain(found.blocks()).split()) if is_text else about.title
    return Mention(about, found.marked(Span(summary)), is_text)
