"""What a date, an amendment or an event changes is indexed beside the stored index."""

import pytest

from rulings.library.opening import open_rulebook
from rulings.search import indexing
from rulings.search.index import Index
from rulings.search.segments import make_segment

AMENDMENT = """
format = 1
extends = "naruto"
[[version]]
name = "club"
effective = 2020-01-01
banned = ["NI-001"]
repealed = ["1.1"]
[[rule]]
number = "10.1"
params.opening_hand = 17
[[rule]]
number = "5.3.4"
text = "A Technique is lost with its zeppelin."
[[faq]]
id = "faq-dice"
title = "May I roll a die to choose the zeppelin?"
text = "Yes."
rules = ["9.2"]
"""


@pytest.fixture(params=["amended", "earlier"])
def book(request, tmp_path):
    (tmp_path / "pack.toml").write_text(AMENDMENT, encoding="utf-8")
    return open_rulebook(
        "naruto", lang="en", **({"packs": [tmp_path]} if request.param == "amended" else {"as_of": "original"})
    )


def test_other_rules_of_one_game_are_weighed_as_if_all_were_indexed_again(book):
    index = Index(book)
    whole = make_segment(indexing.all_documents(book, index.analyser), index.analyser)
    assert sorted(index.documents) == sorted(whole.numbers)
    for stem in whole.forms:
        expected = index.collection.weights(stem, whole.counts(stem), whole.lengths)
        assert index.scores({stem: 1}) == {whole.numbers[document]: weight for document, weight in expected.items()}


def test_other_rules_of_one_game_do_not_build_its_index_again(book, monkeypatch):
    Index(open_rulebook("naruto"))
    monkeypatch.delattr(indexing, "build_index")
    assert "5.2.5" in Index(book).scores({"chain": 1})
