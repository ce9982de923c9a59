"""Measure the search on a file of labelled questions.

    python tests/benchmarks/search.py tests/benchmarks/questions.tsv [--all-games] [--pack DIR]

The file is tab-separated, with the columns `question` and `rules` (empty where no rule answers), and optionally `game`,
`lang` and `style`. A hit is right if `rules` names it; with --sub-rules, also if it is a lettered sub-rule of one.
"""

import argparse
import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from rulings.library.opening import open_rulebooks
from rulings.search.answers import Search


class Outcome(NamedTuple):
    row: dict
    answerable: bool
    place: int | None
    confident: bool
    lang: str
    first: list


def measure(path, packs=(), all_games=False, sub_rules=False):
    books = open_rulebooks(packs=packs)
    together = Search(books)
    alone = {book.game: Search(book) for book in books}
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        game = row.get("game") or books[0].game
        answer = (together if all_games else alone[game]).ask(row["question"])
        right = {f"{game}/{number}" for number in re.findall(r"[^,\s]+", row["rules"])}
        places = (
            place
            for place, hit in enumerate(answer.hits, 1)
            if hit.id in right or (sub_rules and re.sub("[a-z]+$", "", hit.id) in right)
        )
        first = [hit.id for hit in answer.hits[:3]]
        yield Outcome(row, bool(right), next(places, None), answer.confident, answer.lang, first)


def share(part, whole):
    return f"{100 * part / whole:.1f}%" if whole else "-"


def figures(name, outcomes):
    answerable = [outcome for outcome in outcomes if outcome.answerable]
    off_topic = [outcome for outcome in outcomes if not outcome.answerable]
    within = [sum((outcome.place or 99) <= place for outcome in answerable) for place in (1, 3, 5)]
    return (
        name,
        len(answerable),
        *(share(count, len(answerable)) for count in within),
        share(sum(not outcome.confident for outcome in answerable), len(answerable)),
        len(off_topic),
        share(sum(not outcome.confident for outcome in off_topic), len(off_topic)),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions")
    parser.add_argument("--pack", action="append", default=[])
    parser.add_argument("--all-games", action="store_true", help="do not tell the search which game is meant")
    parser.add_argument("--sub-rules", action="store_true", help="count 702.9a as right where the label is 702.9")
    arguments = parser.parse_args()
    outcomes = list(measure(arguments.questions, arguments.pack, arguments.all_games, arguments.sub_rules))

    for outcome in outcomes:
        if outcome.answerable and outcome.place != 1:
            print(f"missed: {outcome.row['question']} ({outcome.row['rules']}; found {', '.join(outcome.first)})")
        elif outcome.answerable != outcome.confident:
            print(f"{'doubted' if outcome.answerable else 'not doubted'}: {outcome.row['question']}")
    groups = defaultdict(list, {"all": outcomes})
    for column in ("game", "lang", "style"):
        for outcome in outcomes:
            if outcome.row.get(column):
                groups[outcome.row[column]].append(outcome)
    print()
    header = ("", "answerable", "first", "in three", "in five", "doubted", "off-topic", "doubted")
    for cells in (header, *(figures(name, group) for name, group in groups.items())):
        print(f"{cells[0]:<10}" + "".join(f"{cell:>12}" for cell in cells[1:]))
    if labelled := [outcome for outcome in outcomes if outcome.row.get("lang")]:
        same = sum(outcome.lang == outcome.row["lang"] for outcome in labelled)
        print(f"\nanswered in the question's language: {share(same, len(labelled))}")


if __name__ == "__main__":
    main()
