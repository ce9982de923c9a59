"""Verdicts and their findings, as the terminal shows them."""

from collections.abc import Sequence

from judge_cli import terminal
from rulings.api.findings import Finding, Outcome
from rulings.api.words import Catalog

say = Catalog(__file__)

EXIT_STATUS: dict[Outcome, int] = {"unreadable": 2, "illegal": 1, "review": 3, "legal": 0}


def verdict_word(verdict: Outcome, lang: str) -> terminal.Piece:
    return say(verdict).text(lang), verdict


def finding_lines(findings: Sequence[Finding], lang: str, *, indent: int = 2) -> list[str]:
    """Each finding after the number of its rule. A breach or a doubt says so in words."""
    column = min(max((len(finding.rule or "") for finding in findings), default=0), 12)
    lines = []
    for finding in findings:
        pieces = [(finding.message, "")]
        if finding.line is not None:
            pieces.insert(0, (say("line", line=finding.line).text(lang) + " ", ""))
        if finding.status != "note":
            pieces.insert(0, (say(f"finding-{finding.status}").text(lang) + " ", finding.status))
        lead = [((finding.rule or "").ljust(column) + "  ", "number")] if column else []
        lines.append(terminal.paragraph(pieces, indent=indent, lead=lead))
    return lines
