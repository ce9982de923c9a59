import re
import shlex
from typing import NamedTuple

import pytest

from rulings.checks.notation import read_words
from rulings.games.shipped import checks_of
from rulings.library.opening import open_rulebook

GUESS = re.compile("Not given|Assumed|Taken for granted")


class Ruling(NamedTuple):
    verdict: str
    result: dict
    open_points: tuple
    cited: list
    broken: list
    doubted: list
    said: str


@pytest.fixture(scope="session")
def book():
    return open_rulebook("bakugan", lang="en")


@pytest.fixture(scope="session")
def rule(book):
    """Rule on what a judge would type after `judge check`, by the default readings or others."""

    def run(typed, readings=None, book=book):
        name, *words = shlex.split(typed)
        for point, reading in (readings or {}).items():
            book = book.with_reading(point, reading)
        check = checks_of("bakugan")[name]
        verdict = check.run(book, read_words(check, words))

        def rules(*statuses):
            return [
                finding.rule
                for finding in verdict.findings
                if finding.status in statuses and not GUESS.match(finding.message)
            ]

        said = "\n".join(finding.message for finding in verdict.findings)
        cited = rules("note", "illegal", "review")
        return Ruling(
            verdict.verdict, verdict.result, verdict.open_points, cited, rules("illegal"), rules("review"), said
        )

    return run
