"""The site's scripts must rank exactly as the command does."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

import site_templates
from rulings.library.opening import open_rulebook
from rulings.rules.wording import text_of
from rulings.search.answers import HITS, Search
from rulings.search.page import search_data

SCRIPTS = sorted((Path(site_templates.__file__).parent / "static").glob("search-[0-9]*.js"))
RUNNER = """
const { data, questions } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const engine = JudgeSearch.open(data);
const answers = questions.map((question) => engine.search(question, %d));
console.log(JSON.stringify(answers.map((each) => [
  each.confident, each.choices, each.hits.map((hit) => hit.id), each.twins?.question ?? "", each.yesOrNo, each.warnings,
  each.sections.map((section) => section.id),
])));
"""
ODD_QUESTIONS = [
    *("ENG_207_RA_BB", "45 br", "is 207 BB banned", "laser claw cost", "mac le heros pyrus", "8 contre 8 qui gagne"),
    *(
        "is Shooting Star a mission or a jutsu",
        "two Kakashi in play",
        "how many copies of superfuel",
        "20 ni 10 ta",
        "ningame c'est un ninja ou une invocation",
        "does superfuel reduce the cost",
    ),
    "",
    "???",
    "5.2.5",
    "5.2.55",
    "rule 4.4.3.",
    "§ 7",
    "naruto/9.1",
    "erratum-1",
    "next-chain",
    "what does 5.3.4 say of users",
    "lot",
    "deck",
    "NI-138",
    "ni 138",
    "n-138",
    "TE-6",
    "méthode du hakke",
    "Shikamaru Nara",
    "neji hyuga",
    "two NI-138 in a deck?",
    "can I call NI-138 on turn 0",
    "I rolled from 1.5 card lengths away",
    "constructor __proto__ toString",
    "lʼœuvre d’un ninja",
    "équipe",
    "ＤＥＣＫ",
    "can't won't cannot",
    "忍者 chakra",
    "proxy cards",
    "late player",
    "règle 5.3.9",
    "NI-999",
    "taille du deck",
    "hokage",
    "ni 8",
    "8 contre 8 en combat",
    "je peux jouer naruto uzumaki en tête ?",
]


def in_the_page(book, questions, tmp_path):
    if not shutil.which("node"):
        pytest.skip("node is not on PATH")
    program = tmp_path / "search.js"
    scripts = [script.read_text(encoding="utf-8") for script in SCRIPTS]
    program.write_text("\n".join([*scripts, RUNNER % HITS]), encoding="utf-8")
    given = json.dumps({"data": search_data(book), "questions": questions})
    return json.loads(subprocess.run(["node", program], input=given.encode(), capture_output=True, check=True).stdout)


def garbled_questions(book, count):
    chance = random.Random(7)
    texts = [ask for rule in book.of_kind("rule") for asks in rule.asks.values() for ask in asks]
    texts = texts or [text_of(book, rule)[:120] for rule in book.of_kind("rule")]
    for text in chance.choices(texts, k=count):
        words = [*chance.sample(text.split(), len(text.split()) * 2 // 3), chance.choice(chance.choice(texts).split())]
        yield "".join(letter for letter in " ".join(words) if chance.random() > 0.04)


def floor_calls(game):
    lines = (Path(__file__).parents[1] / "benchmarks" / "calls-fit.tsv").read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[-1] for line in lines if line.startswith(game)]


def assert_same_answers(book, questions, tmp_path):
    search = Search(book)

    def answered(question):
        result = search.find(question, book.lang)
        answer = search.answer(result)
        form = [answer.confident, answer.choices, [hit.id for hit in answer.hits], answer.deciding_question]
        return [*form, result.yes_or_no(), result.warnings, [section.id for section in answer.sections]]

    expected = [answered(question) for question in questions]
    found = in_the_page(book, questions, tmp_path)
    assert [each for each in zip(questions, found, expected, strict=True) if each[1] != each[2]] == []


@pytest.mark.parametrize(("game", "lang"), [("naruto", "fr"), ("bakugan", "en")])
def test_the_page_ranks_and_doubts_as_the_command_does(game, lang, tmp_path):
    book = open_rulebook(game, lang=lang)
    assert_same_answers(book, [*ODD_QUESTIONS, *garbled_questions(book, 80), *floor_calls(game)[::3]], tmp_path)


def test_the_page_ranks_an_events_rulings_as_the_command_does(judge, tmp_path):
    event = tmp_path / "event"
    event.mkdir()
    (event / "judge.toml").write_text('format = 1\ngame = "naruto"\nbanned = ["NI-001"]\n', encoding="utf-8")
    (event / "policy.md").write_text("# Lateness\nA late player loses the game.\n", encoding="utf-8")
    judge("event", "note", "Proxy cards are allowed today.", "--event", event)
    judge("event", "note", "Three chains at most in the final.", "--event", event, "--rule", "5.2.5")
    book = open_rulebook(event=event, lang="en")
    assert len(book.house.entries) == 3
    assert_same_answers(
        book, [*ODD_QUESTIONS, "Naruto Uzumaki", "how many chains", *garbled_questions(book, 30)], tmp_path
    )


def test_the_page_ranks_a_pack_without_phrasings_as_the_command_does(judge, shared, tmp_path):
    source = shared / "bakugan" / "rules-part-5-fr.txt"
    assert judge("import", source, "--into", tmp_path / "pack", "--game", "post", "--version", "1").code == 0
    book = open_rulebook(packs=[tmp_path / "pack"], lang="fr")
    assert_same_answers(book, [*ODD_QUESTIONS, *garbled_questions(book, 60)], tmp_path)
