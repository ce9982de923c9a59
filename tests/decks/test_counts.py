"""Each kind of deck rule, through the desk and through the deck page's script."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import site_templates
from rulings.decks.page import deck_data
from rulings.library.opening import open_rulebook
from rulings.rules.event_rules import HouseRules
from rulings.text.errors import JudgeError

CARDS = """number,name,type,set,colour,deck_limit,cost,text,alias
A-1,Archer,Troop,Dawn,Red,,1,
B-1,Archer,Troop,Dusk,Red,,1,
A-2,Scout,Troop,Dawn,Red|Blue,,2,
A-9,Scout,Troop,Dawn,Red|Blue,,2,,A-2
A-3,Cart,Troop,Dawn,,,3,Carries.
B-3,Cart,Troop,Dusk,,,3,Carries.
B-4,Crown,Relic,Dusk,Red,1,X,
B-5,Rat,Troop,Dusk,Red,9,0,
B-6,Meadow,Basic Land,Dusk,Neutral,,0,
B-7,Old King,Leader,Dusk,Red,,,
B-8,Wyrm,Extra,Dusk,Red,,,
"""
PACK = """
format = 1
game = "toy"

[[rule]]
number = "1"
text = "At most {{copies}} copies."
params.copies = 4

[[version]]
name = "first"
{version}

