"""Findings as a report words them."""

from collections.abc import Iterable

from rulings.checks.verdicts import Finding
from rulings.text.language import Catalog

say = Catalog(__file__, "report")

_GRAVEST_FIRST = ("illegal", "review", "note")


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: _GRAVEST_FIRST.index(finding.status))


def in_words(finding: Finding, lang: str) -> str:
    """The message with its line and its rule."""
    text = finding.message[:1].upper() + finding.message[1:]
    if finding.line is not None:
        text = say("at-line", line=finding.line, message=text).text(lang)
    return say("by-rule", rule=finding.rule, message=text).text(lang) if finding.rule else text
