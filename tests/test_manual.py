"""Runs the manual: each page in an empty folder, writing its `file=` blocks and typing its console blocks in order."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from judge_cli.main import judge

ROOT = Path(__file__).parents[1]
SKIP = "…"


def blocks(page):
    return [token for token in MarkdownIt().parse(page.read_text(encoding="utf-8")) if token.type == "fence"]


PAGES = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    if any(block.info.strip() == "console" for block in blocks(page))
]


def commands(transcript):
    """Each command's words, and the output shown below it."""
    before, *typed = re.split(r"(?m)^\$ ((?:.*\\\n)*.*)\n?", transcript)
    assert not before.strip(), "a console block starts with a command"
    for line, shown in zip(typed[::2], typed[1::2], strict=True):
        yield shlex.split(line.replace("\\\n", " "), comments=True), shown


def fits(shown, printed):
    """Whether the words are the same, however they are spaced and wrapped. `…` alone on a line skips any."""
    passages = [" ".join(passage.split()) for passage in re.split(rf"(?m)^\s*{SKIP}\s*$", shown)]
    pattern = ".*?".join(re.escape(f" {passage} ".replace(" ", "  ")[1:-1]) if passage else "" for passage in passages)
    return bool(re.fullmatch(pattern, "".join(f" {word} " for word in printed.split())))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_the_commands_print_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for block in blocks(page):
        if named := re.search(r"\bfile=(\S+)", block.info):
            file = tmp_path / named[1]
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(block.content, encoding="utf-8")
        elif block.info.strip() == "console":
            for (program, *arguments), shown in commands(block.content):
                place = f"{page.name}:{block.map[0] + 1}: {program} {shlex.join(arguments)}"
                assert program == "judge", f"{place}: put other programs in an sh block"
                run = CliRunner().invoke(judge, arguments, prog_name="judge", catch_exceptions=False)
                printed = run.output.replace("\\", "/") if "\\" not in shown else run.output
                assert fits(shown, printed), f"{place} printed:\n{run.output}"
                assert run.exit_code != 2 or re.search(r"(?i)judge:|unreadable|illisible", shown), f"{place} failed"


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("one two\n  three", True),
        ("one\n…\n", True),
        ("…\ntwo\n…\nthree", True),
        ("one two", False),
        ("…\nthree\n…\none\n…", False),
        ("on\n…", False),
        ("", False),
    ],
)
def test_a_transcript_fits_only_its_own_output(shown, expected):
    assert fits(shown, "one\ntwo  three\n") is expected


def test_every_link_between_the_pages_leads_to_a_file():
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
    links = [(page, to) for page in pages for to in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))]
    assert len(links) > 10
    assert [f"{page.name}: {to}" for page, to in links if not (page.parent / to).exists()] == []
