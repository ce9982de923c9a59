import pytest

from rulings.importing.reading import read_rulebook


def outline(text):
    return [(each.number, each.title, *each.paragraphs) for each in read_rulebook(text).sections]


@pytest.mark.parametrize(
    ("first", "second"), [("I.", "II."), ("Section 1:", "Section 2:"), ("Article I -", "Article II -")]
)
def test_rules_that_start_again_take_their_chapters_number(first, second):
    text = f"{first} Setup\n1. Shuffle.\n2. Draw five cards.\n\n{second} Combat\n1. Attack.\n"
    assert outline(text) == [
        ("1", "Setup"),
        ("1.1", "", "Shuffle."),
        ("1.2", "", "Draw five cards."),
        ("2", "Combat"),
        ("2.1", "", "Attack."),
    ]
    assert [(doubt.line, doubt.kind) for doubt in read_rulebook(text).doubts] == [(6, "restarted")]


def test_articles_that_each_list_steps_keep_their_numbers():
    text = "Article 1 - Setup\nDo this:\n1. Shuffle.\n2. Draw.\n\nArticle 2 - Combat\nDo this:\n1. Attack.\n2. Block.\n"
    assert outline(text) == [
        ("1", "Setup", "Do this:", "1. Shuffle.", "2. Draw."),
        ("2", "Combat", "Do this:", "1. Attack.", "2. Block."),
    ]


def test_a_title_numbered_with_a_zero_is_its_chapters_heading():
    sections = read_rulebook("1.0 SETUP\n1.1 Each player shuffles.\n2.0 PLAY\n2.1 Turns alternate.\n").sections
    assert [(each.is_heading, each.parent) for each in sections] == [
        (True, None),
        (False, "1.0"),
        (True, None),
        (False, "2.0"),
    ]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_the_first_half_of_a_sentence_is_no_title(gap):
    text = f'1.1 Shuffle.\n\n1.2 Before rolling each player says at once{gap}"Go!" and rolls.\n'
    assert outline(text)[1] == ("1.2", "", 'Before rolling each player says at once "Go!" and rolls.')
