"""Each guess is made where it is needed, and nowhere else; and so is each question about a card."""

import shlex
from functools import cache

import pytest

from rulings import check, open_rulebook
from rulings.games.shipped import find_check, shipped_games

book_of = cache(open_rulebook)

TEAMS = "teams.A=Naruto teams.B=Gaara"


def ruled(typed, *reading):
    name, *words = shlex.split(typed)
    book = book_of(find_check(name, shipped_games())[0], lang="en")
    return check(book.with_reading(*reading) if reading else book, name, words)


@pytest.mark.parametrize(
    ("guess", "needed", "needless"),
    [
        ("turn 0", "attack attackers=1", "attack attackers=1 turn=2"),
        ("turn 0", "attack attackers=1 player=first", "attack attackers=1 player=second"),
        ("turn 0", "phases played=draw,attack", "phases played=draw,preparation"),
        ("no Client", "preparation client", "preparation clients=0 client"),
        ("Tour d'Appel", 'preparation "ninja NI-023"', 'preparation marker=5 "ninja NI-023"'),
        ("Puissance", 'preparation "tactique TA-005"', 'preparation ninjas=5 "tactique TA-005"'),
        ("no Ninja of that name", "preparation ninjas=1 ninja", "preparation ninjas=0 ninja"),
        ("was healthy", "injury injuries=1", "injury injuries=1 injured=no"),
        ("is one Ninja", "combat attack=2+1 defence=8", "combat attack=2+1 defence=7"),
        (
            "opponent's side",
            f'target "wording=Un Ninja adverse" {TEAMS} chosen=Gaara',
            f'target "wording=Un Ninja adverse" {TEAMS} chosen=Gaara own=A',
        ),
        ("turned Flip over", 'batch "other Flip"', 'batch "other Flip from=damage"'),
        ("was not retracted", "damage rating=0 team=6,2", "damage rating=1 team=6,2"),
    ],
)
def test_the_first_line_states_a_guess_only_where_it_is_needed(guess, needed, needless):
    assert [guess in ruled(typed).proviso for typed in (needed, needless)] == [True, False]


@pytest.mark.parametrize(
    ("typed", "reading", "field", "is_assumed"),
    [
        ("preparation client", ("clients", "one-in-camp"), "clients", True),
        ("preparation client", ("clients", "one-a-turn"), "clients", False),
        ("roll touched=table", ("open-without-core", "illegal-roll"), "opened", True),
        ("roll touched=core", ("open-without-core", "illegal-roll"), "opened", False),
        (f"target noun=ninja number=1 {TEAMS} chosen=Gaara", (), "untargetable", True),
        (f"target noun=ninja number=1 {TEAMS} chosen=Gaara when=resolution", (), "untargetable", False),
        (f'target "wording=Un Ninja adverse" {TEAMS} chosen=Gaara', (), "own", True),
    ],
)
def test_a_field_is_assumed_only_where_it_could_break_a_rule(typed, reading, field, is_assumed):
    verdict = ruled(typed, *reading)
    assert (verdict.verdict, field in [each.field for each in verdict.assumed]) == ("legal", is_assumed)


def test_the_one_team_that_a_wording_names_needs_no_choosing():
    verdict = ruled(f"""target "wording=L'équipe de l'utilisateur" {TEAMS} user=Gaara""")
    assert (verdict.verdict, verdict.result["targets"]) == ("legal", ["B"])


@pytest.mark.parametrize(
    ("paid", "verdict", "words"),
    [
        ("fire,fire", "legal", "exactly 2"),
        ("fire,fire,water,wind", "legal", "exactly 4"),
        ("fire", "illegal", "price of 2"),
    ],
)
def test_an_x_in_a_price_is_whatever_is_paid_beyond_the_rest(tmp_path, paid, verdict, words):
    cards = tmp_path / "cards.csv"
    cards.write_text('number,name,type,chakra_cost\nTE-900,Essai,Technique,"fire,fire,X"\n', encoding="utf-8")
    book = open_rulebook("naruto", lang="en", cards=[cards])
    found = check(book, "technique", ["user=opposed", "card=TE-900", f"paid={paid}"])
    said = " ".join(finding.message for finding in found.findings)
    assert (found.verdict, words in said) == (verdict, True)


def test_a_tactique_is_asked_about_only_if_its_cards_differ_on_what_the_camp_can_meet(tmp_path):
    cards = tmp_path / "cards.csv"
    cards.write_text("number,name,type,turn_cost\nTA-900,Essai,Tactique,2\nTA-901,Essai,Tactique,4\n", encoding="utf-8")
    book = open_rulebook("naruto", lang="en", cards=[cards])
    verdicts = [check(book, "preparation", [f"ninjas={count}", "tactique Essai"]).verdict for count in (3, 4)]
    assert verdicts == ["review", "legal"]
