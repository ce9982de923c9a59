import pytest

from rulings.library.opening import open_rulebooks
from rulings.search.answers import QUESTION_LIMIT, Search
from rulings.text.errors import JudgeError


@pytest.fixture(scope="module")
def search():
    return Search(open_rulebooks(lang="en"))


def ids(answer):
    return [hit.id for hit in answer.hits]


@pytest.mark.parametrize(
    ("question", "first"),
    [
        ("combien d'enchaînements par combat ?", "naruto/5.2.5"),
        ("does a technique resolve if its user is gone", "naruto/5.3.4"),
        ("my ninja died before the jutsu went off", "naruto/5.3.4"),
        ("combien de bakucores et de bakugans faut-il", "bakugan/1.1.2"),
        ("carte Saut", "bakugan/3.6.1"),
        ("pouvoar taktik", "naruto/2.3.3"),
        ("lot", "bakugan/4.4.1"),
        ("combien d'enchaine", "naruto/5.2.5"),
        ("puissnace tactiqeu", "naruto/2.3.3"),
    ],
)
def test_the_rule_that_answers_comes_first(search, question, first):
    assert ids(search.ask(question))[0] == first
    answer = Search(open_rulebooks(first.split("/")[0])).ask(question)
    assert (ids(answer)[0], answer.confident) == (first, True)
    assert len(answer.hits) >= 5


@pytest.mark.parametrize(
    "spelling",
    [
        "COMBIEN D'ENCHAINEMENTS PAR COMBAT",
        "combien d’enchaînements par combat",
        "« combien dʼenchai\u0302nements » par combat",
    ],
)
def test_accents_case_apostrophes_and_quotes_make_no_difference(search, spelling):
    assert ids(search.ask(spelling)) == ids(search.ask("combien d'enchaînements par combat"))


@pytest.mark.parametrize("question", ['"%s', "(%s OR", "%s:*", "[%s TO", "%s\\", "%s \udce9", "%s~^", "\0%s"])
def test_no_question_is_a_syntax_error(search, question):
    assert ids(search.ask(question % "pouvoir tactique"))[0] == "naruto/2.3.3"


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("5.2.5", "naruto/5.2.5"),
        ("règle 4.4.4.1.", "bakugan/4.4.4.1"),
        ("bakugan/4.4.1", "bakugan/4.4.1"),
        ("what does 5.3.4 say", "naruto/5.3.4"),
        ("erratum-1", "naruto/erratum-1"),
        ("NI-138", "naruto/NI-138"),
        ("n 138", "naruto/NI-138"),
        ("méthode du hakke", "naruto/TE-006"),
        ("shikamaru nara", "naruto/NI-138"),
    ],
)
def test_a_number_or_a_card_goes_straight_to_its_entry(search, typed, first):
    assert ids(search.ask(typed))[0] == first


@pytest.mark.parametrize(
    ("question", "card"),
    [
        ("NI-227 interdit en tournoi officiel ?", "naruto/NI-227"),
        ("is Shooting Star a mission or a jutsu", "naruto/TA-040"),
        ("NI-129 c'est quel element, feu ou foudre", "naruto/NI-129"),
        ("my optic beam says hero on it, is that a typo", "bakugan/aa-43"),
        ("bb-260 évolue de quel bakugan", "bakugan/bb-260"),
        ("is ice barrier aquos or haos", "bakugan/bb-13"),
        ("laser claw energy cost?", "bakugan/bb-118"),
        ("what is ENG_207_RA_BB", "bakugan/bb-207"),
        ("207 BB", "bakugan/bb-207"),
    ],
)
def test_a_question_about_what_one_card_is_gets_that_card(search, question, card):
    answer = search.ask(question)
    assert (ids(answer)[0], answer.confident) == (card, True)


@pytest.mark.parametrize(
    "question",
    [
        "can I have two Kakashi in play",
        "can I play ice barrier during the roll phase",
        "il joue 20 ni et 10 ta",
        "I have 6 energy to his 5, is Oaken Shield -900?",
    ],
)
def test_a_question_about_play_does_not_get_a_card(search, question):
    assert search.ask(question).hits[0].kind != "card"


def test_two_figures_set_against_each_other_get_the_case_that_they_make(search):
    answer = search.ask("naruto 8 contre 8 qui gagne")
    assert (ids(answer)[0], len(answer.cases)) == ("naruto/7.3.3", 3)


def test_a_limited_card_is_followed_by_the_rule_that_limits_it(search):
    assert ids(search.ask("NI-138"))[:2] == ["naruto/NI-138", "naruto/9.1"]


def test_a_name_that_is_a_card_in_one_game_and_a_term_in_the_other_gets_both(search):
    assert ids(search.ask("Sacrifice"))[:2] == ["naruto/TA-093", "bakugan/7.4.4.1"]


@pytest.mark.parametrize(
    ("heard", "spelt"), [("ordre des fazes", "ordre des phases"), ("voir sa defose", "voir sa défausse")]
)
def test_a_word_spelt_as_it_sounds_finds_what_the_word_finds(search, heard, spelt):
    assert ids(search.ask(heard))[:3] == ids(search.ask(spelt))[:3]


def test_a_length_in_a_sentence_is_not_taken_for_a_rule_number(search):
    assert "bakugan/1.5" not in ids(search.ask("I released my Bakugan 1.5 card lengths from the core"))


def test_the_answer_is_in_the_language_of_the_question(search):
    languages = [search.ask(question).lang for question in ("qui pioche en premier", "who draws first", "NI-138")]
    assert languages == ["fr", "en", "en"]


@pytest.mark.parametrize(
    "question", ["where do I buy a playmat", "recette des crêpes", "qui double Naruto dans l'anime", "5.2.55"]
)
def test_a_question_that_no_rule_answers_is_doubted(search, question):
    assert not search.ask(question).confident


def test_a_rule_comes_before_the_erratum_that_repeats_it_and_no_faq_repeats_a_hit(search):
    hits = search.ask("erratum on chains of techniques").hits
    kinds = [hit.kind for hit in hits]
    assert kinds[0] == "rule"
    assert "erratum" in kinds
    assert all(hit.standing != "official" for hit in hits if hit.kind == "faq")


def test_an_earlier_version_is_searched_as_it_stood():
    answer = Search(open_rulebooks("naruto", as_of="original")).ask("how many chains in one combat")
    assert answer.hits[0].rule == "5.2.5"
    assert answer.hits[0].standing == "inferred"
    assert not {"5.2.6", "erratum-1"} & {hit.rule for hit in answer.hits}


def test_a_question_past_the_limit_is_refused(search):
    with pytest.raises(JudgeError, match=str(QUESTION_LIMIT)):
        search.ask("chain " * QUESTION_LIMIT)
