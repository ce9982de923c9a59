import pytest


@pytest.mark.parametrize(
    ("character", "faction", "verdict"),
    [
        ("fangzor", "pyrus", "legal"),
        ("Pyrus  Fangzor", "pyrus", "legal"),
        ("Fangzor", "haos", "illegal"),
        ("Fangzor Ultra", "pyrus", "illegal"),
        ("Fangzr", "pyrus", "review"),
        ("Fangzro", "pyrus", "review"),
        ("Fang", "pyrus", "illegal"),
    ],
)
def test_an_evo_needs_the_same_name_and_faction(rule, character, faction, verdict):
    ruling = rule(f'evo character="{character}" faction={faction} evo_id=Fangzor evo_faction=pyrus')
    assert (ruling.verdict, "3.3.2" in ruling.cited) == (verdict, verdict == "legal")


@pytest.mark.parametrize(
    ("character", "evo_id", "verdict"),
    [
        ("Hyper Fangzor", "Fangzor", "review"),
        ("Fangzor", "Titan Fangzor", "review"),
        ("Hyper Fangzor", "Hyper Fangzor", "review"),
        ("Fangzor Ultra", "Hyper Fangzor", "illegal"),
    ],
)
def test_an_evos_name_given_for_a_characters_does_not_forbid_the_evo(rule, character, evo_id, verdict):
    assert rule(f'evo character="{character}" faction=pyrus evo_id="{evo_id}" evo_faction=pyrus').verdict == verdict


def test_an_evos_own_name_is_pointed_out_in_the_field_that_holds_it(rule):
    said = rule('evo character=Fangzor faction=pyrus evo_id="Hyper Fangzor" evo_faction=pyrus').said
    assert "“Hyper Fangzor” is the name of an Evo. In evo_id" in said
