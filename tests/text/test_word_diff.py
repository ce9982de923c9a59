from hypothesis import given
from hypothesis import strategies as st

from rulings.text.word_diff import word_diff

sentences = st.lists(st.sampled_from(["a", "card", "draw", "the", "5.2", "end.", "(see", "rule)", "l'eau"])).map(
    " ".join
)


def marked(old, new):
    marks = {"same": "{}", "removed": "[{}]", "added": "<{}>"}
    return "".join(marks[run.kind].format(run.text) for run in word_diff(old, new))


def test_only_the_words_that_differ_are_marked():
    assert marked("Draw 3 cards, then pass.", "Draw 2 cards, then pass.") == "Draw [3]<2> cards, then pass."


def test_a_number_is_one_word():
    assert marked("See 5.2.5.", "See 5.2.6.") == "See [5.2.5]<5.2.6>."


def test_a_word_shared_by_chance_does_not_split_a_rewrite():
    old, new = "Then shuffle all of your cards twice.", "Then reveal one of these tokens."
    assert marked(old, new) == "Then [shuffle all of your cards twice]<reveal one of these tokens>."


def test_two_small_changes_stay_apart():
    assert marked("Take 1 card and 2 coins", "Take 3 card and 4 coins") == "Take [1]<3> card and [2]<4> coins"


def test_typography_is_no_change():
    assert marked("the player's  turn", "the player’s turn") == "the player’s turn"


def test_an_empty_text_is_all_added_or_all_removed():
    assert (marked("", "New."), marked("Old.", ""), marked("", "")) == ("<New.>", "[Old.]", "")


@given(sentences, sentences)
def test_the_runs_spell_both_texts(old, new):
    runs = word_diff(old, new)
    assert "".join(run.text for run in runs if run.kind != "added").strip() == old
    assert "".join(run.text for run in runs if run.kind != "removed").strip() == new
