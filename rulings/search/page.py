"""The data from which the site's scripts answer exactly as `judge ask` does."""

from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from rulings.cards.card_list import Card
from rulings.cards.finder import finder_of
from rulings.rules.card_entries import card_entry, summary_of
from rulings.rules.card_status import status_of
from rulings.rules.entries import Entry, Twins
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import filled, is_local, text_of, title_of
from rulings.search import (
    documents,
    doubt,
    forms,
    leading,
    named_cards,
    own_answers,
    questions,
    ranking,
    structure,
    weights,
    words,
)
from rulings.search.answers import QUESTION_LIMIT
from rulings.search.index import Index
from rulings.search.indexing import SOUNDED_WORDS
from rulings.search.packing import Packer
from rulings.search.ranking import Ranker
from rulings.search.twins import WIDEST_GAP, is_by_numbers
from rulings.text.language import Catalog
from rulings.text.markup import parse, plain

_WORDS = Catalog(__file__)


def search_data(book: Rulebook) -> dict[str, Any]:
    """JSON for `JudgeSearch.open`."""
    ranker = Ranker(book)
    index, own, asking = ranker.index, ranker.own, ranker.index.stored.card_asking
    faqs = leading.yes_or_no_faqs(book)
    filling = {gap.number: own.filling(gap) for gap in book.of_kind("gap")}
    packer, cards = Packer(index), finder_of(book.cards).page_data()
    usual_names = {place: name for name, *places in reversed(cards["names"]) for place in places}
    return {
        "game": book.game,
        "settings": _settings(index),
        "words": _WORDS.wordings(book.lang),
        "analyser": _analyser(index.analyser),
        **packer.index(),
        "synonyms": index.stored.synonyms,
        "outline": to_builtins(index.stored.outline),
        "same": forms.same_answers(book),
        "twins": [_twins(book, twins, index) for twins in book.twins],
        "own": [(entry.number, own.subjects(entry)) for entry in own.entries],
        "filling": [(number, [each.number for each in found]) for number, found in filling.items() if found],
        "yesOrNo": [(faq.number, packer.written(index.analyser.passage(leading.phrasings_of(faq)))) for faq in faqs],
        "cardAsking": {name: each if isinstance(each, str) else sorted(each) for name, each in asdict(asking).items()},
        "cards": cards,
        "limited": {number: _warning(book, number) for number in book.limits},
        "ruledCards": sorted(index.ruled_cards),
        "shown": [
            _shown(ranker, entry, entry.number in index.documents or entry in faqs) for entry in book.entries.values()
        ],
        "shownCards": [_card(ranker, card, usual_names.get(place)) for place, card in enumerate(book.cards)],
    }


def _shown(ranker: Ranker, entry: Entry, with_text: bool) -> list[object]:
    """Its number, kind, standing, title and text, its rules, whether it is about cards, and what bears on it.

    An entry that only repeats a rule is never found in its place, and needs no text.
    """
    book, bearing = ranker.book, [other.number for other in ranker.bearings(entry)]
    about = [entry.number, entry.kind, entry.standing, title_of(book, entry), text_of(book, entry) if with_text else ""]
    return [*about, entry.rules, int(bool(entry.cards)), bearing]


def _card(ranker: Ranker, card: Card, usual_name: str | None) -> list[object]:
    """Its name unless the finder's data gives it, its summary and type, then what only a few cards have."""
    book = ranker.book
    _, _, standing, title, _, rules, _, bearing = _shown(ranker, card_entry(book, card), with_text=False)
    row = [title if title != usual_name else "", summary_of(book, card), book.cards.type_of(card)]
    searched = "" if ranker.index.analyser.phrased else card.text or ""
    return [*row, standing, rules, bearing, searched] if standing != "official" or rules or bearing or searched else row


def _warning(book: Rulebook, number: str) -> str:
    """For a card that is limited here, and not by its publisher."""
    card = book.cards.numbered(number)
    return plain(parse(status_of(book, card).markdown)) if card and is_local(book, book.limits[number]) else ""


def _twins(book: Rulebook, twins: Twins, index: Index) -> dict[str, object]:
    cases = [
        {
            "rule": case.rule,
            "when": plain(parse(filled(book, case.when, book.entries[case.rule]))),
            "then": plain(parse(filled(book, case.then, book.entries[case.rule]))),
            "cues": cues,
        }
        for case, cues in zip(twins.cases, index.cues(twins), strict=True)
    ]
    question = filled(book, twins.question, book.entries[twins.cases[0].rule])
    return {"question": question, "check": twins.check, "byNumbers": is_by_numbers(twins), "cases": cases}


def _analyser(analyser: words.Analyser) -> dict[str, object]:
    return {
        "stop": list(analyser.stop),
        "endings": analyser.endings,
        "stemLetters": analyser.stem_letters,
        "sounds": analyser.sounds,
        "replacements": {short: " ".join(full) for short, full in analyser.replacements.items()},
    }


def _settings(index: Index) -> dict[str, object]:
    """The public constants of the modules that have twins, under their own names."""
    twinned = (
        documents,
        doubt,
        forms,
        leading,
        named_cards,
        own_answers,
        questions,
        ranking,
        structure,
        weights,
        words,
    )
    constants = {
        name: value
        for module in twinned
        for name, value in vars(module).items()
        if name.isupper() and name[0] != "_" and isinstance(value, int | float | tuple)
    }
    return constants | {
        "QUESTION_LIMIT": QUESTION_LIMIT,
        "CLOSE_TWIN": {str(cued): chance for cued, chance in forms.CLOSE_TWIN.items()},
        "WIDEST_GAP": WIDEST_GAP,
        "SOUNDED_WORDS": SOUNDED_WORDS,
        "phrased": index.analyser.phrased,
        "tuning": to_builtins(index.tuning),
        "doubt": to_builtins(doubt.doubt_of(index)),
    }
