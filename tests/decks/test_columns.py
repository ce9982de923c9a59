"""Deck rules over card lists whose columns are written as real ones are."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import site_templates
from rulings.decks.page import deck_data
from rulings.library.opening import open_rulebook
from rulings.rules.event_rules import HouseRules

PACK = """
format = 1
game = "toy"
rule = [{{ number = "1", text = "Decks." }}]
[deck]
copies = {{ rule = "1", at_most = 4{copies} }}
side = {{ rule = "1", at_most = 15 }}
{deck}
[[version]]
name = "first"
{version}
"""
LEADER = 'factions = { rule = "1", team = "leader", match = "all" }\nsections.leader = { title = "L", type = "Leader" }'
MAGIC = "name,type_line\nKing,Legend Creature Elf\nQueen,Legend Creature\nSnow,Basic Snow Land\nTower,Non-Basic Land"
POKEMON = "name,supertype,subtypes\nFire,Energy,Basic\nJet,Energy,Special\nMouse,Pokémon,Basic"
SETS = "name,set,cycle\nAna,dsk,Late\nAna,dwn,Early\nBo,dwn,Early\nCy,dwn|dsk,\nDi,,"


def colours(both, one, other, none):
    cards = f'name,type,colors\nKing,Leader,"{both}"\nAna,T,"{one}"\nBo,T,"{other}"\nCy,T,{none}\nEgg,Egg,"{other}"'
    deck = LEADER + '\nsections.eggs = { title = "Eggs", type = "Egg" }'
    return (
        cards,
        {"deck": deck},
        {"1 King\n1 Ana\n1 Cy": "legal", "1 King\n1 Bo": "illegal", "1 King\n1 Egg": "illegal"},
    )


def quota(keys):
    return {"deck": f'quota = [{{ rule = "1", {keys} }}]'}


CASES = [
    colours("Red Blue", "Blue", "Red-Green", "-"),
    colours("Red & Blue", "Blue and Red", "Green", "N/A"),
    colours("WU", "U", "UB", "C"),
    colours("['W', 'U']", "{U}{W}", "['B']", "[]"),
    ("name,type,colors,color_identity\nKing,Leader,W,W\nAna,T,,B", {"deck": LEADER}, {"1 King\n1 Ana": "illegal"}),
    ("name,type,color,color2\nKing,Leader,Red,\nAna,T,Red,Blue", {"deck": LEADER}, {"1 King\n1 Ana": "illegal"}),
    ("name,type,color\nKing,Leader,Red\nAna,Leader Support,Blue", {"deck": LEADER}, {"1 King\n1 Ana": "illegal"}),
    (MAGIC, {"copies": ', except = "Basic Land"'}, {"9 Snow": "legal", "5 Tower": "illegal"}),
    (MAGIC, quota('type = "Creature", at_most = 1'), {"1 King\n1 Queen": "illegal", "1 King\n1 Snow": "legal"}),
    (MAGIC, quota('type = "Land"'), {"1 King\nSideboard\n1 Snow": "illegal"}),
    (
        MAGIC,
        {"deck": 'sections.boss = { title = "Boss", type = "Legend Creature", in_deck_too = true }'},
        {"Boss\n1 King\n\nDeck\n1 Queen": "legal", "Boss\n1 Snow\n\nDeck\n1 Queen": "review"},
    ),
    (POKEMON, {"copies": ', except = ["Basic Energy"]'}, {"9 Fire": "legal", "5 Jet": "illegal", "5 Mouse": "illegal"}),
    (
        POKEMON,
        {"copies": ', except = { supertype = "Energy", subtypes = "Basic" }'},
        {"9 Fire": "legal", "5 Jet": "illegal", "5 Mouse": "illegal"},
    ),
    (POKEMON, {"copies": ', except = ["Basic"]'}, {"9 Fire": "review", "5 Jet": "illegal"}),
    ("name,type\nGem,Item\nRuby,Gem", {"copies": ', except = ["Gem"]'}, {"9 Gem\n9 Ruby": "legal"}),
    (POKEMON, {"copies": ', except = ["Enrgy"]'}, {"9 Fire": "review"}),
    (POKEMON, {"copies": ', own_limit = "most"'}, {"1 Fire": "review"}),
    ("name,rarity\nAna,Ace Spec Rare", quota('where.rarity = "Ace Spec", at_most = 1'), {"2 Ana": "review"}),
    (
        "name,unique\nAna,true\nBo,false",
        quota("where.unique = true, at_most = 1"),
        {"2 Ana": "illegal", "2 Bo": "legal"},
    ),
    ("name,Max copies\nAna,1 copy\nBo,6\nCy,*", {}, {"2 Ana": "illegal", "6 Bo": "legal", "6 Cy": "review"}),
    ("name,limit\nAna,1\nBo,6", {}, {"2 Ana": "review", "6 Bo": "review", "1 Ana\n4 Bo": "legal"}),
    ("id,name\nA-7,Ana\nA-7a,Ana", {"copies": ', by = "number"'}, {"4 A-7\n1 A-7a": "illegal"}),
    ("id,name,alias\n10001,Ana,0\n10002,Bo,10001", {"version": "banned = [10001]"}, {"1 Bo": "illegal"}),
    ("name,points\nAna,5\nBo,4", {"version": "max_points = 7"}, {"1 Ana": "legal", "1 Ana\n1 Bo": "illegal"}),
    (
        "id,name\nA-1,Ana",
        {"version": 'points = { "A-1" = 9 }\nmax_points = 7\n[[version]]\nname = "next"\npoints = { Ana = 2 }'},
        {"1 Ana": "legal"},
    ),
    (SETS, {"version": 'rotated = ["dwn"]'}, {"1 Ana\n1 Cy": "legal", "1 Bo": "illegal", "1 Di": "review"}),
    (SETS, {"version": 'rotated = ["Early"]'}, {"1 Ana": "legal", "1 Bo": "illegal"}),
    (SETS, {"version": 'rotated = ["dwn", "dsk"]'}, {"1 Ana": "illegal", "1 Cy": "illegal"}),
    ("id,name\nOP01-001,Ana\nOP02-001,Bo", {"version": 'rotated = ["OP01"]'}, {"1 Ana": "illegal", "1 Bo": "legal"}),
]


@pytest.fixture
def toy(tmp_path):
    def opened(cards, version="", copies="", deck=""):
        (tmp_path / "pack.toml").write_text(PACK.format(version=version, copies=copies, deck=deck), encoding="utf-8")
        (tmp_path / "cards.csv").write_text(cards, encoding="utf-8")
        return open_rulebook(packs=[tmp_path], lang="en")

    return opened


@pytest.mark.parametrize(("cards", "keys", "verdicts"), CASES)
def test_a_rule_gives_its_verdict(check, toy, cards, keys, verdicts):
    book = toy(cards, **keys)
    assert {text: check(text, book).verdict for text in verdicts} == verdicts


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH, so the script cannot be run")
@pytest.mark.parametrize(("cards", "keys", "verdicts"), CASES)
def test_the_page_gives_the_same(toy, cards, keys, verdicts):
    scripts = sorted(map(str, Path(site_templates.__file__).parent.glob("static/deck-*.js")))
    job = json.dumps({"scripts": scripts, "data": deck_data(toy(cards, **keys)), "texts": list(verdicts)})
    command = ["node", Path(__file__).with_name("check_lists.js")]
    node = subprocess.run(command, input=job, capture_output=True, encoding="utf-8", check=True)
    assert [page["verdict"] for page in json.loads(node.stdout)] == list(verdicts.values())


def test_an_event_frees_a_card_from_a_pair(check, toy):
    book = toy("id,name\nA-1,Ana\nA-2,Bo", 'banned_pairs = [["Ana", "Bo"]]')
    at_the_club = book.changed(house=HouseRules(name="Club", limits={"A-2": None}))
    assert [check("1 Ana\n1 Bo", each).verdict for each in (book, at_the_club)] == ["illegal", "legal"]
