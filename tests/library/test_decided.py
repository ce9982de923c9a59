import pytest

from rulings import open_rulebook
from rulings.games.shipped import enforcement
from rulings.library.decided import decided_rules


@pytest.mark.parametrize(
    ("game", "decided", "recited"),
    [
        ("naruto", {"4.2", "7.3.2", "8.3", "2.2.6", "9.2"}, {"2.5.3"}),
        ("bakugan", {"4.3.2", "7.3.1.1", "7.4.1.1"}, {"3.3.1.1.1", "7.3.3.2", "7.8.2.6"}),
    ],
)
def test_a_rule_is_decided_only_if_an_input_changes_a_ruling_by_it(game, decided, recited):
    book = open_rulebook(game)
    assert decided | recited <= enforcement(book).keys()
    assert decided_rules(book, decided | recited) == decided
