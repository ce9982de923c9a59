import pytest
from hypothesis import given
from hypothesis import strategies as st


def read(deck):
    return [(line.count, line.name) for line in deck.lines]


def notes(deck):
    return " ".join(finding.message for finding in deck.findings if finding.status == "note")


@pytest.mark.parametrize(
    "typed",
    [
        *("3 Kunai", "3x Kunai", "3 x Kunai", "x3 Kunai", "(3) Kunai", "3×Kunai", "3xKunai", "３\u00a0Ｋｕｎａｉ"),
        *("Kunai x3", "Kunai (3)", "Kunai ×3", "Kunai 3", "Kunai : 3", "Kunai 3x", "Kunai\t3", "kunaï [x3]"),
        *("3 TE-001", "te 1 x3", "3xTE-001", "TE-001x3", "3 [TE-01] Kunai", "TE-001 3 Kunai", "Kunai x3 (J-001)"),
        *("- 3 Kunai", "• 3 Kunai", "[*][b]3[/b] Kunai", "**3x** Kunai", "3 Kunai // les 2 en holo", "3 Kunai (holo)"),
        *("3 [AVR] Kunai", "3 [] Kunai", "3 Kunai (M21) 159", "3 Kunai (Technique)", "3 Kunia", "3 Kunai n°127"),
    ],
)
def test_a_count_is_read_wherever_it_stands(check, typed):
    deck = check(typed)
    assert read(deck) == [(3, "Kunai")]
    assert not deck.lines[0].doubtful


@pytest.mark.parametrize("pattern", ["{}", "2 {}", "{} x2", "- {} (2)"])
def test_no_cards_name_is_taken_for_a_count_or_a_heading(check, naruto, pattern):
    cards = list(naruto.cards)
    deck = check("\n".join(pattern.format(card.name) for card in cards))
    assert [line.count for line in deck.lines] == [1 if pattern == "{}" else 2] * len(cards)
    assert all(card in line.cards for card, line in zip(cards, deck.lines, strict=True))


@pytest.mark.parametrize(
    "typed",
    [
        *("1 NI-138 Ebisu", "2 NI-126 Hizashi Hyûga", "1 PR-001 Kunai", "1 NI-999", "002 Naruto Uzumaki", "1.5 Kunai"),
        *("2 Kunai x3", "Gaara (possédé)", "trois NI-001 Sakura Haruno", "9" * 5000 + " Kunai", "???"),
    ],
    ids=lambda typed: typed[:30],
)
def test_a_line_that_is_not_sure_is_kept_for_review(check, naruto_list, typed):
    deck = check(naruto_list(size=39) + typed)
    assert deck.lines[-1].doubtful
    assert any(finding.status == "review" and finding.line == 14 for finding in deck.findings)


def test_a_slip_is_counted_with_a_note_that_shows_both(check):
    assert "“Le lancer de clone” was read as TE-146 Le lancer du clone" in notes(check("2 Le lancer de clone"))


def test_a_bare_number_picks_among_namesakes(check):
    deck = check("138 Shikamaru Nara\n2 Shikamaru Nara #71")
    assert [(line.count, line.card.number) for line in deck.lines] == [(1, "NI-138"), (2, "NI-071")]


def test_several_cards_may_share_a_line(check):
    assert read(check("3 Kunai, 2 Shuriken")) == [(3, "Kunai"), (2, "Shuriken")]


def test_the_numbers_of_a_numbered_list_are_no_counts(check):
    assert check("1. Haku\n2. Baki\n3. 2x Kunai\n4. Inari\n5. Sakon\n6. Manda").counts["main"] == 7


@pytest.mark.parametrize("heading", ["Side board", "[b]SIDEBOARD (2) :[/b]", "== Réserve ==", "// Sideboard", "SB:"])
def test_a_heading_opens_the_side_board(check, heading):
    assert check(f"3 Kunai\n{heading}\nNinjas\n2 Haku").counts == {"main": 3, "side": 2}


@pytest.mark.parametrize("line", ["SB: 2 Haku", "SB:  2 [] Haku", "[SB] 2 Haku", "2 Haku (side)"])
def test_a_mark_sends_one_line_to_the_side_board(check, line):
    assert check(f"{line}\n3 Kunai").counts == {"main": 3, "side": 2}


@pytest.mark.parametrize("title", ["", "Mon deck\n", "Konoha Rush 2008\n\n"])
def test_a_blank_line_after_a_full_deck_opens_the_side_board(check, naruto_list, title):
    deck = check(title + naruto_list() + "\n" + "\n".join(f"3 TA-{number}" for number in range(20, 25)))
    assert (deck.verdict, deck.counts) == ("legal", {"main": 40, "side": 15})
    assert "taken for the side board" in notes(deck)


def test_a_blank_line_inside_the_deck_does_not(check):
    assert check("3 Kunai\n\n2 Haku").counts == {"main": 5, "side": 0}


def test_an_unknown_line_is_a_title_only_before_the_first_card(check, naruto_list):
    assert check("Konoha Rush\n" + naruto_list()).verdict == "legal"
    after = check(naruto_list() + "Konoha Rush")
    assert (after.verdict, after.counts["main"]) == ("review", 41)


def test_a_wrong_total_gets_a_note_and_a_right_one_none(check):
    assert "announces 4 cards, but the lines add up to 3" in notes(check("Techniques (4)\n3 Kunai"))
    assert notes(check("Techniques (3)\n3 Kunai\n2 Ninjas\n2 Haku\nTotal : 5")) == ""


def test_the_player_is_named_by_the_list_or_else_by_the_file(check):
    assert check("Joueur : <b>Zoé</b>\n3 Kunai").player == "<b>Zoé</b>"
    unnamed = check("// NAME: My draft\n3 Kunai")
    assert (unnamed.player, unnamed.named) == ("ana", False)


def test_no_copies_count_for_nothing_and_a_minus_sign_is_doubted(check, naruto_list):
    assert check(naruto_list() + "0 Kunai").verdict == "legal"
    assert check(naruto_list(size=38) + "-2 Kunai").verdict == "review"
    assert check("".join(f"-{line}\n" for line in naruto_list().splitlines())).verdict == "legal"


@given(st.text() | st.text(" 0123456789xNI-()[]:,#/Kunai"))
def test_no_line_hides_a_breach_or_raises(check, naruto_list, line):
    deck = check(naruto_list("2 NI-138") + line)
    assert deck.verdict == "illegal"
    assert sum(deck.counts.values()) == sum(each.count for each in deck.lines) >= 40
