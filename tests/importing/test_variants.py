"""The same rules, answers and bans, as different publishers and converters lay them out."""

import datetime
import tomllib

import pytest

from rulings.importing.importer import import_file
from rulings.importing.reading import read_rulebook
from rulings.text.errors import JudgeError

BOOK = "Toy\n\n1. Setup\n\n1.1 Draw five.\n\n1.2 Go on.\n\n"
RULES = {"1.1": "Draw five.", "1.2": "Go on."}
DAY = datetime.date(2024, 4, 22)


def rules(text):
    return {each.number: " ".join(each.paragraphs) for each in read_rulebook(text).sections if not each.is_heading}


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("1. Setup\n1.1 Draw.\n5. Combat\n5.3 Attack now.\n5.4 Block.", "1.1 5.3 5.4"),
        ("100. Setup\n100.1 Draw.\nExample: a card\n150. Cards use words.\n300. Turn\n300.1 Go.", "100.1 150 300.1"),
        ("100. Setup\n100.1 Draw.\n300. Players win.\n1000. That is all.", "100.1 300 1000"),
        ("Toy\n101. Draw five. 102. Cut it.\n103. Go.\n104. Stop.", "101 102 103 104"),
        ("1. Setup\n1-1. Draw five.1-2. Cut the deck 1-3. Go.\n1-4. Pay. 1-5. 2 cards go.", "1-1 1-2 1-3 1-4 1-5"),
        ("1. Setup\n1-1. Draw. 1-3. Go.\n1-4. Cut. 2. Combat\n2-1. Attack.", "1-1 1-3 1-4 2-1"),
        ("1. Setup\n1.1 Draw. See 1.2. Then do: 1. Cut. 2. Go.\n2.1 Attack.", "1.1 2.1"),
        ("1. Setup\n1–1. Draw.\n１-２. Cut.\n• 1-3 Go.", "1-1 1-2 1-3"),
        ("1.\n\nSetup\n\n1.1.\n\nDraw five cards 1.2.\n\nCut it.\n\n1.3.\n\n12 Gems stay.", "1.1 1.2 1.3"),
        (
            "053.\n\nCards say I.\n\n106.\n\nThey move. 106.1.\n\nSo.\n\n106.2.\n\nGo.\n\n640.\n\nEnd.",
            "053 106 106.1 106.2 640",
        ),
        ("1. Setup\n1.1(a) Draw.\n1.1(b) Cut.\n1.2.A Go.", "1.1a 1.1b 1.2.A"),
        ('## 1. Setup {#s}\n\n<a id="r"></a>1.1 Draw.\n\n`1.2` Cut.<br>1.3 Go.\n\n__1.4__ Stop.', "1.1 1.2 1.3 1.4"),
    ],
)
def test_each_number_opens_its_rule(text, numbers):
    assert list(rules(text)) == numbers.split()


@pytest.mark.parametrize(
    "footer",
    ["Page {} of 12", "Toy Rules v1.2 {}", "- {} -", "Toy Co. ™ & © 2024", "(c) 2024 Toy Co {}", "toy.example", "{}"],
)
def test_a_footer_is_in_no_rule(footer):
    pages = map(footer.format, (7, 8, 9))
    text = "Toy\n\n1.1 Players shuffle and\n\n{}\n\ndraw.\n\n1.2 Go.\n\n{}\n\n1.3 Turn left. {}\n\n1.4 End."
    expected = {"1.1": "Players shuffle and draw.", "1.2": "Go.", "1.3": "Turn left.", "1.4": "End."}
    assert rules(text.format(*pages)) == expected


@pytest.mark.parametrize(
    "text",
    [
        f"Last updated:\nApril 22, 2024\n{BOOK}",
        f"Last updated: Monday, 22nd of April 2024\n{BOOK}",
        f"Version 1.2 (April 22, 2024)\n{BOOK}",
        f"Published 2024-04-22\n{BOOK}",
        f"{BOOK.strip()}\nLast updated: April 22, 2024",
    ],
)
def test_the_date_is_found(text):
    assert (read_rulebook(text).effective, rules(text)) == (DAY, RULES)


@pytest.mark.parametrize(
    "notes",
    [
        "What changed\n\n1.1 Raised the hand.\n\n1.2 Reworded.",
        "Summary of Rule Changes\n\n1.1 Raised the hand.",
        "Version History\n\n2.0 Added combat.\n\n2.1 Mended typos.",
    ],
)
def test_notes_on_changes_are_no_rules(notes):
    assert rules(BOOK + notes) == RULES


def test_rules_under_a_title_that_speaks_of_changes_stay():
    assert "2.1" in rules(BOOK + "Zone Changes\n\n2.1 A card that moves is new.")


@pytest.mark.parametrize(
    "glossary",
    [
        "Glossary\n\n- **Bag**: A place.\n- **Ink**: A cost.",
        "Glossary\n\n| Term | Meaning |\n|---|---|\n| Bag | A place. |\n| Ink | A cost. |",
        "Key Terms\n\nBag\tA place.\nInk\tA cost.",
        "Glossary of Game Terms\n\nBag—A place.\nInk—A cost.",
        "a) Glossary\n\nBag\n\nA place.\n\nInk\n\nA cost.\n\nb) Card Reference\n\nArcher\n\nIt shoots.",
        "Glossary\n\nBag. A place.\n\nInk. A cost.",
        "Glossary\n\nBag\n: A place.\n\nInk\n: A cost.\n\nAppendix B - Tokens\n\nTokens are things.",
        "## Glossary\n\n## Bag\n\nA place.\n\nInk\n\nA cost.",
    ],
)
def test_a_glossary_gives_its_terms(glossary):
    terms = read_rulebook(BOOK + glossary).terms
    assert [(each.name, each.paragraphs) for each in terms] == [("Bag", ["A place."]), ("Ink", ["A cost."])]


