import pytest

from rulings.importing.importer import import_rulebook

DRAW = "Each player draws one card from the top of their own deck."
DISCARD = "A player with more than seven cards discards down to seven."
ATTACK = "The attacker names a target before any dice are rolled."
CONCEDE = "Anyone may concede at any moment, even during a combat."
REDUNDANT = "Having this ability twice adds nothing."

AMENDMENT = """
format = 1
extends = "naruto"

[[version]]
name = "list-2009"
effective = 2009-01-15
limited = { "NI-001" = 1 }
freed = ["TE-006"]

[[version]]
name = "far-off"
effective = 2999-01-01

[[erratum]]
id = "kunai"
since = "list-2009"
cards = ["TE-001"]
text = "It costs 2."

[[faq]]
id = "faq-sleeves"
since = "list-2009"
title = "Are sleeves needed?"
text = "Yes."

[[rule]]
number = "5.2.5"
since = "far-off"
text = "A combat has two chains at most."
"""


@pytest.fixture
def compare(judge, tmp_path):
    def run(*editions):
        for version, rules in enumerate(editions, 1):
            (tmp_path / "rules.txt").write_text("\n".join(rules), encoding="utf-8")
            import_rulebook(tmp_path / "rules.txt", tmp_path / "pack", game="duel", version=str(version))
        return judge("changes", "--pack", tmp_path / "pack", "--json").json

    return run


@pytest.fixture
def amended(judge, tmp_path):
    (tmp_path / "pack.toml").write_text(AMENDMENT, encoding="utf-8")
    return lambda *arguments: judge("changes", "--pack", tmp_path, *arguments)


def kinds(changes):
    return [(change["rule"], change["kind"], change["was"]) for change in changes]


def test_an_inserted_rule_renumbers_the_next_ones(compare):
    found = compare([f"1.1 {DRAW}", f"1.2 {DISCARD}"], [f"1.1 {ATTACK}", f"1.2 {DRAW}", f"1.3 {DISCARD}"])
    assert kinds(found["changes"]) == [
        ("1.1", "added", None),
        ("1.2", "renumbered", "1.1"),
        ("1.3", "renumbered", "1.2"),
    ]


def test_a_removed_rule_is_not_taken_for_the_one_that_has_its_number(compare):
    found = compare([f"1.1 {DRAW}", f"1.2 {DISCARD}"], [f"1.1 {DISCARD}"])
    assert kinds(found["changes"]) == [("1.1", "removed", "1.1"), ("1.1", "renumbered", "1.2")]


def test_a_rule_that_moved_and_was_reworded_is_paired_with_its_old_self(compare):
    found = compare([f"1.1 {DRAW}"], [f"1.1 {ATTACK}", f"1.2 {DRAW.replace('one card', 'two cards')}"])
    assert kinds(found["changes"]) == [("1.1", "added", None), ("1.2", "changed", "1.1")]


def test_a_reworded_rule_is_followed_into_another_chapter(compare):
    old = [f"1.1 {DRAW}", f"1.2 {DISCARD}", f"2.1 {ATTACK}"]
    new = [f"1.1 {DRAW}", f"2.1 {ATTACK}", f"2.2 {DISCARD.replace('A player', 'Any player')}"]
    assert kinds(compare(old, new)["changes"]) == [("2.2", "changed", "1.2")]


def test_a_rule_rewritten_where_it_stood_is_changed(compare):
    found = compare([f"1.1 {DRAW}", f"1.2 {DISCARD}"], [f"1.1 {DRAW}", "1.2 Hands are unlimited."])
    assert kinds(found["changes"]) == [("1.2", "changed", "1.2")]


def test_references_that_follow_a_renumbering_change_no_meaning(compare):
    old = [f"1.1 {CONCEDE} See rule 2.1.", f"2.1 {DRAW}", f"2.2 {DISCARD} See rule 2.1."]
    new = [f"1.1 {CONCEDE} See rule 2.2.", f"2.1 {ATTACK}", f"2.2 {DRAW}", f"2.3 {DISCARD} See rule 2.2."]
    found = {change["rule"]: (change["kind"], change["references_only"]) for change in compare(old, new)["changes"]}
    assert (found["1.1"], found["2.3"]) == (("changed", True), ("renumbered", True))


