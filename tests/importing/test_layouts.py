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


def test_numbers_may_jump():
    numbers = ["000", "001", "002", "050", "051", "053", "053.1", "100", "101", "800", "801"]
    assert [each[0] for each in outline("".join(f"{number}. Draw a card.\n" for number in numbers))] == numbers


def test_a_number_that_is_kept_inside_another_rule_is_reported():
    draft = read_rulebook("5.1 Draw one.\n\n3. Then play it.\n\n5.2 Stop.\n")
    assert (3, "swallowed", "5.1") in [(each.line, each.kind, each.rule) for each in draft.doubts]


def test_the_next_rule_may_start_in_mid_line_but_a_reference_opens_none():
    text = "1-1. Decks 1-1-1. Bring one. (See 1-2) 1-1-2. Shuffle as in 1-1-3. Then cut.\n1-2. Draw one.\n"
    assert outline(text) == [
        ("1-1", "Decks"),
        ("1-1-1", "", "Bring one. (See 1-2)"),
        ("1-1-2", "", "Shuffle as in 1-1-3. Then cut."),
        ("1-2", "", "Draw one."),
    ]


BOOK = "1. Setup\n\n1.1. Draw five cards.\n\n1.2. Redraw once.\n\n1.3. Start.\n\n"


@pytest.mark.parametrize("title", ["UPDATE SUMMARY", "Changes in version 2", "Historique des modifications"])
@pytest.mark.parametrize("comes_first", [False, True])
def test_notes_on_what_changed_are_no_rules(title, comes_first):
    notes = f"{title}\n\n1.1. Raised from four.\n\n1.3. Reworded.\n\n"
    assert outline(notes + BOOK if comes_first else BOOK + notes) == outline(BOOK)


@pytest.mark.parametrize("form", ["## {}\n\n", "**{}**\n\n", "{}\n\n", "**{}** ", "- **{}:** "])
def test_a_glossarys_terms_may_be_in_lower_case(form):
    terms = "".join(f"{form.format(name)}What it means.\n\n" for name in ("active player", "bag", "Dawn step"))
    draft = read_rulebook(f"{BOOK}Glossary\n\n{terms}")
    assert [(term.name, *term.paragraphs) for term in draft.terms] == [
        (name, "What it means.") for name in ("active player", "bag", "Dawn step")
    ]


@pytest.mark.parametrize(
    "footer",
    [
        " {}\n\n",
        "\n\nToy Rules, second edition {}\n\n",
        "\n{} | Toy Rules\n",
        " toy.example ©Toy Co {}\n\n",
        "\ntoy.example {}\n",
    ],
)
def test_a_footer_or_a_page_number_is_no_part_of_a_rule(footer):
    pages = [
        "".join(
            f"{page}.{rule} Each player draws{footer.format(page) if rule == 9 else ' '}two cards.\n"
            for rule in range(1, 10)
        )
        for page in range(1, 6)
    ]
    assert {each[2] for each in outline("".join(pages))} == {"Each player draws two cards."}


def test_a_rules_own_numbers_are_no_page_numbers():
    text = "".join(f"1.{count} A deck of this size holds {count}\n\nLeader cards.\n\n" for count in range(1, 6))
    assert read_rulebook(text).unused == []


@pytest.mark.parametrize("separator", ",;\t")
def test_a_tables_title_and_text_stay_apart(separator):
    rows = ["number|title|text", "1.1|Draw|Draw five cards", '"1,10"|Hand size|Seven cards']
    assert outline("\n".join(rows).replace("|", separator)) == [
        ("1.1", "Draw", "Draw five cards"),
        ("1.10", "Hand size", "Seven cards"),
    ]


def test_a_reference_that_is_wrapped_at_its_hyphen_is_whole_again():
    assert outline("8-3. Pay it (see 8-\n4).\n8-4. Then play.\n")[0] == ("8-3", "", "Pay it (see 8-4).")


def test_loose_emphasis_goes_but_a_star_that_means_something_stays():
    text = "**1.1** Draw. ***Example:** Ana draws* *two. *\n**1.2** A */* unit deals 2 * 3 * 4.\n"
    assert [each[2] for each in outline(text)] == ["Draw. Example: Ana draws two.", "A */* unit deals 2 * 3 * 4."]
