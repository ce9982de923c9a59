import datetime
import re
import textwrap

import pytest

from rulings.importing.reading import read_rulebook

BOOK = """Duel Rules

These rules are effective as of March 1, 2024.

Contents

1. Basics
100. General
2. Turns
200. Drawing
201. Keywords

Glossary

Credits

1. Basics

100. General

100.1. Two players meet, each with a deck of forty cards and a die. The players shuffle as set out in rule 200.1. \
Then the game begins.

100.1a A deck may hold three copies of a card, and no more than that.
Example: A deck with four copies of Spark is not allowed.

100.1b. A player who cannot draw a card from their deck loses the game at once.
     This is checked after every draw.

2. Turns

200. Drawing

200.1 Each player draws seven cards, and may draw a new hand once.

201. Keywords

201.1. A keyword stands for a longer ability.

201.2. Swift

201.2a A swift unit may attack in the turn in which it arrives.

Glossary

Deck
1. The cards that a player brings.
2. The pile that they draw from. See rule 100.1a.

Swift
A keyword. See rule 201.2.

Credits

Designed by the club.
"""
NUMBERS = ["100.1", "100.1a", "100.1b", "200.1", "201.1", "201.2", "201.2a"]


def rules(text):
    sections = read_rulebook(text).sections
    return {each.number: " ".join(each.paragraphs) for each in sections if not each.is_heading}


def wrapped(text, width, **options):
    return "\n".join(textwrap.fill(line, width, **options) for line in text.split("\n"))


def test_each_rule_is_read_once_and_the_contents_are_not():
    draft = read_rulebook(BOOK)
    assert list(rules(BOOK)) == NUMBERS
    headings = [(each.number, each.title, each.parent) for each in draft.sections if each.is_heading]
    assert headings[:3] == [("1", "Basics", None), ("100", "General", "1"), ("2", "Turns", None)]
    assert [each.line for each in draft.unused if each.reason == "contents"] == [7, 8, 9, 10, 11]


def test_examples_and_indented_paragraphs_belong_to_their_rule():
    paragraphs = {each.number: each.paragraphs for each in read_rulebook(BOOK).sections}
    assert paragraphs["100.1a"][1] == "Example: A deck with four copies of Spark is not allowed."
    assert paragraphs["100.1b"][1] == "This is checked after every draw."


def test_the_glossary_gives_terms_and_the_credits_are_left_out():
    draft = read_rulebook(BOOK)
    assert [(term.name, len(term.paragraphs)) for term in draft.terms] == [("Deck", 2), ("Swift", 1)]
    assert [each.text for each in draft.unused if each.reason == "back"] == ["Credits", "Designed by the club."]


@pytest.mark.parametrize("separator", [": ", " : ", " – ", "\t- "])
def test_a_glossary_may_give_each_term_on_one_line(separator):
    draft = read_rulebook(
        f"1.1 On pioche une carte.\n\nGlossaire\nMain{separator}Vos cartes.\nPioche{separator}Le tas."
    )
    assert [(term.name, term.paragraphs) for term in draft.terms] == [
        ("Main", ["Vos cartes."]),
        ("Pioche", ["Le tas."]),
    ]


@pytest.mark.parametrize("width", range(40, 125, 3))
def test_wrapping_at_any_width_changes_no_rule(width):
    assert rules(wrapped(BOOK, width)) == rules(BOOK)


@pytest.mark.parametrize(
    "resave",
    [
        pytest.param(lambda text: re.sub("\n+", "\n", text), id="no blank lines"),
        pytest.param(lambda text: text.replace("\n", "\n\n"), id="double spaced"),
        pytest.param(lambda text: text.replace(" ", "\xa0"), id="non-breaking spaces"),
        pytest.param(lambda text: re.sub(r"(?m)^(\d\S*) ", r"\1", text), id="no space after the number"),
        pytest.param(lambda text: re.sub(r"(?m)^(\d\S*) ", r"\1\t", text), id="tabs"),
        pytest.param(lambda text: re.sub(r"(?m)^(\d+\.\d\S*) ", r"- **\1** ", text), id="bold numbers"),
        pytest.param(lambda text: re.sub(r"(?m)^(\d+\. \w+|Glossary)$", r"## \1", text), id="Markdown headings"),
        pytest.param(lambda text: re.sub(r"(?m)^(\d+\.\d\S*) ", r"Rule \1: ", text), id="the word Rule"),
        pytest.param(lambda text: re.sub(r"(?m)^(\d+\.\d\S*) ", "\\1\n", text), id="numbers on their own line"),
        pytest.param(lambda text: wrapped(text, 60, subsequent_indent="    "), id="hanging indent"),
        pytest.param(lambda text: text.replace(" and a die", "\n\nPage 2 of 9\n\fand a die"), id="a page break"),
    ],
)
def test_the_form_of_the_file_changes_no_rule(resave):
    assert rules(resave(BOOK)) == rules(BOOK)


@pytest.mark.parametrize(
    "table",
    [
        'rule\ttext\n1\tBasics\n1.1\tSay "go", then draw.\n1.2\t"Go" ends a turn.',
        'rule,text\n1,Basics\n1.1,"Say ""go"", then draw."\n1.2,"""Go"" ends a turn."',
        'Texte;Relu;Numéro\nBasics;oui;1\n"Say ""go"", then draw.";oui;1.1\n"""Go"" ends a turn.";non;1.2',
        '| Rule | Text |\n| --- | --- |\n| 1 | Basics |\n| 1.1 | Say "go", then draw. |\n| 1.2 | "Go" ends a turn. |',
    ],
)
def test_a_table_gives_a_rule_a_row(table):
    assert rules(table) == {"1.1": 'Say "go", then draw.', "1.2": '"Go" ends a turn.'}


