"""Lines whose meaning depends on the others."""

import io

import pytest

from rulings.decks.desk import Desk
from rulings.decks.formats import read_submissions

CLIENTS = "1 CL-001\n2 CL-002\n"


@pytest.mark.parametrize("heading", ["CL 3", "cl - 3", "CL 3 :", "CL : 3", "[b]CL 3[/b]", "CL 3 cartes", "C 3"])
def test_a_prefix_with_the_total_of_the_lines_below_is_their_heading(check, naruto_list, heading):
    for typed in (f"{heading}\n{CLIENTS}{naruto_list(size=37)}", f"{naruto_list(size=37)}{heading}\n\n{CLIENTS}"):
        deck = check(typed)
        assert (deck.verdict, deck.counts["main"]) == ("legal", 40)


@pytest.mark.parametrize("size", [36, 37])
@pytest.mark.parametrize("lines", ["CL 4\n" + CLIENTS, "CL 3\nCL 5 x3\n"])
def test_a_prefix_that_may_be_a_card_or_a_heading_decides_nothing(check, naruto_list, lines, size):
    assert check(lines + naruto_list(size=size)).verdict == "review"


@pytest.mark.parametrize("lines", ["CL 1\nCL 2\nCL 3\nCL 4\n", "CL-003\n" + CLIENTS, "CL 4\nCL 5 x3\n"])
def test_a_number_among_its_like_is_a_card(check, naruto_list, lines):
    deck = check(lines + naruto_list(size=36))
    assert (deck.verdict, deck.counts["main"]) == ("legal", 40)


@pytest.mark.parametrize("typed", ["3 Hero: E", "Hero: E x3", "3 Hero - E", "3 Hero E", "3 Action: S"])
def test_a_name_of_one_letter_is_no_part_of_a_heading(check, bakugan, typed):
    assert check(f"Main Deck\n{typed}\n2 Absorb", bakugan).counts["main"] == 5


def test_a_plural_in_brackets_is(check):
    assert check("Ninja(s) : 3\n3 Haku").counts["main"] == 3


def test_a_counted_type_that_heads_nothing_may_be_a_card(check, bakugan, bakugan_list):
    assert check(bakugan_list("3 Hero"), bakugan).verdict == "review"
    assert check(bakugan_list("3 Hero").replace("3 br-1\n", "2 br-1\n3 Absorb\n2 Awe\n"), bakugan).verdict == "illegal"


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
@pytest.mark.parametrize(
    "text", ["Hello,\n2 friends are coming with me.\nThanks", "3 of us are late", "Hello\nmy list will follow"]
)
def test_prose_is_never_illegal(check, request, game, text):
    assert check(text, request.getfixturevalue(game)).verdict in ("review", "unreadable")


def test_a_plain_list_of_unknown_cards_is_counted(check):
    assert check("4 Lightning Bolt\n4 Counterspell\n2 Dark Ritual").verdict == "illegal"


@pytest.mark.parametrize("label", ["Joueur :", "[b]Player[/b]", "Nom :"])
def test_the_name_may_stand_under_its_label(check, naruto_list, label):
    for typed in (f"{label}\nAna B\n{naruto_list()}", f"{naruto_list()}\n{label}\nAna B"):
        deck = check(typed)
        assert (deck.player, deck.verdict, deck.findings) == ("Ana B", "legal", ())


def test_a_card_under_an_empty_label_is_no_name(check, naruto_list):
    deck = check("Joueur :\n" + naruto_list())
    assert (deck.named, deck.verdict) == (False, "legal")


@pytest.mark.parametrize(
    "typed",
    [
        *("3 Serpent G&eacute;ant", "3 Serpent G&#233;ant", "3 Serpent G&#xE9;ant", "3 Serpent G&amp;eacute;ant"),
        *("NI-075&nbsp;x3", "3 &quot;Serpent G&eacute;ant&quot;", "3 &#039;Serpent Géant&#146;"),
    ],
)
def test_a_forums_entities_are_read_as_their_characters(naruto, typed):
    (sent,) = read_submissions(["-"], io.BytesIO(f"{typed}\n{typed}".encode()))
    assert [(line.count, line.card.number) for line in Desk([naruto]).check(sent).lines] == [(3, "NI-075")] * 2
