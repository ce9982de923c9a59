import pytest


def help_of(judge, name, lang):
    return " ".join(judge("check", name, "--help", "--lang", lang).out.split())


def test_bounds_are_named_by_an_error_and_not_by_the_help(judge):
    assert "100000" not in help_of(judge, "damage", "en")
    assert "from -100000 to 100000" in judge("check", "damage", "rating=100001").err


@pytest.mark.parametrize("shown", ["whose [proprietaire]", "hand [main]", "look [regarder]", "opponent [adversaire]"])
def test_the_french_help_gives_the_french_words_for_fields_and_choices(judge, shown):
    assert shown in help_of(judge, "zone", "fr")


def test_the_french_words_that_the_help_gives_are_accepted(judge):
    french = judge("check", "zone", "zone=main", "action=regarder", "propriétaire=adversaire")
    assert french == judge("check", "zone", "zone=hand", "action=look", "whose=opponent")
    assert french.code == 1


def test_the_english_help_has_no_french_words(judge):
    assert "[" not in help_of(judge, "zone", "en")
