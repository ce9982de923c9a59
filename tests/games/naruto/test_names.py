import pytest

from rulings.games.naruto.names import in_full, spelt


def test_case_accents_hyphens_and_spaces_do_not_tell_names_apart():
    assert spelt("  L’Éclair-Pourfendeur") == spelt("l'eclair  pourfendeur")


def test_a_shortened_name_is_found_by_whole_words_only():
    assert in_full("eclair", ["eclairage", "l'eclair pourfendeur"]) == "l'eclair pourfendeur"


def test_the_search_for_a_shortened_name_stops_after_a_hundred_names():
    assert in_full("neji", [*["gaara"] * 99, "neji hyuga"]) == "neji hyuga"
    assert in_full("neji", [*["gaara"] * 100, "neji hyuga"]) is None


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
