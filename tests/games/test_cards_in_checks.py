"""Values are those of the card lists' sources: NI-011 is 5/3 at turn 4, NI-023 6/3 at turn 5, NI-002 3/1."""

import shlex

import pytest


@pytest.fixture
def ruled(judge):
    return lambda typed, *more: judge("check", *shlex.split(typed), *more, "--json", "--lang", "en")


def said(run):
    return "\n".join(finding["message"] for finding in run.json["findings"])


@pytest.mark.parametrize(
    ("typed", "verdict", "result", "step"),
    [
        ("combat attack=NI-023,NI-002 defence=NI-011", "legal", {"defence_injuries": [1]}, "6 + 1 = 7"),
        ("combat attack=NI-023:i", "legal", {"gains": 1}, "injured Combat 3"),
        ("combat attack=ni23*+2", "legal", {"gains": 2}, "3+2 = 5"),
        ("combat attack=NI-023-2,NI-002:b", "legal", {"gains": 1}, "4 + 0 = 4"),
        ("combat attack=3+2,1,1", "legal", {"gains": 2}, "5 + 1 + 1 = 7"),
        ("combat attack=2-3", "review", {}, "below 0"),
        ("combat attack=NI-011,NI-023", "illegal", {}, "same name"),
        ('preparation marker=5 "ninja NI-023 paid=fire"', "legal", {"new_chakra": 1}, "Tour d'Appel 5"),
        ('preparation marker=4 "ninja NI-023"', "review", {}, "unconfirmed value"),
        ('preparation marker=4 "ninja NI-023 turn=5"', "illegal", {}, "shows only 4"),
        ('preparation marker=4 "ninja NI-023 turn=4"', "legal", {}, "Tour d'Appel of 4"),
        ('preparation marker=5 "ninja NI-023 paid=water"', "review", {}, "symbol Feu"),
        ('preparation marker=4 "ninja Kakashi Hatake"', "review", {}, "Which card is “Kakashi Hatake”?"),
        ('preparation marker=4 "ninja Kakashi"', "review", {}, "Which card is “Kakashi”?"),
        ('preparation marker=4 "ninja Kakashi turn=4"', "legal", {}, "Tour d'Appel of 4"),
        ('preparation marker=3 "ninja Naruto"', "legal", {}, "assumed: the marker has reached"),
        ("combat attack=NI-023+2:i", "legal", {"gains": 2}, "3+2 = 5"),
        ("cost card=Absorb-1 energy=3", "legal", {"cost": 3}, "cost 4"),
        ("cost cost=4+1 energy=4", "illegal", {"cost": 5}, "costs 5"),
        ("cost cost=4+1 free=yes energy=1", "legal", {"cost": 1}, "spend 1"),
        ('preparation ninjas=NI-011 "ninja NI-023"', "illegal", {}, "already holds"),
        ('preparation "ninjas=Asuma Sarutobi" "ninja Asuma"', "illegal", {}, "already holds"),
        ('preparation ninjas=NI-011 "ninja NI-999"', "review", {}, "NI-999"),
        ('preparation ninjas=NI-049 "ninja NI-142"', "review", {}, "English printings"),
        ('preparation ninjas=2 "tactique TA-005"', "review", {}, "Puissance tactique 5"),
        ('preparation "ninja CL-001"', "review", {}, "is a Client"),
        ("technique user=opposed card=TE-013 paid=water,water", "legal", {}, "price Eau (Water), Eau (Water)"),
        ("technique user=opposed card=TE-013 paid=water,fire", "review", {}, "unconfirmed value"),
        ("technique user=opposed card=TE-013 price=water,1 paid=water,fire", "legal", {}, "covers the price"),
        ("technique user=opposed card=TE-013 paid=water,water chakra=water", "illegal", {}, "not in the Chakra pile"),
        ("cost card=Absorb energy=3", "illegal", {"cost": 4}, "bb-1 Absorb: cost 4"),
        ("cost cost=bb-1 changes=-1 energy=3", "legal", {"cost": 3}, "cost 4"),
        ("cost card=Absorb cost=2 energy=3", "legal", {"cost": 2}, "spend 2"),
        ("flip card=bb-140 frost=2 energy=1", "illegal", {"cost": 2}, "cost 0"),
        (
            "victor starting=bb-330+300 other=bb-257",
            "legal",
            {"totals": {"starting": 900, "other": 800}},
            "B-Power 600",
        ),
        ("victor by=damage starting=bb-330 other=bb-257", "legal", {"victor": "other"}, "Damage Rating 8"),
        (
            "victor starting=5 other=5 starting_flips=bb-140 other_flips=Absorb",
            "legal",
            {"victor": "other"},
            "4 against 0",
        ),
        ("damage rating=bb-330+1 team=bb-257-2,3+1", "legal", {"damage": 13}, "3 + 6 + 4"),
        ("evo character=bb-330 evo=br-112", "illegal", {}, "Darkus and the Character is Haos"),
        ('evo "character=Darkus Gorthion Ultra" evo_id=br-112', "legal", {}, "Evo ID Gorthion Ultra"),
        ('batch "s Absorb" "s pass" "o Counter Aquos"', "illegal", {}, "is a Flip card"),
        ('batch "o bb-140"', "legal", {"priority": "other"}, "damage has just turned"),
        ('batch "s Absorb" "s pass" "o N negates=bb-1" "o pass" "s pass"', "legal", {"negated": ["Absorb"]}, "negated"),
    ],
)
def test_a_check_takes_its_values_from_the_cards_and_shows_them(ruled, typed, verdict, result, step):
    run = ruled(typed)
    assert (run.json["verdict"], {field: run.json["result"][field] for field in result}) == (verdict, result)
    assert step in said(run)


def test_an_unconfirmed_value_shows_in_the_headline_until_an_organiser_gives_it(ruled, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("number,name,combat,turn_cost\nNI-023,Kakashi Hatake,4,6\n", encoding="utf-8")
    shipped, own = ruled("combat attack=NI-023"), ruled("combat attack=NI-023", "--cards", cards)
    assert (shipped.json["proviso"], shipped.json["result"]["gains"]) == ("if the cards bear the values shown", 2)
    assert (own.json["proviso"], own.json["result"]["gains"]) == ("", 1)
    assert ruled('preparation marker=5 "ninja NI-023"', "--cards", cards).json["verdict"] == "illegal"


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ('combat "attack=Kakashi Hatake"', ["Which card", "NI-011", "NI-023"]),
        ("victor starting=Dragonoid other=500", ["Which card", "Pyrus Dragonoid"]),
        ('evo character=Dragonoid "evo=Hyper Dragonoid"', ["Which card"]),
        ("combat attack=NI-999", ["NI-999", "neither a value nor a card"]),
        ("combat attack=NI-023+NI-002", ["“NI-023+NI-002”"]),
        ('batch "starting Absorb kind=flip"', ["not of that kind"]),
        ("combat attack=TE-013", ["Technique", "Ninja"]),
        ("combat attack=NI-313", ["gives no Combat"]),
        ("flip card=Absorb", ["not a Flip"]),
        ("victor starting=500,bb-330", ["may only come first"]),
        ("victor starting=1,200 other=900", ["one number or two"]),
    ],
)
def test_a_card_that_cannot_give_the_value_is_refused_with_the_cause(ruled, typed, says):
    run = ruled(typed)
    assert (run.code, [words for words in says if words not in " ".join((run.err + run.out).split())]) == (2, [])
