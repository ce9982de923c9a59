"""Situations and rulings written from the sources alone, by a model that had not seen the checks (model-labelled).

`typed` is what a judge would give the check. Where a situation holds a false claim, the check gives the true result.
"""

import csv
import json
import shlex
from functools import cache
from pathlib import Path

import pytest

from rulings import check, open_rulebook
from rulings.games.shipped import find_check, shipped_games

LINES = Path(__file__).with_name("situations.tsv").read_text(encoding="utf-8").splitlines()
ROWS = list(csv.DictReader(LINES, delimiter="\t", quoting=csv.QUOTE_NONE))

book_of = cache(open_rulebook)


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["typed"][:60])
def test_a_situation_gets_the_ruling_that_the_sources_give(row):
    name, *words = shlex.split(row["typed"])
    verdict = check(book_of(find_check(name, shipped_games())[0], lang="en"), name, words)
    found, expected = json.loads(json.dumps(verdict.result)), json.loads(row["result"] or "{}")
    if "order" in expected:
        found["order"] = [f"{each['technique']} {each['outcome']}" for each in found["resolved"]]
    assert (verdict.verdict, {field: found[field] for field in expected}) == (row["verdict"], expected), row[
        "situation"
    ]
    assert not row["open_point"] or row["open_point"] in verdict.open_points
