import re
import shlex
from functools import cache

import pytest

from rulings.checks.notation import read_words
from rulings.games.shipped import checks_of
from rulings.library.opening import open_rulebook

GUESS = re.compile("Not given|Assumed|Taken for granted")


class Ruling:
    def __init__(self, verdict):
        self.verdict, self.result, self.open_points = verdict.verdict, verdict.result, list(verdict.open_points)
        self.cited = [finding.rule for finding in verdict.findings if not GUESS.match(finding.message)]
        self.proviso = verdict.proviso
        self.faults = [(finding.status, finding.rule) for finding in verdict.findings if finding.status != "note"]
        self.text = "\n".join(finding.message for finding in verdict.findings)


@pytest.fixture(scope="session")
def decide():
    """Run a check on a situation, or on its short notation, in English and in French: both must agree."""

    @cache
    def book(as_of, lang):
        return open_rulebook("naruto", as_of=as_of, lang=lang)

    def run(name, situation, as_of=None, reading=None):
        check = checks_of("naruto")[name]
        given = read_words(check, shlex.split(situation)) if isinstance(situation, str) else situation
        books = [book(as_of, lang) for lang in ("en", "fr")]
        english, french = (Ruling(check.run(each.with_reading(*reading) if reading else each, given)) for each in books)
        assert (english.faults, english.result) == (french.faults, french.result)
        return english

    return run
