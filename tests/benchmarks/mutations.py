"""Show that a game's tests bite: `python tests/benchmarks/mutations.py naruto [FILE...]`.

Each comparison and number in the game's checks, and each parameter of the rules that they cite, is changed in turn
in a temporary copy of the source, and the game's tests are run. A change that no test notices is a survivor, and
the exit status is then 1. FILE keeps to some of the game's files, such as combat.py. `--sample N` tries N changes
drawn with a fixed seed.
"""

import argparse
import ast
import multiprocessing
import os
import random
import re
import shutil
import sys
import tempfile
from importlib import import_module
from importlib.util import cache_from_source
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
SECONDS_A_RUN = 600
# Imported once here, so that each forked run need not. None of them is the code under test.
LIBRARIES = ("click.testing", "hypothesis.strategies", "msgspec.inspect", "platformdirs", "rapidfuzz", "tomllib")
OTHER_COMPARISONS = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
}


class Mutant(NamedTuple):
    file: Path
    line: int
    change: str
    text: str


def code_mutants(file):
    tree = ast.parse(file.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.Compare):
            was = ast.unparse(node)
            for place, operator in enumerate(node.ops):
                for other in OTHER_COMPARISONS[type(operator)]:
                    node.ops[place] = other()
                    yield Mutant(file, node.lineno, f"{was} -> {ast.unparse(node)}", ast.unparse(tree))
                node.ops[place] = operator
        elif isinstance(node, ast.Constant) and type(node.value) is int:
            node.value += 1
            yield Mutant(file, node.lineno, f"{node.value - 1} -> {node.value}", ast.unparse(tree))
            node.value -= 1


def parameter_mutants(file, cited):
    lines, rule = file.read_text(encoding="utf-8").split("\n"), None
    for at, line in enumerate(lines):
        if number := re.match(r'number = "(.+)"', line):
            rule = number[1]
        if rule not in cited or not line.startswith("params"):
            continue
        for found in re.finditer(r"(\w+) = (\d+)", line):
            for value in (value for value in (int(found[2]) - 1, int(found[2]) + 1) if value >= 0):
                changed = f"{line[: found.start(2)]}{value}{line[found.end(2) :]}"
                text = "\n".join([*lines[:at], changed, *lines[at + 1 :]])
                yield Mutant(file, at + 1, f"{rule} {found[0]} -> {value}", text)


def modules_of_checks(folder):
    """The modules that the game's package imports, directly or not. The others hold no check."""
    found = [folder / "__init__.py"]
    for file in found:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(f"rulings.games.{folder.name}"):
                names = node.module.split(".")[3:] or [alias.name for alias in node.names]
                found += [module for name in names if (module := folder / f"{name}.py") not in found]
    return sorted(found)


def mutants_of(folder):
    modules = modules_of_checks(folder)
    cited = {number for file in modules for number in re.findall(r'"(\d[\w.]*)"', file.read_text(encoding="utf-8"))}
    for file in modules:
        yield from code_mutants(file)
    for file in sorted(folder.glob("*.toml")):
        yield from parameter_mutants(file, cited)


def run_tests(copy, tests):
    os.chdir(copy)
    sys.path.insert(0, str(copy))
    sys.dont_write_bytecode = False
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
    assert Path(import_module("rulings").__file__).is_relative_to(copy)
    os._exit(int(pytest.main(["-x", "--tb=no", "--assert=plain", "-p", "no:cacheprovider", *map(str, tests)])))


def passes(copy, tests):
    start = "fork" if "fork" in multiprocessing.get_all_start_methods() else "spawn"
    run = multiprocessing.get_context(start).Process(target=run_tests, args=(copy, tests))
    run.start()
    run.join(SECONDS_A_RUN)
    if run.is_alive():
        print(f"A run was stopped after {SECONDS_A_RUN} s, and counts as failed.", flush=True)
    run.kill()
    run.join()
    return run.exitcode == 0


def overwrite(file, text):
    file.write_text(text, encoding="utf-8")
    # Python would trust the compiled form of an earlier text of the same size and second.
    Path(cache_from_source(str(file))).unlink(missing_ok=True)


def survives(mutant, copy, tests):
    """The module's own tests run first, since they are the likeliest to fail; those of both games run last."""
    original = mutant.file.read_text(encoding="utf-8")
    own = [test for test in tests if test.stem == f"test_{mutant.file.stem}"]
    games = [test for test in tests if test.parent.name == mutant.file.parent.name and test not in own]
    both = [test for test in tests if test not in (*own, *games)]
    overwrite(mutant.file, mutant.text)
    survived = all(passes(copy, some) for some in (own, games, both) if some)
    overwrite(mutant.file, original)
    return survived


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=[file.parent.name for file in ROOT.glob("rulings/games/*/__init__.py")])
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--sample", type=int, metavar="N")
    asked = parser.parse_args()
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    for library in LIBRARIES:
        import_module(library)
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder).resolve()
        for name in ("rulings", "judge_cli", "site_templates", "tests"):
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", copy)
        games = copy / "tests" / "games"
        tests = sorted([*(games / asked.game).glob("test_*.py"), *games.glob("test_*.py")])
        if not tests or not passes(copy, tests):
            sys.exit("The tests in tests/games must pass before anything is changed.")
        found = mutants_of(copy / "rulings" / "games" / asked.game)
        mutants = [mutant for mutant in found if mutant.file.name in asked.files or not asked.files]
        mutants = random.Random(0).sample(mutants, min(asked.sample or len(mutants), len(mutants)))
        survivors = 0
        for tried, mutant in enumerate(mutants, 1):
            if survives(mutant, copy, tests):
                survivors += 1
                place = f"{mutant.file.relative_to(copy)}:{mutant.line}"
                print(f"{tried}/{len(mutants)} survived: {place}: {mutant.change}", flush=True)
    print(f"{asked.game}: {len(mutants) - survivors} of {len(mutants)} changes were caught.")
    sys.exit(1 if survivors else 0)


if __name__ == "__main__":
    main()
