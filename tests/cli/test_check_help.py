import pytest


def help_of(judge, name, lang):
    return " ".join(judge("check", name, "--help", "--lang", lang).out.split())


def test_bounds_are_named_by_an_error_and_not_by_the_help(judge):
    assert "100000" not in help_of(judge, "damage", "en")
    assert "from -100000 to 100000" in judge("check", "damage", "rating=100001").err


@pytest.mark.parametrize("shown", ["propriétaire [whose]", "main", "regarder", "judge check zone zone=aire-de-jeu"])
def test_the_french_help_gives_the_french_words_for_fields_and_choices(judge, shown):
    assert shown in help_of(judge, "zone", "fr")


def test_the_french_words_that_the_help_gives_are_accepted(judge):
    french = judge("check", "zone", "zone=main", "action=regarder", "propriétaire=adversaire")
    assert french == judge("check", "zone", "zone=hand", "action=look", "whose=opponent")
    assert french.code == 1


def test_the_english_help_has_no_french_words(judge):
    assert "[" not in help_of(judge, "zone", "en")


def test_a_check_goes_by_its_french_name_too(judge):
    assert "enchaînement" in judge("check", "--lang", "fr").out
    assert judge("check", "Enchainement", "actif Kunai") == judge("check", "chain", "active Kunai")


def test_a_fault_is_named_in_the_readers_words(judge):
    french = judge("check", "technique", "user=x", "--lang", "fr").err
    assert "« utilisateur »" in french and "non-combattante" in french and "opposed" not in french


def test_a_reading_is_named_in_french(judge):
    assert "« interdit »" in judge("check", "technique", "user=unopposed", "--lang", "fr").out
