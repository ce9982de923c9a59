import pytest

from rulings import open_rulebook
from rulings.games.naruto.names import resembling, spelt


def test_case_accents_hyphens_and_spaces_do_not_tell_names_apart():
    assert spelt("  L’Éclair-Pourfendeur") == spelt("l'eclair  pourfendeur")


@pytest.mark.parametrize(
    ("name", "other", "may_be_one"),
    [
        ("Naruto", "Naruto Uzumaki", True),
        ("NI-023", "Kakashi", True),
        ("Gara", "Gaara", True),
        ("Kakshi", "Kakashi Hatake", True),
        ("Haku", "Zaku", False),
        ("Ninja A", "Ninja B", False),
        ("Naruto", "Sasuke", False),
        ("Sasuke Uchiwa", "Itachi Uchiwa", False),
        ("Gaara", "Gaara (forme possédée)", False),
    ],
)
def test_a_part_of_a_name_or_a_slip_may_be_that_name_in_every_check(decide, name, other, may_be_one):
    verdict = "review" if may_be_one else "legal"
    assert decide("preparation", f'"ninjas={name}" "ninja {other}"').verdict == verdict
    assert decide("formation", {"teams": {"A": [name], "B": [other]}}).verdict == verdict
    assert decide("chain", f'"a A target={name}; i B target={other} effect=remove"').verdict == verdict
    aim = {"teams": {"A": [other]}, "number": 1, "when": "resolution"}
    assert decide("target", aim | {"noun": "ninja", "chosen": [name]}).verdict == verdict
    assert decide("target", aim | {"noun": "user", "user": name}).verdict == verdict


def test_the_search_for_a_like_name_stops_after_a_hundred_names():
    book = open_rulebook("naruto")
    assert resembling("Naruto", [*["Gaara"] * 99, "Naruto Uzumaki"], book) == ["Naruto Uzumaki"]
    assert resembling("Naruto", [*["Gaara"] * 100, "Naruto Uzumaki"], book) == []


@pytest.mark.parametrize(
    ("typed", "verdict", "teams"),
    [
        ('teams.A=Naruto,Sakura "camp=Naruto Uzumaki,Sakura Haruno"', "legal", 1),
        ('"teams.A=Naruto Uzumaki,Sakura" camp=Naruto,Sakura', "legal", 1),
        ('"teams.A=Sasuke Uchiwa,Sakura" called=Sasuke', "legal", 1),
        ('teams.A=Naruto teams.B=NI-001 "camp=Naruto Uzumaki"', "illegal", 2),
        ('teams.A=Hyûga "camp=Neji Hyûga,Hinata Hyûga"', "review", 1),
        ('"teams.A=Sasuke Uchiwa" "camp=Sasuke Uchiwa,Itachi Uchiwa"', "illegal", 1),
    ],
)
def test_in_a_formation_a_short_name_stands_for_the_one_ninja_of_the_camp_that_it_fits(decide, typed, verdict, teams):
    ruling = decide("formation", typed)
    assert (ruling.verdict, ruling.result["teams"]) == (verdict, teams)


@pytest.mark.parametrize(
    ("one", "other"),
    [("Zabuza Momochi", "Momochi Zabuza"), ("Hinata Hyûga", "Hinata Hûyga"), ("Hokage le 3e", "Hokagele 3ème")],
)
def test_two_spellings_of_a_card_are_one_ninja_in_every_check(decide, one, other):
    assert decide("preparation", f'"ninjas={one}" "ninja {other}"').faults == [("illegal", "2.2.2")]
    assert decide("formation", {"teams": {"A": [one], "B": [other]}}).faults == [("illegal", "3.2")]
    chain = decide("chain", f'"a A target={one}; i B target={other} effect=remove"')
    assert (chain.verdict, chain.result["resolved"][1]["outcome"]) == ("legal", "cancelled")
    table = {"noun": "ninja", "teams": {"A": [one, "Haku"]}}
    every = decide("target", table | {"number": "all", "untargetable": [other]})
    assert (every.verdict, every.result["targets"]) == ("legal", ["Haku"])
    chosen = decide("target", table | {"number": 1, "chosen": [other], "untargetable": None})
    assert (chosen.verdict, chosen.result["targets"]) == ("legal", [one])


def test_two_printed_names_are_two_ninjas_though_one_holds_the_other(decide):
    assert decide("preparation", 'ninjas=Gaara "ninja Gaara (forme possédée)"').verdict == "legal"
    chain = decide("chain", '"a A target=Gaara (forme possédée); i B target=Gaara effect=remove"')
    assert (chain.verdict, chain.result["resolved"][1]["outcome"]) == ("legal", "applied")
