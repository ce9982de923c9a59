import csv
import json

import pytest

from rulings.cards import card_tables
from rulings.cards.card_files import read_cards
from rulings.cards.card_list import Card, CardList
from rulings.cards.columns import column_key, value_of
from rulings.library.opening import open_rulebook
from rulings.rules.card_facts import column_notices, facts_of
from rulings.text.errors import JudgeError


@pytest.fixture
def read(tmp_path):
    def run(content, name="cards.csv", encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding=encoding)
        return read_cards(tmp_path / name)

    return run


@pytest.mark.parametrize(
    ("cell", "value"),
    [("4", 4), ("-1", -1), ("+1000", 1000), ("3,0", 3), ("12 000", 12000), ("1.5E+03", 1500), ("２", 2), ("0.5", 0.5)]
    + [(cell, cell) for cell in ("X", "007", "1,500", "1.500", "NaN", "1E5", "9" * 40)],
)
def test_only_a_clear_number_becomes_one(cell, value):
    assert (value_of(cell), type(value_of(cell))) == (value, type(value))


def test_a_column_goes_by_one_key_however_it_is_titled():
    titles = ["Deck Limit", "deckLimit", "Renfort", "B-Power", "Tour d’Appel (non confirmé)"]
    assert list(map(column_key, titles)) == ["deck_limit", "deck_limit", "support", "b_power", "turn_cost"]


@pytest.mark.parametrize("wrapped", ["%s", '{"total": 1, "data": %s}'])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_list_may_be_json(read, wrapped, encoding):
    cards = [{"code": "A-1", "title": "Été", "colors": ["Red", "Blue"], "stats": {"power": 2}, "flavour": None}]
    (card,) = read(wrapped % json.dumps(cards, ensure_ascii=False), "cards.txt", encoding)
    assert (card.label, card.factions) == ("A-1 Été", ("Red", "Blue"))
    assert card.values == {"code": "A-1", "title": "Été", "colors": "Red, Blue", "stats_power": 2}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ('[\n{"name": "A"},\n]', "line 3: this card list is not valid JSON"),
        ('[{"name": "A"}, 3]', "item 2"),
        ("7", "item 1"),
        ("[]", "holds no card"),
        ('[{"id": 1}]', "needs a column for the cards' names"),
        ('[{"a": ' * 100_000, "not valid JSON"),
    ],
    ids=lambda each: each[:20],
)
def test_faulty_json_is_refused_with_its_cause(read, content, said):
    with pytest.raises(JudgeError, match=said):
        read(content, "cards.json")


@pytest.mark.parametrize(
    ("header", "kind", "column"),
    [
        ("type,card_type", "Troop", "card_type"),
        ("trait,category", "Troop", "category"),
        ("type,category", "Troop", "category"),
    ],
)
def test_the_type_column_is_told_from_traits_and_named(read, header, kind, column):
    cards = read(f"name,{header}\n" + "".join(f"Card {n},Tribe {n},Troop\n" for n in range(20)))
    assert {card.type for card in cards} == {kind}
    assert [f"“{column}”" in notice.text("en") for notice in column_notices(cards)] == [True]
    assert column_notices(read("name,type\nA,Troop\n")) == []


def test_sets_that_each_count_from_one_keep_their_cards_apart(read):
    assert [card.number for card in read("set,number,name\nPAL,1,One\nSVI,1,Two\n")] == ["PAL-1", "SVI-1"]


def test_a_list_past_the_limit_is_refused_but_line_breaks_in_cells_do_not_count(read, monkeypatch):
    monkeypatch.setattr(card_tables, "CARD_LIMIT", 50)
    assert len(read("name,text\n" + "".join(f'C{n},"a\nb\nc"\n,\n' for n in range(50)))) == 50
    for content, name in [("name\n" + "A\n" * 51, "a.csv"), (json.dumps([{"name": "A"}] * 51), "a.json")]:
        with pytest.raises(JudgeError, match="50 cards at most"):
            read(content, name)


def test_an_organisers_value_wins_and_is_confirmed(read):
    cards = CardList([*open_rulebook("naruto").cards, *read("numéro;nom;renfort\nni 11;Kakashi Hatake;4\n")])
    card = cards.one("NI-011")
    assert (card.values["support"], card.values["combat"]) == (4, 5)
    assert "combat" in card.unconfirmed and "support" not in card.unconfirmed


def test_one_english_name_does_not_make_two_french_names_one():
    cards = open_rulebook("naruto").cards
    assert [card.number for card in cards.named("Broken Seal")] == ["TA-045", "TA-151"]
    assert cards.namesakes(cards.one("TA-045")) == (cards.one("TA-045"),)


def test_a_new_text_may_be_that_of_a_namesake_whose_text_is_not_known():
    shipped = [Card("a-1", "Dan", same_text="a-1"), Card("a-2", "Dan", same_text="a-2")]
    added = [Card("a-1", "Dan", text="Draw."), Card("p-1", "Dan", text="draw"), Card("p-2", "Dan", text="Discard.")]
    cards = CardList([*shipped, *added])
    first, second, same, other = map(cards.text_of, cards)
    assert first == same != second and second is not None and other is None


def test_the_shipped_values_are_those_of_their_sources(shared):
    def rows(name, **dialect):
        return list(csv.DictReader((shared / name).read_text(encoding="utf-8").splitlines(), **dialect))

    naruto, bakugan = open_rulebook("naruto").cards, open_rulebook("bakugan").cards
    for row in rows("naruto/cards-values.tsv", delimiter="\t", quoting=csv.QUOTE_NONE):
        card = naruto.one(row["number"])
        assert {key: str(card.values.get(key, "")) for key in row} == row
        assert set(card.unconfirmed) == {key for key, cell in row.items() if cell} - {"number", "number_en"}
    source = rows("bakugan/cards.csv")
    texts = {row["id"]: row.pop("effect").lower() for row in source}
    assert len(bakugan) == len(source)
    for row in source:
        card = bakugan.one(row["id"])
        assert ({key: str(card.values.get(key, "")) for key in row}, card.text) == (row, None)
        for other in bakugan.namesakes(card):
            assert (bakugan.text_of(card) == bakugan.text_of(other)) == (texts[card.number] == texts[other.number])


def test_a_row_under_a_cards_english_name_completes_it(read):
    cards = CardList([*open_rulebook("naruto").cards, *read("id,name,combat\nNI-163,The Third Hokage,7\n")])
    card = cards.one("NI-163")
    assert (card.name, card.series) == ("Hokage le 3e", "4")
    sure = {fact.label: fact.text for fact in facts_of(card, "en") if not fact.unconfirmed}
    assert sure["Combat"] == "7" and "Support" not in sure
