"""What the page runs, run here."""

import ast
import json
from pathlib import Path

import pytest

import rulings
from rulings.site.decide.assembling import LEFT_OUT
from rulings.site.decide.page import sources_of
from rulings.site.decide.table import Table, rules_for_the_page

ROOT = Path(rulings.__file__).parents[1]
PLAYERS = {"naruto": ["active", "inactive"], "bakugan": ["starting", "other"]}


def ask(game, check, situation, **more):
    table = Table(rules_for_the_page(rulings.open_rulebook(game)), "en")
    return json.loads(table.answer(json.dumps({"check": check, "situation": situation, **more})))


@pytest.mark.parametrize(
    ("game", "check", "said", "word"),
    [
        ("naruto", "chain", "", "active"),
        ("naruto", "chain", "active:A", "inactive"),
        ("naruto", "chain", "active:A inactive:", "active"),
        ("naruto", "chain", "active:A inactive: active:", "inactive"),
        ("naruto", "chain", "active: inactive:", None),
        ("bakugan", "batch", "starting:A", "starting"),
        ("bakugan", "batch", "starting:A starting:", "other"),
        ("bakugan", "batch", "starting:A starting: other:", "starting"),
        ("bakugan", "batch", "other:A", None),
    ],
)
def test_the_check_tells_whose_word_it_is(game, check, said, word):
    named = {"chain": "technique", "batch": "card"}[check]
    pairs = (each.split(":") for each in said.split())
    plays = [{"player": player} | ({named: name} if name else {"pass": True}) for player, name in pairs]
    assert ask(game, check, {"plays": plays}, turns={"field": "plays", "players": PLAYERS[game]})["word"] == word


@pytest.mark.parametrize(
    ("check", "situation", "more", "words"),
    [
        ("combat", {"attack": [1], "defense_": [2]}, {}, "defense_"),
        ("combat", {"attack": [1]}, {"as_of": "tomorrow"}, "unknown version"),
        ("combat", {"attack": [1]}, {"readings": {"next-chain": "mine"}}, "unknown reading"),
        ("combat", {"attack": [1]}, {"readings": {"next-chain": 3}}, "damaged"),
        ("combat", {"attack": [1] * 100_000}, {}, "limit"),
        ("batch", {}, {}, "batch"),
    ],
)
def test_a_situation_that_cannot_be_read_gets_a_reason_and_no_verdict(check, situation, more, words):
    answer = ask("naruto", check, situation, **more)
    assert "verdict" not in answer
    assert words in answer["refusal"]


def test_the_rules_hold_no_note_and_no_path(event):
    rules = rules_for_the_page(rulings.open_rulebook(event=event)).decode()
    places = (event.parent, ROOT)
    assert [each for each in ("xyzzy", "Either player may open it", *map(str, places)) if each in rules] == []


@pytest.mark.parametrize("game", PLAYERS)
def test_the_code_of_the_page_imports_nothing_that_the_engine_leaves_out(game):
    shipped = {".".join(file.relative_to(ROOT).with_suffix("").parts): file for file in sources_of(game)}
    imported, waiting = set(), ["rulings.site.decide.table", f"rulings.games.{game}.__init__"]
    while waiting:
        for node in ast.walk(ast.parse(shipped[waiting.pop()].read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                found = {getattr(node, "module", None) or name.name for name in node.names} - imported
                waiting += found & shipped.keys()
                imported |= found
    assert "tomllib" in imported
    # It is imported on Windows only.
    imported.discard("ctypes")
    assert {name.partition(".")[0] for name in imported} & set(LEFT_OUT) == set()
