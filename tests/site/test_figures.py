"""The guides, cell by cell. Naruto's values come from the forum post and its errata, Bakugan's from the rulebook."""

from functools import cache

import pytest
from msgspec.structs import replace

from rulings.checks.figures import Illustrations, Plan
from rulings.games.shipped import illustrations_of
from rulings.library.opening import open_rulebook
from rulings.site import guides as site_guides
from rulings.site.guides import guides_of


def by_name(book):
    return {guide.name: guide for guide in guides_of(book)}


@cache
def drawn(game):
    return {name: guide.figures for name, guide in by_name(open_rulebook(game, lang="en")).items()}


def test_an_unopposed_team_wins_two_gains_from_5_and_a_gap_of_5_injures_the_whole_team():
    unopposed, opposed = drawn("naruto")["combat"]
    assert unopposed.rows == [["Below 5", "1"], ["5 or more", "2"]]
    assert opposed.columns == ["Gap", "Weaker team", "Other team"]
    assert opposed.rows == [
        ["Tie", "1 in front", "1 in front"],
        ["1 to 4", "1 in front", "None"],
        ["5 or more", "2 in front, 1 to each behind", "None"],
    ]


def test_only_what_the_targets_noun_names_can_escape():
    (table,) = drawn("naruto")["targets"]
    assert table.columns == ["Target", "If Sakura is untargetable", "If team B is untargetable"]
    assert table.rows == [
        ["All Ninjas", "Naruto, Kakashi", "Naruto, Sakura, Kakashi"],
        ["All teams", "Naruto, Sakura, Kakashi", "Naruto, Sakura"],
        ["Team A", "Naruto, Sakura", "Naruto, Sakura"],
    ]


def test_gains_come_before_decks_and_the_active_player_wins_a_tie_of_gains_but_loses_one_of_decks():
    (table,) = drawn("naruto")["game-end"]
    assert table.columns[1:] == ["10 Gains", "10 Gains, empty deck", "Empty deck", "Neither"]
    assert table.rows == [
        ["10 Gains", "Active", "Active", "Active", "Active"],
        ["10 Gains, empty deck", "Active", "Active", "Active", "Active"],
        ["Empty deck", "Inactive", "Inactive", "Inactive", "Inactive"],
        ["Neither", "Inactive", "Inactive", "Active", "Play on"],
    ]


def test_a_chain_resolves_whole_and_backwards_and_a_countered_technique_goes_back_to_the_hand():
    (chain,) = drawn("naruto")["chain"]
    assert [len(move.waiting) for move in chain.moves] == [1, 2, 3, 3, 3, 2, 1, 0]
    assert [(move.action, move.detail) for move in chain.moves[5:]] == [
        ("Technique C is applied", "It goes to the Chakra pile."),
        ("Technique B is countered", "It goes back to the hand."),
        ("Technique A is applied", "It goes to the Chakra pile."),
    ]


def test_a_batch_resolves_one_card_for_two_passes_and_a_player_keeps_priority_after_playing():
    (batch,) = drawn("bakugan")["batch"]
    assert [len(move.waiting) for move in batch.moves] == [1, 1, 2, 2, 2, 1, 1, 1, 0]
    assert [(move.action, move.detail) for move in batch.moves if move.action != "Passes"] == [
        ("Card A", "The starting player has priority."),  # 1.14.4
        ("Card B", "The other player has priority."),
        ("Card B resolves", "The starting player has priority."),  # 1.14.2.1
        ("Card A resolves", "The starting player has priority."),
    ]


BAKUGAN_TABLES = {
    "timing": {
        "Draw": "No",  # 5.2.1
        "Energize": "No",
        "Once both have selected": "Yes",  # 5.6.2
        "During the roll": "The judge decides",  # 5.7 neither allows nor forbids it
        "Power": "Yes",  # 5.9.1
        "Victor": "Yes",  # 5.10.3
        "During damage": "No",  # 5.11.2
        "Once a Flip is played": "Yes",  # 5.11.2.1
        "After damage": "Yes",  # 5.11.3
        "Retracting": "The judge decides",  # nor does 5.13
        "Play Step": "Yes",  # 5.15.1, which is the turn's last chance
        "Charge": "No",
    },
    "victor": {
        "600 B against 500 B": "You",  # 5.10.1
        "You miss; they open with 100 B": "Your opponent",  # 5.7.2
        "500 B each; you turn over a cost of 2, they a cost of 4": "Your opponent",  # 5.9.2.1
    },
    "damage": {
        "Alone": "4",
        "Alone, with DoubleStrike": "8",  # 7.3.1.1
        "With team-mates at 3 and 2": "9",  # 5.12.2
        "With team-mates at 3 and −2": "7",  # 5.12.2.1
        "At 3 and 2, and the Victor has DoubleStrike": "18",  # 5.12.2.3
        "At 3 and 2, and only a team-mate has DoubleStrike": "9",
    },
    "game-end": {
        "Damage takes exactly your last card": "Play on",  # 1.5.1
        "Damage is left after your last card": "You lose",
        "You must draw from an empty deck": "Play on",  # 1.17.2
        "Tie-break, and your deck is empty": "You lose",  # 5.9.2.1.1
        "Tie-break, and both decks are empty": "Drawn game",  # 5.9.2.1.1.1
    },
}


@pytest.mark.parametrize("name", BAKUGAN_TABLES)
def test_bakugans_tables_give_what_the_rulebook_says(name):
    (table,) = drawn("bakugan")[name]
    assert dict(table.rows) == BAKUGAN_TABLES[name]


def test_a_guide_says_which_of_its_rules_are_not_in_force_yet():
    guide = by_name(open_rulebook("naruto", lang="en", as_of="original"))["targets"]
    assert not guide.figures and "rules 6.2, 6.3, 6.4, 6.5 are not in force" in guide.lead


def test_a_guide_says_which_of_its_rules_the_event_switched_off():
    book = open_rulebook("naruto", lang="en")
    guide = by_name(book.changed(house=replace(book.house, switched_off=("7.2",))))["combat"]
    assert not guide.figures and "does not enforce rule 7.2" in guide.lead


def test_a_guide_that_its_check_refuses_says_so_and_cites_the_rule(monkeypatch):
    book = open_rulebook("naruto", lang="en")
    out_of_turn = [{"player": "inactive", "technique": "Kunai", "user": "Zabuza"}]
    plan = Plan("chain", lambda pen: [pen.decided("chain", plays=out_of_turn)], ["5.3.1"])
    only = Illustrations(say=illustrations_of(book).say, guides=[plan])
    monkeypatch.setattr(site_guides, "illustrations_of", lambda book: only)
    (guide,) = guides_of(book)
    assert not guide.figures and "do not settle" in guide.lead and "5.2.2" in guide.rules
