"""Text that is not counted, and the other ways to write a count."""

import pytest


def read(deck):
    return [(line.count, line.name) for line in deck.lines if not line.doubtful]


@pytest.mark.parametrize(
    "typed",
    [
        *("TE-001*3", "3*TE-001", "3xTE001", "TE-001(3)", "TE-001=3", "trois Kunai", "Three TE-001 Kunai"),
        *("Kunai trois fois", "trois exemplaires de Kunai", "Kunai : trois", "trois Kunia"),
    ],
)
def test_a_count_may_be_glued_or_spelt_out(check, typed):
    assert read(check(typed)) == [(3, "Kunai")]


@pytest.mark.parametrize("joiner", [" ", " et ", " - ", " | ", " • ", ", "])
@pytest.mark.parametrize("notation", ["{} {}", "{}x {}", "{1} x{0}", "{1} ({0})"])
def test_several_cards_may_run_on(check, notation, joiner):
    cards = [(3, "Kunai"), (2, "Le renard à 9 queues"), (1, "Doton, la geôle de terre")]
    assert read(check(joiner.join(notation.format(*card) for card in cards))) == cards


@pytest.mark.parametrize(
    "line",
    [
        *("2 Soins -> Bingo Book", "2 Soins -> 2 Bingo Book", "2 Soins (remplacé par Bingo Book)", "2 Soins +3"),
        *("2 Soins // ou pas", "2 Soins [Haku]", "2 TA-021 Soins et Shikamaru", "~~3~~ 2 Soins"),
    ],
)
def test_what_stands_beside_a_card_may_send_the_list_to_review(check, naruto_list, line):
    assert check(naruto_list(size=38) + line).verdict == "review"


@pytest.mark.parametrize("line", ["2 TA-021 // Soins", "2 Soins # très utile", "2 Soins (pour tenir longtemps)"])
def test_a_harmless_remark_does_not(check, naruto_list, line):
    assert check(naruto_list(size=38) + line).verdict == "legal"


@pytest.mark.parametrize("size", [39, 40])
@pytest.mark.parametrize("first", ["Sakura", "Edit : finalement…", "finalement pas de Bingo Book", "Deck Gaara"])
def test_a_first_line_may_be_more_than_a_title(check, naruto_list, first, size):
    assert check(f"{first}\n{naruto_list(size=size)}").verdict == "review"


@pytest.mark.parametrize(
    "first", ["Deck Gaara", "Deck Naruto 2008", "Table : 3", "Joueur : Sakura", "# v2, 07/02/2009"]
)
def test_a_title_or_a_name_is_no_doubt(check, naruto_list, first):
    assert check(f"{first}\n{naruto_list('2 NI-058')}").verdict == "legal"


@pytest.mark.parametrize("edit", ["j'enlève un Shikamaru", "-1 NI-138", "NI-138 : 0", "pas de NI-138 en fait"])
def test_no_breach_rests_on_a_card_that_an_edit_names(check, naruto_list, edit):
    assert check(naruto_list("2 NI-138") + edit).verdict == "review"


def test_a_breach_that_the_edit_cannot_mend_stands(check, naruto_list):
    assert check(naruto_list("2 NI-138") + "PS : j'ajoute Kunai").verdict == "illegal"


@pytest.mark.parametrize("heading", ["Maybeboard", "//Maybeboard", "À tester :", "# Cartes à tester plus tard (2)"])
def test_cards_to_try_are_left_out_with_a_note(check, naruto_list, heading):
    deck = check(f"{naruto_list()}\n{heading}\n2 NI-138")
    assert (deck.verdict, [finding.status for finding in deck.findings]) == ("legal", ["note"])
    assert check(f"{naruto_list(size=38)}\n{heading}\n2 Kunai").verdict == "illegal"


@pytest.mark.parametrize("rest", ["\n2 Kunai", "Techniques\n2 Kunai"])
def test_cards_past_their_end_may_be_either(check, naruto_list, rest):
    assert check(f"{naruto_list(size=38)}Maybeboard\n1 Haku\n{rest}").verdict == "review"


@pytest.mark.parametrize("between", ["", "ou alors celle-ci"])
def test_two_versions_in_one_text_are_not_added_up(check, naruto_list, between):
    assert check(f"{naruto_list()}{between}\n{naruto_list()}").verdict == "review"


def test_a_doubtful_name_lists_its_candidates_with_their_numbers(check, naruto):
    deck = check("2 Sakura\n3 Kunai")
    numbers = [card.number for card in naruto.cards.named("Sakura Haruno")]
    assert len(numbers) > 1 and any(all(number in each.message for number in numbers) for each in deck.findings)


def test_a_slip_in_a_part_of_a_name_has_candidates_too(check):
    assert "NI-138" in [card.number for card in check("3 Kunai\nShikamru x2").lines[1].suggestions]


def test_so_does_a_name_whose_number_would_decide(check, naruto_list):
    assert any("NI-071" in finding.message for finding in check(naruto_list("2 Shikamaru Nara")).findings)


@pytest.mark.parametrize("unknown", ["2 Marchand", "01234567", "#N/A", "\n6 Zorglub"])
def test_an_unknown_card_is_no_date_and_no_telephone_number(check, naruto_list, unknown):
    assert check(naruto_list() + unknown).lines[-1].doubtful


@pytest.mark.parametrize("line", ['"TA-010"', "NI-138 !", "(3) ?", "j'ai mis 2xNI-241", "[spoiler=2 Kunai]"])
def test_no_sign_around_a_card_or_a_count_hides_it(check, naruto_list, line):
    assert check(naruto_list() + line).verdict != "legal"


def test_an_unreadable_list_keeps_its_player(check):
    deck = check("Joueur : Ana\nMa liste suit demain.")
    assert (deck.verdict, deck.player, deck.named) == ("unreadable", "Ana", True)


def test_question_marks_are_no_start_of_the_name_below(check, naruto_list):
    assert check(f"{naruto_list(size=39)}???\nKunai").verdict == "review"
