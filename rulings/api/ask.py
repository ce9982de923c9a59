"""`judge ask`."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulings.library.views import Brief, EntryView, brief, view
from rulings.rules.card_status import status_of
from rulings.rules.contents import Contents
from rulings.rules.rulebook import Rulebooks, listed
from rulings.rules.wording import markdown_of, title_of
from rulings.search.answers import Search, require_short
from rulings.search.records import Answer, Hit
from rulings.search.results import Found, Result, first_sentence
from rulings.text.markup import Span, parse, plain

__all__ = ["Answer", "Hit", "Lead", "Mention", "Reply", "ask", "reply"]

_RULES_UNDER_A_HEADING = 6
_NEAREST = 5


class Mention(Struct, frozen=True):
    """An entry by its title, or where it has none to tell it by, its text. The words that matched are marked."""

    brief: Brief
    summary: Sequence[Span]
    is_text: bool = False
    gist: str = ""
    """What it rules, in a sentence."""


class Lead(Struct, frozen=True):
    """An entry that makes the answer, or part of it."""

    entry: EntryView
    yes_or_no: str
    under: Sequence[Mention]
    commands: Sequence[str]
    rival: bool
    """Whether it holds only if the question is about its game."""


class Reply(Struct, frozen=True, kw_only=True):
    answer: Answer
    warnings: Sequence[str]
    leads: Sequence[Lead]
    """The answer, or each game's."""
    cards: Sequence[Brief]
    """The cards that the question may be about, where there are several."""
    are_free: bool
    """Whether none of them is limited or banned."""
    choices: Sequence[Mention]
    commands: Sequence[str]
    """The check that would decide between the choices."""
    others: Sequence[Mention]
    """Beside an answer, only those that could also be it."""
    several_games: bool
    which_game: bool
    """Whether the choices are of several games."""


def ask(books: Rulebooks, question: str, *, lang: str | None = None) -> Answer:
    """The entries that best answer a question, in `lang` or else in the question's language."""
    require_short(question)
    return Search(books).ask(question, lang=lang)


def reply(books: Rulebooks, question: str, *, lang: str | None = None) -> Reply:
    """The answer, and its entries made ready to read."""
    require_short(question)
    search = Search(books)
    result = search.find(question, lang)
    found, form = result.found, result.form
    cards = found[: found[0].ranking.cards] if found and found[0].ranking.cards > 1 and not result.rivals else []
    is_each_sure = result.rivals == form.choices > 0
    leads = [] if cards else found[: form.choices] if is_each_sure else result.leads()
    # The ruling on the very case is read before the rule behind it.
    leads = leads[::-1] if form.leads == len(leads) > 1 and not is_each_sure else leads
    choices = [] if cards or leads else found[: form.choices]
    shown = [each.entry.number for each in leads]
    check = (form.twins and form.twins.check) or ""
    return Reply(
        answer=search.answer(result),
        warnings=result.warnings,
        leads=[_lead(each, shown, result.yes_or_no(), is_each_sure) for each in leads],
        cards=[brief(each.book, each.entry) for each in cards],
        are_free=all(status_of(each.book, each.book.cards.find(each.entry.number)[0]).kind == "free" for each in cards),
        choices=[_mention(each) for each in choices],
        commands=[each.commands()[check] for each in choices if check in each.commands()][:1],
        others=[] if cards or choices else [_mention(each) for each in _others(result, leads)],
        several_games=len(listed(books)) > 1,
        which_game=bool(result.rivals),
    )


def _others(result: Result, leads: Sequence[Found]) -> Sequence[Found]:
    if not leads:
        return result.found[:_NEAREST]
    shown = {number for each in leads for number in (*each.entry.rules, *(other.number for other in each.bearings()))}
    return [each for each in result.found if each.entry in result.form.also and each.entry.number not in shown]


def _lead(found: Found, shown: Sequence[str], yes_or_no: str, rival: bool) -> Lead:
    book = found.book
    entry = view(book, found.entry, [other for other in found.bearings() if other.number not in shown])
    children = [] if entry.blocks else Contents(book).children(found.entry)[:_RULES_UNDER_A_HEADING]
    under = [
        Mention(brief(book, child), [Span(title_of(book, child) or plain(parse(markdown_of(book, child))))])
        for child in children
    ]
    marked = replace(entry, blocks=tuple(found.marked_blocks(entry.blocks)))
    return Lead(marked, yes_or_no, under, list(found.commands().values()), rival)


def _mention(found: Found) -> Mention:
    about = brief(found.book, found.entry)
    is_text = not about.title or about.kind == "note"
    summary = " ".join(plain(found.blocks()).split()) if is_text else about.title
    gist = first_sentence(plain(found.blocks()))
    return Mention(
        about, found.marked(Span(summary)), is_text, "" if is_text or about.kind in ("card", "gap") else gist
    )
