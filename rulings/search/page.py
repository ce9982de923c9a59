"""The data from which the site's scripts rank exactly as `judge ask` does.

A page gets each document's words rather than the weights, which would be three times the size.
"""

from typing import Any

from rulings.rules.card_entries import card_entries
from rulings.rules.entries import Entry
from rulings.rules.related_entries import bearings
from rulings.rules.rulebook import Rulebook
from rulings.rules.wording import text_of, title_of
from rulings.search import documents, questions, ranking, weights, words
from rulings.search.answers import QUESTION_LIMIT
from rulings.search.index import Index, card_names_of, name_key
from rulings.search.indexing import SOUNDED_WORDS, all_documents
from rulings.search.words import BREAK

# A word is written as one character. These two offsets step over the space and the surrogates.
_FIRST_CODE, _SURROGATES, _SURROGATE_COUNT = 0x21, 0xD800, 0x800


def search_data(book: Rulebook) -> dict[str, Any]:
    """JSON for `JudgeSearch.open`. Only "shown" depends on the language."""
    return {**ranking_data(book), "shown": shown_data(book)}


def ranking_data(book: Rulebook) -> dict[str, Any]:
    index = Index(book)
    analyser = index.analyser
    characters = {word: _character(rank) for rank, word in enumerate(index.vocabulary)} | {BREAK: " "}

    def written(document: documents.Document) -> list[object]:
        spelt = ((each.weight, "".join(map(characters.__getitem__, each.words))) for each in document.passages)
        return [document.number, *((weight, " ".join(filter(None, text.split(" ")))) for weight, text in spelt)]

    by_number = {document.number: written(document) for document in all_documents(book.in_language("en"), analyser)}
    return {
        "game": book.game,
        "settings": _settings(analyser.phrased),
        "analyser": {
            "stop": list(analyser.stop),
            "endings": analyser.endings,
            "stemLetters": analyser.stem_letters,
            "sounds": analyser.sounds,
            "replacements": {short: " ".join(full) for short, full in analyser.replacements.items()},
        },
        "vocabulary": " ".join(index.vocabulary),
        "storedWords": len(index.stored.vocabulary),
        "documents": [by_number[number] for number in index.documents],
        "synonyms": index.stored.synonyms,
        "terms": index.stored.terms,
        "cardNames": _card_names(book),
        "cardPrefixes": book.cards.prefix_aliases,
    }


def shown_data(book: Rulebook) -> list[list[object]]:
    """For each entry: number, kind, standing, title, text, its rules, whether it is about cards, what bears on it."""
    bearing = bearings(book)
    cards = [entry for card in book.cards for entry in card_entries(book, card.number)[:1]]

    def shown(entry: Entry) -> list[object]:
        others = [other.number for other in bearing.get(entry.number, ())]
        about = [entry.number, entry.kind, entry.standing, title_of(book, entry), text_of(book, entry)]
        return [*about, entry.rules, int(bool(entry.cards)), others]

    return [shown(entry) for entry in (*book.entries.values(), *cards)]


def _character(rank: int) -> str:
    code = _FIRST_CODE + rank
    return chr(code if code < _SURROGATES else code + _SURROGATE_COUNT)


def _card_names(book: Rulebook) -> dict[str, list[str]]:
    """The cards of each key that the script cannot work out from the cards' own numbers and names."""
    own: dict[str, list[str]] = {}
    for card in book.cards:
        for key in dict.fromkeys(map(name_key, (card.number, card.name))):
            own.setdefault(key, []).append(card.number)
    found = {key: [entry.number for entry in card_entries(book, name)] for key, name in card_names_of(book).items()}
    return {key: numbers for key, numbers in found.items() if numbers != own.get(key)}


def _settings(phrased: bool) -> dict[str, object]:
    return {
        "phrased": phrased,
        "questionLimit": QUESTION_LIMIT,
        "gramLetters": words.GRAM_LETTERS,
        "pairReach": words.PAIR_REACH,
        "asked": documents.ASKED,
        "text": documents.TEXT,
        "saturation": weights.SATURATION,
        "pairSaturation": weights.PAIR_SATURATION,
        "lengthEffect": weights.LENGTH_EFFECT,
        "scale": weights.SCALE,
        "boosts": {
            "word": questions.WORD,
            "pair": questions.PAIR,
            "gram": questions.GRAM,
            "synonym": questions.SYNONYM,
            "commonSynonym": questions.COMMON_SYNONYM,
        },
        "longestSynonym": questions.LONGEST_SYNONYM,
        "fewHolders": questions.FEW_HOLDERS,
        "soundedWords": SOUNDED_WORDS,
        "shortestCompleted": questions.SHORTEST_COMPLETED,
        "shortestCorrected": questions.SHORTEST_CORRECTED,
        "shortestCorrectedTwice": questions.SHORTEST_CORRECTED_TWICE,
        "ruleShare": ranking.RULE_SHARE,
        "commentShare": ranking.COMMENT_SHARE,
        "comments": ranking.COMMENTS,
        "candidates": ranking.CANDIDATES,
        "outOfScopeEffect": ranking.OUT_OF_SCOPE_EFFECT,
        "leastConfidence": ranking.LEAST_CONFIDENCE if phrased else ranking.LEAST_CONFIDENCE_UNPHRASED,
        "localCoverage": ranking.LOCAL_COVERAGE,
        "fewWords": ranking.FEW_WORDS,
    }