@pytest.mark.parametrize(
    "table",
    [
        "| Number | Title | Text |\n|---|---|---|\n| 1.1 | Draw | Draw five. |",
        "Rule #,Heading,Body\n1.1,Draw,Draw five.",
        "number,title,text,example\n1.1,Draw,Draw five.,Ana draws five.",
    ],
)
def test_a_table_keeps_titles_texts_and_examples(table):
    (rule,) = read_rulebook(table).sections
    assert (rule.title, rule.paragraphs[0], "Ana" in str(rule.paragraphs)) == ("Draw", "Draw five.", "Ana" in table)


def test_a_converters_marks_are_taken_out():
    text = "## 1. Setup\n\n1.1 Use DON\\!\\! in \\< \\>. * *\n\n1.2 It says *“Go.”*"
    assert rules(text) == {"1.1": "Use DON!! in < >.", "1.2": "It says “Go.”"}


def test_a_number_that_may_be_a_missing_page_stays_and_is_pointed_out():
    draft = read_rulebook("1.1 Draw.\n\n5\n\n1.2 Cards in other 6 places stay.\n\n7\n\n1.3 Go.")
    assert [(each.line, each.kind) for each in draft.doubts] == [(5, "page")]
    assert draft.sections[1].paragraphs == ["Cards in other 6 places stay."]


def test_a_passage_without_a_number_is_pointed_out():
    draft = read_rulebook("1. Setup\n1.1 Draw five.\nSpare Cards\nThey stay in the box.\n1.2 Go on.")
    assert [(each.line, each.kind, each.rule) for each in draft.doubts] == [(3, "joined", "1.1")]


@pytest.fixture
def imported(tmp_path):
    def written(name, text):
        for file, content in (("c.csv", "id,name\nSK-01,Archer\nSK-02,Scout\nSK-03,King\nSK-04,Cart"), (name, text)):
            (tmp_path / file).write_text(content, encoding="utf-8")
            done = import_file(tmp_path / file, tmp_path / "toy", game="toy")
        return done, tomllib.loads((tmp_path / "toy" / done.file).read_text(encoding="utf-8"))

    return written


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", "Q1 (Apr. 22, 2024)\nSK-01 Archer\nCan it?\nA1 It can."),
        ("a.md", "Card: Archer\nDate: 2024-04-22\nQ Can it?\nA It can."),
        ("a.md", "## Archer\n\n### Q: Can it?\n\nIt can. (2024-04-22)"),
        ("a.md", "## Archer\n\n| Q | A | Date |\n|---|---|---|\n| Can it? | It can. | 2024-04-22 |"),
        ("a.csv", "number,question,answer,date\nSK-01,Can it?,It can.,2024-04-22"),
        ("a.json", '[{"cardId": "SK-01", "text": "It can.", "date": "2024-04-22"}]'),
        ("a.json", '[{"name": "Archer", "rulings": [{"date": "2024-04-22", "text": "It can."}]}]'),
        ("a.json", '{"SK-01": [{"q": "Can it?", "a": "It can.", "created_at": "2024-04-22"}]}'),
    ],
)
def test_an_answer_has_its_card_and_its_date(imported, name, text):
    (ruling,) = imported(name, text)[1]["ruling"]
    assert (ruling["text"]["en"], ruling["cards"], ruling["date"]) == ("It can.", ["SK-01"], DAY)


def test_every_array_of_an_object_is_read(imported):
    done, _ = imported("a.json", '{"SK-01": [{"q": "Can it?", "a": "Yes."}], "SK-02": [{"q": "And?", "a": "No."}]}')
    assert (done.answers, done.on_cards) == (2, 2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "b.txt",
            "Banned\nThe following cards may not be played.\nArcher\nLimited\nScout (2 copies)\nWatch list\nKing",
        ),
        ("b.txt", "Archer is banned.\nScout is limited to 2 copies."),
        ("b.csv", "name,type,status\nArcher,Troop,Forbidden\nScout,Troop,Semi-limited"),
        ("b.json", '{"banned": ["Archer"], "semi_limited": [{"name": "Scout"}]}'),
    ],
)
def test_a_ban_list_gives_its_limits(imported, name, text):
    version = imported(name, text)[1]["in_version"]
    assert (version["banned"], version["limited"]) == (["Archer"], {"Scout": 2})


def test_each_heading_makes_a_group_of_its_own(imported):
    version = imported("b.txt", "Only one of\nArcher\nScout\n\nOnly one of\nKing\nCart")[1]["in_version"]
    assert version["restricted"] == [["Archer", "Scout"], ["King", "Cart"]]


def test_a_table_of_bans_holds_from_its_latest_date(imported):
    assert imported("b.csv", "name,status,since\nArcher,Banned,2024-04-22\nKing,Banned,2020-01-01")[0].effective == DAY


def test_a_ban_whose_number_and_name_disagree_is_refused(imported):
    with pytest.raises(JudgeError, match="names two cards"):
        imported("b.txt", "Banned\nSK-01 Scout")


def test_a_list_of_retired_sets_is_not_taken_for_cards(imported):
    with pytest.raises(JudgeError, match="retired sets"):
        imported("r.json", '[{"code": "r1", "name": "First", "date_start": "2017-10-01", "rotated": ["core"]}]')
