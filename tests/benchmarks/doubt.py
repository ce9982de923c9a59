"""Fit the weights of `rulings/search/doubt.py` on files of labelled questions, and show what each threshold gives.

    python tests/benchmarks/doubt.py tests/benchmarks/calls-fit.tsv tests/benchmarks/questions.tsv

The files are those of `search.py`. Each question's chance comes from weights that were fitted without it, on the other
four fifths. It needs the `bench` extra.
"""

import argparse

import numpy as np
from search import is_right, read_questions

from rulings.library.opening import open_rulebooks
from rulings.search import doubt, named_cards
from rulings.search.ranking import CANDIDATES, Ranker

FOLDS = 5
RIDGE = 0.05
# The labels name rules only: a fit would bury every ruling and erratum, and take any gap for the right one.
FIXED = ("comment", "gap")


def examples(rows, rankers, names):
    """For each question, each entry's signs, and whether it is right. Rows that stand for no entry cannot win."""
    signs = np.zeros((len(rows), CANDIDATES + 1, len(names)))
    right, absent = np.zeros(signs.shape[:2], bool), np.ones(signs.shape[:2], bool)
    for at, row in enumerate(rows):
        ranker = rankers[row.get("game") or next(iter(rankers))]
        mentions = named_cards.mentions_in(row["question"], ranker.book, ranker.index)
        entries, found, _ = ranker.candidates(ranker.question(row["question"], mentions))
        for place, entry in enumerate(entries):
            numbers = [entry.number, *(entry.rules[:1] if entry.kind in doubt.COMMENTS else ())]
            right[at, place] = any(is_right(row, number, entry.kind, sub_rules=True) for number in numbers)
        if not row["rules"]:
            right[at, 2:] = False
        right[at, -1] = row.get("style") == "off-topic" or not right[at].any()
        for place, each in zip([*range(len(entries)), -1], found or [{}], strict=True):
            signs[at, place], absent[at, place] = [each.get(name, 0) for name in names], False
    return signs, right, absent


def chances(weights, signs, absent):
    worths = np.where(absent, -np.inf, signs @ weights)
    odds = np.exp(worths - worths.max(1, keepdims=True))
    return odds / odds.sum(1, keepdims=True)


def fit(weights, free, signs, right, absent):
    """The likeliest weights, by Newton's steps."""
    weights, varied = weights.copy(), signs[:, :, free]
    for _ in range(40):
        found = chances(weights, signs, absent)
        wanted = found * right / (found * right).sum(1, keepdims=True)
        spread = varied - np.einsum("qe,qes->qs", found, varied)[:, None]
        slope = np.einsum("qe,qes->s", found - wanted, varied) + RIDGE * weights[free]
        curve = (spread * found[..., None]).reshape(-1, free.sum()).T @ spread.reshape(-1, free.sum())
        weights[free] -= np.linalg.solve(curve + RIDGE * np.eye(free.sum()), slope) / 2
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", nargs="+")
    parser.add_argument("--pack", action="append", default=[])
    arguments = parser.parse_args()
    rankers = {book.game: Ranker(book) for book in open_rulebooks(packs=arguments.pack)}
    rows = [dict(row, file=path) for path in arguments.questions for row in read_questions(path)]
    rows = [row for row in rows if row.get("style") != "card"]
    current = doubt.doubt_of(next(iter(rankers.values())).index).weights
    start, free = np.array(list(current.values())), np.array([name not in FIXED for name in current])
    signs, right, absent = examples(rows, rankers, list(current))
    print(dict(zip(current, fit(start, free, signs, right, absent).round(2).tolist(), strict=True)))

    unseen = np.zeros(right.shape)
    for fold in range(FOLDS):
        held = np.arange(len(rows)) // 4 % FOLDS == fold
        unseen[held] = chances(fit(start, free, signs[~held], right[~held], absent[~held]), signs[held], absent[held])
    best, is_best_right = unseen[:, :-1].max(1), right[np.arange(len(rows)), unseen[:, :-1].argmax(1)]
    answerable = np.array([bool(row["rules"]) for row in rows])
    for path in arguments.questions:
        own = np.array([row["file"] == path for row in rows])
        loss = -np.log((unseen * right).sum(1)[own]).mean()
        print(f"{path}: loss {loss:.3f}, right first {is_best_right[own & answerable].mean():.1%}")
        for sure in (0.7, 0.8, 0.9):
            given = own & (best >= sure)
            share = is_best_right[given].sum() / max(1, given.sum())
            print(f"  from {sure}: {given[own & answerable].mean():.0%} sure, {share:.1%} right")


if __name__ == "__main__":
    main()