[deck]
copies = {{ rule = "1", at_most = "copies"{copies} }}
side = {{ rule = "1", at_most = 15 }}
{deck}
"""
LEADER = """factions = {{ rule = "1", team = "leader", match = "{}" }}
sections.leader = {{ title = "Leader", type = "Leader" }}"""
EXTRA = 'sections.extra = {{ title = "Extra", type = "Extra"{} }}'
POINTS = "points = { Rat = 3, Crown = 2 }\nmax_points = 4"
LATER = '\n[[version]]\nname = "second"\n'


def quota(keys):
    return {"deck": f'quota = [{{ rule = "1", {keys} }}]'}


CASES = [
    ({}, {"4 A-1\n1 B-1": "illegal", "2 Crown": "illegal", "9 Rat": "legal", "10 Rat": "illegal"}),
    (
        {"copies": ', by = "number"'},
        {"4 A-1\n4 B-1": "legal", "4 A-2\n1 A-9": "illegal", "6 Archer": "review", "9 Archer": "illegal"},
    ),
    ({"copies": ', except = ["Basic", "Cart"]'}, {"9 Meadow\n9 Cart": "legal", "5 Scout": "illegal"}),
    ({"copies": ", except = { cost = 0 }"}, {"9 Meadow": "legal", "5 Cart": "illegal"}),
    ({"version": 'banned = ["A-1"]'}, {"1 A-1": "illegal", "1 B-1": "review", "1 Archer": "review", "1 Rat": "legal"}),
    ({"version": 'banned = ["A-1"]', "deck": 'limited_by = "name"'}, {"1 B-1": "illegal"}),
    ({"version": 'banned = ["A-1"]', "deck": 'limited_by = "number"'}, {"1 B-1": "legal"}),
    ({"version": 'banned = ["A-2", "A-3"]'}, {"1 A-9": "illegal", "1 B-3": "illegal"}),
    ({"version": 'banned = ["A-2"]', "copies": ', by = "number"'}, {"1 A-9": "illegal"}),
    ({"version": "limited = { Archer = 1 }"}, {"1 B-1": "legal", "1 A-1\n1 B-1": "illegal"}),
    ({"version": "limited = { Cart = 7, Rat = 2 }"}, {"7 Cart": "legal", "8 Cart": "illegal", "3 Rat": "illegal"}),
    (
        {"version": 'banned_pairs = [["Archer", "Rat"]]'},
        {"4 A-1": "legal", "2 A-1\n2 B-1": "legal", "1 Rat\nSideboard\n1 B-1": "illegal"},
    ),
    ({"version": f'banned_pairs = [["Archer", "Rat"]]{LATER}freed = ["Rat"]'}, {"1 Rat\n1 A-1": "legal"}),
    (
        {"version": f'restricted = ["A-3", "B-3", "Rat"]{LATER}restricted = ["Crown"]'},
        {"4 Rat": "legal", "1 A-3\n1 B-3": "legal", "1 Crown\n1 Cart": "illegal"},
    ),
    ({"version": 'restricted = [["Rat", "Crown"], ["Cart", "Scout"]]'}, {"1 Rat\n1 Cart": "legal"}),
    ({"version": POINTS}, {"1 Rat": "legal", "2 Rat": "review", "1 Rat\n1 Crown": "illegal"}),
    ({"version": POINTS + '\npoints_per = "copy"'}, {"2 Rat": "illegal"}),
    ({"version": POINTS + '\npoints_per = "card"'}, {"2 Rat": "legal"}),
    (
        {"version": 'rotated = ["dawn"]'},
        {"1 Scout": "illegal", "1 B-1": "legal", "1 A-1": "review", "1 A-3": "legal"},
    ),
    (
        {"version": f'banned = ["Rat"]{LATER}whole_list = true\nbanned = ["Crown", "Z-9"]'},
        {"1 Rat": "legal", "1 Crown": "illegal"},
    ),
    ({"deck": LEADER.format("all")}, {"1 Old King\n1 Cart\n1 Meadow": "legal", "1 Old King\n1 Scout": "illegal"}),
    ({"deck": LEADER.format("any")}, {"1 Old King\n1 Scout\n1 Meadow": "legal", "1 Old King\n1 Cart": "review"}),
    ({"deck": EXTRA.format("")}, {"1 Rat\nSideboard\n1 Wyrm": "legal", "1 Rat\n5 Wyrm": "review"}),
    ({"deck": EXTRA.format(", copies = true")}, {"1 Rat\nExtra\n3 Wyrm\nSideboard\n2 Wyrm": "illegal"}),
    ({"deck": EXTRA.format(", copies = false")}, {"1 Rat\n5 Wyrm": "legal"}),
    (quota('sum = "cost", at_most = 6'), {"2 Cart": "legal", "2 Cart\n1 A-1": "illegal", "1 Crown": "review"}),
    (quota('where.type = "Land", at_least = 2'), {"2 Meadow": "legal", "1 Meadow": "illegal", "2 Mystery": "review"}),
    (quota('where.colour = "Blue", unless.cost = 3'), {"1 Scout": "illegal", "1 Rat": "legal"}),
    (quota('type = "Troop", per = "card", at_most = 1'), {"2 A-1\n2 B-1": "legal", "1 Rat\n1 Cart": "illegal"}),
    (quota('where.rarity = "Rare"'), {"1 Rat": "review"}),
]


@pytest.fixture
def toy(tmp_path):
    def opened(version="", copies="", deck=""):
        (tmp_path / "pack.toml").write_text(PACK.format(version=version, copies=copies, deck=deck), encoding="utf-8")
        (tmp_path / "cards.csv").write_text(CARDS, encoding="utf-8")
        return open_rulebook(packs=[tmp_path], lang="en")

    return opened


@pytest.mark.parametrize(("keys", "verdicts"), CASES)
def test_a_rule_gives_its_verdict(check, toy, keys, verdicts):
    book = toy(**keys)
    assert {text: check(text, book).verdict for text in verdicts} == verdicts


@pytest.mark.skipif(not shutil.which("node"), reason="node is not on PATH, so the script cannot be run")
@pytest.mark.parametrize(("keys", "verdicts"), CASES)
def test_the_page_says_the_same(check, toy, keys, verdicts):
    book, texts = toy(**keys), [text for text in verdicts if "Mystery" not in text]
    scripts = sorted(map(str, Path(site_templates.__file__).parent.glob("static/deck-*.js")))
    job = json.dumps({"scripts": scripts, "data": deck_data(book), "texts": texts})
    command = ["node", Path(__file__).with_name("check_lists.js")]
    node = subprocess.run(command, input=job, capture_output=True, encoding="utf-8", check=True)
    for text, page in zip(texts, json.loads(node.stdout), strict=True):
        said = [(each.status, each.message, each.line) for each in check(text, book).findings]
        assert [(each["status"], each["message"], each["line"]) for each in page["findings"]] == said


def test_a_column_that_repeats_the_usual_limit_does_not_undo_an_events(check, toy, tmp_path):
    toy()
    (tmp_path / "cards.csv").write_text("name,deck_limit\nArcher,4\n", encoding="utf-8")
    book = open_rulebook(packs=[tmp_path]).changed(house=HouseRules(name="Club", adopted={"1": {"copies": 2}}))
    assert check("3 Archer", book).verdict == "illegal"


@pytest.mark.parametrize(
    ("version", "said"),
    [
        ('rotated = ["Dwan"]', "unknown set"),
        ('banned_pairs = [["Rat", "Ghost"]]', "unknown card"),
        ("points = { Rat = 1 }", "max_points"),
    ],
)
def test_a_limit_that_could_never_apply_is_refused(toy, version, said):
    with pytest.raises(JudgeError, match=said):
        toy(version)


def test_an_english_name_never_makes_two_french_names_one_without_review(check, cited, naruto, naruto_list):
    by_english = {}
    for card in (card for card in naruto.cards if card.english_name and card.number not in naruto.limits):
        by_english.setdefault(card.english_name, {})[naruto.cards.shared_name(card.name)] = card
    shared = {name: list(cards.values())[:2] for name, cards in by_english.items() if len(cards) > 1}
    assert shared
    for name, (one, other) in shared.items():
        for lines in ([f"2 {one.number}", f"2 {other.number}"], [f"2 {one.number}", f"2 {name}"]):
            deck = check(naruto_list(*lines))
            is_french = naruto.cards.named(name) == naruto.cards.namesakes(one) and name in lines[1]
            assert is_french or "9.3" not in cited(deck, "illegal"), lines


def test_without_a_card_list_a_card_that_may_be_exempt_makes_no_deck_illegal(check, cited, toy, tmp_path):
    toy(copies=', except = ["Basic", "Cart"]')
    (tmp_path / "cards.csv").unlink()
    deck = check("9 Meadow\n9 Cart\n1 Rat", open_rulebook(packs=[tmp_path]))
    assert (deck.verdict, cited(deck, "review").count("1")) == ("review", 1)