def test_a_reference_to_another_rule_is_a_real_change(compare):
    rest = [f"2.1 {DRAW}", f"2.2 {ATTACK}"]
    (change,) = compare([f"1.1 {CONCEDE} See rule 2.1.", *rest], [f"1.1 {CONCEDE} See rule 2.2.", *rest])["changes"]
    assert (change["kind"], change["references_only"]) == ("changed", False)


def test_identical_sub_rules_follow_their_own_keyword(compare):
    def keywords(*names):
        return [line for n, name in enumerate(names, 1) for line in (f"7.{n}. {name}", f"7.{n}a {REDUNDANT}")]

    found = compare(keywords("Flying", "Haste"), keywords("Armour", "Flying", "Haste"))
    assert kinds(found["changes"]) == [
        ("7.1a", "added", None),
        ("7.2a", "renumbered", "7.1a"),
        ("7.3a", "renumbered", "7.2a"),
    ]
    assert kinds(found["headings"]) == [
        ("7.1", "added", None),
        ("7.2", "renumbered", "7.1"),
        ("7.3", "renumbered", "7.2"),
    ]


def test_glossary_terms_are_not_listed_as_rules(compare):
    rules = [f"1.1 {DRAW}", "", "Glossary", "", "Deck"]
    found = compare([*rules, "Forty cards."], [*rules, "Fifty cards."])
    assert (found["changes"], kinds(found["terms"])) == ([], [("term-deck", "changed", "term-deck")])


def test_each_version_is_compared_with_the_one_before(compare):
    found = compare([f"1.1 {DRAW}"], [f"1.1 {DRAW}", f"1.2 {ATTACK}"], [f"1.1 {DRAW}"])
    assert [(change["version"], change["kind"]) for change in found["changes"]] == [("2", "added"), ("3", "removed")]


def test_the_first_erratum_changes_the_number_of_chains(judge):
    found = judge("changes", "--from", "original", "--to", "erratum-1", "--json").json
    assert ("5.2.5", "changed", "5.2.5") in kinds(found["changes"])
    assert [each["game"] for each in found["compared"]] == ["naruto"]
    assert found["remarks"] == []


def test_changed_words_are_marked_without_colour(judge):
    out = judge("changes", "--game", "naruto").out
    assert "[-A combat has only one chain" in out
    assert "\x1b" not in out


def test_a_date_says_which_undated_versions_it_includes(judge):
    found = judge("changes", "--game", "naruto", "--from", "2007-05-10", "--to", "1 January 2008", "--json").json
    (compared,) = found["compared"]
    assert (compared["from"], compared["to"], compared["undated"]) == (
        "original",
        "erratum-2",
        ["erratum-1", "erratum-2"],
    )


@pytest.mark.parametrize(("typed", "said"), [("eratum-1", "erratum-1"), ("2001-01-01", "2007-05-09")])
def test_an_unknown_version_or_an_early_date_is_refused(judge, typed, said):
    run = judge("changes", "--game", "naruto", "--from", typed)
    assert (run.code, said in run.err) == (2, True)


def test_a_game_with_one_version_has_nothing_to_compare(judge):
    assert "only one version" in judge("changes", "--game", "bakugan").out


def test_an_amendment_shows_its_limits_errata_and_answers(amended):
    found = amended("--from", "faq-2008", "--json").json
    assert kinds(found["changes"]) == [("9.1", "changed", "9.1")]
    assert kinds(found["limits"]) == [("NI-001", "added", None), ("TE-006", "removed", "TE-006")]
    assert {change["rule"] for change in found["remarks"]} == {"kunai", "faq-sleeves"}


def test_an_announced_version_is_marked(amended):
    assert [each["rule"] for each in amended("--json").json["changes"] if each["announced"]] == ["5.2.5"]
    assert "Announced: not in force until 2999-01-01" in amended().out
    assert "Version annoncée" in amended("--lang", "fr").out
