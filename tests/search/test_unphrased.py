"""A rulebook that was imported has no phrasings, and is searched through its own structure."""

import pytest

RULEBOOK = """1. Decks
1.1. A deck has 30 cards.
1.2. A deck holds at most two cards with the same name.
1.3. Each player may redraw their hand once, before the first turn.
2. Phases
2.1. A turn has a main phase and an end phase. Each phase ends when both players pass.
2.2. Units are played in the main phase.
3. Phasing
3.1. A unit with phasing leaves the board as its controller's turn starts, and is back on the next.
4. Triggers
4.1. An ability is triggered by the event that it names.
4.2. Its controller chooses its targets at once.
4.3. It resolves even if its source has left the board.
"""


@pytest.fixture
def ask(judge, tmp_path):
    (tmp_path / "rules.txt").write_text(RULEBOOK, encoding="utf-8")
    assert (
        judge("import", tmp_path / "rules.txt", "--into", tmp_path / "pack", "--game", "g", "--version", "1").code == 0
    )
    return lambda question, *more: judge("ask", "--pack", tmp_path / "pack", "--json", question, *more).json


@pytest.mark.parametrize(
    ("question", "first"), [("phasing", "3"), ("how does phasing work", "3"), ("mulligan", "1.3"), ("copies", "1.2")]
)
def test_a_word_finds_its_own_rule_or_the_one_that_says_it_otherwise(ask, question, first):
    assert ask(question)["hits"][0]["rule"] == first


def test_where_no_rule_is_sure_its_section_is_offered(ask):
    answer = ask("Does the ability of Boar Rider trigger twice if a copy is summoned?")
    assert (answer["confident"], answer["sections"][0]["title"]) == (False, "Triggers")


def test_a_named_cards_text_is_searched_too(ask, tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("number,name,text\nA-001,Misty Heron,Phasing. It leaves the board.\n", encoding="utf-8")
    question = "can my opponent attack Misty Heron whenever they like, or is it sometimes away?"
    assert "3.1" not in [hit["rule"] for hit in ask(question)["hits"][:1]]
    assert "3.1" in [hit["rule"] for hit in ask(question, "--cards", cards)["hits"][:1]]
