import contextlib
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulings.checks.notation import SITUATION_LIMIT, inner_record, read_document, read_words, record_of
from rulings.games.shipped import checks_of
from rulings.library.opening import open_rulebooks
from rulings.text.errors import JudgeError

NARUTO = checks_of("naruto")
CHECKS = [(game, check) for game in ("naruto", "bakugan") for check in checks_of(game).values()]
COMBAT = {"attack": [5, 2, 1], "defence": [3]}


@pytest.mark.parametrize(
    "words", [["attack=5,2,1", "defence=3"], ["ATTACK=5;2;1 Défense=3"], ["attaque=5, 2, 1", "defense=3"]]
)
def test_assignments_are_read_by_the_shape_of_the_situation(words):
    assert read_words(NARUTO["combat"], words) == COMBAT


@pytest.mark.parametrize(
    "document", [json.dumps(COMBAT), "attack = [5, 2, 1]\ndefence = [3]", "# turn 3\nattack = 5,2,1\n\ndefence=3\n"]
)
def test_a_file_may_be_json_toml_or_the_notation(document):
    assert read_document(NARUTO["combat"], document, "-") == COMBAT


def test_a_play_is_one_argument_and_its_names_may_hold_spaces():
    words = ["active Multi Clonage user=Asuma Sarutobi", "i passe"]
    assert read_words(NARUTO["chain"], words)["plays"] == [
        {"player": "active", "technique": "Multi Clonage", "user": "Asuma Sarutobi"},
        {"player": "inactive", "pass": True},
    ]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["combat", "atack=5"], ["atack", "attack"]),
        (["combat", "attack=5,-2"], ["attack[2]", "whole number"]),
        (["combat", "attack=5", "attack=6"], ["attack", "twice"]),
        (["combat"], ["attack", "missing"]),
        (["chain", "activ Katon user=Sasuke"], ["player", "active, inactive"]),
        (["combta"], ["combat"]),
        (["combat", "absent.json"], ["absent.json"]),
        (["combat", "attack=" + "1," * SITUATION_LIMIT], ["limit"]),
    ],
)
def test_bad_input_names_the_field_and_what_it_takes(judge, arguments, named):
    run = judge("check", *arguments)
    assert (run.code, run.out, run.err.count("\n")) == (2, "", 1)
    assert [word for word in named if word not in run.err] == []


def test_faulty_json_is_given_its_line(judge):
    assert "line 2" in judge("check", "combat", "-", input='{"attack": [5],\n oops}').err


def words_of(record):
    for field in record.fields:
        yield f" {field.encode_name}="
        yield f"{field.encode_name}."
        yield from map(str, getattr(field.type, "values", ()))
        if inner := inner_record(field.type):
            yield from words_of(inner)


@pytest.fixture(scope="module")
def books():
    return {book.game: book for book in open_rulebooks()}


@settings(max_examples=400)
@given(st.data())
def test_any_notation_gives_a_verdict_or_a_clear_error(books, data):
    game, check = data.draw(st.sampled_from(CHECKS))
    pieces = [*words_of(record_of(check)), *'0159,;=.- :A"{[', "yes", "pass", "9" * 30, "é", "\n"]
    words = data.draw(st.lists(st.lists(st.sampled_from(pieces), max_size=6).map("".join), max_size=5))
    for read in (lambda: read_words(check, words), lambda: read_document(check, "\n".join(words), "-")):
        with contextlib.suppress(JudgeError):
            assert check.run(books[game], read()).verdict in ("legal", "illegal", "review")
