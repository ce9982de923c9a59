import shlex

import pytest
from msgspec import inspect

from rulings import check, open_rulebook
from rulings.checks.examples import can_be_typed, command_of, situation_of
from rulings.checks.notation import record_of
from rulings.games.shipped import checks_of, find_check, shipped_games

CHECKS = [(game, each) for game in shipped_games() for each in checks_of(game).values()]
every_check = pytest.mark.parametrize(("game", "each"), CHECKS, ids=[each.name for _, each in CHECKS])


def choices_in(shape):
    """Each set of words among which one is typed: a record's fields, or a field's choices."""
    if isinstance(shape, inspect.StructType):
        yield [field.encode_name for field in shape.fields]
    if isinstance(shape, inspect.LiteralType):
        yield list(shape.values)
    inner = [getattr(shape, name, None) for name in ("type", "item_type", "value_type")]
    for part in filter(None, [*inner, *getattr(shape, "types", ()), *getattr(shape, "fields", ())]):
        yield from choices_in(part)


@every_check
def test_every_name_has_a_french_one_and_each_spelling_means_that_name_alone(game, each):
    assert find_check(each.words.own_name("fr"), shipped_games()) == (game, each)
    for choices in choices_in(record_of(each)):
        for word in choices:
            assert word in each.words.catalog
            spellings = [*each.words.names(word, "fr"), *each.words.names(word, "en")]
            assert {each.words.choose(spelling, choices) for spelling in spellings} == {word}


@every_check
def test_each_example_is_written_in_french_and_gives_the_same_verdict(game, each):
    book = open_rulebook(game, lang="fr")
    examples = [e for entry in book.pack.entries for e in entry.examples if e.check == each.name and can_be_typed(e)]
    for example in (example for example in examples if not example.as_of):
        _, _, name, *words = shlex.split(command_of(example, each, "fr"))
        assert name == each.words.own_name("fr")
        assert check(book, name, words) == check(book, each.name, situation_of(each, example))


def test_json_may_be_in_french_too():
    book = open_rulebook("naruto")
    french = {"annonces": [{"joueur": "actif", "technique": "Kunai"}, {"joueur": "inactif", "passe": True}]}
    assert check(book, "enchaînement", french) == check(book, "chain", ["active Kunai", "inactive pass"])


def test_a_field_given_in_both_languages_is_refused(judge):
    assert judge("check", "combat", "-", input='{"attack": [1], "attaque": [9]}').code == 2
