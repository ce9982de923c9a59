"""Lines that say more than a count and a card."""

import pytest

from rulings.decks.desk import Desk
from rulings.decks.formats import read_submissions


def read(deck):
    return [(line.count, line.card.number if line.card else line.name) for line in deck.lines if not line.doubtful]


@pytest.fixture(scope="module")
def desk(bakugan, bakugan_cards, tmp_path_factory):
    sets = tmp_path_factory.mktemp("sets") / "sets.csv"
    sets.write_text("id,name,faction,set\nbb-9,Green Breeze,Ventus,First Wave", encoding="utf-8")
    return Desk([bakugan], [bakugan_cards, sets])


@pytest.mark.parametrize(
    "typed",
    [
        *("NI-031 -> 3", "NI-031 => x3", "Rock Lee NI-031 qté 3", "NI-031 Rock Lee x3 (pour la pioche)", "3 NI n°31"),
        *("3 Rock Lee (031)", "3 Rock Lee n°NI-031", "<li>3 NI#31</li>", "NI-031 Rock Lee x3 :D", "NI-031 ✖️3 🔥"),
    ],
)
def test_the_count_and_the_number_are_found_among_other_things(check, typed):
    assert read(check(typed)) == [(3, "NI-031")]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("TE-144 64 poings du Hakke", [(1, "TE-144")]),
        ("Gaara x2 (forme possédée)", [(2, "NI-179")]),
        ("TA-017 Equipe de 3", [(1, "TA-017")]),
        ("2 Le renard à neuf queues", [(2, "NI-153")]),
        ("Hokage le quatrième", [(1, "NI-129")]),
        ("2 NI-138 Shika", [(2, "NI-138")]),
        ("2 Haku (NI-016, NI-017)", [(1, "NI-016"), (1, "NI-017")]),
        ("2x Enma, Roi des singes, 3x Baki", [(2, "NI-164"), (3, "NI-130")]),
        ("2 TA-037, 1 Serpent GÃ©ant", [(2, "TA-037"), (1, "NI-075")]),
    ],
)
def test_a_line_gives_its_cards(check, typed, cards):
    assert read(check(typed)) == cards


@pytest.mark.parametrize(
    "typed",
    [
        *("1 Haku, NI-001", "2 Haku (NI-016, NI-017, NI-043)", "1 Kunai (ou Shuriken)", "1 Gaara (version possédée)"),
        *("~~3 Kunai~~", "[s]3 Kunai[/s]", "#NI-019 x2", "Mes trucs (12)", "Kunai -> 2 pour la pioche", "NI 999"),
        *("1 NI-001 (mon Sasuke)", "1 N-005 Sasuke"),
    ],
)
def test_a_line_that_can_be_read_two_ways_decides_nothing(check, naruto_list, typed):
    assert check(naruto_list(size=39) + typed).verdict == "review"


@pytest.mark.parametrize(
    "title", ["Deck n°2", "Katon technique suprême de la boule de feu :", "II. Techniques (40)", "NI (40)"]
)
def test_a_title_or_a_heading_is_no_card(check, naruto_list, title):
    assert check(f"{title}\n{naruto_list()}").verdict == "legal"


@pytest.mark.parametrize("ending", ["= 40", "40/40", "Soit 40 cartes", "Pas de side", "No sideboard"])
def test_nor_is_a_closing_line(check, naruto_list, ending):
    deck = check(f"{naruto_list()}\n{ending}")
    assert (deck.verdict, deck.counts) == ("legal", {"main": 40, "side": 0})


def test_an_unknown_line_under_a_heading_is_no_title(check, naruto_list):
    assert check("Ninjas\nNaruto\n" + naruto_list(size=39)).verdict == "review"


@pytest.mark.parametrize("typed", ["Joueur - Ana B", "Nom : B\nPrénom : Ana"])
def test_the_player_is_named(check, typed):
    assert check(f"{typed}\n3 Kunai").player == "Ana B"


@pytest.mark.parametrize(
    "typed",
    [
        *("3 Green Breeze [First Wave]", "3 Green Breeze - Ventus Action", "Green Breeze x3 (Ventus)"),
        *("3 Action: Green Breeze", "3 Green Breeze (First Wave 9)", "3 Green Breeze (cost 2)", "3 bb-9 (Ventus)"),
    ],
)
def test_what_is_true_of_a_card_may_stand_beside_it(check, desk, typed):
    assert read(check(typed, desk)) == [(3, "bb-9")]


@pytest.mark.parametrize("typed", ["3 Green Breeze - Pyrus Action", "3 Green Breeze (First Wave 10)"])
def test_what_is_not_goes_to_review(check, desk, typed):
    assert check(typed, desk).lines[0].doubtful


@pytest.mark.parametrize(
    "team",
    [
        "1. Pyrus Antler\n2. Badger\n3. Cricket",
        "Antler (Fist, Shield)\nBadger - 500B 2D\nCricket (300/4)",
        "Pyrus\nbb-1\nAquos\nBadger\nDarkus\nCricket",
    ],
)
def test_a_team_is_read_as_people_write_it(check, desk, bakugan_list, team):
    assert check(bakugan_list(team=team), desk).verdict == "legal"


def test_cores_may_stand_under_each_character(check, desk, bakugan_list):
    team = "Pyrus Antler\nFist\nShield\nBadger\n2 Fist\nCricket\n+650 Magic Shield\nFlaming Fist +3"
    assert check(bakugan_list(team=team, cores="").replace("BakuCores\n", ""), desk).verdict == "legal"


@pytest.mark.parametrize(
    "text",
    [
        "Baki,2\nEnma, Roi des singes,1\nDan,3",
        "#;No\n2;NI-130\n1;NI-164\n3;NI-210",
        "Qté;Type;N°\n2;Ninja;130\n1;NI;164\n3;Ninja;210",
    ],
)
def test_a_table_typed_by_hand_is_read(naruto, tmp_path, text):
    (tmp_path / "a.csv").write_text(text, encoding="utf-8")
    (sent,) = read_submissions([tmp_path])
    assert read(Desk([naruto]).check(sent)) == [(2, "NI-130"), (1, "NI-164"), (3, "NI-210")]


def test_an_empty_row_after_a_full_deck_opens_the_side_board(naruto, naruto_list, tmp_path):
    rows = naruto_list().replace(" ", ";") + ";\n" + "\n".join(f"3;TA-0{number}" for number in range(20, 25))
    (tmp_path / "a.csv").write_text("Qté;Numéro\n" + rows, encoding="utf-8")
    (sent,) = read_submissions([tmp_path])
    assert Desk([naruto]).check(sent).counts == {"main": 40, "side": 15}
