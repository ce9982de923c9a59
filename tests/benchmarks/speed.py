"""Time whole processes side by side, and give each ratio and peak memory.

    python tests/benchmarks/speed.py RULEBOOK.txt

RULEBOOK is a numbered rulebook of about 3,000 rules, such as Magic's. The site's peer needs the `bench` extra.
Runs alternate between the two sides, and the median of each counts. Peak memory needs Linux or macOS.
"""

import argparse
import itertools
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import rulings
from rulings.rules.contents import Contents
from rulings.rules.wording import markdown_of, text_of, title_of

JUDGE = shutil.which("judge", path=Path(sys.executable).parent)
QUESTION = "ask does a technique resolve if its user is gone"
MINIMAL_SEARCH = """
import click
from whoosh import index, query

@click.command()
@click.argument("word")
def ask(word):
    with index.open_dir("small-index").searcher() as searcher:
        click.echo(searcher.search(query.Term("text", word))[0]["number"])

ask()
"""
# A small parent, because on Linux a child's peak memory is never less than its parent's was.
STOPWATCH = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stdin=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0) if hasattr(os, "wait4") else (0, child.wait(), None)
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10) if usage else 0
print(time.perf_counter() - start, megabytes, os.waitstatus_to_exitcode(status) if usage else status)
"""


def run(*command):
    """Seconds and megabytes."""
    done = subprocess.run([sys.executable, "-S", "-c", STOPWATCH, *command], capture_output=True, encoding="utf-8")
    seconds, megabytes, status = done.stdout.split()
    if int(status) not in (0, 1, 3) or "Traceback" in done.stderr:
        sys.exit(f"{command} failed: {done.stderr}")
    return float(seconds), float(megabytes)


def work(*commands, remove=()):
    """Commands that count as one piece of work, after removing what an earlier run left."""

    def timed():
        for folder in remove:
            shutil.rmtree(folder, ignore_errors=True)
        runs = [run(*command) for command in commands]
        return sum(seconds for seconds, _ in runs), max(megabytes for _, megabytes in runs)

    return timed


def judge(line, *more):
    return (JUDGE, *line.split(), *more)


def compare(name, ours, theirs, most, runs, memory=None, warm_up=True):
    if warm_up:
        ours(), theirs()
    pairs = [(ours(), theirs()) for _ in range(runs)]
    our_time, their_time = (statistics.median(pair[side][0] for pair in pairs) for side in (0, 1))
    peak = max(pair[0][1] for pair in pairs)
    met = our_time <= most * their_time and peak < (memory or float("inf"))
    target = f"{most}×" + (f", {memory} MB" if memory else "")
    figures = f"{our_time:.3f} s | {their_time:.3f} s | {our_time / their_time:.2f}× | {peak:.0f} MB"
    print(f"| {name} | {figures} | {target}{'' if met else ', **missed**'} |", flush=True)


def write_small_index():
    from whoosh import fields, index

    Path("small-index").mkdir()
    writer = index.create_in("small-index", fields.Schema(number=fields.STORED, text=fields.TEXT)).writer()
    for entry in rulings.show(rulings.open_rulebook("naruto", lang="en")):
        if entry.kind == "rule":
            writer.add_document(number=entry.rule, text=entry.text)
    writer.commit()
    Path("minimal.py").write_text(MINIMAL_SEARCH, encoding="utf-8")


def write_lists(folder, count):
    """Different lists, typed in several ways, one in five with a slip in a name."""
    chance = random.Random(count)
    cards = list(rulings.open_rulebook("naruto").cards)
    styles = ("{n} {number} {name}", "{n}x {name}", "{number} {name} x{n}", "{n} {number}")
    Path(folder).mkdir()
    for player in range(count):
        style = styles[player % len(styles)]
        chosen = [(2, card.number, card.name) for card in chance.sample(cards, 20)]
        if player % 5 == 4:
            n, number, name = chosen.pop()
            cut = chance.randrange(len(name))
            chosen.append((n, number, name[:cut] + name[cut + 1 :]))
        lines = [f"Joueur: Player {player}", *(style.format(n=n, number=no, name=name) for n, no, name in chosen)]
        Path(folder, f"{player:05}.txt").write_text("\n".join(lines), encoding="utf-8")


def write_mkdocs():
    """The imported rules as a MkDocs project, a page a section."""
    book = rulings.open_rulebook(packs=["pack"], lang="en")
    contents = Contents(book)
    Path("peer/docs").mkdir(parents=True)
    Path("peer/mkdocs.yml").write_text("site_name: Rules\nplugins: []\n", encoding="utf-8")
    pages = {"index": book.of_kind("term")}
    pages |= {part.number: list(contents.walk(part)) for top in contents.children() for part in contents.children(top)}
    for name, entries in pages.items():
        text = "\n\n".join(f"**{entry.number}** {markdown_of(book, entry)}" for entry in entries)
        Path(f"peer/docs/{name}.md").write_text(f"# {name}\n\n{text}\n", encoding="utf-8")


def write_ten_times(rulebook):
    """Ten copies of the rules and of the glossary, each under numbers and names of its own."""
    book = rulings.open_rulebook(packs=["pack"], lang="en")
    rules, terms = [], []
    for copy in range(1, 11):
        prefix = str(copy + 9)

        def renumbered(text, prefix=prefix):
            return re.sub(r"\b(?=\d{3}\b)", prefix, " ".join(text.split()))

        for entry in Contents(book).walk():
            rules.append(f"{prefix}{entry.number}. {renumbered(text_of(book, entry) or title_of(book, entry))}")
        terms += [f"{title_of(book, term)} {copy}\n{renumbered(text_of(book, term))}" for term in book.of_kind("term")]
    Path(rulebook).write_text("\n\n".join([*rules, "Glossary", *terms]), encoding="utf-8")


def whole_job(rulebook, name):
    commands = [judge(f"import --into {name} --game big --version 1", rulebook), judge(f"ask --pack {name} flying")]
    return work(*commands, judge(f"site {name}-site --pack {name} --no-engine"), remove=[name, f"{name}-site", "cache"])


def after(change, timed):
    """Work that is timed after a change, which is given a number that it has not had before."""
    numbers = itertools.count(1)

    def changed():
        change(next(numbers))
        return timed()

    return changed


def amend(number):
    Path("club").mkdir(exist_ok=True)
    manifest = 'format = 1\nextends = "naruto"\n[[version]]\nname = "club"\neffective = 2009-01-01\n'
    rule = f'[[rule]]\nnumber = "5.2.5"\ntext = "A combat has {number} chains at most."\n'
    Path("club/pack.toml").write_text(manifest + rule, encoding="utf-8")


def write_faq(number):
    faq = f"## May I use dice as counters?\n\nYes, up to {number}. See [[7.4]].\n"
    Path("club/faq.md").write_text(faq, encoding="utf-8")


def edit_a_rule(number):
    file = Path("pack/editions/1/rules.toml")
    text = re.sub(r"(?:Edit \d+\. )?(Flying is an evasion)", rf"Edit {number}. \1", file.read_text(encoding="utf-8"))
    assert f"Edit {number}." in text, "this benchmark edits a rule of Magic's"
    file.write_text(text, encoding="utf-8")


def at_first(ask):
    cold = work(judge(QUESTION), remove=["cache"])
    compare("The first `ask`, with an empty cache, beside a warm one", cold, ask, 6, 7)
    amend(0)
    amended = work(judge(f"{QUESTION} --pack club"))
    compare("The first after an edit to an amendment, beside a warm one", after(amend, amended), amended, 2, 11)
    compare("The first after an edit to its FAQ, beside a warm one", after(write_faq, amended), amended, 2, 11)
    today = work(judge(f"{QUESTION} --game naruto"))

    def only_today(_number):
        shutil.rmtree("cache")
        today()

    earlier = after(only_today, work(judge(f"{QUESTION} --as-of original --game naruto")))
    compare("The first with another `--as-of`, beside a warm one", earlier, today, 2, 7)


def main(rulebook, only):
    print("| Work | Time | Beside | Ratio | Peak | Target |\n| --- | --- | --- | --- | --- | --- |")
    ask = work(judge(QUESTION))
    run(*judge("import --into pack --game big --version 1", rulebook))
    if "start" in only:
        write_small_index()
        write_lists("1", 1)
        minimal = work((sys.executable, "minimal.py", "technique"))
        compare("`--help`, beside `python -c pass`", work(judge("--help")), work((sys.executable, "-c", "pass")), 5, 31)
        compare("`ask`, both games, beside a minimal click and Whoosh script", ask, minimal, 1.2, 31, 80)
        compare(
            "The same, with slips",
            work(judge("ask does a tecnhique reslove if its user is gone")),
            minimal,
            1.5,
            31,
            80,
        )
        big = work(judge("ask --pack pack can a creature with flying block"))
        naruto = work(judge("ask --game naruto does a technique resolve if its user is gone"))
        compare("`ask` in the imported pack, beside `--game naruto`", big, naruto, 1.5, 21)
        compare("`check`, beside `ask`", work(judge("check combat attack=5,2,1 defence=3")), ask, 1, 31)
        compare("`deck` of one list, beside `ask`", work(judge("deck 1")), ask, 1, 31)
    if "first" in only:
        at_first(ask)
    if "decks" in only:
        for folder, count in (("one", 1), ("1000", 1000), ("10000", 10000)):
            write_lists(folder, count)
        compare("1,000 lists, beside one", work(judge("deck 1000")), work(judge("deck one")), 10, 7, 200)
        compare("10,000 lists, beside 1,000", work(judge("deck 10000")), work(judge("deck 1000")), 11, 3, 300)
    if "site" in only:
        write_mkdocs()
        mkdocs = (sys.executable, "-m", "mkdocs", "build", "-q", "-f", "peer/mkdocs.yml")
        peer = work(mkdocs, (sys.executable, "-m", "pagefind", "--silent", "--site", "peer/site"))
        site = judge("site public --pack pack --no-engine")
        full = work(site, remove=["public", "cache"])
        compare("`site`, first build, beside MkDocs then Pagefind", full, peer, 0.8, 5)
        compare("`site` after one edited rule, beside a first build", after(edit_a_rule, work(site)), full, 0.3, 5)
    if "scale" in only:
        write_ten_times("ten.txt")
        name = "Import, index and site of ten times that pack, beside the pack"
        compare(name, whole_job("ten.txt", "ten"), whole_job(rulebook, "once"), 12, 1, 400, warm_up=False)


if __name__ == "__main__":
    parts = ["start", "first", "decks", "site", "scale"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rulebook", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    started, home = time.monotonic(), Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["JUDGE_CACHE"] = str(Path("cache").resolve())
        main(arguments.rulebook, arguments.only)
        os.chdir(home)
    print(f"\nPython {sys.version.split()[0]}, {os.cpu_count()} cores, {time.monotonic() - started:.0f} s in all")
