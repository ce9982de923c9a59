"""Input that could be taken for something else is read rightly, sent to review or refused."""

import shlex

import pytest

LEGAL, ILLEGAL, REFUSED, REVIEW = range(4)


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("combat attack=3+2,1,1", LEGAL),
        ('combat "attack=3 + 2, 1, 1"', LEGAL),
        ('combat "attack=5 2 1 1"', ILLEGAL),
        ("combat attack=5 defence=none", LEGAL),
        ("combat attack=5 wiped_out=yes", REVIEW),
        ("combat attack=none defence=3 wiped_out=yes", REVIEW),
        ("combat attack=5 defence=3 wiped_out=yes", REFUSED),
        ("formation teams.A=3+1", REFUSED),
        ("formation teams.A=Naruto+Sakura+Sasuke+Kakashi", ILLEGAL),
        ('formation "teams.A=Naruto Sakura Sasuke Kakashi"', REVIEW),
        ('preparation ninjas=none "tactique power=1"', ILLEGAL),
        ('preparation "ninjas=Naruto et Sakura" "tactique power=1"', REVIEW),
        ('preparation "ninja 2"', REFUSED),
        ('preparation "ninja Naruto, Sasuke"', REFUSED),
        ('preparation "chakra deux"', REFUSED),
        ('preparation "ninja Tsunade et Shizune"', LEGAL),
        ('technique user=opposed "price=2 feu" paid=fire,fire', REFUSED),
        ("target noun=ninja number=all teams.A=3", REFUSED),
        ('chain "a Kunai, i pass"', REFUSED),
        ('chain "a Kunai" "i passe la priorité"', REFUSED),
        ('chain "a Kunai on=Gaara Temari"', REVIEW),
        ('chain "a Kunai" "i Parade on=Kunai to=chakra"', REFUSED),
        ('chain "a Kunai on=Gaara/Temari"', REVIEW),
        ('chain "a Kunai by=Sasuke,Naruto"', REVIEW),
        ('chain "a Kunai" "i ne fait rien"', REFUSED),
        ('chain "a Kunai" "i forfeits"', REFUSED),
        ('preparation ninjas=Tazuna "ninja Haku"', REVIEW),
        ('batch "starting Fireball, Ice Wall"', REFUSED),
        ('batch "starting Fireball and Ice Wall"', REFUSED),
        ('batch "starting Magnus, Ultimate Rival"', LEGAL),
        ('batch "other Surrender Blast"', ILLEGAL),
        ('batch "starting nothing"', REFUSED),
        ('batch "starting draws a card"', REVIEW),
        ('batch "starting Fireball" "starting pass" "other Counter Aqous"', REVIEW),
        ("selection closed=2 open=1", REFUSED),
        ('energize "starting 2 cards"', REFUSED),
        ('energize "starting Fireball, Absorb"', REFUSED),
        ('energize "starting Magnus, Ultimate Rival"', LEGAL),
        ('energize "starting forfeit"', REFUSED),
        ('batch "starting forfeit negates=forfeit"', REFUSED),
        ('batch "starting forfeit" "other pass"', REVIEW),
        ('batch "other Flip from=hand"', ILLEGAL),
        ('batch "starting Flip from=hand allowed=yes"', LEGAL),
    ],
)
def test_the_exit_status_shows_how_it_was_read(judge, typed, status):
    assert judge("check", *shlex.split(typed)).code == status


@pytest.mark.parametrize(
    ("play", "more"),
    [
        ("other forfeit", {"game_winner": "starting"}),
        ("autre déclare forfait", {"game_winner": "starting"}),
        ("other concedes the match", {"game_winner": "starting"}),
        ("starting surrenders", {"game_winner": "other"}),
        ("starting uncharge", {}),
        ("starting uncharges Energy for Ice Wall", {}),
        ("starting spends 2 Energy", {}),
        ("premier décharge 2 Énergies", {}),
        ("other BakuCore", {}),
        ("starting kind=uncharge", {}),
    ],
)
def test_what_does_not_use_the_batch_never_enters_it(judge, play, more):
    run = judge("check", "batch", "starting Fireball", play, "--json")
    assert (run.code, run.json["result"]) == (
        0,
        {"resolved": [], "waiting": ["Fireball"], "priority": "starting"} | more,
    )


@pytest.mark.parametrize(("retracted", "damage", "team_attack"), [("no", 8, True), ("yes", 0, False)])
def test_a_victor_reduced_to_nothing_is_not_one_that_was_retracted(judge, retracted, damage, team_attack):
    found = judge("check", "damage", "rating=0", "team=6,2", f"retracted={retracted}", "--json").json
    assert (found["result"]["damage"], found["result"]["team_attack"], found["proviso"]) == (damage, team_attack, "")
    assert judge("check", "damage", "rating=0", "team=6,2", "--json").json["proviso"]
