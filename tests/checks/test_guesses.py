import random
import shlex

import pytest

from rulings.checks.examples import situation_of
from rulings.checks.notation import record_of
from rulings.checks.variations import variations
from rulings.games.shipped import checks_of, shipped_games
from rulings.library.opening import open_rulebook
from rulings.text.errors import JudgeError

EVERY_CHECK = [(game, name) for game in shipped_games() for name in checks_of(game)]
WALKS = 40


def ruled(check, book, situation):
    try:
        return check.run(book, situation)
    except JudgeError:
        return None


def without_some(situation, dice):
    if isinstance(situation, list):
        return [without_some(item, dice) for item in situation]
    if isinstance(situation, dict):
        return {key: without_some(value, dice) for key, value in situation.items() if dice.random() > 0.2}
    return situation


def rulebooks(game, check):
    """Today's rules, the first ones, and each other reading that the check knows."""
    book = open_rulebook(game, lang="en")
    readings = [(point, name) for point in check.open_points for name in book.entry(point).readings]
    return [book, book, book.at(book.versions[0]), *(book.with_reading(*reading) for reading in readings)]


@pytest.mark.parametrize(("game", "name"), EVERY_CHECK)
def test_no_field_left_out_can_make_a_legal_situation_illegal_unless_it_is_named_as_assumed(game, name):
    check, dice = checks_of(game)[name], random.Random(name)
    books, record = rulebooks(game, check), record_of(check)
    examples = [each for entry in books[0].pack.entries for each in entry.examples if each.check == name]
    seeds = [situation_of(check, each) for each in examples]
    tried = 0
    for walk in range(WALKS):
        book, situation = dice.choice(books), seeds[walk % len(seeds)]
        if walk >= len(seeds):
            situation = without_some(dice.choice(list(variations(record, situation))).situation, dice)
        verdict = ruled(check, book, situation)
        if verdict is None or verdict.verdict != "legal":
            assert verdict is None or verdict.assumed == ()
            continue
        tried += 1
        assumed, filled = {each.field for each in verdict.assumed}, situation
        # One field with each of its values; then more and more of them at once.
        for most in (60, 5, 5):
            unnamed = [each for each in variations(record, filled) if not each.was_given and each.field not in assumed]
            for each in dice.sample(unnamed, min(most, len(unnamed))):
                if other := ruled(check, book, each.situation):
                    assert other.verdict != "illegal", (situation, each.situation)
                    filled = each.situation
    assert tried


@pytest.mark.parametrize(
    ("words", "lang", "headline"),
    [
        ("attack attackers=1", "en", "LEGAL, if it is not the first player's turn 0"),
        ("attack attackers=1", "fr", "LÉGAL, si ce n'est pas le tour 0 du premier joueur"),
        ("attack attackers=1 turn=3", "en", "LEGAL"),
        ("attack attackers=1 player=second", "en", "LEGAL"),
        ("attack attackers=4", "en", "ILLEGAL"),
        ("flip cost=2", "en", "LEGAL, if damage has just turned it over and if the player has 2 Energy"),
        ("draw drawn=0", "en", "ILLEGAL, if the deck was not empty"),
        ("technique user=unopposed", "en", "ILLEGAL, if it starts the chain"),
        ("technique user=unopposed starts=yes", "en", "ILLEGAL"),
        ('preparation ninjas=2 "tactique power=3"', "en", "ILLEGAL, if the camp held no Client"),
        ("injury injuries=1", "en", "LEGAL, if the Ninja was healthy"),
        ("combat attack=NI-011,NI-023", "en", "ILLEGAL"),
        ("injury injuries=2", "en", "LEGAL"),
        ("combat attack=5+2+1 defence=3", "en", "LEGAL"),
        ("combat attack=8 defence=2+1", "en", "LEGAL, if 2+1 is one Ninja (commas part Ninjas)"),
        ("combat attack=8 defence=2+1,0", "en", "LEGAL"),
        ("hand-limit hand=9 discarded=0", "en", "ILLEGAL, if it is the active player's hand"),
        ("hand-limit hand=9", "en", "LEGAL, if the player discards 3 cards"),
        ("hand-size hand=9", "en", "LEGAL, if the player discards 2 cards"),
    ],
)
def test_the_first_line_states_the_guesses(judge, words, lang, headline):
    assert judge("check", *shlex.split(words), "--lang", lang).out.splitlines()[0] == headline


def test_the_json_names_each_assumed_field_with_its_rule(judge):
    assumed = judge("check", "attack", "attackers=1", "defenders=0", "--json").json["assumed"]
    assert assumed == [{"field": "turn", "rule": "4.2"}, {"field": "player", "rule": "4.2"}]
    assert judge("check", "attack", "attackers=1", "defenders=0", "turn=2", "--json").json["assumed"] == []


@pytest.mark.parametrize(
    ("words", "fields"),
    [
        ('batch "starting forfeit"', []),
        ('batch "starting Fireball"', ["negates", "selection", "during"]),
        ('batch "starting Fireball negates=none selection=valid during=no"', []),
        ('batch "starting Promo negates=none selection=valid during=no"', ["kind", "from"]),
        ('chain "a Kunai"', ["target", "user"]),
        ('chain "a Kunai by=Haku on=none"', []),
        ('chain "a Kunai by=Haku on=Gaara effect=other" "i Katon by=Gaara on=Haku effect=remove"', []),
        ("victor starting=5 other=5 starting_flips=3 other_flips=2", []),
        ("combat attack=5 defence=3", []),
    ],
)
def test_only_what_could_have_made_it_illegal_is_named(judge, words, fields):
    found = judge("check", *shlex.split(words), "--json").json
    assert (found["verdict"], [each["field"] for each in found["assumed"]]) == ("legal", fields)


def test_a_counter_that_does_not_say_where_the_technique_goes_states_its_guess(judge):
    def proviso(effect):
        return judge("check", "chain", "a A", f"i B on=A effect={effect}", "--json", "--lang", "en").json["proviso"]

    guess = "if B sends its target back to the hand"
    assert [guess in proviso(effect) for effect in ("counter", "counter to=hand", "return")] == [True, False, False]


def test_rare_events_share_one_line_and_stay_out_of_the_headline(judge):
    found = judge("check", "roll", "from_edge=1", "from_core=3", "together=yes", "--json", "--lang", "en").json
    assert (found["proviso"], {each["field"] for each in found["assumed"]}) == (
        "",
        {"motion", "already_open", "clear_path"},
    )
    assert sum("Taken for granted" in each["message"] for each in found["findings"]) == 1


def test_nothing_is_assumed_of_a_rule_that_the_event_does_not_enforce(judge, tmp_path):
    (tmp_path / "judge.toml").write_text('format = 1\ngame = "naruto"\n[rules]\n"4.2" = false\n', encoding="utf-8")
    found = judge("check", "attack", "attackers=1", "defenders=0", "--event", tmp_path, "--json").json
    assert (found["assumed"], found["proviso"]) == ([], "")
