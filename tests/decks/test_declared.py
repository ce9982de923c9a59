import pytest

from rulings.decks.desk import Desk
from rulings.library.opening import open_rulebook
from rulings.rules.event_rules import HouseRules
from rulings.text.errors import JudgeError

PACK = """
format = 1
game = "skirmish"

[[version]]
name = "first"
banned = ["Catapult"]

[[rule]]
number = "1"
text = "From {least} to {most} cards, {copies} of each."
params = { least = 4, most = 6, copies = 2 }
"""
DECK = """
[deck]
size = { rule = "1", at_least = "least", at_most = "most" }
copies = { rule = "1", at_most = "copies" }
"""


@pytest.fixture(scope="module")
def desk(bakugan, bakugan_cards):
    return Desk([bakugan], [bakugan_cards])


@pytest.fixture
def skirmish(tmp_path):
    def opened(deck=DECK, cards="name\nArcher\nKnight\nPikeman\nCatapult\n"):
        (tmp_path / "pack.toml").write_text(PACK + deck, encoding="utf-8")
        if cards:
            (tmp_path / "cards.csv").write_text(cards, encoding="utf-8")
        return open_rulebook(packs=[tmp_path], lang="en")

    return opened


@pytest.mark.parametrize(
    ("lines", "verdict", "rules"),
    [
        (["3 bb-5", "3 bb-6"], "legal", []),
        (["4 Captain Sample"], "review", ["1.2.1"]),
        (["7 Captain Sample"], "illegal", ["1.2.1"]),
        (["2 Pyrus Hyper Antler", "2 Hyper Antler (Aquos)"], "illegal", ["1.2.1"]),
        (["1 Green Breeze"], "illegal", ["1.2.2"]),
        (["1 Badger"], "illegal", ["3.2.1"]),
        (["1 Helix"], "review", [None]),
    ],
)
def test_the_deck_is_held_against_its_team(check, cited, desk, bakugan_list, lines, verdict, rules):
    deck = check(bakugan_list(*lines), desk)
    assert (deck.verdict, cited(deck, verdict)) == (verdict, rules)


@pytest.mark.parametrize(
    ("sections", "verdict", "rules"),
    [
        ({"cores": "3 poings, bouclier, bouclier magique, poing enflammé"}, "legal", []),
        ({"cores": "4 Fist\nMagic Shield\nFlaming Fist"}, "illegal", ["1.1.2.1"]),
        ({"cores": "3 Fist\n1 Whatsit\nMagic Shield\nFlaming Fist"}, "review", [None]),
        ({"team": "Antler\nBadger\nCricket"}, "review", ["1.1.2.1"]),
        ({"team": "Pyrus Antler\nBadger"}, "illegal", ["1.1.2"]),
        ({"team": "Pyrus Antler\nBadger\nGreen Breeze"}, "illegal", ["1.1.2"]),
        ({"team": "3 Badger", "cores": "6 Fist"}, "review", ["distinct-characters"]),
    ],
)
def test_the_team_and_its_cores_must_match(check, cited, desk, bakugan_list, sections, verdict, rules):
    deck = check(bakugan_list(**sections), desk)
    assert (deck.verdict, cited(deck, verdict)) == (verdict, rules)


def test_evos_of_two_factions_name_their_open_point(check, cited, desk, bakugan_list):
    deck = check(bakugan_list("2 bb-7", "2 bb-8"), desk)
    assert deck.open_points == ("evo-copies",)
    assert [finding.line for finding in deck.findings if finding.rule == "3.3.1"] == [12]


def test_a_list_without_headings_is_sorted_by_type(check, desk, bakugan, bakugan_list):
    bare = bakugan_list().replace("Bakugan Team\n", "").replace("BakuCores\n", "").replace("Main Deck\n", "")
    deck = check(bare, desk)
    assert (deck.verdict, deck.counts) == ("legal", {"main": 40, "side": 0, "team": 3, "cores": 6})
    assert check(bare, bakugan).verdict == "review"


@pytest.mark.parametrize("heading", ["Bakugan Team\n", "BakuCores\n", "Main Deck\n"])
def test_one_heading_left_out_makes_no_deck_illegal(check, desk, bakugan, bakugan_list, heading):
    typed = bakugan_list().replace(heading, "")
    assert (check(typed, desk).verdict, check(typed, bakugan).verdict) == ("legal", "review")


def test_without_a_card_list_all_that_can_be_is_checked(check, cited, bakugan, bakugan_list):
    deck = check(bakugan_list(), bakugan)
    assert deck.verdict == "review"
    assert "1.2.1, 3.2.1, 1.2.2, 1.1.2.1" in deck.findings[0].message
    assert cited(check(bakugan_list("2 bb-5 Captain Sample", "2 BB 005"), bakugan), "illegal") == ["1.2.1"]
    assert check(bakugan_list("4 Captain Sample"), bakugan).verdict == "review"
    assert cited(check(bakugan_list() + "\n1 bb-5", bakugan), "illegal") == ["1.1.2"]


@pytest.mark.parametrize("banned", ["BB 5", "captain sample"])
def test_a_ban_as_typed_meets_the_card_list_or_the_lines(check, cited, bakugan, bakugan_cards, bakugan_list, banned):
    book = bakugan.changed(house=HouseRules(name="Club", limits={banned: 0}))
    for desk in (Desk([book]), Desk([book], [bakugan_cards])):
        assert cited(check(bakugan_list("1 bb-5 Captain Sample"), desk), "illegal") == [None]


def test_a_ban_of_no_known_card_is_not_passed_over(check, bakugan, bakugan_cards, bakugan_list):
    book = bakugan.changed(house=HouseRules(name="Club", limits={"Captain Smaple": 0}))
    assert check(bakugan_list(), Desk([book], [bakugan_cards])).verdict == "review"


@pytest.mark.parametrize(
    ("typed", "verdict"),
    [
        ("2 Archer\n2 Knight\n1 Pikeman", "legal"),
        ("2 Archer\n1 Knight", "illegal"),
        ("3 Archer\n2 Knight", "illegal"),
        ("2 Archer\n2 Knight\n1 Catapult", "illegal"),
        ("2 Archer\n2 Knight\nSideboard\n1 Pikeman", "review"),
    ],
)
def test_a_new_game_needs_no_code(check, skirmish, typed, verdict):
    assert check(typed, skirmish()).verdict == verdict


def test_a_pack_without_deck_rules_checks_only_its_limits(check, skirmish):
    book = skirmish(deck="", cards="")
    assert [check(typed, book).verdict for typed in ("1 catapult", "1 Archer")] == ["illegal", "review"]


@pytest.mark.parametrize(
    "line", ['factions = { rule = "1", team = "crew" }', 'side_apart = { point = "nothing", reading = "crew" }']
)
def test_a_deck_table_that_names_what_is_not_there_is_refused(skirmish, line):
    with pytest.raises(JudgeError, match="crew"):
        skirmish(DECK + line)
