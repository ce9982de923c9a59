"""From a question to the terms to look for, each with its boost. `search-3-questions.js` is its twin."""

from collections.abc import Sequence

from msgspec import Struct

from rulings.search.index import Index
from rulings.search.words import grams, pairs
from rulings.text.spelling import within

# Boosts, in hundredths.
WORD, PAIR, GRAM, SYNONYM, COMMON_SYNONYM = 100, 30, 15, 80, 50

LONGEST_SYNONYM = 3
FEW_HOLDERS = 2
SHORTEST_COMPLETED, SHORTEST_CORRECTED, SHORTEST_CORRECTED_TWICE = 3, 4, 7


class Word(Struct, frozen=True):
    stem: str
    guessed: bool
    """Whether it stands for a misspelt or unfinished word."""
    synonyms: list[str]


class Question(Struct, frozen=True):
    words: list[Word]
    boosts: dict[str, int]


def read_question(text: str, index: Index) -> Question:
    analyser = index.analyser
    typed = analyser.content_words(text)
    heard = [_by_sound(word, index) for word in typed]
    known = [word if index.knows(analyser.stem(word)) else _guess(word, index.vocabulary) for word in heard]
    stems = [analyser.stem(word) for word in known]
    words = [Word(stem, word != meant, []) for stem, word, meant in zip(stems, heard, known, strict=True)]
    boosts = {gram: GRAM for word in known for gram in grams(word)} | dict.fromkeys(pairs(stems), PAIR)
    for start in range(len(stems)):
        for end in range(start + 1, min(start + LONGEST_SYNONYM, len(stems)) + 1):
            for term in index.stored.synonyms.get(" ".join(stems[start:end]), ()):
                # A word that the rules use themselves needs less help from its synonyms.
                is_common = end == start + 1 and len(index.postings(stems[start])) > FEW_HOLDERS
                boost = COMMON_SYNONYM if is_common else SYNONYM
                for stem in term:
                    boosts[stem] = max(boosts.get(stem, 0), boost * 2 // (len(term) + 1))
                for word in words[start:end]:
                    word.synonyms.extend(term)
    return Question(words, boosts | dict.fromkeys(stems, WORD))


def _by_sound(word: str, index: Index) -> str:
    """For a word that is not known, the known word that sounds like it; else itself."""
    if len(word) < SHORTEST_COMPLETED or index.knows(index.analyser.stem(word)):
        return word
    return index.stored.by_sound.get(index.analyser.sound(word), word)


def _guess(word: str, vocabulary: Sequence[str]) -> str:
    """The commonest known word that this one starts or is a slip away from, or else two slips; else itself."""
    if len(word) < SHORTEST_COMPLETED or not word.isalpha():
        return word
    most = 2 if len(word) >= SHORTEST_CORRECTED_TWICE else int(len(word) >= SHORTEST_CORRECTED)
    slips = {known: edits for edits, known in within(word, vocabulary, most)}
    near = (known for known in vocabulary if known.startswith(word) or slips.get(known, 2) < 2)
    return next(near, None) or next((known for known in vocabulary if known in slips), word)
