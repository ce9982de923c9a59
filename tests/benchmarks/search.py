"""Measure the search on files of labelled questions.

    python tests/benchmarks/search.py tests/benchmarks/calls.tsv [--all-games] [--pack DIR] [--faults]

A file is tab-separated, with the columns `question` and `rules` (any of which is right; empty where no rule answers),
and optionally `game`, `lang` and `style`. A question without rules is rightly answered by a gap or an event's policy.
"""

import argparse
import csv
import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from rulings.library.opening import open_rulebooks
from rulings.search.answers import Search
from rulings.search.records import Answer


class Outcome(NamedTuple):
    row: dict
    answer: Answer
    place: int
    """Of the first right hit, from 1. 99 if there is none."""
    in_section: bool

    @property
    def is_for_a_rule(self):
        return bool(self.row["rules"]) and self.row.get("style") != "card"

    @property
    def is_wrong(self):
        return self.answer.confident and self.place > 1

    @property
    def is_offered(self):
        return self.place <= (self.answer.choices or self.answer.confident)


def read_questions(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    column = next(name for name in rows[0] if name.startswith("rules"))
    return [{**row, "rules": re.findall(r"[^,\s]+", row[column])} for row in rows]


def is_right(row, number, kind, sub_rules=False):
    if not row["rules"]:
        return kind in ("gap", "policy")
    return number in row["rules"] or (sub_rules and re.sub("[a-z]+$", "", number) in row["rules"])


def measure(rows, packs=(), all_games=False, sub_rules=False):
    books = open_rulebooks(packs=packs)
    together = Search(books)
    alone = {book.game: Search(book) for book in books}
    for row in rows:
        game = row.get("game") or books[0].game
        answer = (together if all_games else alone[game]).ask(row["question"])
        places = (
            place
            for place, hit in enumerate(answer.hits, 1)
            if is_right(row, hit.rule, hit.kind, sub_rules) and (hit.id.startswith(f"{game}/") or not row["rules"])
        )
        parts = [re.escape(section.rule) + "(?![0-9])" for section in answer.sections]
        in_section = any(re.match(part, rule) for part in parts for rule in row["rules"])
        yield Outcome(row, answer, next(places, 99), in_section)


def styled(*styles):
    return lambda each: each.row.get("style") in styles


# Each figure is the share that passes a test, among the questions that count for it.
FIGURES = {
    "A sure answer is right, over all styles": (lambda o: o.answer.confident, lambda o: o.place == 1),
    "Answerable questions answered as sure": (lambda o: o.is_for_a_rule, lambda o: o.answer.confident),
    "The right rule is sure or among the choices": (lambda o: o.is_for_a_rule, lambda o: o.is_offered),
    "Right first": (lambda o: o.is_for_a_rule, lambda o: o.place == 1),
    "In the first three": (lambda o: o.is_for_a_rule, lambda o: o.place <= 3),
    "In the first five": (lambda o: o.is_for_a_rule, lambda o: o.place <= 5),
    "Answerable, and sure of another": (lambda o: o.is_for_a_rule, lambda o: o.is_wrong),
    "In a section that is offered": (lambda o: o.answer.sections, lambda o: o.in_section),
    "silent: a gap, or not sure": (styled("silent"), lambda o: not o.is_wrong),
    "procedure: a gap or the policy, or not sure": (styled("procedure"), lambda o: not o.is_wrong),
    "silent and procedure: a gap first": (styled("silent", "procedure"), lambda o: o.place == 1),
    "card: the right card first": (styled("card"), lambda o: o.place == 1),
    "off-topic: a gap, or not sure": (styled("off-topic"), lambda o: not o.is_wrong),
    "Answered in the question's language": (lambda o: o.row.get("lang"), lambda o: o.answer.lang == o.row["lang"]),
}


def print_table(outcomes):
    groups = defaultdict(list, {"all": outcomes})
    for column in ("game", "lang"):
        for outcome in filter(lambda each: each.row.get(column), outcomes):
            groups[outcome.row[column]].append(outcome)
    print(f"{'':<44}{'of':>5}" + "".join(f"{name:>9}" for name in groups))
    for name, (counts, passes) in FIGURES.items():
        results = [[bool(passes(each)) for each in group if counts(each)] for group in groups.values()]
        if results[0]:
            shares = (f"{sum(each) / len(each):.1%}" if each else "-" for each in results)
            print(f"{name:<44}{len(results[0]):>5}" + "".join(f"{share:>9}" for share in shares))


def print_faults(outcomes):
    for each in outcomes:
        if each.is_wrong or (each.row["rules"] and each.place > 1):
            fault = "wrong" if each.is_wrong else "offered" if each.is_offered else "missed"
            found = ", ".join(hit.rule for hit in each.answer.hits[:3])
            print(f"{fault}: {each.row['question']} ({', '.join(each.row['rules']) or 'no rule'}; found {found})")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", nargs="+")
    parser.add_argument("--pack", action="append", default=[])
    parser.add_argument("--all-games", action="store_true", help="do not tell the search which game is meant")
    parser.add_argument("--sub-rules", action="store_true", help="count 702.9a as right where the label is 702.9")
    parser.add_argument("--faults", action="store_true", help="list the questions whose first hit is not right")
    arguments = parser.parse_args()
    for path in arguments.questions:
        outcomes = list(measure(read_questions(path), arguments.pack, arguments.all_games, arguments.sub_rules))
        print(f"\n{path}")
        if arguments.faults:
            print_faults(outcomes)
        print_table(outcomes)


if __name__ == "__main__":
    main()
