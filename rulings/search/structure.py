"""What a rulebook's own structure adds where it has no phrasings. `search-5-doubt.js` holds its twin."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from rulings.rules.contents import Contents
from rulings.rules.rulebook import Rulebook

LARGEST_SECTION = 80
POOLED = 60
# Percentages of another rule's score that a rule gains: its parent's, its best sub-rule's, that of the best rule that
# refers to it or to its section, and those of its section's best rules.
FROM_PARENT, FROM_SUB_RULE, FROM_REFERENCE, FROM_SECTION = 20, 30, 20, (30, 18, 11, 6, 4)


class Outline(Struct, frozen=True):
    parents: dict[str, str] = {}
    references: dict[str, list[str]] = {}
    """The entries that refer to each."""
    sections: dict[str, str] = {}
    """For each rule, the largest part that holds it and is still short enough to be read through."""

    def section(self, number: str) -> str:
        return self.sections.get(number, number)

    def pooled(self, scores: Mapping[str, int]) -> dict[str, int]:
        """The best scores, each raised by its neighbours': one thought is often spread over several short rules."""
        best = sorted(scores, key=lambda number: -scores[number])[:POOLED]
        of_sub_rule = {self.parents.get(number): scores[number] for number in reversed(best)}
        of_section: dict[str, list[int]] = {}
        for number in best:
            of_section.setdefault(self.section(number), []).append(scores[number])

        def gain(number: str) -> int:
            section = self.section(number)
            referring = [other for each in (number, section) for other in self.references.get(each, ())]
            return (
                FROM_PARENT * scores.get(self.parents.get(number, ""), 0)
                + FROM_SUB_RULE * of_sub_rule.get(number, 0)
                + FROM_REFERENCE * max((scores.get(other, 0) for other in referring), default=0)
                + sum(share * score for share, score in zip(FROM_SECTION, of_section[section], strict=False))
            )

        return {number: scores[number] + gain(number) // 100 for number in best}


def outline_of(book: Rulebook) -> Outline:
    contents = Contents(book)
    above = {entry.number: [each.number for each in contents.ancestors(entry)] for entry in contents.walk()}
    sizes = Counter(number for numbers in above.values() for number in numbers)
    sections = {
        n: next((each for each in numbers if sizes[each] <= LARGEST_SECTION), n) for n, numbers in above.items()
    }
    parents = {number: numbers[-1] for number, numbers in above.items() if numbers}
    references: dict[str, list[str]] = {}
    for entry in book.entries.values():
        for number in entry.references():
            references.setdefault(number, []).append(entry.number)
    return Outline(parents, references, {number: part for number, part in sections.items() if part != number})
