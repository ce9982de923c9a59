"""Exports as other games' programs write them."""

import base64
import json
import struct

import pytest

from rulings.decks.desk import Desk
from rulings.library.opening import open_rulebook

PACK = """
format = 1
game = "toy"

[[rule]]
number = "1"
text = "Six cards."

[deck]
size = { rule = "1", exactly = 6 }
copies = { rule = "1", at_most = 4 }
side = { rule = "1", at_most = 2 }
sections.extra = { title = "Extra", type = "Extra" }
"""
CARDS = """number,name,type
OP01-016,Deckhand,Troop
OP01-017,"Lookout, the Bold",Troop
TY-020,Ebb // Flow,Spell
AAA-3,Old Rope,Troop
PR-AA AA205,Mossling,Troop
10000001,Archer,Troop
10000002,Scout,Troop
10000003,Sky Wyrm,Extra
"""


@pytest.fixture(scope="module")
def toy(tmp_path_factory, read):
    folder = tmp_path_factory.mktemp("toy")
    (folder / "pack.toml").write_text(PACK, encoding="utf-8")
    (folder / "cards.csv").write_text(CARDS, encoding="utf-8")
    desk = Desk([open_rulebook("toy", packs=[folder], lang="en")])
    return lambda text: [(deck.verdict, *deck.counts.values()) for deck in map(desk.check, read(text))]


def link(*runs):
    return "ydke://" + "".join(base64.b64encode(struct.pack(f"<{len(run)}I", *run)).decode() + "!" for run in runs)


@pytest.mark.parametrize(
    "text",
    [
        "4xOP01-016\n2xOP01-017",
        "3xOP01-016_p1\n1 OP01-016_r2 Deckhand\n2 Lookout, the Bold (OP01-017)",
        "Qty,Number\n4,OP01-016_p1\n2,OP01-017",
        "2 Ebb /// Flow (TY) 20\n1 Ebb // Flow\n1 Ebb (TY) 20\n2 Archer",
        "Pokémon: 1\n4 Mossling PR-AA AA205\n\nTrainer: 2\n1 Old Rope AAA 3 PH\n1 Scout BBB 12\n\nTotal Cards: 6",
        "About\nName Blue tempo\n\nCommander\n1 Scout (TY) 2\n\nDeck\n4 Archer (TY) 1\n1 Mossling",
        "Deck\n4 Archer\n2 Scout\n\n//Maybeboard\n2 Deckhand",
        '{"name": "Mine", "main": [{"name": "Archer", "quantity": 4}, {"id": "10000002", "count": 2}]}',
        json.dumps(["OP01-016"] * 4 + ["OP01-017"] * 2),
    ],
)
def test_an_export_is_read(toy, text):
    assert toy(text) == [("legal", 6, 0, 0)]


@pytest.mark.parametrize("side", ["\n\nSideboard\n1 Scout", ""])
def test_a_companion_is_one_card_of_the_side_board(toy, side):
    assert toy(f"Companion\n1 Scout\n\nDeck\n4 Archer\n2 Mossling{side}") == [("legal", 6, 1, 0)]


def test_a_link_holds_three_sections(toy):
    whole = link([10000001] * 4 + [10000002] * 2, [10000003], [10000002])
    assert toy(whole) == toy(f"Here is my deck:\n{whole}\nThanks") == [("legal", 6, 1, 1)]
    assert toy(whole[:-6]) == toy(whole.replace("A", "", 1)) == [("unreadable", 0, 0)]


def test_several_decks_in_json_are_never_one(toy):
    deck = {"cards": {"10000001": 4, "10000002": 2}}
    assert toy(json.dumps([deck, deck])) == toy(json.dumps({"decks": [deck, deck]})) == [("legal", 6, 0, 0)] * 2
    assert toy(json.dumps({"first": deck, "second": deck})) == [("unreadable", 0, 0)]
    assert toy(f"{json.dumps(deck)}\n{json.dumps(deck)}") == [("unreadable", 0, 0)]


@pytest.mark.parametrize(
    ("file", "counts"),
    [
        ("onepiece/deck-rayleigh-optcgsim.txt", [(51, 0)]),
        ("pokemon/ptcgl-export-en.txt", [(60, 0)]),
        ("mtg/arena-companion.txt", [(80, 15)]),
        ("netrunner/prebuilts.json", [(size, 0) for size in (50, 51, 50, 46, 50, 46)]),
    ],
)
def test_a_real_export_gives_its_totals(toy, shared, file, counts):
    assert [deck[1:3] for deck in toy((shared / "real" / file).read_bytes())] == counts


def test_an_array_of_numbers_may_open_with_its_origin(judged):
    (deck,) = judged(b'["Exported from example.org", "TE-001", "TE-001"]')
    assert deck.counts["main"] == 2
