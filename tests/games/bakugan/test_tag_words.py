import pytest


@pytest.mark.parametrize(
    ("typed", "gives_bonus"),
    [
        ("turbo opponent=2", [3]),
        ("domination opponent=0,1", [2, 3]),
        ("fury", [0]),
        ("flow", [1, 2, 3]),
        ("sacrifice", [1, 2, 3]),
    ],
)
def test_each_tag_word_has_its_condition(rule, typed, gives_bonus):
    assert [own for own in range(4) if rule(f"tag-word word={typed} own={own}").result["bonus"]] == gives_bonus
