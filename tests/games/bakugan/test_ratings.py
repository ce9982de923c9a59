import pytest


@pytest.mark.parametrize(
    ("typed", "cited", "says"),
    [
        ("rating=5+0+1", ["1.8.1"], "5 + 0 + 1 = 6"),
        ("rating=5+0 shadow=yes", ["1.8.1"], "5 + 0 = 5"),
        ("rating=5-1+2 shadow=yes", ["7.3.2.1", "1.8.1"], "ShadowStrike ignores -1."),
        ("rating=5-1+0 shadow=yes", ["7.3.2.1", "1.8.1"], "5 + 0 = 5"),
        ("rating=1-1", ["1.8.1.1"], "1 - 1 = 0"),
        ("rating=1-2", ["1.8.1.1", "1.8.1.1.1"], "-1 counts as 0"),
    ],
)
def test_the_sum_is_shown_with_the_rules_that_shaped_it(rule, typed, cited, says):
    ruling = rule(f"damage {typed}")
    assert ruling.cited == [*cited, "5.11.1"]
    assert says in ruling.said
