"""How the pages that list entries sort them under headings."""

from collections.abc import Callable, Iterable

from rulings.rules.contents import Contents
from rulings.rules.entries import Entry, number_order
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import source_of, title_of
from rulings.text.language import Catalog, pick
from rulings.text.spelling import fold

say = Catalog(__file__, "pages")

Groups = list[tuple[str, str, list[Entry]]]
"""Each with its anchor and its title."""


def faq_topics(book: Rulebook) -> Groups:
    """What the event or the club answers comes first, under its name."""
    titles = {name: pick(title, book.lang) for pack in book.packs for name, title in pack.topics.items()}
    questions = book.of_kind("faq")
    local = [entry for entry in questions if entry.standing == "local" and not entry.topic]
    asked: dict[str, list[Entry]] = {name: [] for name in titles}
    asked |= _grouped((entry for entry in questions if entry.standing != "local" or entry.topic), _topic)
    other = book.say(say("other-questions" if titles else "questions"))
    topics = [(f"topic:{name}", titles.get(name) or name or other, found) for name, found in asked.items() if found]
    return [*_by_author(book, local), *topics]


def rulings_by_author(book: Rulebook) -> Groups:
    rulings = book.of_kind("ruling")
    makers = [entry for entry in rulings if entry.standing != "local"]
    local = _by_author(book, [entry for entry in rulings if entry.standing == "local"])
    return [*local, ("by:makers", book.say(say("rulings")), makers)] if makers else local


def gaps_by_chapter(book: Rulebook, contents: Contents) -> Groups:
    """By the chapter of their nearest rule. Those near none come last."""

    def chapter(gap: Entry) -> str:
        rule = next(filter(None, map(book.entries.get, gap.rules)), None)
        top = [*contents.ancestors(rule), rule][0] if rule else None
        return top.number if top and top.kind == "heading" and top.title else ""

    chapters = _grouped(book.of_kind("gap"), chapter)
    others = chapters.pop("", [])
    order = sorted(chapters, key=number_order)
    groups = [(f"chapter:{number}", title_of(book, book.entries[number]), chapters[number]) for number in order]
    return [*groups, ("chapter:", book.say(say("other-gaps")), others)] if others else groups


def glossary_letters(book: Rulebook) -> Groups:
    spelt = {term.number: fold(title_of(book, term)).lstrip("«“\"' ") for term in book.of_kind("term")}

    def initial(term: Entry) -> str:
        letter = spelt[term.number][:1].upper()
        return letter if letter.isalpha() else "#"

    terms = (book.entries[number] for number in sorted(spelt, key=spelt.__getitem__))
    return [(f"letter:{letter}", letter, found) for letter, found in _grouped(terms, initial).items()]


def _by_author(book: Rulebook, local: list[Entry]) -> Groups:
    authors = _grouped(local, lambda entry: source_of(book, entry)).items()
    return [
        (f"local:{at}", book.say(say("local-by" if author else "local-rulings", author=author)), found)
        for at, (author, found) in enumerate(authors, 1)
    ]


def _topic(entry: Entry) -> str:
    return entry.topic or ""


def _grouped(entries: Iterable[Entry], key: Callable[[Entry], str]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(key(entry), []).append(entry)
    return groups
