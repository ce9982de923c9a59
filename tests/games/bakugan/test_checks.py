"""What holds for every Bakugan check."""

import re
from typing import get_args

import pytest

from rulings.checks.results import result_in_words
from rulings.games.bakugan.turn import TurnStep
from rulings.games.shipped import checks_of, enforcement
from rulings.library.examples import run_example
from rulings.library.opening import open_rulebook
from rulings.library.verification import verify
from rulings.text.errors import JudgeError

CHECKS = checks_of("bakugan")


def test_every_worked_example_holds_and_every_rule_is_accounted_for():
    assert [fault.message for fault in verify("bakugan").faults] == []


def test_all_34_rules_of_the_french_post_are_checked(book):
    numbers = [rule.number for rule in book.of_kind("rule")]
    translated = numbers[numbers.index("4.4.3") : numbers.index("5.7.1.4") + 1]
    assert len(translated) == 34
    assert set(translated) <= enforcement(book).keys()


def test_each_checked_rule_has_an_example_of_its_own_that_cites_it(book):
    for number in {number for check in CHECKS.values() for number in check.enforces}:
        verdicts = [run_example(book, example) for example in book.entry(number).examples]
        assert number in [finding.rule for verdict in verdicts for finding in verdict.findings]


def test_no_name_is_shared_with_a_naruto_check():
    assert not CHECKS.keys() & checks_of("naruto").keys()


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", CHECKS)
def test_help_shows_a_command_to_copy(judge, name, lang):
    run = judge("check", name, "--help", "--lang", lang)
    assert (run.code, f"  judge check {CHECKS[name].words.own_name(lang)} " in run.out) == (0, True)


def test_every_result_is_worded_in_french(rule):
    french = open_rulebook("bakugan", lang="fr")
    examples = [e for entry in french.of_kind("rule") for e in entry.examples if e.check in CHECKS]
    results = [run_example(french, example).result for example in examples]
    results += [rule(f"step step={step}").result for step in get_args(TurnStep)]
    for label, values in (
        row for result in results for row in result_in_words(result, checks_of("bakugan")["victor"].result_words, "fr")
    ):
        assert label[0].isupper()
        assert not re.search(r"_|-(step|phase|area|on)\b", " ".join(values))


@pytest.mark.parametrize(
    ("french", "english"),
    [
        ('batch "premier A" "p passe" "autre B annule=A"', 'batch "starting A" "starting pass" "other B negates=A"'),
        ("step étape=énergie action=carte", "step step=energize action=card"),
        ("roll geste=glissé ouvert=oui touché=table", "roll motion=slide opened=yes touched=table"),
        ("damage valeur=4 équipe=1,2 double=oui", "damage rating=4 team=1,2 double=yes"),
        ("destination carte=Héros événement=annulée", "destination card=hero event=negated"),
    ],
)
def test_french_words_give_the_same_ruling(rule, french, english):
    assert rule(french) == rule(english)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        ('batch "s Absorb" "s B negates=Absrob"', "Did you mean “Absorb”"),
        ("triggers", "at least one effect"),
        ("triggers starting=Dan declined=Lia", "Lia"),
        ('cores "s 1"', "on_field"),
        ('cores "s 0" "o 2"', "BakuCore 2"),
        ("step step=between-phases next=draw", "need a step"),
        ("starting-player players=Red,red toss=Red", "two different names"),
        ("starting-player players=Red,Blue", "toss"),
        ("starting-player players=Red,Blue toss=Bleu", "Did you mean “Blue”"),
        ('energize "s"', "Decision 1"),
        ("selection open=A,B", "3 Bakugan"),
        ("selection closed=A,B open=C,D", "3 Bakugan"),
        ("selection closed=Trox chosen=Trax", "Did you mean “Trox”"),
        ("roll", "Describe the roll"),
        ("roll attached=yes touched=table", "touched=core"),
        ("roll shared=yes attached=no", "shared"),
        ("reroll when=after-roll own=open", "both Bakugan"),
        ("victor", "each Bakugan that opened"),
        ("victor starting=1 other=1 other_flips=1 other_deck=0", "before the tie-break"),
        ("retract won=yes open=0", "open"),
        ("retract won=no open=4", "open"),
        ("damage rating=1 team=1,1,1", "2 team-mates"),
        ("damage rating=1 team=1,1 team_cores=1", "team_cores"),
        ("damage rating=3 stop=4", "never reached"),
        ('evo character="Haos Trox" faction=pyrus evo_id=Trox evo_faction=pyrus', "Haos Trox"),
        ("tag-word word=turbo own=3", "opponent"),
        ("hand-size hand=2 discarded=3", "only 2"),
        ('cores on_field=9 "s 7"', "from 0 to 6"),
        ("starting-player players=A,B,C toss=A", "players"),
        ("roll from_edge=1001", "from 0 to 1000"),
        ("damage rating=1 stop=100001", "from 1 to 100000"),
        ("damage rating=100001", "from -100000 to 100000 "),
        ("damage rating=5 team=3+2", "3+2"),
        ("damage rating=5 team=6-2", "6-2"),
        ("damage rating=5 team=1,1 team_cores=2+1", "2+1"),
        ("tag-word word=turbo own=4 opponent=3+2", "3+2"),
        ('batch "starting Fireball, other Absorb"', "own quotes"),
        ('batch "starting Fireball starting pass"', "own quotes"),
        ('batch "premier passe la priorité"', "own quotes"),
        ('energize "starting Fireball, other pass"', "own quotes"),
        ("draw drawn=1 deck=0", "before the draw"),
        ('cores on_field=12 "s 1"', "only 12"),
        ("cardless starting.power=1 other.power=2 starting.collected=3", "already won"),
        ("game-over deck=3", "damage=3"),
        ("game-over deck=3 event=draw damage=1", "one event"),
        ("game-over deck=3 event=tie-break", "opponent_deck"),
    ],
)
def test_a_situation_that_cannot_be_is_refused_with_its_cause(rule, typed, says):
    with pytest.raises(JudgeError, match=re.escape(says)):
        rule(typed)


@pytest.mark.parametrize(
    ("typed", "missing"),
    [
        ("cost cost=4", "energy=4"),
        ("flip cost=2 unspent=1 from=damage", "energy=1"),
        ("damage rating=5", "team=1"),
        ("draw drawn=0", "deck=9"),
        ("roll from_edge=1", "from_core=3"),
        ("step step=power next=victor", "passed=starting,other"),
        ("step step=roll next=power", "opened=yes"),
        ("victor starting=500", "other=400"),
        ("cardless starting.power=2 other.power=1 starting.held=1", "starting.collected=0"),
        ("cardless starting.power=2 other.power=1 starting.collected=1", "starting.held=1"),
    ],
)
def test_a_ruling_says_what_it_assumed(rule, typed, missing):
    assert "assumed" in rule(typed).said
    assert "assumed" not in rule(f"{typed} {missing}").said
