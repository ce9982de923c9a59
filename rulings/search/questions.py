"""From a question to the terms to look for, each with its boost. `search-4-questions.js` is its twin."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from msgspec import Struct

from rulings.search.index import Index
from rulings.search.words import EXACT, grams, pairs
from rulings.text.spelling import within

LONGEST_SYNONYM = 3
FEW_HOLDERS = 2
SHORTEST_COMPLETED, SHORTEST_CORRECTED, SHORTEST_CORRECTED_TWICE = 3, 4, 7

# Capitalised words in a row most likely name a card that the pack does not list, and are no slips.
_NAME = re.compile(r"[A-Z][a-z']+(?:,? [A-Z][a-z']+)+")


class Word(Struct, frozen=True):
    stem: str
    guessed: bool
    """Whether it stands for a misspelt or unfinished word."""
    synonyms: list[str]
    spelt: str = ""


class Question(Struct, frozen=True):
    words: list[Word]
    boosts: dict[str, int]

    def stems(self) -> set[str]:
        return {stem for word in self.words for stem in (word.stem, *word.synonyms)}

    def share_in(self, index: Index, holds: Callable[[str], bool]) -> float:
        """The share of the question's words that something holds, a rare word counting for more."""
        covered = total = 0.0
        for word in {word.stem: word for word in self.words}.values():
            worth = index.collection.rarity(len(index.postings(word.stem)))
            total += worth
            covered += worth / (2 if word.guessed else 1) if any(map(holds, [word.stem, *word.synonyms])) else 0
        return total and covered / total

    def coverage(self, index: Index, number: str) -> float:
        return self.share_in(index, partial(index.holds, number))


def plain_question(text: str, index: Index) -> Question:
    """Text that an author wrote, in which there is nothing to guess."""
    stems = index.analyser.stems(text)
    return Question([Word(stem, False, []) for stem in stems], {})


def read_question(text: str, index: Index, meant: Mapping[str, Sequence[str]] = {}, card_text: str = "") -> Question:
    """`meant` has what to read in place of some words, and `card_text` the words of the cards that they name."""
    analyser, tuning = index.analyser, index.tuning
    typed = [word for each in analyser.content_words(text) for word in meant.get(each, (each,))]
    names = () if analyser.phrased else analyser.content_words(" ".join(_NAME.findall(text)))
    heard = [word if word in names else _by_sound(word, index) for word in typed]
    known = [word if word in names or index.knows(analyser.stem(word)) else _guess(word, index) for word in heard]
    stems = [analyser.stem(word) for word in known]
    words = [Word(stem, word != guess, [], guess) for stem, word, guess in zip(stems, heard, known, strict=True)]
    boosts = dict.fromkeys(analyser.stems(card_text), tuning.card_text) | dict.fromkeys(pairs(stems), tuning.pair)
    if analyser.phrased:
        boosts |= {gram: tuning.gram for word in known for gram in grams(word)}
    else:
        boosts |= {EXACT + word: tuning.as_spelt for word in known}
    for start, end, term in _synonyms(stems, index):
        # A word that the rules use themselves needs less help from its synonyms.
        is_common = end == start + 1 and len(index.postings(stems[start])) > FEW_HOLDERS
        boost = tuning.common_synonym if is_common else tuning.synonym
        boosts |= {stem: max(boosts.get(stem, 0), boost * 2 // (len(term) + 1)) for stem in term}
        for word in words[start:end]:
            word.synonyms.extend(term)
    return Question(words, boosts | dict.fromkeys(stems, tuning.word))


def _synonyms(stems: Sequence[str], index: Index) -> Iterator[tuple[int, int, list[str]]]:
    """Where each run of words that has a synonym starts and ends, with the synonym's stems."""
    for start in range(len(stems)):
        for end in range(start + 1, min(start + LONGEST_SYNONYM, len(stems)) + 1):
            yield from ((start, end, term) for term in index.stored.synonyms.get(" ".join(stems[start:end]), ()))


def _by_sound(word: str, index: Index) -> str:
    """For a word that is not known, the known word that sounds like it; else itself."""
    if len(word) < SHORTEST_COMPLETED or index.knows(index.analyser.stem(word)):
        return word
    return index.stored.by_sound.get(index.analyser.sound(word), word)


def _guess(word: str, index: Index) -> str:
    """The commonest known word that this one starts or is a slip away from, or else two slips; else itself."""
    if len(word) < SHORTEST_COMPLETED or not word.isalpha():
        return word
    vocabulary = index.vocabulary
    most = 2 if len(word) >= SHORTEST_CORRECTED_TWICE else int(len(word) >= SHORTEST_CORRECTED)
    slips = {known: edits for edits, known in within(word, vocabulary, most)}
    near = (known for known in vocabulary if known.startswith(word) or slips.get(known, 2) < 2)
    return next(near, None) or next((known for known in vocabulary if known in slips), word)
