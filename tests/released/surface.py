"""Lists what programs can rely on, one fact a line. `python tests/released/surface.py` prints it for this checkout."""

import html
import inspect
import json
import re
import shutil
import tempfile
from pathlib import Path

import click
from click.testing import CliRunner

import rulings
from judge_cli.main import judge

STORED = Path(__file__).with_name("stored")
MANUAL = Path(rulings.__file__).parents[1] / "docs" / "interfaces.md"
WITH_JSON = [
    "ask chain --game naruto",
    "show 9.2",
    "check",
    "check combat attack=5",
    "deck -",
    "changes --game naruto",
    "verify --game naruto",
    "games",
    "event notes --event {folder}/event",
    "event note Ruled. --author Judge --event {folder}/event",
    "import {folder}/skirmish-1.txt --into {folder}/new --game skirmish --version 1",
    "site {folder}/small --pack {folder}/skirmish",
]


def run(typed, folder=""):
    words = [word.format(folder=folder) for word in typed.split()]
    return json.loads(CliRunner().invoke(judge, [*words, "--json"], input="3 NI-001", catch_exceptions=False).stdout)


def python(_folder):
    for name in rulings.__all__:
        yield name
        if inspect.isfunction(function := getattr(rulings, name)):
            for position, each in enumerate(inspect.signature(function).parameters.values()):
                if each.kind in (each.POSITIONAL_OR_KEYWORD, each.VAR_POSITIONAL):
                    yield f"{name}({position}: {each.name})"
                if each.kind != each.VAR_POSITIONAL:
                    yield f"{name}({each.name}=)"
                if each.default is not each.empty:
                    yield f"{name}({each.name}={each.default!r})"
    for name, attributes in re.findall(r"(?m)^\| `([A-Z]\w+)` \| (.*) \|$", MANUAL.read_text(encoding="utf-8")):
        yield from (
            f"{name}.{each}" for each in re.findall(r"\w+", attributes) if hasattr(getattr(rulings, name), each)
        )


def flags(_folder, command=judge, typed="judge"):
    yield typed
    options = (each for each in command.params if isinstance(each, click.Option))
    yield from (f"{typed} {flag}" for each in options for flag in each.opts)
    if isinstance(command, click.Group):
        ctx = click.Context(command)
        for name in command.list_commands(ctx):
            yield from flags(None, command.get_command(ctx, name), f"{typed} {name}")


def json_fields(folder):
    def keys(value, path):
        for item in value if isinstance(value, list) else ():
            yield from keys(item, path)
        for key, item in value.items() if isinstance(value, dict) else ():
            yield f"{path}.{key}"
            yield from keys(item, f"{path}.{key}")

    for typed in WITH_JSON:
        yield from keys(run(typed, folder), "-".join(re.findall(r"^\w+|(?<= )(?:notes?|combat)\b", typed)))


def ids(_folder):
    yield from (f"{entry['id']} {entry['kind']}" for entry in run("show")["entries"])
    yield from (f"{check['game']} check {check['name']}" for check in run("check")["checks"])


def addresses(folder):
    site = Path(folder, "site")
    rulings.build_site(rulings.open_rulebooks(), site)
    for page in site.rglob("*.html"):
        name = page.relative_to(site).as_posix()
        yield name
        # Anchors are the same in every language. Those that start with "ui:" are the page's own business.
        if name.startswith("fr/"):
            anchors = map(html.unescape, re.findall(r' id="([^"]+)"', page.read_text(encoding="utf-8")))
            yield from (f"{name}#{anchor}" for anchor in anchors if not anchor.startswith("ui:"))


PARTS = {part.__name__: part for part in (python, flags, json_fields, ids, addresses)}


def offered(part):
    with tempfile.TemporaryDirectory() as folder:
        return sorted(set(PARTS[part](shutil.copytree(STORED, Path(folder, "stored")))))


if __name__ == "__main__":
    print(json.dumps({part: offered(part) for part in PARTS}, indent=0))
