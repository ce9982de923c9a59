import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import site_templates
from rulings.cards.card_list import Card, CardList
from rulings.cards.finder import Finder, finder_of, ordinary_words
from rulings.library.opening import open_rulebook

ORDINARY = ordinary_words(["la technique de la carte est un combat, the damage of a hero with Kakashi"])
RUNNER = """
const { data, questions, ordinary } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const finder = JudgeCards.finder(data);
const answer = (question) => finder.mentions(question, (word) => ordinary.includes(word));
const row = (each) => [each.cards, each.fit, each.words, each.rest, each.cover, each.slipped, each.ordinary];
console.log(JSON.stringify(questions.map((question) => answer(question).map(row))));
"""


def finder(game):
    return finder_of(open_rulebook(game, lang="en").cards)


def numbers(mention):
    return [card.number for card in mention.cards]


@pytest.mark.parametrize(
    ("game", "question", "first"),
    [
        ("naruto", "Kakashi", "NI-011"),
        ("naruto", "je peux jouer kakshi ?", "NI-011"),
        ("naruto", "Hatake Kakashi", "NI-011"),
        ("naruto", "sceau brisé", "TA-151"),
        ("naruto", "is Caged Bird limited", "TA-150"),
        ("naruto", "combien de ni 138 ?", "NI-138"),
        ("naruto", "what about n-138", "NI-138"),
        ("naruto", "le Hokage de la série 4", "NI-163"),
        ("naruto", "mon shikamaru 138", "NI-138"),
        ("bakugan", "cout de super fuel", "br-45"),
        ("bakugan", "Titan Nillious haos", "bb-257"),
        ("bakugan", "BR 221b", "br-221b"),
    ],
)
def test_a_card_is_found_as_people_name_it(game, question, first):
    assert numbers(finder(game).mentions(question, ORDINARY.__contains__)[0])[0] == first


@pytest.mark.parametrize("question", ["ni 2 ni 3", "c 30", "la technique", "un combat à 40", "", "???"])
def test_ordinary_words_and_counts_name_no_card(question):
    assert finder("naruto").mentions(question, ORDINARY.__contains__) == []


def test_a_number_is_only_ever_itself():
    found = Finder(CardList([Card("OP01-016", "Deckhand"), Card("OP11-006", "Cook"), Card("OP01-016_p1", "Deckhand")]))
    assert [numbers(each) for each in found.mentions("is op01 16 or OP01-016_p1 banned")] == [
        ["OP01-016"],
        ["OP01-016_p1"],
    ]
    assert [(each.fit, each.cards) for each in found.mentions("OP01-006")] == [("number", ())]
    assert found.find("OP01-006") is None


def test_a_name_beside_its_number_is_one_mention():
    (mention,) = finder("naruto").mentions("NI-138 Shikamaru combien")
    assert (numbers(mention), mention.rest) == (["NI-138"], ("combien",))


def test_a_text_names_a_card_only_if_all_its_words_do():
    assert {card.name for card in finder("naruto").find("Asuma").names[0]} == {"Asuma Sarutobi"}
    assert finder("naruto").find("Asuma attaque") is None


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
@pytest.mark.parametrize("game", ["naruto", "bakugan"])
def test_the_page_finds_what_the_command_finds(game):
    cards, chance = open_rulebook(game).cards, random.Random(14)
    fillers = ["la", "technique", "série 3", "s2", "x3", "pyrus", "hero", "NI-999", "138", "l'", "&", "constructor"]

    def piece():
        card = chance.choice(list(cards))
        name, cut = card.name, chance.randrange(len(card.name))
        forms = [name, name[:cut] + name[cut + 1 :], chance.choice(name.split()), card.english_name]
        return chance.choice([*forms, card.number, card.number.replace("-", " "), *chance.sample(fillers, 4)])

    questions = [" ".join(piece() for _ in range(chance.randint(1, 5))) for _ in range(600)]
    script = (Path(site_templates.__file__).parent / "static/search-0-cards.js").read_text(encoding="utf-8")
    given = json.dumps({"data": finder_of(cards).page_data(), "questions": questions, "ordinary": list(ORDINARY)})
    ran = subprocess.run(
        ["node", "-e", script + RUNNER], input=given, capture_output=True, encoding="utf-8", check=True
    )
    for question, in_the_page in zip(questions, json.loads(ran.stdout), strict=True):
        found = finder_of(cards).mentions(question, ORDINARY.__contains__)
        rows = [[numbers(m), m.fit, list(m.words), list(m.rest), m.cover, m.slipped, m.ordinary] for m in found]
        assert in_the_page == rows, question
