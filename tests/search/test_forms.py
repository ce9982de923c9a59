"""An answer is sure, a choice, or that the sources do not say."""

import pytest

from rulings.library.opening import open_rulebook, open_rulebooks
from rulings.rules.wording import title_of
from rulings.search.answers import Search

POLICY = """# Retard
Dix minutes de retard : partie perdue.
# Pioche oubliée
Le joueur pioche dès qu'on s'en aperçoit.
# Boissons
Pas de boisson sur les tables.
# Deck
Le deck reste dans sa boîte entre les rondes.
"""


@pytest.fixture(scope="module")
def naruto():
    return Search(open_rulebook("naruto", lang="en"))


@pytest.fixture(scope="module")
def both():
    return Search(open_rulebooks(lang="en"))


@pytest.fixture
def event(tmp_path):
    (tmp_path / "judge.toml").write_text('format = 1\ngame = "naruto"\nbanned = ["TE-169"]\n', encoding="utf-8")
    (tmp_path / "policy.md").write_text(POLICY, encoding="utf-8")
    return tmp_path


def offered(answer):
    return [hit.rule for hit in answer.hits[: answer.choices or answer.confident]]


def test_a_question_that_states_one_twins_fact_is_never_sure_of_the_other(naruto):
    for question in ("la cible est morte avant que la technique parte", "my target died, does the jutsu still resolve"):
        assert "5.3.3" in offered(naruto.ask(question))


def test_near_twins_come_with_the_fact_that_tells_them_apart(judge):
    run = judge("ask", "--game", "naruto", "--lang", "en", "he left play before the jutsu resolved, target or user")
    assert run.out.startswith("Who left?")
    for expected in ("5.3.4  The user: ", "5.3.3  The target: ", "judge check chain", "If none fits"):
        assert expected in run.out


@pytest.mark.parametrize(
    ("scores", "rule"), [("8 contre 8", "7.3.3"), ("8 contre 4", "7.3.1"), ("3 contre 8", "7.3.2")]
)
def test_figures_get_the_whole_family_and_its_check(judge, scores, rule):
    words = ("ask", "--game", "naruto", f"combat à {scores}, qui est blessé ?")
    answer = judge(*words, "--json").json
    assert (answer["confident"], answer["choices"], answer["hits"][0]["rule"]) == (False, 3, rule)
    assert [case["rule"] for case in answer["cases"]] == ["7.3.3", "7.3.1", "7.3.2"]
    assert "judge check combat" in judge(*words).out


def test_what_no_source_answers_gets_its_gap(naruto):
    answer = naruto.ask("mon ninja de première ligne meurt, qui passe devant ?")
    assert (answer.confident, answer.hits[0].kind, answer.hits[0].rule) == (True, "gap", "gap-front-ninja-removed")


@pytest.mark.parametrize("game", ["naruto", "bakugan"])
@pytest.mark.parametrize("lang", ["fr", "en"])
def test_an_entrys_own_title_finds_it(game, lang):
    book = open_rulebook(game, lang=lang)
    search = Search(book)
    entries = [entry for entry in book.of_kind("rule", "gap")[::5] if entry.title]
    assert [each.number for each in entries if each.number not in offered(search.ask(title_of(book, each)))] == []


def test_a_yes_or_no_faq_gives_the_sentence_and_its_rule_stays_first(naruto):
    answer = naruto.ask("je peux sauter ma pioche ?")
    assert answer.hits[0].rule == "1.1"
    assert answer.ruling.startswith("Puis-je refuser de piocher ? Non.")


@pytest.mark.parametrize(("typed", "said"), [("rule 5.3.9", "no rule 5.3.9"), ("NI-999", "number NI-999")])
def test_a_number_that_is_none_is_said_to_be_none(both, typed, said):
    answer = both.ask(typed, lang="en")
    assert (offered(answer), said in answer.notices[0]) == ([], True)
    assert all(hit.kind != "card" for hit in answer.hits)


def test_a_question_that_names_neither_game_is_not_sure_of_one(both):
    answer = both.ask("taille du deck")
    assert {hit.id.split("/")[0] for hit in answer.hits[: answer.choices]} == {"naruto", "bakugan"}
    assert both.ask("combien d'enchaînements par combat ?").confident


@pytest.mark.parametrize(
    ("question", "card"),
    [
        ("Kakashi", "NI-011"),
        ("shikamaru est limité ?", "NI-138"),
        ("sceau brisé", "TA-151"),
        ("cout de superfuel", "br-45"),
        ("what does Absorb do", "bb-1"),
        ("renfort de hizashi blessé", "NI-141"),
    ],
)
def test_a_card_that_is_asked_about_comes_first(both, question, card):
    assert both.ask(question).hits[0].rule == card


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Kakashi se fait buter en réponse, ça part ?", "5.3.4"),
        ("5 kunai dans un deck ?", "9.3"),
        ("il triche", "gap-conduct-cheating"),
    ],
)
def test_a_card_named_in_passing_does_not_displace_the_rule(naruto, question, rule):
    answer = naruto.ask(question)
    assert (rule in offered(answer), answer.hits[0].kind != "card") == (True, True)


def test_a_card_that_the_event_bans_is_said_to_be(judge, event):
    for question in ("je peux jouer coup de boule ?", "il fait coup de boule et en réponse la cible meurt"):
        assert "interdite" in judge("ask", "--event", event, question).out.lower().split("source")[0]


@pytest.mark.parametrize(
    ("question", "section"),
    [("oublié de piocher", "policy-2"), ("no-show for the round", "policy-1"), ("boisson sur la table ?", "policy-3")],
)
def test_the_policy_answers_before_a_gap_or_a_rule(event, question, section):
    assert offered(Search(open_rulebook(event=event)).ask(question)) == [section]


def test_a_section_that_only_shares_a_word_is_not_the_answer(event):
    search = Search(open_rulebook(event=event))
    for question in ("il est pas arrivé, la ronde a commencé", "combien de cartes dans le deck"):
        assert offered(search.ask(question)) != ["policy-4"]


def test_a_note_on_a_gap_takes_its_place(judge, event):
    judge("event", "note", "The next Ninja moves up.", "--event", event, "--rule", "gap-front-ninja-removed")
    shown = judge("ask", "--event", event, "my front ninja was killed, who leads the team?").out
    assert (shown.startswith("note-1"), "head judge" in shown) == (True, False)


def test_the_notice_on_undated_errata_comes_only_with_a_rule_that_they_changed():
    search = Search(open_rulebook("naruto", lang="en", as_of="2008-01-01"))
    assert [any("unknown" in each for each in search.ask(rule).notices) for rule in ("5.2.5", "1.1")] == [True, False]


def test_a_rule_that_a_club_changed_is_not_answered_by_one_that_repeated_it(tmp_path):
    amendment = 'format = 1\nextends = "bakugan"\n[[version]]\nname = "club"\neffective = 2020-01-01\n'
    rule = '[[rule]]\nnumber = "5.7.1.3"\ntext = "A Bakugan may bounce once on the table."\n'
    (tmp_path / "pack.toml").write_text(amendment + rule, encoding="utf-8")
    assert "5.7.1.3" in offered(Search(open_rulebook(packs=[tmp_path])).ask("may my bakugan bounce on the table"))
