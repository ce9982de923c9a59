from rulings.games.naruto.names import in_full, spelt


def test_case_accents_hyphens_and_spaces_do_not_tell_names_apart():
    assert spelt("  L’Éclair-Pourfendeur") == spelt("l'eclair  pourfendeur")


def test_a_shortened_name_is_found_by_whole_words_only():
    assert in_full("eclair", ["eclairage", "l'eclair pourfendeur"]) == "l'eclair pourfendeur"


def test_the_search_for_a_shortened_name_stops_after_a_hundred_names():
    assert in_full("neji", [*["gaara"] * 99, "neji hyuga"]) == "neji hyuga"
    assert in_full("neji", [*["gaara"] * 100, "neji hyuga"]) is None