@pytest.mark.parametrize(
    "numbers",
    [
        ["1", "2", "3"],
        ["1-1", "1-1-1", "1-2"],
        ["103.2", "103.2.a", "103.2.a.1"],
        ["4.5k", "4.5m", "4.5z", "4.5aa"],
        ["9.9", "9.10", "10.1", "A.1"],
        ["1.2", "1.1", "1.3"],
    ],
)
def test_any_numbering_is_kept_as_written(numbers):
    assert list(rules("\n".join(f"{number}. This is a rule." for number in numbers))) == numbers


def test_a_wrapped_reference_opens_no_rule():
    text = "1.1 Draw as told in rule\n1.3. Then play.\n1.2 A card deals\n1.5 times its cost.\n1.3 Draw one."
    assert rules(text) == {
        "1.1": "Draw as told in rule 1.3. Then play.",
        "1.2": "A card deals 1.5 times its cost.",
        "1.3": "Draw one.",
    }


def test_a_number_printed_twice_on_its_line_is_read_once():
    assert rules("1.1\t1.1. Draw one.\n1.2\tPlay one.") == {"1.1": "Draw one.", "1.2": "Play one."}


def test_a_misprinted_number_costs_no_rule():
    assert list(rules("1.1 Draw one.\n1.22 Flying\n1.3 Play one.\n1.4 Stop.")) == ["1.1", "1.22", "1.3", "1.4"]


def test_a_date_opens_no_rule():
    assert list(rules("2024-03-01 First printing.\n12.03.2025 Second printing.\n\n1.1000 Draw one.")) == ["1.1000"]


def test_the_steps_that_a_rule_lists_are_not_chapters():
    draft = read_rulebook("1. Turns\n1.1 A turn has three steps:\n1. Draw\n2. Play\n3. Discard\n2. End\n2.1 Ten wins.")
    assert [each.number for each in draft.sections] == ["1", "1.1", "2", "2.1"]
    assert draft.sections[1].paragraphs[1:] == ["1. Draw", "2. Play", "3. Discard"]


def test_contents_with_page_numbers_are_left_out():
    draft = read_rulebook("1. Turns ...... 2\n2. End 3\n\n1. Turns\n1.1 Draw one.\n2. End\n2.1 Ten wins.")
    assert [(each.line, each.reason) for each in draft.unused] == [(1, "contents"), (2, "contents")]


def test_a_title_on_the_numbers_line_is_the_rules_title():
    (rule,) = read_rulebook("3.1 Setup\nEach player shuffles.").sections
    assert (rule.title, rule.paragraphs) == ("Setup", ["Each player shuffles."])


def test_a_title_without_a_number_heads_the_rules_below_it():
    draft = read_rulebook("4.4.1 Draw one.\n\nDiscard pile\n\n4.5.1 It lies face up.")
    assert [(each.number, each.title) for each in draft.sections if each.is_heading] == [("4.5", "Discard pile")]


def test_two_rules_under_one_number_are_both_kept_and_reported():
    text = "1.1 Draw one.\n1.2 Play one.\n1.2 Discard one.\n1.2 Play one."
    draft = read_rulebook(text)
    assert rules(text) == {"1.1": "Draw one.", "1.2": "Play one.", "1.2-bis": "Discard one."}
    assert [(doubt.line, doubt.kind) for doubt in draft.doubts] == [(3, "doubled")]
    assert [(each.line, each.reason) for each in draft.unused] == [(4, "repeated")]


def test_an_advertisement_is_left_out_and_a_loose_paragraph_is_reported():
    text = "1.1 Draw one.\n\nClick here for boosters!\nOffer ends soon.\n\n1.2 Play one.\n\nOr pass.\n\n1.3 Stop."
    draft = read_rulebook(text)
    assert rules(text) == {"1.1": "Draw one.", "1.2": "Play one. Or pass.", "1.3": "Stop."}
    assert ([each.line for each in draft.unused], [doubt.line for doubt in draft.doubts]) == ([3, 4], [8])


def test_a_word_cut_at_a_lines_end_is_mended_only_if_the_book_has_it_whole():
    text = "1.1 Each oppo-\nnent draws in a two-\nplayer game.\n1.2 An opponent may pass."
    assert rules(text)["1.1"] == "Each opponent draws in a two-player game."


@pytest.mark.parametrize(
    ("front", "day"),
    [
        ("Effective March 1, 2024", datetime.date(2024, 3, 1)),
        ("En vigueur à partir du 1er mars 2024.", datetime.date(2024, 3, 1)),
        ("Effective 01/03/2024", None),
        ("Printed on March 1, 2024", None),
        ("Last updated: 3/16/2024", datetime.date(2024, 3, 16)),
        ("Updated February 2, 2024\nEffective March 1, 2024", datetime.date(2024, 3, 1)),
        ("Effective March 1, 2024\nEffective May 1, 2024", None),
    ],
)
def test_a_date_is_taken_only_if_it_is_clearly_stated(front, day):
    assert read_rulebook(f"{front}\n\n1.1 Draw one.").effective == day
